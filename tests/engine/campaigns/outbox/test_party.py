"""Which scavengers are written to, and how long one must wait for another."""

import pytest

from engine.campaigns.outbox.party import ATTENTION, PATIENCE
from engine.campaigns.records import Pace
from engine.rules.scenes import stack
from engine.rules.state.frames import SceneFrame
from engine.rules.state.site import Site
from tests.engine.campaigns.harness import ANNA, BORIS, refused


def written(play):
    """For each scavenger who is written to, whether it is a new message."""
    return {each.player: each.message_id is None for each in play.send() if each.kind == "sortie"}


@pytest.fixture
def out(play):
    play.start()
    play.go_out(ANNA, BORIS)
    return play


def test_a_companion_who_is_not_looking_hears_only_of_their_turn_and_with_a_new_message(out):
    out.go_on(ANNA)
    assert written(out) == {ANNA.id: False}
    out.tap(ANNA, "away")
    assert written(out) == {ANNA.id: False, BORIS.id: True}


def test_a_companion_who_has_just_moved_follows_the_steps_until_they_stop_looking(out):
    out.go_on(ANNA)
    out.now += PATIENCE
    out.tap(BORIS, "lead")
    out.send()
    out.tap(ANNA, "rejoin")
    out.send()
    out.tap(BORIS, "answer", "back")
    assert written(out) == {ANNA.id: False, BORIS.id: False}
    out.now += ATTENTION + 1
    out.go_on(BORIS)
    assert written(out) == {BORIS.id: False}


def test_patience_runs_from_the_companions_last_move_and_survives_a_clock_set_back(out):
    out.now += PATIENCE - 1
    out.go_on(ANNA)
    out.now += PATIENCE - 1
    with refused("too_soon"):
        out.tap(BORIS, "lead")
    out.step_clock(-3600)
    out.tap(BORIS, "lead")
    assert out.sortie_moves(BORIS)


def test_a_sortie_that_is_brought_down_replaces_its_message_and_stays_live(out):
    assert out.service.repost_sortie(out.id, ANNA.id) is not None
    assert written(out) == {ANNA.id: True}
    out.go_on(ANNA)
    assert written(out) == {ANNA.id: False}


def test_a_players_own_choice_stays_on_their_screen_while_a_companion_moves(out):
    out.go_on(ANNA)
    out.tap(ANNA, "answer", "go")
    out.send()
    out.now += PATIENCE
    out.tap(BORIS, "lead")
    out.tap(ANNA, "rejoin")
    out.tap(BORIS, "answer", "explore")
    [hers] = [each for each in out.send() if each.kind == "sortie" and each.player == ANNA.id]
    assert [event.option for event in hers.live if event.kind == "sortie_choice"] == ["go", "explore"]


def test_the_map_goes_to_the_one_who_chooses_the_place(play):
    play.start()
    play.to_stage("evening")
    for person in (ANNA, BORIS):
        play.tap(person, "role", "sortie")
    assert [each.player for each in play.to_deadline() if each.kind == "city"] == [ANNA.id]


@pytest.mark.parametrize("has_a_roll", [True, False])
def test_at_the_daily_pace_a_companion_is_shown_only_the_cards_that_they_can_help_with(play, has_a_roll):
    play.start(pace=Pace())
    play.go_out(ANNA, BORIS)
    while play.world.sortie.stack.prompt.topic != "search":
        play.go_on(ANNA)
    play.tap(BORIS, "assist", "help")
    play.send()

    def fits(nodes):
        checks = any(choice.check for choice in nodes["start"].options.values())
        plain = not any(node.roll or node.do.actor for node in nodes.values())
        return len(nodes["start"].options) > 1 and (checks if has_a_roll else plain and not checks)

    def deal(world):
        card = next(name for name, card in world.content.exploration.items() if fits(card.nodes))
        world.sortie.stack.frames.append(SceneFrame(card, "start", 0))
        world.sortie.stack.prompt = None
        stack.run(Site(world, world.sortie))

    play.edit(deal)
    assert written(play).keys() == ({ANNA.id, BORIS.id} if has_a_roll else {ANNA.id})

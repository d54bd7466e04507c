from collections import Counter
from copy import deepcopy
from random import Random

import pytest

from engine.rules.state.dice import Dice
from engine.rules.state.moves import Move
from engine.simulation.campaign import POLICIES, SimulatedCampaign, Terms
from engine.simulation.table import Table


def opening(campaign, day, stage):
    return next(world for world in campaign.phases() if (world.day, world.stage) == (day, stage))


@pytest.mark.parametrize("policy", POLICIES)
@pytest.mark.parametrize("characters", [4, 8])
def test_a_policy_plays_to_the_epilogues_and_the_same_way_twice(policy, characters):
    first, second = (SimulatedCampaign("twice", Terms(policy, characters)) for _ in range(2))
    assert first.finish() == second.finish()
    assert first.journal == second.journal
    assert len(first.world.founders) == characters
    assert len(first.world.epilogues) == len(first.world.characters)


def test_the_idle_never_decide_anything():
    campaign = SimulatedCampaign("idle", Terms("idle"))
    world = campaign.finish()
    assert not world.shelter.fittings
    assert not world.tally("sorties")
    assert not any(getattr(event, "personal", False) for event in campaign.journal)


def test_the_careful_build_heat_board_up_guard_scavenge_and_trade():
    work, deeds = Counter(), Counter()
    for seed in range(6):
        campaign = SimulatedCampaign(f"habits/{seed}", Terms())
        for who in campaign.finish().characters:
            deeds.update(who.deeds)
        work.update(".".join(e.task.split(".")[:2]) for e in campaign.journal if e.kind == "work")
    assert all(work[task] for task in ("build.workbench", "use.light_fire", "use.board_up", "use.nap"))
    assert deeds["trades"]
    assert min(deeds["sorties"], deeds["watches"]) >= 6 * 6


@pytest.mark.parametrize("policy", ["careful", "random"])
def test_the_orders_do_not_depend_on_the_dice_or_on_what_lies_face_down(policy):
    world = opening(SimulatedCampaign("secrets", Terms()), 2, "day")
    world.home.frames, world.home.prompt = [], None
    for who in world.characters:
        who.perks = []
    other = deepcopy(world)
    other.dice = Dice("another")
    other.decks.piles = {}
    other.decks.raids.reverse()
    other.decks.mornings.reverse()
    for one in (world, other):
        POLICIES[policy](Random(1)).act(Table(one))
    assert any(who.plan.orders for who in world.characters)
    assert [who.plan for who in world.characters] == [who.plan for who in other.characters]


def test_a_scavenger_is_shown_the_sortie_as_it_now_stands_and_no_secrets():
    world = opening(SimulatedCampaign("scout", Terms()), 1, "night")
    table, asked = Table(world), 0
    while question := table.question():
        view = question.site.world
        assert (view.dice.seed, view.decks.raids, view.decks.piles) == ("", [], {})
        if question.site.sortie:
            asked += 1
            assert view.sortie == world.sortie
            assert [who.states for who in view.characters] == [who.states for who in world.characters]
        wanted = "explore" if question.prompt.topic == "search" else question.prompt.default
        assert table.play(question.player, question.answer(wanted))
    assert asked > 5


def test_a_refused_move_is_reported_and_changes_nothing():
    world = SimulatedCampaign("refusal", Terms()).world
    before = deepcopy(world)
    assert not Table(world).play(1, Move("role", "guard"))
    assert world == before

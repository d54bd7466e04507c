"""What must hold all through whole campaigns on the shipped decks, with 1 to 8 players."""

import os
import random
import subprocess
import sys
from collections import Counter
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.content import shipped
from engine.rules import game
from engine.rules.state import sight
from engine.rules.state.moves import Move, Refused
from engine.rules.state.unannounced import announced
from engine.rules.state.world import Decks, Setup
from tests.engine.rules.driver import Command, campaign, digest, load, perform, save

SEEDS = range(12)


class Step(NamedTuple):
    command: Command
    events: list
    saved: bytes


@cache
def steps(seed):
    return [Step(command, events, save(world)) for world, command, events in campaign(seed)]


def journal(seed):
    return [event for step in steps(seed) for event in step.events]


def worlds(seed, count):
    """Some of the campaign's states, each a copy of its own."""
    return [
        load(step.saved) for step in random.Random(seed).sample(steps(seed), min(count, len(steps(seed))))
    ]


@pytest.fixture(params=SEEDS)
def seed(request):
    return request.param


def test_the_driver_reaches_all_that_the_properties_are_about():
    events = [event for seed in SEEDS for event in journal(seed)]
    commands = [step.command for seed in SEEDS for step in steps(seed)]
    assert {event.kind for event in events} >= {
        *("attack", "foe_attack", "fled", "fight_over", "traded", "heard", "trait", "harvest", "replaced"),
        *("gone", "spared", "grief", "last_words", "newcomer", "events_foretold", "raid_foretold", "ending"),
    }
    assert any(event.kind == "nightfall" and len(event.party) > 1 for event in events)
    assert {event.survivors > 0 for event in events if event.kind == "ending"} == {True, False}
    assert {c.arguments[1] for c in commands if c.name == "set_presence"} == {
        "here",
        "away",
        "benched",
        "left",
    }
    assert "forget" in {command.name for command in commands}
    begun = [load(step.saved) for seed in SEEDS for step in steps(seed) if step.command.name == "begin"]
    assert {len(game.players(world)) for world in begun} == set(range(1, 9))


def test_saving_and_loading_at_every_step_changes_nothing_and_every_state_is_sound(seed):
    world = game.new_world(str(seed), content=shipped().library)
    for step in steps(seed):
        assert perform(world, step.command) == step.events
        assert save(world) == step.saved
        loaded = load(step.saved)
        assert loaded == world
        world = loaded
        check_ranges(world)
        check_not_stuck(world)


def check_ranges(world):
    shelter, trip = world.shelter, world.sortie
    assert all(count > 0 for heap in (shelter.stock, trip.bag if trip else {}) for count in heap.values())
    assert shelter.stock.get("water", 0) <= max(6, world.living + 2)
    assert 0 <= shelter.cold <= 6
    assert len(set(shelter.fittings.values())) == len(shelter.fittings)
    assert all(0 <= level <= 4 for who in world.characters for level in who.states.values())
    assert sum(who.role == "bed" for who in world.characters) <= shelter.beds
    assert world.living <= 8
    assert all(
        count == 1 for skill, count in Counter(w.sheet.skill for w in world.household).items() if skill
    )
    assert not trip or (1 <= trip.noise <= 8 and 0 <= trip.time <= 14 + 4)
    assert world.news == []


def check_not_stuck(world):
    """Paused play always waits on a question."""
    for stack in (world.home, *([world.sortie.stack] if world.sortie else ())):
        assert bool(stack.frames) == (stack.prompt is not None)


def test_whoever_is_awaited_has_a_way_to_stop_being_awaited(seed):
    for world in worlds(seed, 60):
        for player in game.awaited(world):
            game.play(world, player, game.stamped(world, Move("ready")))
            if player in game.awaited(world):
                assert any(
                    not o.refusal for verb in ("answer", "draft") for o in game.options(world, player, verb)
                )


def test_deadlines_alone_finish_a_campaign_from_anywhere(seed):
    for world in worlds(seed, 2):
        for _ in range(7 * 10):
            if world.stage not in ("lobby", "over"):
                game.close(world)
        assert world.stage in ("lobby", "over")


def test_every_offered_option_is_accepted_and_every_refused_one_changes_nothing(seed):
    chance = random.Random(seed)
    for world in worlds(seed, 10):
        saved = save(world)
        player = chance.choice([*game.awaited(world) * 3, *(seat.player for seat in world.seats), 99])
        by_verb = {}
        for move, refusal, _ in game.options(world, player):
            by_verb.setdefault(move.verb, []).append(move)
            if refusal is None:
                assert game.refusal(world, player, move) is None
                continue
            with pytest.raises(Refused) as refused:
                game.play(world, player, move)
            assert refused.value.refusal == refusal
        assert save(world) == saved
        for move in map(chance.choice, by_verb.values()):
            if game.refusal(world, player, move) is None:
                game.play(copy := load(saved), player, move)
                check_ranges(copy)


WORDS = ["use", "build", "clear", "study", "food", "drink", "give", "take", "name", "none", "rest", "bed"]
WORDS += ["nap", "light_fire", "water", "sortie", "flee", "deal", "chair+", "0", "1", "999", "-1", "²", ""]
GARBLED = st.builds(
    Move,
    verb=st.sampled_from([*game.VERBS, "", "__class__"]),
    what=st.lists(st.sampled_from(WORDS), max_size=4).map(".".join) | st.text(max_size=20),
    n=st.integers(-2, 9) | st.integers(),
    who=st.none() | st.integers(-2, 12),
    stamp=st.integers(-1, 200),
    sure=st.booleans(),
)


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(st.sampled_from(SEEDS), st.integers(0, 10**6), st.lists(GARBLED, min_size=4, max_size=4))
def test_a_garbled_move_is_either_a_real_one_or_refused_with_nothing_changed(seed, position, moves):
    world = load(steps(seed)[position % len(steps(seed))].saved)
    player, saved = 1 + position % 3, save(world)
    fresh = [game.stamped(world, move._replace(verb=verb)) for move in moves for verb in game.VERBS]
    for move in (*moves, *fresh):
        try:
            game.play(world, player, move)
        except Refused:
            assert save(world) == saved
        else:
            check_ranges(world)
            saved = save(world)


def test_making_a_move_twice_is_harmless(seed):
    for command, _, saved in steps(seed):
        if command.name != "play" or game.refusal(world := load(saved), *command.arguments):
            continue
        seat = world.seat(command.arguments[0])
        seen_to = seat.seen_to
        assert perform(world, command) == []
        seat.seen_to = seen_to
        assert save(world) == saved


def test_no_secret_reaches_another_player(seed):
    for world in worlds(seed, 60):
        if world.stage == "over":
            continue
        party = [world.characters[who] for who in world.sortie.party] if world.sortie else []
        for player in (None, *(seat.player for seat in world.seats)):
            seen = sight.seen_by(world, player)
            met = [name for name in world.decks.raids[: world.day] if name in world.decks.drawn]
            assert (seen.dice.seed, seen.decks) == ("", Decks(drawn=seen.decks.drawn))
            assert set(seen.decks.drawn) <= set(met)
            assert not world.setup.secret or seen.setup.days >= 10
            assert all(seat.draft is None for seat in seen.seats if seat.player != player)
            assert (seen.sortie is not None) == (
                player is not None and any(w.player == player for w in party)
            )
            for who, shown in zip(world.characters, seen.characters, strict=True):
                if player is None or announced(world).runner(who) != player:
                    assert {*shown.sheet.traits, shown.sheet.skill} - {""} <= set(who.revealed)


def test_the_group_hears_of_no_sortie_before_its_end_and_of_no_trait_that_stays_secret(seed):
    final = load(steps(seed)[-1].saved)
    on_a_sortie = {"arrived", "sortie_choice", "attack", "foe_attack", "mishap", "fled", "homeward", "hush"}
    for event in sight.heard_by(final, None, journal(seed)):
        assert event.kind not in on_a_sortie
        assert getattr(event, "card", None) not in {
            *shipped().library.exploration,
            *shipped().library.residents,
        }
        assert not any(change.kind in ("time", "noise") for change in event.changes)
        assert event.kind != "trait" or event.trait in final.characters[event.who].revealed


def test_the_radios_forecasts_come_true(seed):
    events = journal(seed)
    mornings, raids = ({e.day: e.card for e in events if e.kind == kind} for kind in ("morning", "raid"))
    last_night = max(event.day for event in events if event.kind == "nightfall")
    for event in events:
        if event.kind == "raid_foretold" and event.day <= last_night:
            assert raids.get(event.day) == event.card
        if event.kind == "events_foretold":
            for day, card in enumerate(event.cards, event.day + 1):
                assert day not in mornings or mornings[day] == card


def test_no_event_guest_or_trial_repeats_and_home_has_one_guest_and_one_trial_a_day(seed):
    content, events = shipped().library, journal(seed)
    started = [e for e in events if e.kind == "scene" and e.node == "start"]
    guests = [e for e in started if e.card in content.guests]
    trials = [e for e in started if e.card in content.trials]
    met = [e.card for e in (*guests, *trials, *(e for e in events if e.kind == "morning"))]
    assert [card for card, times in Counter(met).items() if card and times > 1] == []
    for days in (
        [e.day for e in guests],
        [e.day for e in trials if not e.to],
        [e.day for e in trials if e.to],
    ):
        assert len(days) == len(set(days))


def test_a_groups_next_campaign_deals_first_what_it_has_not_seen(seed):
    seen = load(steps(seed)[-1].saved).decks.drawn
    world = game.new_world("again", seen, content=shipped().library)
    game.play(world, 1, Move("preset"))
    game.begin(world)
    assert not {world.shelter.house, world.decks.mornings[0][0], *world.offer} & set(seen)


def test_one_seed_gives_one_campaign_in_any_process():
    def elsewhere(hash_seed):
        command = [sys.executable, "-m", "tests.engine.rules.driver", "7"]
        settings = os.environ | {"PYTHONHASHSEED": hash_seed}
        root = Path(__file__).parents[3]
        return subprocess.run(
            command, env=settings, cwd=root, capture_output=True, text=True, check=True
        ).stdout

    assert elsewhere("1").split() == elsewhere("2").split() == [digest(7)]


def test_a_thousand_seeded_set_ups_can_each_be_played():
    for seed in range(1000):
        world = game.new_world(f"set-up {seed}", content=shipped().library)
        world.setup = Setup(7 + seed % 4, seed % 5 == 0, ("gentle", "normal", "harsh")[seed % 3])
        for player in range(1 + seed // 4 % 8):
            game.play(world, player, Move("preset"))
        game.begin(world)
        check_ranges(world)
        assert len({pair[0] for pair in world.decks.mornings}) == world.setup.days
        assert game.awaited(world) == game.players(world)
        found = Counter()
        for cell in world.shelter.reached:
            if world.shelter.map.cells[cell].kind in ("furniture", "rubbish"):
                found.update(world.decks.piles[cell])
        extra = len(world.characters) - 4
        assert found >= Counter(mechanical_part=1, canned_food=1, water=2 + extra, raw_food=extra)
        assert found + Counter(world.shelter.stock) >= Counter(component=5, wood=3), "enough for a workbench"
        game.close(world)

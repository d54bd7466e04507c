from copy import deepcopy
from functools import cache
from random import Random

import pytest

from engine.rules import game
from engine.rules.dealing import replays
from engine.rules.perspective import Perspective
from engine.rules.state.moves import Move
from engine.simulation.campaign import POLICIES
from engine.simulation.table import Table
from tests.scenarios import LIBRARIES, lobby


def play(world, policy, players):
    table, people = Table(world), POLICIES[policy](Random(world.dice.seed))
    for player in range(1, players + 1):
        table.play(player, Move("preset"))
    table.journal += game.begin(world)
    offers = []
    while world.stage != "over":
        offers += [place for place in world.offer if place not in offers]
        people.act(table)
        if world.stage != "over":
            table.journal += game.close(world)
    return world, table.journal, offers


@cache
def first(scenario, policy="careful"):
    world = lobby(scenario, "first")
    world.setup.secret = True
    return play(world, policy, 4)


def again(scenario, seed, policy="careful"):
    world, journal, _ = first(scenario, policy)
    replay = lobby(scenario, seed)
    replay.setup.secret, replay.replay = True, replays.record(world, journal, origin=7)
    replay.decks.seen_before = list(world.decks.drawn)
    return replay


def by_day(journal, kind):
    return {event.day: event.card for event in journal if event.kind == kind and event.card}


def assert_alike(one, other):
    (world, journal, offers), (twin, twin_journal, twin_offers) = one, other
    assert (twin.shelter.house, twin.setup.days) == (world.shelter.house, world.setup.days)
    for kind in ("morning", "raid", "goal_set"):
        cards, twin_cards = by_day(journal, kind), by_day(twin_journal, kind)
        both = cards.keys() & twin_cards.keys()
        assert both
        assert [twin_cards[day] for day in both] == [cards[day] for day in both]
    for distance in ("near", "middle", "far"):
        ring, twin_ring = (
            [name for name in names if world.content.locations[name].distance == distance]
            for names in (offers, twin_offers)
        )
        assert ring[: len(twin_ring)] == twin_ring[: len(ring)]


@pytest.mark.parametrize("scenario", LIBRARIES)
def test_other_people_who_choose_otherwise_meet_the_same_siege(scenario):
    assert_alike(first(scenario), play(again(scenario, "second"), "random", 6))


def test_the_days_that_the_first_house_never_saw_are_the_same_in_every_replay():
    one, other = (play(again("winter", seed, "idle"), "careful", 4) for seed in "ab")
    assert min(one[0].day, other[0].day) > first("winter", "idle")[0].day
    assert_alike(one, other)


def test_a_trial_comes_on_its_day_and_on_no_other_unless_a_choice_brought_it():
    met = 0
    for scenario in LIBRARIES:
        world, journal, _ = play(again(scenario, "trials"), "careful", 4)
        for time in ("morning", "night"):
            deck = world.content.home_trials[time]
            for event in journal:
                if event.kind == "scene" and event.card in deck and event.card not in deck.recalling:
                    assert world.replay.trials[f"{time}.{event.day}"] in (event.card, "")
                    met += 1
    assert met


def test_a_replay_of_a_replay_is_the_first_siege():
    world, journal, _ = play(again("winter", "second"), "idle", 4)
    assert replays.record(world, journal, origin=8) == again("winter", "third").replay


def test_other_terms_make_a_new_siege():
    world = again("winter", "second")
    world.setup.difficulty = "harsh"
    assert play(world, "idle", 4)[0].replay is None


def test_no_reader_sees_what_is_to_come():
    world = again("winter", "second")
    seen = Perspective(deepcopy(world), 1).world.replay
    assert seen == type(seen)(7, world.replay.terms)
    assert seen.terms.days is None

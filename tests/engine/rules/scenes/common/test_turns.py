"""A sortie of several: turns, those who are not there, assists, and going on without being asked."""

import pytest

from engine.rules import game
from engine.rules.scenes import sortie
from engine.rules.scenes.common import turns
from engine.rules.state.events.sortie import Overheard
from engine.rules.state.site import Site
from engine.rules.state.stakes import Risk
from tests.engine.rules.scenes.test_stakes import stakes

SHELF = """
start.options.climb = { check = "luck", target = 6, fail = "fall", go = "top" }
start.options.knock = { noise = 3 }
start.options.skip = { safe = true }
top.do = { gain = { book = 1 } }
fall.do = { actor = { wounds = 2 } }
"""


@pytest.fixture
def pair(table):
    table.sortie(table.a, table.b)
    table.explore(SHELF)
    return table


def asked_for(table, *options):
    """Who is asked after each answer."""
    return [table.answer(option) and table.prompt.asked[0] for option in options]


def test_the_step_passes_on_after_each_step_with_or_without_a_card(pair):
    assert asked_for(pair, "skip", "special", "explore", "skip") == [1, 0, 0, 1]


def test_nobody_can_spend_the_time_of_those_who_have_had_no_turn(table):
    table.sortie(*table.world.characters)
    table.explore("start.options.dig = { time = 4 }\nstart.options.skip = { safe = true }")
    table.trip.time = 12
    assert table.why_not(table.a, "answer", "dig") == "time_reserved"
    table.world.tell(Overheard())
    Site(table.world, table.trip).spend_time(14)
    assert table.trip.time == 9
    assert asked_for(table, *["skip", "explore"] * 3, "skip") == [1, 1, 2, 2, 3, 3, 0]


def test_the_lead_goes_round_from_night_to_night(table):
    leaders = []
    for table.world.nights in range(4):
        leaders.append(turns.first(table.world, table.world.characters[:3]).id)
    assert leaders == [0, 1, 2, 0]


def test_whoever_made_the_noise_meets_the_one_who_comes(pair):
    pair.dice(1)
    assert asked_for(pair, "knock", "pass") == [0, 1]


def test_the_silent_are_passed_over_until_they_are_back(pair):
    pair.answer("skip")
    pair.play(pair.a, "lead")
    assert asked_for(pair, "explore", "skip", "explore") == [0, 0, 0]
    pair.play(2, "rejoin")
    assert asked_for(pair, "skip") == [1]


def test_the_absent_get_no_turn(pair):
    pair.command(game.set_presence, 2, "away")
    assert asked_for(pair, "skip", "explore", "skip") == [0, 0, 0]


def test_the_button_that_takes_the_turn_outlives_the_step_it_was_drawn_at_but_not_the_night(pair):
    _, move = pair._move(pair.b, "lead")
    assert game.refusal(pair.world, 2, move._replace(stamp=pair.trip.turns.opened)).reason == "stale"
    pair.answer("skip", "explore", "skip")
    pair.command(game.play, 2, move)
    assert pair.prompt.asked == [1]


def test_one_who_has_fled_can_hurry_a_companion_who_is_offered_terms(table):
    table.sortie(table.a, table.b)
    table.fight("fists")
    table.dice(1, 4, 5, 1)
    table.answer("flee", "fists")
    assert (table.prompt.topic, table.prompt.asked) == ("terms", [1])
    table.play(table.a, "lead")
    assert table.told("fight_over")[0].outcome == "truce"


def test_help_is_a_second_try_that_costs_time_only_when_it_is_needed(pair):
    pair.play(pair.b, "assist", "help")
    assert stakes(pair, pair.a, "climb").odds == (75,)
    pair.dice(5, 6)
    pair.answer("climb")
    assert (pair.trip.bag, pair.trip.time) == ({"book": 1}, 12)
    pair.answer("explore")
    assert stakes(pair, pair.b, "climb").odds == (50,)


@pytest.mark.parametrize(("face", "topic", "time"), [(6, "search", 11), (5, "encounter", 13)])
def test_a_lookout_halves_the_chance_of_a_meeting(pair, face, topic, time):
    assert stakes(pair, pair.a, "knock").heard == 40
    pair.play(pair.b, "assist", "warn")
    assert stakes(pair, pair.a, "knock").heard == 20
    pair.dice(4, face)
    pair.answer("knock")
    assert (pair.prompt.topic, pair.trip.time) == (topic, time)


@pytest.mark.parametrize(("face", "wounds"), [(4, [2, 4]), (3, [4, 2])])
def test_cover_takes_the_wound_and_both_risks_are_shown(pair, face, wounds):
    for who in (pair.a, pair.b):
        pair.given(who, wounds=2)
    pair.play(pair.b, "assist", "cover")
    assert stakes(pair, pair.a, "climb").deaths == (Risk(0, 15), Risk(1, 35))
    pair.dice(1, face)
    pair.answer("climb")
    assert pair.levels("wounds")[:2] == wounds
    assert pair.a.bonds == ({1: 2} if wounds[1] > 2 else {})


def test_one_who_is_passed_over_covers_nobody(pair):
    pair.play(pair.b, "assist", "cover")
    pair.answer("skip")
    pair.play(pair.a, "lead")
    pair.dice(1)
    pair.answer("explore", "climb")
    assert pair.levels("wounds")[:2] == [2, 0]


def test_going_on_deals_the_next_card_at_once_until_a_wound_or_a_word(table):
    table.sortie(table.a)
    table.cards(f"[exploration.corridor.nodes]\n{SHELF}")
    table.answer("onward", "skip")
    assert (table.prompt.topic, table.trip.time) == ("scene", 12)
    table.dice(1)
    table.answer("climb")
    assert table.prompt.topic == "search"
    table.answer("onward")
    table.play(table.a, "onward", n=0)
    table.answer("skip")
    assert (table.prompt.topic, table.trip.time) == ("search", 11)


def test_going_on_stops_once_while_the_special_action_still_fits(table):
    table.sortie(table.a)
    table.answer("onward")
    assert (table.trip.time, "special" in table.prompt.options) == (5, True)
    table.answer("special")
    assert (table.trip.time, table.prompt.topic) == (2, "search")
    table.answer("onward")
    assert (table.trip.time, table.prompt.topic) == (0, "haul")


def test_the_bag_leads_back_to_the_places_and_keeps_its_edits(table):
    table.given(lockpick=1, knife=1, axe=1)
    table.nightfall("sortie")
    table.answer("yard")
    table.play(table.a, "draft", "lockpick", 0)
    table.play(table.a, "draft", "axe", 0)
    table.play(table.a, "draft", "knife", 1)
    table.answer("back", "port", "go")
    assert (table.trip.place, table.trip.time, table.trip.bag) == ("port", 10, {"knife": 1})
    assert "yard" not in table.world.decks.drawn


def test_at_cold_3_firewood_comes_before_a_second_shovel_and_a_broken_pistol(table):
    table.given(shovel=1, water=6)
    table.shelter.cold = 3
    table.sortie(table.a)
    table.stock["water"], table.trip.bag = 6, {"shovel": 1, "broken_pistol": 1}
    table.answer("home")
    assert table.trip.stack.frames[-1].draft == {"wood": 2}


def test_a_resident_is_met_once_a_night_however_loud_the_party_is(table):
    table.sortie(table.a)
    table.explore('start.do.meet = "any"')
    table.answer("pass", "explore")
    assert (table.trip.met, table.prompt.topic) == (["granny"], "search")


@pytest.mark.parametrize(
    ("chosen", "kept"), [(["warn"], "warn"), (["help", "cover"], "help"), (["help", ""], None)]
)
def test_help_and_a_lookout_are_kept_for_the_next_sortie(pair, chosen, kept):
    for how in chosen:
        pair.play(pair.b, "assist", how)
    assert sortie.set_out(pair.world, [pair.a, pair.b], []).away.turns.assists.get(pair.b.id) == kept


def test_a_wound_in_a_companions_turn_stops_everybody_who_was_going_on(table):
    table.sortie(table.a, table.b)
    table.cards(f"[exploration.corridor.nodes]\n{SHELF}")
    table.answer("onward", "skip", "onward")
    assert sorted(table.trip.turns.onward) == [0, 1]
    table.dice(1)
    table.answer("climb")
    assert (table.prompt.topic, table.trip.turns.onward) == ("search", [])

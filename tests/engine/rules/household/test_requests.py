"""Asking the sortie for a place or a thing."""

import pytest

from engine.content import shipped
from engine.rules.household import requests, wants
from tests.scenarios import LIBRARIES


def set_out(table, *asked):
    """`a` goes; the others have asked for these, in turn."""
    table.open("evening")
    for who, what in zip(table.world.characters[1:], asked, strict=False):
        table.play(who, "request", what, 1)
    table.nightfall("sortie")


def answers(table):
    return [(e.who, e.what, e.met, e.party, e.brought) for e in table.told("request")]


def test_a_request_replaces_the_last_of_its_kind_and_can_be_taken_back(table):
    table.open("evening")
    for what, n in (
        ("thing.wood", 1),
        ("place.yard", 1),
        ("thing.water", 1),
        ("thing.wood", 0),
        ("place.yard", 0),
    ):
        table.play(table.b, "request", what, n)
    assert (table.world.night.things, table.world.night.places) == ({1: "water"}, {})
    assert table.why_not(table.b, "request", "place.moon", 1) == "unknown"


def test_the_default_place_is_the_one_most_asked_for(table):
    _, middle, far = table.world.offer
    set_out(table, f"place.{middle}", f"place.{far}", f"place.{far}")
    table.close()
    assert table.told("sortie_told")[0].place == far
    assert [met for _, _, met, _, _ in answers(table)] == [False, True, True]


def test_the_scavenger_has_the_last_word(table):
    near, _, far = table.world.offer
    set_out(table, f"place.{far}")
    table.answer(near)
    table.close()
    assert answers(table) == [(1, far, False, [0], {})]


def test_the_default_haul_takes_what_was_asked_for_and_the_morning_says_so(table):
    table.given(table.a, inventory=1)
    table.given(water=4)
    set_out(table, "thing.components", "thing.coffee")
    table.answer("yard", "go")
    table.trip.bag["sugar"] = 2
    table.close()
    assert answers(table) == [(1, "components", True, [0], {"component": 1}), (2, "coffee", False, [0], {})]
    assert not table.world.night.things


def test_gear_that_comes_back_answers_no_request(table):
    table.given(knife=1)
    table.open("evening")
    table.play(table.b, "request", "thing.weapons", 1)
    table.nightfall("sortie.knife")
    table.close()
    assert answers(table) == [(1, "weapons", False, [0], {})]


def test_a_request_is_remembered_when_nobody_goes(table):
    table.open("evening")
    table.play(table.b, "request", "thing.food", 1)
    table.nightfall()
    table.close()
    assert answers(table) == [(1, "food", False, [], {})]


def test_the_house_lacks_what_will_not_last_past_supper(table):
    table.given(water=8, raw_food=7, herbal_medicine=1)
    for who in (table.a, table.b):
        table.given(who, wounds=1)
    table.shelter.cold = 0
    table.open("evening")
    assert wants.lacking(table.world) == ["food", "bandages"]


@pytest.mark.parametrize("scenario", LIBRARIES)
def test_every_place_has_rumours_and_they_are_true(scenario):
    content = LIBRARIES[scenario]
    for name, place in content.locations.items():
        rumours = wants.rumours(content, name)
        there = {item for item, n in (*place.loot.items(), *place.supplies.items()) if n}
        assert rumours and all(there.intersection(wants.WANTS[want]) for want in rumours), name
        assert ("water" in rumours) == ("water" in there), name


def test_with_no_place_named_the_default_is_where_the_things_are(table):
    table.content = shipped().library
    table.world.night.things = {1: "water"}
    assert requests.favourite(table.world, ["post_office", "tram_depot", "waterworks"]) == "waterworks"

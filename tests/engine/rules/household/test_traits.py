"""All 21 traits: when each can fire, and what it does."""

import pytest

from engine.content import shipped
from engine.content.terms import STATES
from engine.rules.household import traits
from engine.rules.state import sight
from engine.rules.state.site import Site

GLOOM = {"a.depression": 1}
SAD = {"a.depression": 1, "b.depression": 3, "c.depression": 2}
# A trait of `a`; what is given; what changes when it fires, or None where it cannot.
CASES = [
    ("guitarist", {**SAD, "guitar": 1}, {"b.depression": -1}),
    ("guitarist", {**SAD, "broken_guitar": 1}, None),
    ("trained_guitarist", {**SAD, "guitar": 1}, {"b.depression": -1, "c.depression": -1}),
    ("trained_guitarist", SAD, None),
    ("bookworm", {**SAD, "book": 1}, {"a.depression": -1, "a.fatigue": 1}),
    ("bookworm", SAD, None),
    ("encouraging", SAD, {"b.depression": -2}),
    ("encouraging", {}, None),
    ("good_company", SAD, {"b.depression": -1, "c.depression": -1}),
    ("compassionate", {"b.depression": 2}, GLOOM),
    ("compassionate", {"b.depression": 3}, GLOOM),
    ("compassionate", {"a.depression": 2, "b.depression": 1}, None),
    ("hungry_childhood", {"b.hunger": 3}, GLOOM),
    ("hungry_childhood", {"a.hunger": 3}, GLOOM),
    ("hungry_childhood", {"b.hunger": 2}, None),
    ("war_memories", {"b.wounds": 3}, GLOOM),
    ("war_memories", {"a.wounds": 3}, GLOOM),
    ("war_memories", {"b.wounds": 2}, None),
    ("smoker", {"cigarette": 2}, {"cigarette": -1}),
    ("smoker", {"coffee": 1}, GLOOM),
    ("heavy_smoker", {"cigarette": 2}, {"cigarette": -1}),
    ("heavy_smoker", {}, {"a.depression": 2}),
    ("coffee_lover", {"coffee": 2}, {"coffee": -1}),
    ("coffee_lover", {"cigarette": 1}, GLOOM),
    ("fears_cold", {"cold": 2}, GLOOM),
    ("fears_cold", {"cold": 1}, None),
    ("strong_as_ox", {"a.illness": 2}, {"a.illness": -1}),
    ("fast_healer", {"a.wounds": 2}, {"a.wounds": -1}),
    ("bad_clotting", {"a.wounds": 1}, {"a.wounds": 1}),
    ("bad_clotting", {"b.wounds": 1}, None),
    ("big_eater", {"a.hunger": 2}, GLOOM),
    ("big_eater", {"a.hunger": 1, "b.hunger": 3}, None),
    ("unused_to_toil", {"a.fatigue": 2}, GLOOM),
    ("unused_to_toil", {"a.fatigue": 1}, None),
    ("unused_to_toil", {"a.fatigue": 4}, None),
    ("feels_pain", {"a.wounds": 2}, GLOOM),
    ("feels_pain", {"a.wounds": 1}, None),
    ("dreads_pain", {"a.wounds": 1}, GLOOM),
    ("dreads_pain", {"a.illness": 3}, None),
    ("unused_to_illness", {"a.wounds": 2}, GLOOM),
    ("unused_to_illness", {"a.illness": 2}, GLOOM),
    ("unused_to_illness", {"a.wounds": 1, "a.illness": 1}, None),
    ("somatic", {"a.depression": 2}, {"a.illness": 1}),
    ("somatic", {"a.depression": 1}, None),
]


def facts(table):
    states = {f"{name}.{state}": getattr(table, name).states[state] for name in "abcd" for state in STATES}
    return states | table.stock


def test_the_cases_cover_every_trait():
    assert {trait for trait, _, _ in CASES} == set(shipped().library.traits)


@pytest.mark.parametrize(("trait", "given", "then"), CASES)
def test_a_trait_does_what_is_printed_and_only_then_stops_being_secret(table, trait, given, then):
    table.given(table.a, traits=[trait])
    for fact, level in given.items():
        name, _, state = fact.partition(".")
        if state:
            table.given(getattr(table, name), **{state: level})
        elif fact == "cold":
            table.shelter.cold = level
        else:
            table.given(**{fact: level})
    before = facts(table)
    table.dice(*([1] if then else []))
    traits.fire_at_dawn(Site(table.world))
    after = facts(table)
    assert {fact: after[fact] - level for fact, level in before.items() if after[fact] != level} == (
        then or {}
    )
    assert sight.seen_by(table.world, 2).characters[0].sheet.traits == ([trait] if then else [])


@pytest.mark.parametrize("picked", [["smoker", "coffee_lover"], ["coffee_lover", "smoker"]])
@pytest.mark.parametrize(
    ("faces", "fired"),
    [([1, 3], ["coffee_lover"]), ([2, 1], ["smoker"]), ([1, 1], ["coffee_lover", "smoker"]), ([3, 2], [])],
)
def test_each_trait_has_its_own_chance_in_three_in_whatever_order_picked(table, picked, faces, fired):
    table.given(table.a, traits=picked)
    table.dice(*faces)
    table.morning()
    assert [event.trait for event in table.told("trait")] == fired


def test_a_card_can_fire_a_trait(table):
    table.cards("events.calm = { cold = 0, do = { fire_trait = true } }")
    for who in table.world.characters:
        table.given(who, traits=["smoker"])
    table.dice(2, 2, 2, 2)
    table.morning()
    assert sorted(table.levels("depression")) == [0, 0, 0, 1]


def test_a_bandage_blocks_bad_clotting_even_when_a_card_fires_it(table):
    table.cards("fate.night_sweat = { when = { state = { wounds = 1 } }, do = { fire_trait = true } }")
    table.given(bandage=1)
    table.given(table.a, traits=["bad_clotting"], wounds=2)
    table.morning()
    assert (len(table.told("fate")), table.a.states["wounds"]) == (1, 1)
    table.dice(5, 1)
    table.morning()
    assert table.a.states["wounds"] == 2


def test_a_card_does_not_fire_a_trait_that_has_just_fired(table):
    table.given(table.a, traits=["smoker"])
    for _ in range(2):
        traits.fire_one(Site(table.world), table.a)
    assert table.a.states["depression"] == 1

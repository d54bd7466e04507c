"""Building the fittings, and all 30 things that can be done on them."""

import pytest

from engine.content import shipped
from engine.rules.state.world import Batch

MECH, ELEC, COMP, WOOD = "mechanical_part", "electrical_part", "component", "wood"
FITTINGS = {
    "workbench": {MECH: 1, COMP: 5, WOOD: 3},
    "rain_collector": {"filter": 1, MECH: 1, COMP: 5, WOOD: 2},
    "radio": {ELEC: 2, MECH: 2, COMP: 3},
    "still": {MECH: 1, COMP: 2, WOOD: 2},
    "stove": {MECH: 2, COMP: 5, WOOD: 4},
    "trap": {MECH: 2, COMP: 5, WOOD: 2},
    "herb_box": {MECH: 1, COMP: 4, WOOD: 4},
    "heater": {COMP: 5, WOOD: 3},
    "metal_bench": {COMP: 5, WOOD: 3},
    "bed": {COMP: 3, WOOD: 4},
}
# What must stand first, and the cost.
IDEAS = {
    "rectifier": ("still", {ELEC: 2, MECH: 1, COMP: 3, WOOD: 3}),
    "cage": ("trap", {MECH: 2, COMP: 3, WOOD: 2}),
    "cooker": ("stove", {MECH: 2, COMP: 5, WOOD: 5}),
    "economical_heater": ("heater", {MECH: 2, ELEC: 1, COMP: 3}),
    "second_bed": ("bed", {COMP: 3, WOOD: 4}),
    "chair": (None, {COMP: 1, WOOD: 2}),
    "reinforced_door": (None, {MECH: 1, ELEC: 1, COMP: 3, WOOD: 5}),
    "apothecary": ("herb_box", {ELEC: 2, MECH: 2, COMP: 4, WOOD: 2}),
    "vegetable_box": ("herb_box", {ELEC: 2, MECH: 2, COMP: 2, WOOD: 2}),
    "gun_bench": ("metal_bench", {MECH: 3, COMP: 8, WOOD: 4}),
}
# The fittings; the order, with X and how many are of the other kind; the stock before, and after.
RECIPES = [
    ("workbench", "board_up", {COMP: 1, WOOD: 4}, {}),
    ("workbench", "make_parts", {COMP: 2}, {MECH: 1}),
    ("workbench", "make_parts.3.1", {COMP: 6}, {MECH: 2, ELEC: 1}),
    ("workbench", "make_filters.9.0", {COMP: 9}, {"filter": 9}),
    ("workbench", "mend_guitar", {"broken_guitar": 1, COMP: 2, WOOD: 1}, {"guitar": 1}),
    ("still", "brew", {"sugar": 1, "water": 1, WOOD: 1}, {}),
    ("still", "brew.1.1", {"sugar": 1, "water": 1, "book": 1}, {}),
    ("stove", "cook_vegetables", {"herb": 2, "water": 1, WOOD: 1}, {"vegetable": 1}),
    ("stove cooker", "cook_vegetables.1.1", {"herb": 2, "water": 1, "book": 1}, {"vegetable": 1}),
    ("stove", "cook_food", {"raw_food": 1, "water": 1, WOOD: 1}, {"raw_food": 2}),
    ("stove cooker", "cook_food.1.1", {"raw_food": 1, "water": 1, "book": 1}, {"raw_food": 3}),
    ("trap", "set_trap", {"reagent": 1}, {}),
    ("trap", "set_trap.1.1", {"raw_food": 1}, {}),
    ("herb_box", "grow_herbs", {"reagent": 1, "water": 1}, {}),
    ("herb_box", "roll_cigarettes.3.0", {"herb": 3}, {"cigarette": 3}),
    ("herb_box", "make_herbal.3.0", {"herb": 3, "alcohol": 1}, {"herbal_medicine": 3, "alcohol": 1}),
    ("heater", "light_fire", {WOOD: 2}, {}),
    ("heater", "light_fire.3.1", {WOOD: 5, "book": 1}, {}),
    ("heater economical_heater", "light_fire.3.1", {WOOD: 2, "book": 1}, {}),
    ("metal_bench", "make_lockpick", {COMP: 1, MECH: 1}, {"lockpick": 1}),
    ("metal_bench", "make_shovel", {COMP: 3, WOOD: 1}, {"shovel": 1}),
    ("metal_bench", "make_hacksaw", {COMP: 1, "weapon_part": 1}, {"hacksaw": 1}),
    ("metal_bench", "make_knife", {COMP: 2, "weapon_part": 1, WOOD: 1}, {"knife": 1}),
    ("metal_bench", "make_axe", {COMP: 2, "weapon_part": 2, WOOD: 1}, {"axe": 1}),
    ("rectifier", "distil.3.1", {"moonshine": 3, WOOD: 2, "book": 1}, {"alcohol": 3}),
    ("apothecary", "make_medicine.2.0", {"herb": 2, "reagent": 2, "filter": 1}, {"medicine": 2, "filter": 1}),
    ("apothecary", "make_bandages.2.0", {"herb": 2, "filter": 2, "alcohol": 1}, {"bandage": 2, "alcohol": 1}),
    ("vegetable_box", "grow_vegetables", {"reagent": 1, "water": 1}, {}),
    ("gun_bench", "mend_rifle", {"broken_rifle": 1, "weapon_part": 2}, {"rifle": 1}),
    ("gun_bench", "mend_pistol", {"broken_pistol": 1, "weapon_part": 1}, {"pistol": 1}),
    ("gun_bench", "mend_shotgun", {"broken_shotgun": 1, "weapon_part": 2}, {"shotgun": 1}),
    ("gun_bench", "make_ammo.4.0", {"shell": 4, "reagent": 1}, {"ammo": 4, "reagent": 1}),
    ("rain_collector", "collect_water", {}, {}),
    ("radio", "hear_news", {}, {}),
    ("bed", "nap", {}, {}),
]


def test_the_cases_below_cover_every_fitting_and_recipe():
    recipes = {order.partition(".")[0] for _, order, _, _ in RECIPES} | {"hear_music", "sit"}
    assert set(shipped().library.fittings) == {*FITTINGS, *IDEAS}
    assert set(shipped().library.recipes) == recipes
    assert len(recipes) == 30


@pytest.mark.parametrize("name", FITTINGS)
def test_a_fitting_takes_exactly_its_printed_cost(table, name):
    assert table.refusal(table.a, "order", f"build.{name}", 1).items == FITTINGS[name]
    table.given(**FITTINGS[name])
    table.work(f"build.{name}")
    assert (table.stock, list(table.shelter.fittings)) == ({}, [name])
    assert table.why_not(table.a, "order", f"build.{name}", 2) == "already_built"


@pytest.mark.parametrize("name", IDEAS)
def test_an_idea_is_studied_first_and_then_takes_exactly_its_printed_cost(table, name):
    base, cost = IDEAS[name]
    table.given(**cost)
    table.boarded(3)
    assert table.why_not(table.a, "order", f"build.{name}", 1) == "not_studied"
    table.work(f"study.{name}")
    if base:
        assert table.refusal(table.a, "order", f"build.{name}", 2).what == base
        table.built(base)
    table.work(f"build.{name}")
    assert table.stock == {}
    assert name in table.shelter.fittings


def test_one_study_unlocks_two_ideas_and_no_more(table):
    assert table.why_not(table.a, "order", "study.chair+cage+cooker", 1) == "unknown"
    table.work("study.chair+cage")
    assert table.shelter.ideas == ["chair", "cage"]


@pytest.mark.parametrize(
    "name", ["rectifier", "cage", "cooker", "economical_heater", "apothecary", "vegetable_box", "gun_bench"]
)
def test_an_upgrade_needs_a_free_cell_beside_its_base(table, name):
    base, cost = IDEAS[name]
    table.given(**cost)
    table.shelter.ideas = [name]
    table.built(base, "radio")
    assert table.why_not(table.a, "order", f"build.{name}", 1) == "no_room_beside"


def test_the_proposed_cell_keeps_room_for_the_upgrade(table):
    table.given(**FITTINGS["bed"])
    table.shelter.cleared = ["sofa"]
    table.shelter.fittings = {"stove": "west", "radio": "attic", "chair": "sofa"}
    table.work("build.bed")
    assert table.shelter.fittings["bed"] != "mid"


def test_the_reinforced_door_needs_three_boarded_holes(table):
    table.given(**IDEAS["reinforced_door"][1])
    table.shelter.ideas = ["reinforced_door"]
    table.boarded(2)
    assert table.why_not(table.a, "order", "build.reinforced_door", 1) == "needs_boards"


def test_the_chair_takes_1_depression_off_everyone(table):
    table.given(component=1, wood=2)
    table.given(table.b, depression=2)
    table.given(table.c, depression=1)
    table.shelter.ideas = ["chair"]
    table.work("build.chair")
    assert table.levels("depression") == [0, 1, 0, 0]


@pytest.mark.parametrize(("fittings", "order", "before", "after"), RECIPES)
def test_a_recipe_needs_its_fitting_and_turns_exactly_this_into_that(table, fittings, order, before, after):
    table.shelter.cold = 3
    assert table.refusal(table.a, "order", f"use.{order}", 1).what == fittings.split()[0]
    table.built(*fittings.split())
    if before:
        assert table.refusal(table.a, "order", f"use.{order}", 1).items == before
    table.given(**before)
    table.work(f"use.{order}")
    assert table.stock == after


def test_only_recipes_printed_with_an_x_can_be_made_in_bulk(table):
    bulk = {
        name
        for name in shipped().library.recipes
        if table.why_not(table.a, "order", f"use.{name}.2.0", 1) != "unknown"
    }
    assert bulk == {
        *("make_parts", "make_filters", "roll_cigarettes", "make_herbal", "light_fire"),
        *("distil", "make_medicine", "make_bandages", "make_ammo"),
    }


@pytest.mark.parametrize(
    ("fittings", "recipe", "mornings", "item", "by_face"),
    [
        ("rain_collector", "collect_water", 1, "water", [1, 2, 3, 4]),
        ("still", "brew", 1, "moonshine", [1, 2, 3]),
        ("trap", "set_trap", 1, "raw_food", [0, 0, 0, 0, 1, 1, 1, 1, 2, 2]),
        ("trap cage", "set_trap", 1, "raw_food", [0, 1, 1, 1, 1, 2, 2, 2, 2, 2]),
        ("vegetable_box", "grow_vegetables", 2, "vegetable", [1, 2, 3]),
    ],
)
def test_a_batch_is_collected_by_itself_on_its_morning(table, fittings, recipe, mornings, item, by_face):
    for face, count in enumerate(by_face, 1):
        table.begin().built(*fittings.split())
        table.given(sugar=1, water=1, wood=1, reagent=1)
        table.work(f"use.{recipe}")
        assert table.why_not(table.a, "order", f"use.{recipe}", 2) == "batch_running"
        table.stock.clear()
        for _ in range(mornings - 1):
            table.morning()
        table.dice(face)
        table.morning()
        assert table.stock == ({item: count} if count else {})
        assert table.told("harvest")[0].rolls[0].sides == len(by_face)


def test_herbs_give_three_on_the_second_morning(table):
    table.built("herb_box")
    table.given(reagent=1, water=1)
    table.work("use.grow_herbs")
    table.morning()
    assert table.stock == {}
    table.morning()
    assert table.stock == {"herb": 3}


@pytest.mark.parametrize(("players", "cap"), [(1, 6), (4, 6), (5, 7), (8, 10)])
def test_water_beyond_the_cap_is_spilt(lobby, players, cap):
    table = lobby.begin(players)
    table.given(water=cap - 1)
    table.shelter.batches["rain_collector"] = Batch("collect_water", 2)
    table.dice(4)
    table.morning()
    assert table.stock == {"water": cap}


def test_boards_go_on_holes_that_can_be_reached(table):
    table.built("workbench")
    table.given(component=2, wood=8)
    table.boarded(2)
    table.work("use.board_up")
    assert table.shelter.boarded == ["west", "mid", "east"]
    assert table.why_not(table.a, "order", "use.board_up", 2) == "no_holes"


def test_a_fire_takes_off_x_cold(table):
    table.built("heater")
    table.given(wood=9)
    table.shelter.cold = 3
    assert table.why_not(table.a, "order", "use.light_fire.4.0", 1) == "not_so_cold"
    table.work("use.light_fire.2.0")
    assert table.shelter.cold == 1


@pytest.mark.parametrize(("beds", "fatigue"), [(["bed"], [1, 3]), (["bed", "second_bed"], [1, 1])])
def test_a_nap_takes_off_2_fatigue_for_one_sleeper_a_bed(table, beds, fatigue):
    table.built(*beds)
    table.given(table.a, fatigue=3)
    table.given(table.b, fatigue=3)
    table.dice(*([9, 2] if len(beds) == 1 else []))
    table.work("use.nap", "use.nap")
    assert table.levels("fatigue")[:2] == fatigue


@pytest.mark.parametrize(
    ("fitting", "recipe", "books", "needs"),
    [("radio", "hear_music", 0, 8), ("chair", "sit", 0, 6), ("chair", "sit", 1, 4), ("chair", "sit", 2, 2)],
)
def test_music_and_the_chair_take_off_1_depression_on_a_good_roll(table, fitting, recipe, books, needs):
    table.built(fitting)
    table.given(**({"book": books} if books else {}))
    table.given(table.a, depression=2)
    table.dice(needs - 1, needs)
    table.work(f"use.{recipe}")
    assert table.a.states["depression"] == 2
    table.work(f"use.{recipe}")
    assert table.a.states["depression"] == 1


def test_a_book_found_in_the_same_round_is_no_help_on_the_chair(table):
    table.built("chair")
    table.given(table.b, depression=1)
    table.dice(5)
    table.work("clear.sofa", "use.sit")
    assert (table.stock["book"], table.b.states["depression"]) == (1, 1)


def test_two_who_study_the_same_ideas_do_not_both_spend_the_round_on_it(table):
    table.dice(9, 2)
    table.work("study.chair+cage", "study.chair+cage")
    assert [(event.who, event.reason) for event in table.told("replaced")] == [(table.b.id, "outbid")]

"""An upgrade needs a cell beside its base: neither a goal nor the advice may forget it."""

import pytest

from engine.rules.advice import projects
from engine.rules.phases import goals
from engine.rules.phases.work import building
from engine.rules.state.world import Aim
from tests.scenarios import first_morning

GARDEN = "dry_goal_green_soup"


@pytest.fixture
def world():
    world = first_morning("summer")
    shelter = world.shelter
    shelter.house, shelter.cleared, shelter.begun = "dry_vine_house", [], {}
    shelter.ideas = ["apothecary", "vegetable_box"]
    shelter.stock = dict.fromkeys(
        ["wood", "component", "mechanical_part", "electrical_part", "herb", "reagent", "filter"], 9
    )
    for who in world.household:
        who.states["illness"] = 2
    return world


def wanted(world):
    return projects.to_build(world, world.shelter)


@pytest.mark.parametrize("order", [("rain_collector", "herb_box"), ("herb_box", "rain_collector")])
def test_the_garden_house_has_room_for_both_upgrades_of_its_herb_box(world, order):
    for name in order:
        world.shelter.fittings[name] = building.places_for(world.shelter, name)[0]
    assert not building.walled_in(world.shelter, "vegetable_box", after="apothecary")


def test_the_last_cell_is_left_to_the_goal(world):
    world.shelter.cleared = ["pots"]
    world.shelter.fittings = {"herb_box": "terrace", "rain_collector": "veranda"}
    world.aim = None
    assert "apothecary" in wanted(world)
    world.aim = Aim(GARDEN, 6, {})
    assert "vegetable_box" in wanted(world) and "apothecary" not in wanted(world)


def test_what_can_stand_nowhere_is_neither_advised_nor_set_as_a_goal(world):
    world.shelter.fittings = {"herb_box": "terrace", "rain_collector": "veranda", "apothecary": "pots"}
    world.aim = Aim(GARDEN, 6, {})
    assert "vegetable_box" not in wanted(world)
    world.nights, world.aim = 3, None
    world.decks.drawn = [name for name in world.content.goals if name != GARDEN]
    goals.set_for_chapter(world)
    assert world.aim is None
    del world.shelter.fittings["apothecary"]
    goals.set_for_chapter(world)
    assert world.aim.card == GARDEN

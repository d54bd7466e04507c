"""The careful policy's appraisal of fittings, recipes, debts and the last throw."""

from random import Random

import pytest

from engine.content.terms import Effects
from engine.rules.state.site import Site
from engine.simulation.careful.judgement import Judge
from engine.simulation.careful.projects import Projects
from engine.simulation.careful.worth import Prices
from tests.scenarios import first_morning


@pytest.fixture
def world():
    world = first_morning("winter")
    world.aim, world.shelter.begun = None, {}
    world.shelter.cleared = list(world.shelter.map.cells)
    return world


def planned(world, *order):
    return [task.code for task in Projects(world, order).planned()]


def built(world, *fittings):
    world.shelter.fittings = dict(zip(fittings, reversed(world.shelter.map.cells), strict=False))


def worth(world, **effects):
    return Judge(Site(world), Prices(world), 0, Random(0)).effects(Effects(**effects), world.characters[0])


def test_a_fitting_that_does_not_pay_at_its_printed_cost_pays_once_it_is_begun(world):
    world.nights = 5
    assert "build.rain_collector" not in planned(world)
    world.shelter.begun["rain_collector"] = dict(world.content.fittings["rain_collector"].cost)
    assert "build.rain_collector" in planned(world)


def test_nothing_is_built_for_the_last_day(world):
    world.nights = world.setup.days - 1
    world.shelter.begun["stove"] = {"mechanical_part": 2, "component": 5, "wood": 3}
    assert planned(world) == []


def test_a_recipe_is_used_while_its_product_is_needed(world):
    built(world, "stove", "cooker")
    world.shelter.stock = {"raw_food": 1, "water": 6, "wood": 4}
    assert "use.cook_food" in planned(world)
    world.shelter.stock["canned_food"] = 20
    assert "use.cook_food" not in planned(world)


def test_a_forced_order_is_followed_and_its_ideas_are_studied(world):
    assert planned(world, "radio", "chair", "still") == ["build.radio", "build.still"]
    assert "chair" in Projects(world, ["chair"]).study().target


def test_a_debt_counts_against_a_way_out_unless_the_ceasefire_comes_first(world):
    assert worth(world, remember="owes_surgeon") < 0
    world.nights = world.setup.days - 2
    assert worth(world, remember="owes_surgeon") == 0


def test_a_last_throw_is_weighed_by_who_gets_out(world):
    everyone, others, nobody = (worth(world, escape=who) for who in ("everyone", "others", "nobody"))
    assert everyone > others > 0 > nobody

"""What the evening's advice sends people out for."""

from engine.rules.advice import evening
from engine.rules.household import wants
from engine.rules.state.advice import Why
from engine.rules.state.frames import Stack
from tests.scenarios import first_morning


def reasons(water, has):
    world = first_morning("summer")
    world.stage, world.home, world.shelter.stock = "evening", Stack(), {"water": water}
    places = world.content.locations
    world.offer = [
        name for name in places if {"water", "food"} & {*wants.rumours(world.content, name)} == has
    ]
    assert world.offer
    return {tip.why for tip in evening.duties(world).values() if tip.what == "sortie"}


def test_a_house_full_of_water_is_sent_for_food():
    assert reasons(6, {"water", "food"}) == {Why.FOOD}
    assert reasons(1, {"water", "food"}) == {Why.WATER}


def test_nobody_is_sent_for_what_no_place_has():
    assert reasons(1, set()) == {Why.FINDS}

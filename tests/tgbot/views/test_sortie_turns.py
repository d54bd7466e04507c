"""What a scavenger reads while the others take their turns."""

from engine.rules.state.events import Change
from engine.rules.state.events.sortie import ChoseOnSortie, Hushed
from tests.tgbot.views.phone import viewer_of, visible_text
from tests.tgbot.views.test_night import Trip
from tgbot.views.sortie import sortie


def step(who, item):
    choice = ChoseOnSortie(who=who, topic="search", option="explore", personal=True)
    return [choice, Hushed(who=who, changes=[Change("item", item, 1)])]


def test_ones_own_result_stays_to_the_last_screen_and_the_steps_between_are_brief():
    world = Trip(party=3).world
    events = [*step(0, "book"), *step(1, "knife"), *step(2, "wood")]
    for trip in (world.sortie, None):
        world.sortie = trip
        viewer = viewer_of(world, 1)
        text = visible_text(sortie(viewer, events))
        assert [f"{viewer.names[who]} обматывает" in text for who in range(3)] == [True, False, True]
        assert any(f"▫️ {viewer.names[1]}:" in line and "нож" in line for line in text.splitlines())


def test_one_who_waits_sees_the_order_and_what_taking_the_lead_means():
    trip = Trip(party=3)
    names = viewer_of(trip.world, 2).names
    for words in (f"Очередь: {names[0]} → {names[1]} → {names[2]}", "забрать ход", "может отставать"):
        assert words in trip.text(2)

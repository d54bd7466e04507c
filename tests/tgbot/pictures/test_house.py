from itertools import combinations

import pytest

from engine.rules import game
from engine.rules.phases.work.job import Task
from engine.rules.state.sight import seen_by
from engine.rules.state.world import Shelter
from tests.texts import CONTENT, RU
from tgbot import pictures
from tgbot.pictures.canvas.paper import TALLEST, WIDTH
from tgbot.pictures.house import tags
from tgbot.pictures.house.household import survey
from tgbot.text import words


def whereabouts(world):
    return {person.name: (person.cell, person.pose) for person in survey(RU, seen_by(world, None)).people}


def until(world, stage):
    while world.stage != stage:
        game.close(world)


def test_everyone_alive_is_in_a_lit_room_or_named_as_away(moments):
    for world in moments:
        seen = seen_by(world, None)
        view, names = survey(RU, seen), words.names(RU, seen)
        inside = [person.name for person in view.people]
        away = [name for line in view.absences for name in line.partition(": ")[2].split(", ")]
        assert sorted(inside + away) == sorted(names[who.id] for who in seen.characters if who.alive)
        assert {person.cell for person in view.people} <= {room.cell for room in view.rooms}


def test_by_day_a_character_stands_where_the_order_is(world):
    names = words.names(RU, world)
    world.characters[0].plan.orders[1] = "clear.hoops"
    world.characters[1].plan.orders[1] = "outside"
    assert whereabouts(world)[names[0]] == ("hoops", "work")
    assert survey(RU, world).absences == (f"На улице: {names[1]}",)


@pytest.mark.parametrize("stage", ["evening", "night"])
def test_by_night_each_is_placed_by_role(world, stage):
    until(world, "evening")
    world.shelter.fittings["bed"] = "parlour"
    for who, role in zip(world.characters, ("guard", "bed", "floor", "sortie"), strict=True):
        who.plan.role = role
    until(world, stage)
    guard, in_bed, on_floor, scavenger = words.names(RU, world)
    places = whereabouts(world)
    assert (places[guard], places[in_bed]) == (("porch", "guard"), ("parlour", "lie"))
    assert places[on_floor][1] == "lie" and places[on_floor][0] != "parlour"
    assert survey(RU, world).absences == (f"Вылазка: {scavenger}",)


def test_labels_are_the_buttons_words_and_the_dark_has_none(world):
    world.shelter.fittings["workbench"] = "parlour"
    labels = {room.cell: room.label for room in survey(RU, world).rooms}
    assert labels["sideboard"] == RU.cards.plain("cooper_house-sideboard")
    assert labels["parlour"] == RU.plain("fitting-workbench.short")
    assert "larder" not in labels


def test_the_group_cannot_tell_a_secret_forager_from_one_who_rests(world):
    who = world.characters[0]
    who.sheet.skill, who.plan.orders[1] = "forager", "rest"
    resting = pictures.house(RU, seen_by(world, None)).key
    who.plan.orders[1] = "forage"
    assert pictures.house(RU, seen_by(world, None)).key == resting
    assert pictures.house(RU, seen_by(world, who.player)).key != resting


@pytest.mark.parametrize("house", list(CONTENT.houses))
@pytest.mark.parametrize("cold", [0, 6])
def test_every_house_is_drawn_shut_and_opened_up(world, house, cold):
    world.shelter = Shelter(house, cold=cold, content=world.content)
    shut = pictures.house(RU, world).draw()
    world.shelter.cleared = list(world.shelter.map.cells)
    assert pictures.house(RU, world).draw() != shut


def test_a_dozen_long_names_in_one_corner_cover_neither_each_other_nor_the_labels():
    crowd = [tags.Tag("Ш" * 16, (100, 1020), (100, 986)) for _ in range(12)]
    labels = [(75, top, 1005, top + 38) for top in (488, 716, 944, 1172)]
    boxes = tags.lay_out(crowd, labels)
    assert not any(tags.overlap(one, other) for one, other in combinations(boxes + labels, 2))
    assert all(
        0 <= left < right <= WIDTH and 0 <= top < bottom <= TALLEST for left, top, right, bottom in boxes
    )


def test_a_heater_burns_only_from_its_lighting_to_the_next_day(world):
    def burning():
        return any(room.lit for room in survey(RU, seen_by(world, None)).rooms)

    world.shelter.fittings["heater"], world.shelter.cold = world.shelter.reached[0], 6
    world.shelter.stock["wood"] = 2
    assert not burning()
    world.characters[0].plan.orders[1] = Task("use", "light_fire").code
    game.close(world)
    assert burning()
    world.nights += 2
    assert not burning()

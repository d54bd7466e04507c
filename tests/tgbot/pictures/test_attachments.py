import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from io import BytesIO

import pytest
from PIL import Image

from engine.rules.state.character import Sheet
from engine.rules.state.sight import seen_by
from engine.rules.state.world import Visit
from tests.texts import RU
from tgbot import pictures
from tgbot.pictures.canvas import lettering, sprites
from tgbot.pictures.house import rooms
from tgbot.pictures.people import figures


def album(world):
    seen = seen_by(world, None)
    return {
        "house": pictures.house(RU, seen),
        "card": pictures.character_card(RU, seen, seen.characters[0], None),
        "map": pictures.night_map(RU, seen),
        "closing": pictures.closing(RU, seen, {}, RU.cards.plain(world.ending) if world.ending else ""),
    }


def test_pictures_of_real_campaigns_are_jpegs_that_telegram_need_not_shrink(moments):
    for world in moments[::23] + [world for world in moments if world.stage == "over"]:
        for attachment in album(world).values():
            drawn = attachment.draw()
            image = Image.open(BytesIO(drawn))
            assert (attachment.kind, image.format, image.width) == ("photo", "JPEG", 1080)
            assert image.height <= 1280 and len(drawn) < 500_000


def first(world):
    return world.characters[0]


CHANGES = {
    "cold": (lambda w: setattr(w.shelter, "cold", 4), {"house"}),
    "day": (lambda w: setattr(w, "nights", 3), {"house", "map", "closing"}),
    "half-dug rubble": (lambda w: w.shelter.dug.append("beams"), {"house"}),
    "cleared pile": (lambda w: w.shelter.cleared.append("hoops"), {"house"}),
    "boards": (lambda w: w.shelter.boarded.append("parlour"), {"house"}),
    "fitting": (lambda w: w.shelter.fittings.update(radio="parlour"), {"house"}),
    "name": (lambda w: setattr(first(w).sheet, "name", "Аня"), {"house", "card", "closing"}),
    "state": (lambda w: first(w).states.update(depression=first(w).states["depression"] + 1), {"card"}),
    "death": (lambda w: setattr(first(w), "fate", "wounds"), {"house", "card", "closing"}),
    "revealed trait": (lambda w: first(w).reveal(first(w).sheet.traits[0]), {"card"}),
    "offer": (lambda w: w.offer.__setitem__(0, "laundry"), {"map"}),
    "mark": (lambda w: w.visits.update(bakery=Visit(1, "robbed")), {"map"}),
    "ending": (lambda w: setattr(w, "ending", "ending_almost"), {"closing"}),
    "secret traits": (lambda w: setattr(first(w).sheet, "traits", ["smoker", "somatic"]), set()),
    "secret skill": (lambda w: setattr(first(w).sheet, "skill", "diarist"), set()),
    "hidden goods": (lambda w: w.decks.piles.clear(), set()),
    "length of the siege": (lambda w: setattr(w.setup, "days", 7), set()),
    "stock": (lambda w: w.shelter.stock.update(jewelry=3), set()),
    "boards in the dark": (lambda w: w.shelter.boarded.append("shingles"), set()),
    "mark off the map": (lambda w: w.visits.update(laundry=Visit(1, "helped")), set()),
    "journal": (lambda w: setattr(w, "seq", 999), set()),
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_key_and_its_picture_change_together_and_only_with_what_is_shown(world, change):
    apply, expected = CHANGES[change]
    world.offer = ["bakery", "polyclinic", "zoo"]
    before = album(world)
    apply(world)
    after = album(world)
    assert {name for name in before if before[name].key != after[name].key} == expected
    assert {name for name in before if before[name].draw() != after[name].draw()} == expected


def test_the_owner_sees_traits_that_the_group_does_not(world):
    who = first(world)
    own, public = (
        pictures.character_card(RU, seen_by(world, player), who, None) for player in (who.player, None)
    )
    assert own.draw() != public.draw()
    who.sheet.traits, who.sheet.skill = [], ""
    assert pictures.character_card(RU, world, who.id, None).draw() == public.draw()


def test_threads_that_start_from_nothing_draw_the_same_bytes(world):
    attachments = list(album(world).values()) * 3
    expected = [attachment.draw() for attachment in attachments]
    for cached in (
        lettering.lettered,
        figures.bust,
        figures.figure,
        rooms.interior,
        sprites.sprite,
    ):
        cached.cache_clear()
    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(lambda attachment: attachment.draw(), attachments)) == expected


def test_another_process_gives_the_same_key_and_bytes():
    script = (
        "import sys; from engine.rules.state.character import Sheet; from tgbot.pictures import sheet_card;"
        "from tests.texts import RU; card = sheet_card(RU, Sheet(calling='cook'), 'Ann', None);"
        "sys.stdout.buffer.write(card.key.encode() + card.draw())"
    )
    environment = os.environ | {"PYTHONHASHSEED": "7"}
    other = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True, env=environment)
    card = pictures.sheet_card(RU, Sheet(calling="cook"), "Ann", None)
    assert other.stdout == card.key.encode() + card.draw()


def test_warming_up_changes_no_picture(world):
    attachments = album(world).values()
    before = [attachment.draw() for attachment in attachments]
    pictures.warm_up(RU)
    assert [attachment.draw() for attachment in attachments] == before


def test_the_closing_picture_has_room_for_twelve_and_drops_only_later_newcomers(world):
    for place in range(4, 13):
        newcomer = deepcopy(first(world))
        newcomer.id, newcomer.founder, newcomer.sheet.name = place, False, f"Гость {place}"
        world.characters.append(newcomer)
    full = pictures.closing(RU, world, {}, "Тишина").draw()
    world.characters[12].sheet.name = "Лишний"
    assert pictures.closing(RU, world, {}, "Тишина").draw() == full
    world.characters[11].sheet.name = "Последний"
    assert pictures.closing(RU, world, {}, "Тишина").draw() != full

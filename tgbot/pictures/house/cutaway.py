"""The house in cross-section."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from textwrap import wrap
from typing import get_args

from PIL import Image, ImageOps

from engine.content.houses import Cell
from engine.rules.scenes.effects import COLDEST
from engine.rules.seats import sheets
from engine.rules.state.world import World
from tgbot.pictures.canvas import paper
from tgbot.pictures.canvas.lettering import Hand, write
from tgbot.pictures.canvas.paper import COLD, EMBER, ICE, TALLEST, WARM, WIDTH
from tgbot.pictures.canvas.pencil import Pencil
from tgbot.pictures.house import building, frost, rooms, tags, weather
from tgbot.pictures.house.building import BEAM, ROOM, corner
from tgbot.pictures.house.household import Household, Occupant, Room, survey
from tgbot.pictures.people.figures import Pose, figure
from tgbot.pictures.people.looks import looks_of
from tgbot.screen import Attachment
from tgbot.text.texts import Texts

_BED_HEIGHT, _NOTCH = 30, 24
# With this many in a room, threads from the names would cross their faces.
_CROWD = 3


def house(texts: Texts, world: World) -> Attachment:
    """For a campaign that has begun: the lobby has no house."""
    return paper.photo(texts, "house", survey(texts, world), _paint)


def _paint(texts: Texts, view: Household) -> Image.Image:
    cells, image = texts.content.houses[view.house].cells, building.backdrop(texts, view.house, view.night)
    lived_in = {person.cell for person in view.people}
    for room in view.rooms:
        cell = cells[room.cell]
        light = "lamp" if room.cell in lived_in else "dusk" if view.night else "day"
        image.paste(rooms.interior(texts, view.house, room, light), corner(cell))
        frost.hang_icicles(texts, image, view.house, room.cell, view.cold, cell.hole and not room.boarded)
    weather.blow(texts, image, view.house)
    image.paste(ICE, mask=frost.frost(texts, view.house, view.cold))
    named = [tag for room in view.rooms for tag in _people(texts, image, view, room.cell, room.fitting)]
    image = paper.grained(image)
    beams = [(x, y + ROOM + 2, x + ROOM, y + ROOM + BEAM - 2) for x, y in map(corner, cells.values())]
    tags.pin(image, named, beams)
    for room in view.rooms:
        _label(image, room, cells[room.cell])
    _heading(texts, image, view)
    return image


def rehearse(texts: Texts) -> None:
    for name, night in product(texts.content.houses, (False, True)):
        building.backdrop(texts, name, night)
    frost.rehearse(texts)
    rooms.rehearse()
    for preset, pose in product(texts.content.presets, get_args(Pose)):
        figure(looks_of(texts, sheets.from_preset(preset, texts.content), texts.cards.plain(preset)), pose)


def _people(texts: Texts, image: Image.Image, view: Household, cell: str, fitting: str) -> Iterator[tags.Tag]:
    left, top = corner(texts.content.houses[view.house].cells[cell])
    here = [person for person in view.people if person.cell == cell]
    upright = [person for person in here if person.pose != "lie"]
    lying = [person for person in here if person.pose == "lie"]
    for person, x in zip(upright, _spread(len(upright)), strict=True):
        layer = _turned(person, x > ROOM / 2)
        paper.put(image, layer, (left + x - layer.width / 2, top + ROOM - layer.height))
        head = left + x, top + ROOM - layer.height + 4
        if len(upright) < _CROWD:
            yield tags.Tag(person.name, head, (head[0] + (14 if x < ROOM / 2 else -14), top + 2))
        else:
            yield tags.Tag(person.name, head, (left + ROOM // 2, top + 2), threaded=False)
    for place, person in enumerate(lying):
        raised = (
            _BED_HEIGHT
            if fitting.endswith("bed")
            else 24 * (len(lying) - 1 - place) // max(1, len(lying) // 2)
        )
        yield _lay(image, person, (left, top + ROOM - raised), flipped=place % 2 == 1)


def _turned(person: Occupant, leftward: bool) -> Image.Image:
    layer = figure(person.looks, person.pose)
    return ImageOps.mirror(layer) if leftward else layer


def _lay(image: Image.Image, person: Occupant, floor: tuple[int, int], flipped: bool) -> tags.Tag:
    layer = _turned(person, flipped)
    x, y = floor[0] + (ROOM - layer.width) // 2, floor[1] - layer.height
    paper.put(image, layer, (x, y))
    head = x + (layer.width - 26 if flipped else 26), y + 8
    return tags.Tag(person.name, head, (head[0] + (-16 if flipped else 16), y - tags.HEIGHT - 2))


def _spread(count: int) -> list[int]:
    """People keep to the sides of a room, so that what stands in it can be seen."""
    margin = 28 if count < 4 else 12 - 6 * (min(count, 8) - 4)
    return [margin + (ROOM - 2 * margin) * place // max(1, count - 1) for place in range(count)]


def _label(image: Image.Image, room: Room, cell: Cell) -> None:
    left, top = corner(cell)
    busy = room.fitting or room.blocked or cell.kind == "cellar"
    hand = Hand(31) if busy else Hand(30, WARM[7], "Regular")
    write(image, room.label, (left + ROOM / 2, top + ROOM + BEAM / 2 + 1), hand, ROOM - 10, 0.5)


def _heading(texts: Texts, image: Image.Image, view: Household) -> None:
    write(
        image, texts.plain("picture-night" if view.night else "picture-day", n=view.day), (40, 58), Hand(84)
    )
    write(image, texts.cards.plain(view.house), (44, 122), Hand(33, WARM[9], "Italic"), 400)
    if view.cold or texts.content.brings_cold:
        write(image, texts.plain("picture-cold", n=view.cold), (WIDTH - 40, 46), Hand(38, ICE), align=1)
        paper.put(image, _icicle_scale(view.cold), (WIDTH - 40 - _NOTCH * COLDEST, 72))
    absent = " · ".join(view.absences)
    lines = wrap(absent, max(56, len(absent) // 2 + 18))
    for number, line in enumerate(lines):
        y = TALLEST - 36 + 16 * (2 * number + 1 - len(lines))
        write(image, line, (WIDTH / 2, y), Hand(40 - 5 * len(lines), EMBER), WIDTH - 200, 0.5)


@cache
def _icicle_scale(cold: int) -> Image.Image:
    pencil = Pencil((_NOTCH * COLDEST, 56), "scale")
    for degree in range(COLDEST):
        x, felt = _NOTCH * degree + 3, degree < cold
        icicle = [(x, 3), (x + 17, 3), (x + 9, 26 + 5 * degree)]
        pencil.shape(icicle, ICE if felt else COLD[1], 2, ICE if felt else COLD[5])
    return pencil.layer()

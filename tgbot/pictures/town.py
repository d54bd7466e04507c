"""The night's choice: a sketch of the town, with the home and three places to go."""

from functools import cache
from math import dist, sin
from typing import NamedTuple

from PIL import Image, ImageOps

from engine.content.scenarios import Look
from engine.rules.scenes.sortie import TIME
from engine.rules.state.world import World
from tgbot.pictures.canvas import paper, scenery
from tgbot.pictures.canvas.image_cache import kept
from tgbot.pictures.canvas.lettering import Hand, write
from tgbot.pictures.canvas.paper import COLD, EMBER, INK, WARM, WIDTH, Colour
from tgbot.pictures.canvas.pencil import Pencil, Point, spline
from tgbot.pictures.canvas.sprites import Frame, album, sprite, trace
from tgbot.pictures.people.photographs import torn_sheet
from tgbot.screen import Attachment
from tgbot.text.texts import Texts

_SIZE = WIDTH, 1220
_LANDMARK, _PLATE = 280, 440
_HOME = 190, 1090
# Where a landmark's foot stands, and the way there from home.
_FEET: dict[str, Point] = {"near": (800, 990), "middle": (250, 620), "far": (830, 290)}
_ROUTES: dict[str, list[Point]] = {
    "near": [(280, 1070), (380, 1060), (470, 1000), (560, 975), (655, 975)],
    "middle": [(275, 1000), (345, 925), (470, 850), (520, 740), (500, 640), (460, 596), (396, 584)],
    "far": [(520, 740), (580, 640), (565, 520), (520, 420), (525, 330), (590, 282), (685, 276)],
}
_RIVER = spline(
    [(-60, 250), (140, 265), (340, 330), (540, 462), (740, 545), (930, 560), (1140, 640)], steps=12
)
_WATER = 52, 62, 72
_DANGERS = ((52, 74, 44), (116, 66, 8), (146, 30, 20))


class Place(NamedTuple):
    id: str
    name: str
    distance: str
    way: str
    danger: int
    mark: str


class Destination(NamedTuple):
    day: int
    places: tuple[Place, ...]


def night_map(texts: Texts, world: World) -> Attachment:
    return paper.photo(
        texts,
        "night",
        Destination(world.day, tuple(_place(texts, world, name) for name in world.offer)),
        _paint,
    )


def _place(texts: Texts, world: World, name: str) -> Place:
    card, visit = world.content.locations[name], world.visits.get(name)
    way = texts.plain(
        "picture-way", distance=texts.plain(f"distance-{card.distance}"), time=TIME[card.distance]
    )
    return Place(name, texts.cards.plain(name), card.distance, way, card.danger, visit.mark if visit else "")


def _paint(texts: Texts, choice: Destination) -> Image.Image:
    image = _town(texts)
    for place in choice.places:
        x, y = _FEET[place.distance]
        paper.put(image, *_route(place.distance))
        paper.glow(image, WARM[7], (x, y - 90), (520, 400), 0.62)
        drawing = place.id if place.id in album("places") else "ruin"
        paper.put(image, sprite("places", drawing, _LANDMARK), (x - _LANDMARK / 2, y - _LANDMARK))
        paper.put(image, _plate(bool(place.mark)), (x - _PLATE / 2, y - 9))
    image = paper.grained(image)
    for place in choice.places:
        _describe(texts, image, place)
    write(image, texts.plain("picture-town"), (40, 62), Hand(84))
    write(image, texts.plain("picture-night", n=choice.day), (44, 130), Hand(36, WARM[8], "Italic"))
    write(image, texts.plain("picture-home"), (_HOME[0], _HOME[1] + 34), Hand(40, EMBER), align=0.5)
    return image


def rehearse(texts: Texts) -> None:
    _town(texts)
    for distance in _ROUTES:
        _route(distance)
    for marked in (False, True):
        _plate(marked)
    for drawing in album("places").keys() & texts.content.locations.keys():
        sprite("places", drawing, _LANDMARK)


def _describe(texts: Texts, image: Image.Image, place: Place) -> None:
    (x, y), room = _FEET[place.distance], _PLATE - 56
    write(image, place.name, (x, y + 38), Hand(48, INK), room, 0.5)
    write(image, place.way, (x, y + 86), Hand(35, INK, "Regular"), room, 0.5)
    write(
        image,
        texts.plain("danger", n=place.danger),
        (x, y + 126),
        Hand(35, _DANGERS[place.danger]),
        room,
        0.5,
    )
    if place.mark:
        write(
            image, texts.plain(f"picture-mark.{place.mark}"), (x, y + 166), Hand(33, INK, "Italic"), room, 0.5
        )


@kept(2)
def _plate(marked: bool) -> Image.Image:
    return torn_sheet((_PLATE, 216 if marked else 178))


@cache
def _route(distance: str) -> tuple[Image.Image, Point]:
    """A dashed line, and where its layer goes."""
    pencil, path = Pencil(_SIZE, distance), spline(_ROUTES[distance], steps=40)
    start, down = path[0], True
    for point in path:
        if dist(start, point) > (20 if down else 13):
            if down:
                pencil.stroke([start, point], INK, 17)
                pencil.stroke([start, point], EMBER, 10)
            start, down = point, not down
    layer = pencil.layer()
    box = layer.getbbox() or (0, 0, 1, 1)
    return layer.crop(box), box[:2]


@kept(6)
def _town(texts: Texts) -> Image.Image:
    look = texts.content.scenario.look
    tones = scenery.tones(look)
    image = ImageOps.colorize(paper.clouds(_SIZE, "town", (300, 300)), tones[1], tones[3])
    pencil = Pencil(_SIZE, "town", tremor=1)
    _quarters(pencil, look)
    _river(pencil, look)
    trace(pencil, "outside", "bridge", Frame((540, 462), (1, 1)))
    trace(pencil, "outside", "compass", Frame((490, 1128), (1, 1)))
    paper.put(image, pencil.layer())
    name = Image.new("RGBA", (200, 80), (*tones[8], 0))
    write(
        name,
        texts.plain("picture-river"),
        (100, 40),
        Hand(46, tones[0 if look.river == "dry" else 9], "Italic"),
        align=0.5,
    )
    paper.put(image, name.rotate(-14, paper.SMOOTH), (110, 240))
    image.paste(tones[0], mask=paper.levels(paper.pool(_SIZE), 280, -40))
    paper.glow(image, tones[0], (170, 80), (700, 360), 0.9)
    paper.glow(image, EMBER, (_HOME[0], _HOME[1] - 60), (380, 320), 0.42)
    paper.put(image, sprite("places", "home", 220), (_HOME[0] - 110, _HOME[1] - 220))
    return image


def _quarters(pencil: Pencil, look: Look) -> None:
    """Blocks on a bent grid, with streets between them, and craters where some used to be."""
    between, tones = pencil.random.uniform, scenery.tones(look)
    knots = {
        (column, row): (
            column * 104 - row * 20 + between(-13, 13),
            row * 92 + column * 22 - 340 + between(-13, 13),
        )
        for column in range(-1, 17)
        for row in range(19)
    }
    for (column, row), knot in knots.items():
        if (column + 1, row + 1) not in knots:
            continue
        around = [knot, knots[column + 1, row], knots[column + 1, row + 1], knots[column, row + 1]]
        x, y = sum(x for x, _ in around) / 4, sum(y for _, y in around) / 4
        block = [(x + (cx - x) * 0.82, y + (cy - y) * 0.82) for cx, cy in around]
        if (lot := pencil.random.random()) < 0.13:
            _crater(pencil, (x, y), tones)
            continue
        pencil.shape(block, paper.mix(tones[0], tones[2], between(0.3, 0.9)), 1.6, tones[3])
        if lot < 0.6:
            yard = [(x + (cx - x) * 0.4, y + (cy - y) * 0.36) for cx, cy in around]
            pencil.shape(yard, tones[2], 1.2, tones[3])
        if lot < 0.36:
            scenery.crown(pencil, look, (x, y), 26, 0.3)


def _crater(pencil: Pencil, centre: Point, tones: list[Colour]) -> None:
    pencil.fill(pencil.lump(centre, (33, 29), 22, 0.2), tones[1])
    pencil.shape(pencil.lump(centre, (19, 16), 14, 0.08), tones[0], 1.4, tones[3])
    for at in pencil.lump(centre, (38, 34), 9):
        pencil.dot(at, pencil.random.uniform(1.2, 3), tones[4])


def _river(pencil: Pencil, look: Look) -> None:
    between, tones = pencil.random.uniform, scenery.tones(look)
    banks = [[(x + side * 14, y - side * (44 + x / 70)) for x, y in _RIVER] for side in (1, -1)]
    pencil.fill(banks[0] + banks[1][::-1], tones[4] if look.river == "dry" else _WATER)
    for bank in banks:
        pencil.stroke(bank, tones[6], 3.4)
    if look.river == "dry":
        _dry_bed(pencil, tones)
        return
    for _ in range(110):
        start, off = pencil.random.randrange(len(_RIVER) - 4), between(-36, 36)
        pencil.stroke([(x, y + off) for x, y in _RIVER[start : start + 3]], (84, 98, 110), 1.8)
    for x, y in _RIVER[28:] if look.river == "ice" else ():
        at = x, y + between(-34, 34)
        if pencil.random.random() < 0.6:
            pencil.shape(pencil.lump(at, (between(7, 20), 7), 5), COLD[5], 1.2, COLD[7])


def _dry_bed(pencil: Pencil, tones: list[Colour]) -> None:
    """Cracked mud, and what is left of the water."""
    between = pencil.random.uniform
    for x, y in _RIVER:
        for off in (-28, 0, 28):
            plate = pencil.lump((x + between(-5, 5), y + off + between(-6, 6)), (12, 11), 5, 0.3)
            pencil.shape(plate, paper.mix(tones[4], tones[5], between(0, 1)), 1.2, tones[2])
    pencil.stroke([(x, y + 16 * sin(x / 60)) for x, y in _RIVER], _WATER, 7)

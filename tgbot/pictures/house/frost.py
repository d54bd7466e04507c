"""The cold: snow in the air and on the roof, icicles under the beams, and rime creeping in from the edges."""

from functools import lru_cache
from itertools import product
from math import cos, pi, sin
from random import Random

from PIL import Image, ImageChops, ImageFilter, ImageOps

from engine.rules.scenes.effects import COLDEST
from tgbot.pictures.canvas import paper
from tgbot.pictures.canvas.image_cache import kept
from tgbot.pictures.canvas.paper import ICE, TALLEST, WIDTH
from tgbot.pictures.canvas.pencil import Pencil, Point
from tgbot.pictures.house import building
from tgbot.pictures.house.building import GROUND, ROOM, SIZE
from tgbot.text.texts import Texts

# No snow falls on the words in the top corners.
_HEADING = 150


@kept(42)
def frost(texts: Texts, house: str, cold: int) -> Image.Image:
    """A mask of everything that is white at this degree of cold. It spares the rooms and their labels."""
    if texts.content.scenario.look.weather != "snow":
        return _rime(_felt(texts, cold))
    walls = building.outline(texts, house)
    solid = walls.crop((0, 0, WIDTH, GROUND + 20))
    solid.paste(255, (0, GROUND, *solid.size))
    drifts = ImageChops.subtract(ImageChops.offset(solid, 0, -2 - 2 * cold), ImageChops.offset(solid, 0, 1))
    mask = ImageChops.subtract(_weather(cold), walls)
    mask.paste(110 + 18 * cold, (0, 0), drifts.crop((0, 0, WIDTH, GROUND + 2)))
    return ImageChops.lighter(mask, _rime(cold))


def _felt(texts: Texts, cold: int) -> int:
    """Where no snow falls, it takes more cold to make ice."""
    return cold if texts.content.scenario.look.weather == "snow" else max(0, cold - 2)


def rehearse(texts: Texts) -> None:
    for house, cold in product(texts.content.houses, range(COLDEST + 1)):
        frost(texts, house, cold)
    _weather.cache_clear()
    _rime.cache_clear()


@kept(7)
def _weather(cold: int) -> Image.Image:
    haze = paper.levels(paper.pool(SIZE, (0.5, 0.25)), 26 * cold, -14 * cold)
    mask, specks = ImageChops.multiply(haze, paper.clouds(SIZE, "haze", (120, 120))), Random("snow")
    for _ in range(30 + 120 * cold):
        at, near = (specks.uniform(0, WIDTH), specks.uniform(0, GROUND)), specks.random() ** 3
        side = 6 + 2 * round(3 * near)
        if at[1] > _HEADING or _HEADING * 3 < at[0] < WIDTH - _HEADING * 2:
            mask.paste(round(170 + 85 * near), (round(at[0]), round(at[1])), paper.halo((side, side), 1))
    return mask


@kept(7)
def _rime(cold: int) -> Image.Image:
    """Grows as on a window pane: from the lower corners, and higher with each degree."""
    pencil = Pencil((200, TALLEST), f"rime{cold}", tremor=0.5)
    between, reach = pencil.random.uniform, 170 * cold
    for _ in range(11 * (cold - 1)):
        rise = pencil.random.random() ** 1.4
        length = between(0.55, 1) * (40 + 15 * cold) * (1 - 0.55 * rise)
        _fern(pencil, (-4, TALLEST + 10 - rise * reach), between(-pi / 2.3, -0.2), length, 2)
    ferns, mask = pencil.layer().getchannel("A"), Image.new("L", SIZE)
    ferns = ImageChops.screen(ferns, paper.levels(ferns.filter(ImageFilter.BoxBlur(9)), 0, 190))
    mask.paste(ferns)
    mask.paste(ImageOps.mirror(ferns), (WIDTH - ferns.width, 26))
    return mask


def _fern(pencil: Pencil, root: Point, heading: float, length: float, depth: int) -> None:
    bend, stem = pencil.random.uniform(-0.16, 0.16), [root]
    joints = 7 if depth == 2 else 3 if depth else 1
    for joint in range(joints):
        heading += bend
        x, y = stem[-1]
        stem.append((x + cos(heading) * length / joints, y + sin(heading) * length / joints))
        for turn in (-0.8, 0.8) if depth else ():
            _fern(pencil, stem[-1], heading + turn, length * 0.34 * (1 - joint / (joints + 1)), depth - 1)
    pencil.stroke(stem, (*ICE, 100 + 35 * depth), 0.8 + 0.4 * depth)


def hang_icicles(
    texts: Texts, image: Image.Image, house: str, cell_id: str, cold: int, draught: bool
) -> None:
    cell = texts.content.houses[house].cells[cell_id]
    if (degree := _felt(texts, cold) - 2 + draught - (cell.floor < 0)) > 0:
        paper.put(image, _icicles(degree, (cell.column + cell.floor) % 3), building.corner(cell))


@lru_cache(24)
def _icicles(degree: int, seed: int) -> Image.Image:
    pencil = Pencil((ROOM, 60), f"icicles{seed}")
    for _ in range(3 * degree):
        x, length = pencil.random.uniform(6, ROOM - 6), pencil.random.uniform(0.3, 1) * (14 + 5 * degree)
        pencil.shape([(x - 4, 0), (x + 4, 0), (x, length)], (*ICE, 205), 0.9, paper.COLD[4])
    return pencil.layer()

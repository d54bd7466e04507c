"""The cold: snow in the air and on the roof, icicles under the beams, and rime creeping in from the edges."""

from functools import lru_cache
from math import cos, pi, sin

from PIL import Image, ImageChops, ImageDraw

from engine.content import library
from tgbot.pictures import building, paper
from tgbot.pictures.building import GROUND, ROOM, SIZE
from tgbot.pictures.paper import ICE, TALLEST, WIDTH
from tgbot.pictures.pencil import Pencil, Point


@lru_cache(12)
def frost(house: str, cold: int) -> Image.Image:
    """A mask of everything that is white at this degree of cold."""
    solid = building.shell(house).getchannel("A")
    ImageDraw.Draw(solid).rectangle((0, GROUND, *SIZE), 255)
    raised = ImageChops.offset(solid, 0, -3 - 2 * cold)
    drifts = ImageChops.subtract(raised, ImageChops.offset(solid, 0, 1)).crop((0, 0, WIDTH, GROUND + 2))
    mask = ImageChops.subtract(_snowfall(cold), solid)
    mask.paste(120 + 18 * cold, (0, 0), drifts)
    return ImageChops.lighter(mask, _rime(cold))


@lru_cache(7)
def _snowfall(cold: int) -> Image.Image:
    mask, specks = Image.new("L", SIZE), Pencil((1, 1), "snow").random
    draw = ImageDraw.Draw(mask)
    for _ in range(30 + 130 * cold):
        x, y, near = specks.uniform(0, WIDTH), specks.uniform(0, GROUND), specks.random() ** 2
        draw.line(
            (x, y, x - 2 - near * cold, y + 3 + near * cold), round(70 + 130 * near), round(2 + 2 * near)
        )
    return mask


@lru_cache(7)
def _rime(cold: int) -> Image.Image:
    """Each degree adds to the ferns of the one before."""
    pencil = Pencil(SIZE, "rime", tremor=0.5)
    between = pencil.random.uniform
    for _ in range(9 * cold):
        y, side = between(330, TALLEST), pencil.random.choice([0, 1])
        heading = pi * side + (between(-1.1, 0.3) if side == 0 else between(-0.3, 1.1))
        _fern(pencil, (WIDTH * side, y), heading, between(0.6, 1) * (30 + 13 * cold), 2)
    clear = paper.halo((WIDTH * 2, TALLEST * 2), 1).crop((540, 760, 540 + WIDTH, 760 + TALLEST))
    haze = ImageChops.multiply(
        paper.levels(clear, 52 * cold, -14 * cold), paper.clouds(SIZE, "haze", (120, 120))
    )
    return ImageChops.screen(haze, pencil.layer().getchannel("A"))


def _fern(pencil: Pencil, root: Point, heading: float, length: float, depth: int) -> None:
    bend, stem = pencil.random.uniform(-0.09, 0.09), [root]
    joints = 7 if depth == 2 else 3 if depth else 1
    for joint in range(joints):
        heading += bend
        x, y = stem[-1]
        stem.append((x + cos(heading) * length / joints, y + sin(heading) * length / joints))
        for turn in (-0.8, 0.8) if depth else ():
            _fern(pencil, stem[-1], heading + turn, length * 0.34 * (1 - joint / (joints + 1)), depth - 1)
    pencil.stroke(stem, (*ICE, 110 + 35 * depth), 1 + 0.5 * depth)


def hang_icicles(image: Image.Image, house: str, cell_id: str, cold: int, draught: bool) -> None:
    cell = library().houses[house].cells[cell_id]
    if (degree := cold - 1 + 2 * (draught and cold > 0) - (cell.floor < 0)) > 0:
        paper.put(image, _icicles(degree, (cell.column + cell.floor) % 3), building.corner(cell))


@lru_cache(24)
def _icicles(degree: int, seed: int) -> Image.Image:
    pencil = Pencil((ROOM, 60), f"icicles{seed}")
    for _ in range(3 * degree):
        x, length = pencil.random.uniform(6, ROOM - 6), pencil.random.uniform(0.3, 1) * (14 + 5 * degree)
        pencil.shape([(x - 4, 0), (x + 4, 0), (x, length)], ICE, 0.9, paper.COLD[4])
    return pencil.layer()

"""The shell of a house: where each cell lies, and the earth, walls and roof that never change."""

from PIL import Image, ImageChops, ImageOps

from engine.content import Library
from engine.content.houses import Cell, House
from tgbot.pictures.canvas import city, lettering, paper, scenery
from tgbot.pictures.canvas.image_cache import kept
from tgbot.pictures.canvas.paper import COLD, INK, TALLEST, WARM, WIDTH
from tgbot.pictures.canvas.pencil import Pencil, corners
from tgbot.pictures.canvas.sprites import Frame, album, shaded, trace
from tgbot.text.texts import Texts

SIZE = WIDTH, TALLEST
# A room is a square, and its label is written on the beam under it.
ROOM, BEAM, WALL = 186, 42, 20
LEFT, EAVES = (WIDTH - 5 * ROOM) // 2, 300
GROUND = EAVES + 3 * (ROOM + BEAM) - BEAM // 2


def corner(cell: Cell) -> tuple[int, int]:
    return LEFT + cell.column * ROOM, EAVES + (2 - cell.floor) * (ROOM + BEAM)


@kept(16)
def backdrop(texts: Texts, name: str, night: bool) -> Image.Image:
    """The whole house with every room dark."""
    image = Image.new("RGB", SIZE)
    image.paste(
        city.skyline(texts.content.scenario.look, (WIDTH, GROUND), "night" if night else "day", name, 850)
    )
    image.paste(_earth(), (0, GROUND))
    paper.put(image, _shell(texts, name))
    for cell in texts.content.houses[name].cells.values():
        image.paste(_darkness(cell.column + cell.floor), corner(cell))
    return image


@kept(8)
def outline(texts: Texts, name: str) -> Image.Image:
    """A mask of the house alone."""
    return _shell(texts, name).getchannel("A")


@kept(1)
def _shell(texts: Texts, name: str) -> Image.Image:
    house, pencil = texts.content.houses[name], Pencil(SIZE, name, tremor=1.1)
    if f"roof_{name}" in album("outside"):
        trace(pencil, "outside", f"roof_{name}", Frame((0, 0), (10, 10), 3))
    for x, y in map(corner, house.cells.values()):
        pencil.shape(corners(x - WALL, y - WALL, x + ROOM + WALL, y + ROOM + BEAM), WARM[2], 4)
    for cell in house.cells.values():
        _masonry(pencil, house, cell)
    for x, y in map(corner, house.cells.values()):
        pencil.fill(corners(x, y + ROOM, x + ROOM, y + ROOM + BEAM), WARM[0])
        pencil.stroke([(x, y + ROOM + 1), (x + ROOM, y + ROOM + 1)], WARM[3], 3)
    _street(pencil, texts.content)
    layer = pencil.layer()
    roof = 0, 0, WIDTH, EAVES
    layer.paste(shaded(layer.crop(roof)), roof)
    if (sign := f"picture-sign.{name}") in texts:
        lettering.write(layer, texts.plain(sign), (640, 232), lettering.Hand(40, WARM[1]), 330, 0.5)
    return layer


def _street(pencil: Pencil, content: Library) -> None:
    own, frame = f"street_{content.scenario_id}", Frame((0, GROUND), (10, 10), 3)
    if own in album("outside"):
        trace(pencil, "outside", own, frame)
    else:
        trace(pencil, "outside", "street", frame)
        scenery.crown(pencil, content.scenario.look, frame.pixel((107, -23)), 52, 0.2)


def _masonry(pencil: Pencil, house: House, cell: Cell) -> None:
    x, y = corner(cell)
    columns = {other.column for other in house.cells.values() if other.floor == cell.floor}
    for side, left in ((-1, x - WALL), (1, x + ROOM)):
        if cell.column + side not in columns:
            for top in range(y - 6, y + ROOM + BEAM - 12, 15):
                tone = pencil.random.choice([WARM[2], WARM[3], WARM[3], WARM[4], (92, 56, 44)])
                out = side * pencil.random.uniform(0, 4)
                pencil.shape(corners(left + min(out, 0), top, left + WALL + max(out, 0), top + 15), tone, 2)


@kept(1)
def _earth() -> Image.Image:
    size = WIDTH, TALLEST - GROUND
    soil = ImageChops.multiply(paper.clouds(size, "earth", (260, 36)), paper.fade(size, 255, 40))
    image, pencil = ImageOps.colorize(soil, INK, (92, 80, 66)), Pencil(size, "earth", tremor=2)
    between = pencil.random.uniform
    for _ in range(150):
        at = between(0, WIDTH), between(16, size[1] - 70)
        pencil.shape(
            pencil.lump(at, (between(4, 15), between(3, 8))), WARM[pencil.random.choice([1, 2, 2])], 1.5
        )
    paper.put(image, pencil.layer())
    return image


@kept(8)
def _darkness(seed: int) -> Image.Image:
    pencil, image = Pencil((ROOM, ROOM), f"dark{seed}", tremor=1.2), Image.new("RGB", (ROOM, ROOM), COLD[0])
    for _ in range(110):
        x, y, length = pencil.random.uniform(-40, ROOM), pencil.random.uniform(0, ROOM + 60), 90
        slope = pencil.random.choice([-1.3, -1.3, -1.1, 0.8])
        pencil.stroke(
            [(x, y), (x + length, y + slope * length)], (*COLD[2], pencil.random.randint(50, 150)), 2
        )
    paper.put(image, pencil.layer())
    image.paste(COLD[0], mask=ImageChops.invert(paper.pool(image.size)))
    return image

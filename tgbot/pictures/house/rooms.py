"""One room of the house: its wall, what stands in it, and its light."""

from functools import lru_cache
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from engine.content.houses import Cell, House
from tgbot.pictures.canvas import paper
from tgbot.pictures.canvas.image_cache import kept
from tgbot.pictures.canvas.paper import WARM
from tgbot.pictures.canvas.pencil import Pencil
from tgbot.pictures.canvas.sprites import Frame, album, sprite, trace
from tgbot.pictures.house.building import ROOM
from tgbot.pictures.house.household import Room
from tgbot.text.texts import Texts

_SIZE = ROOM, ROOM
_WALLS = {-1: "wall_cellar", 0: "wall_panelled", 1: "wall_papered", 2: "wall_planked"}
_REMAINS = {"lock": "unlocked", "bars": "sawn"}
# The colour of the light in the middle of a room, and in its corners.
_LIGHTS = {
    "day": ((240, 238, 234), (88, 88, 94)),
    "lamp": ((255, 232, 186), (84, 70, 62)),
    "dusk": ((158, 166, 184), (58, 62, 76)),
}


@kept(256)
def interior(texts: Texts, house_id: str, room: Room, light: str) -> Image.Image:
    house = texts.content.houses[house_id]
    cell, things = house.cells[room.cell], _things(house, room)
    image = ImageChops.multiply(_wall(cell.floor), _light(light))
    if cell.hole:
        _breach(image, room.boarded, mirrored=cell.stairs)
    shadow = things.getchannel("A").filter(ImageFilter.BoxBlur(5))
    image.paste(paper.INK, (7, 3), paper.levels(shadow, 0, 105))
    image.paste(ImageChops.multiply(things.convert("RGB"), _light_on_things(light)), mask=things)
    return image


def _things(house: House, room: Room) -> Image.Image:
    cell, layer = house.cells[room.cell], Image.new("RGBA", _SIZE)
    drawings = [("rooms", name) for name in _fixtures(house, room)]
    if room.fitting:
        drawing = f"{room.fitting}_lit" if room.lit else room.fitting
        drawings.append(("fittings", drawing if drawing in album("fittings") else "table"))
    elif name := _contents(cell, room):
        drawings.append(("rooms", name))
    for book, name in (*drawings, ("rooms", "partition" if cell.wall else "posts")):
        layer.alpha_composite(sprite(book, name, ROOM))
    return layer


def rehearse() -> None:
    for floor in _WALLS:
        _wall(floor)
    for book in ("rooms", "fittings"):
        for name in album(book):
            sprite(book, name, ROOM)


def _breach(image: Image.Image, boarded: bool, mirrored: bool) -> None:
    """A hole is lit from outside, whatever the light in the room."""
    layer = Image.new("RGBA", _SIZE, paper.ICE)
    layer.putalpha(0 if boarded else _shaft())
    layer.alpha_composite(sprite("rooms", "boards" if boarded else "hole", ROOM, hatched=False))
    paper.put(image, ImageOps.mirror(layer) if mirrored else layer)


@lru_cache(1)
def _shaft() -> Image.Image:
    mask = Image.new("L", _SIZE)
    ImageDraw.Draw(mask).polygon([(108, 34), (168, 66), (120, ROOM), (0, ROOM)], 255)
    return ImageChops.multiply(mask.filter(ImageFilter.GaussianBlur(6)), paper.fade(_SIZE, 130, 10))


def _fixtures(house: House, room: Room) -> list[str]:
    cell, names = house.cells[room.cell], []
    if not (cell.hole or cell.stairs or room.fitting or _contents(cell, room)):
        choices = ["lamp", "crack"] if cell.floor < 0 else ["window", "window", "picture", "crack", "lamp"]
        names.append(Random(room.cell).choice(choices))
    if cell.stairs:
        names.append("ladder" if room.cell == "ladder" else "stairs")
    if cell.kind in _REMAINS and not room.blocked:
        names.append(_REMAINS[cell.kind])
    if any(house.cells[near].floor < cell.floor for near in house.links[room.cell]):
        names.append("stairhead")
    return names


def _contents(cell: Cell, room: Room) -> str:
    if cell.kind in ("entrance", "cellar"):
        return cell.kind
    if not room.blocked:
        return ""
    if cell.kind in ("furniture", "rubbish") and room.cell in album("rooms"):
        return room.cell
    return "dug" if room.dug else cell.kind


@lru_cache(4)
def _wall(floor: int) -> Image.Image:
    pencil = Pencil(_SIZE, _WALLS[floor])
    trace(pencil, "rooms", _WALLS[floor], Frame((0, 0), (ROOM / 100, ROOM / 100)))
    image = pencil.layer().convert("RGB")
    image.paste(WARM[4], mask=paper.levels(paper.clouds(_SIZE, _WALLS[floor], (50, 80)), -110, 150))
    return image


@lru_cache(3)
def _light(name: str) -> Image.Image:
    middle, corners = _LIGHTS[name]
    return ImageOps.colorize(paper.pool(_SIZE, (0.5, 0.58)), corners, middle, blackpoint=40, whitepoint=235)


@lru_cache(3)
def _light_on_things(name: str) -> Image.Image:
    """Brighter than on the wall and colourless, so that things stand out."""
    return paper.levels(_light(name).convert("L"), 70, 270).convert("RGB")

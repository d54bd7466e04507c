"""One room of the house: its wall, what stands in it, and its light."""

from functools import lru_cache
from random import Random

from PIL import Image, ImageChops, ImageOps

from engine.content import library
from engine.content.houses import Cell, House
from tgbot.pictures import paper
from tgbot.pictures.building import ROOM
from tgbot.pictures.household import Room
from tgbot.pictures.paper import WARM
from tgbot.pictures.pencil import Pencil
from tgbot.pictures.sprites import Frame, album, sprite, trace

_SIZE = ROOM, ROOM
_WALLS = {-1: "wall_cellar", 0: "wall_panelled", 1: "wall_papered", 2: "wall_planked"}
_REMAINS = {"lock": "unlocked", "bars": "sawn"}
# The colour of the light in the middle of a room, and in its corners.
_LIGHTS = {
    "day": ((244, 240, 232), (96, 94, 98)),
    "lamp": ((255, 232, 186), (84, 70, 62)),
    "dusk": ((132, 142, 164), (56, 60, 74)),
}


@lru_cache(160)
def interior(house_id: str, room: Room, light: str) -> Image.Image:
    house = library().houses[house_id]
    cell = house.cells[room.cell]
    image = _wall(cell.floor).copy()
    for name in _fixtures(house, room):
        paper.put(image, sprite("rooms", name, ROOM))
    if room.fitting or room.blocked:
        paper.glow(image, paper.INK, (ROOM / 2 + 8, ROOM), (ROOM + 30, 70), 0.5)
    if room.fitting:
        paper.put(
            image, sprite("fittings", room.fitting if room.fitting in album("fittings") else "table", ROOM)
        )
    elif name := _contents(cell, room):
        paper.put(image, sprite("rooms", name, ROOM))
    paper.put(image, sprite("rooms", "partition" if cell.wall else "posts", ROOM))
    return ImageChops.multiply(image, _light(light))


def _fixtures(house: House, room: Room) -> list[str]:
    cell, names = house.cells[room.cell], []
    if cell.hole:
        names.append("boards" if room.boarded else "hole")
    elif not (cell.stairs or room.fitting or _contents(cell, room)):
        choices = ["lamp", "crack"] if cell.floor < 0 else ["window", "window", "picture", "crack", "lamp"]
        names.append(Random(room.cell).choice(choices))
    if cell.stairs:
        names.append("stairs")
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
    pool = paper.halo((ROOM * 2, ROOM * 2), 1).crop((93, 76, 93 + ROOM, 76 + ROOM))
    return ImageOps.colorize(pool, corners, middle, blackpoint=40, whitepoint=235)

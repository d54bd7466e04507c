"""The closing picture: the house at the last dawn, and a photograph of everyone who lived in it."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from engine.rules.character import Character
from engine.rules.world import World
from locales import plain
from tgbot.pictures import city, paper, sheets
from tgbot.pictures.lettering import Hand, legible, legible_names, write
from tgbot.pictures.looks import looks_of
from tgbot.pictures.paper import COLD, EMBER, TALLEST, WARM, WIDTH
from tgbot.pictures.pencil import Pencil
from tgbot.pictures.portraits import Likeness
from tgbot.pictures.sprites import Frame, trace
from tgbot.views import words
from tgbot.views.screen import Attachment

MOST_FACES = 12
_FOOTER = 84
_WINDOWS = (5, 2, 8, 3, 6, 1, 11, 4, 9, 0, 7, 10)


class Face(NamedTuple):
    name: str
    likeness: Likeness
    fate: str
    caption: str


class Farewell(NamedTuple):
    title: str
    summary: str
    hour: city.Hour
    lit: int
    faces: tuple[Face, ...]


class _Grid(NamedTuple):
    columns: int
    side: int
    # The height of a row, and the size of a name.
    pitch: int
    type: int


def closing(world: World, portraits: Mapping[int, bytes], title: str) -> Attachment:
    """`portraits` is by character id, and an empty `title` means that the campaign was abandoned."""
    names, everyone = legible_names(words.names(world)), world.characters
    shown = sorted(everyone, key=lambda who: (not who.founder, not who.alive))[:MOST_FACES]
    faces = [
        _face(who, names[who.id], portraits.get(who.id), bool(title))
        for who in sorted(shown, key=lambda who: who.id)
    ]
    summary = plain("picture-summary", days=world.day, living=world.living, all=len(everyone))
    hour: city.Hour = "dawn" if title and world.living else "night"
    subject = Farewell(
        legible(title) or plain("picture-unfinished"), summary, hour, world.living, tuple(faces)
    )
    return paper.photo("closing", subject, _paint)


def _face(who: Character, name: str, portrait: bytes | None, finished: bool) -> Face:
    fate = "waiting" if who.alive and not finished else who.fate
    caption = plain(f"picture-fate.{fate}", g=who.sheet.gender)
    if not who.alive:
        caption += "\n" + plain("picture-on-day", n=who.gone_on)
    return Face(name, Likeness.of(looks_of(who.sheet), portrait), who.fate, caption)


def _grid(count: int) -> _Grid:
    if count <= 4:
        return _Grid(4, 214, 370, 42)
    if count <= 8:
        return _Grid(3 if count <= 6 else 4, 190, 326, 38)
    return _Grid(4, 132, 256, 33)


def _paint(subject: Farewell) -> Image.Image:
    grid, faces = _grid(len(subject.faces)), subject.faces
    rows = [faces[start : start + grid.columns] for start in range(0, len(faces), grid.columns)]
    horizon = TALLEST - _FOOTER - grid.pitch * max(1, len(rows)) - 24
    image, step = _last_dawn(horizon, subject.hour).copy(), (WIDTH - 40) // grid.columns
    _light_windows(image, horizon, subject.lit)
    spots = [
        (face, WIDTH // 2 + round((place - (len(row) - 1) / 2) * step), horizon + 36 + grid.pitch * number)
        for number, row in enumerate(rows)
        for place, face in enumerate(row)
    ]
    for face, x, y in spots:
        sheets.tape_up(image, face.likeness, (x - grid.side // 2, y), grid.side, face.fate)
    image = paper.grained(image)
    for face, x, y in spots:
        alive, y = face.fate == "alive", y + grid.side + 12 + grid.type // 2
        write(image, face.name, (x, y), Hand(grid.type, WARM[9 if alive else 7]), step - 12, 0.5)
        for line, text in enumerate(face.caption.split("\n")):
            hand = Hand(grid.type * 3 // 4 + 2, EMBER if alive else COLD[6], "Regular")
            write(image, text, (x, y + (hand.size + 1) * (line + 1) + 6), hand, step - 12, 0.5)
    top = 30 + horizon // 9
    write(image, subject.title, (WIDTH / 2, top), Hand(104), WIDTH - 100, 0.5)
    write(image, subject.summary, (WIDTH / 2, top + 82), Hand(38, WARM[9], "Italic"), WIDTH - 100, 0.5)
    write(image, " ".join(plain("picture-game").upper()), (46, TALLEST - 44), Hand(40, EMBER))
    write(image, plain("picture-game.about"), (WIDTH - 46, TALLEST - 42), Hand(30, WARM[6], "Italic"), 660, 1)
    return image


def _house_frame(horizon: int) -> Frame:
    unit = (horizon - 170 - horizon // 7) / 100
    return Frame((WIDTH / 2 - 50 * unit, horizon - 100 * unit), (unit, unit), 2)


@lru_cache(6)
def _last_dawn(horizon: int, hour: city.Hour) -> Image.Image:
    image, pencil = Image.new("RGB", (WIDTH, TALLEST), COLD[0]), Pencil((WIDTH, TALLEST), "last", tremor=1)
    image.paste(city.skyline((WIDTH, horizon), hour, "last", horizon * 0.36))
    trace(pencil, "outside", "last_house", _house_frame(horizon))
    pencil.stroke([(46, TALLEST - _FOOTER), (WIDTH - 46, TALLEST - _FOOTER)], WARM[3], 2)
    image.paste(COLD[0], (0, horizon - 50), paper.fade((WIDTH, 50), 0, 255))
    paper.put(image, pencil.layer())
    return image


def _light_windows(image: Image.Image, horizon: int, count: int) -> None:
    """One window is lit for each of the living."""
    frame = _house_frame(horizon)
    for window in _WINDOWS[:count]:
        x, y = frame.pixel((18.5 + 18 * (window % 4), 42 + 19 * (window // 4)))
        width, height = 9 * frame.unit[0], 12 * frame.unit[1]
        paper.glow(image, EMBER, (x + width / 2, y + height / 2), (round(width * 4), round(height * 3)), 0.4)
        for left, top, right, bottom in ((0, 0, 1, 0.3), (0, 0.38, 0.45, 1), (0.55, 0.38, 1, 1)):
            pane = (
                round(x + left * width),
                round(y + top * height),
                round(x + right * width),
                round(y + bottom * height),
            )
            image.paste((252, 204, 120), pane)

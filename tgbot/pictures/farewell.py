"""The closing picture: the house at the last dawn, and a photograph of everyone who lived in it."""

from collections.abc import Iterator, Mapping
from itertools import product
from typing import NamedTuple

from PIL import Image

from engine.content.scenarios import Look
from engine.rules.state.character import Character
from engine.rules.state.world import World
from tgbot.pictures.canvas import city, paper, scenery
from tgbot.pictures.canvas.image_cache import kept
from tgbot.pictures.canvas.lettering import Hand, legible, legible_names, write
from tgbot.pictures.canvas.paper import COLD, EMBER, TALLEST, WARM, WIDTH
from tgbot.pictures.canvas.pencil import Pencil
from tgbot.pictures.canvas.scenery import Hour
from tgbot.pictures.canvas.sprites import Frame, trace
from tgbot.pictures.people import photographs
from tgbot.pictures.people.fates import lost_when
from tgbot.pictures.people.looks import looks_of
from tgbot.pictures.people.portraits import Likeness
from tgbot.screen import Attachment
from tgbot.text import words
from tgbot.text.texts import Texts

MOST_FACES = 12
_FOOTER = 84
_WINDOWS = (5, 3, 10, 0, 6, 8, 2, 11, 4, 1, 7, 9)


class Photograph(NamedTuple):
    name: str
    likeness: Likeness
    fate: str
    caption: str


class Farewell(NamedTuple):
    title: str
    summary: str
    hour: Hour
    lit: int
    faces: tuple[Photograph, ...]


class _Grid(NamedTuple):
    """`side` is a photograph's, `pitch` the height of a row, and `type` the size of a name."""

    rows: int
    columns: int
    side: int
    pitch: int
    type: int

    @property
    def horizon(self) -> int:
        return TALLEST - _FOOTER - self.pitch * self.rows - 24

    @property
    def step(self) -> int:
        return (WIDTH - 56) // self.columns

    def spots(self, count: int) -> Iterator[tuple[int, int]]:
        """The middle of each photograph's top edge. A short row is centred."""
        for place in range(count):
            row, column = divmod(place, self.columns)
            across = min(self.columns, count - row * self.columns)
            yield (WIDTH + (2 * column + 1 - across) * self.step) // 2, self.horizon + 36 + self.pitch * row


_GRIDS = (
    _Grid(1, 4, 204, 366, 42),
    _Grid(2, 3, 180, 330, 38),
    _Grid(2, 4, 180, 330, 38),
    _Grid(3, 4, 126, 262, 33),
)
_HOURS: tuple[Hour, ...] = ("dawn", "night")


def closing(texts: Texts, world: World, portraits: Mapping[int, bytes], title: str) -> Attachment:
    """`portraits` is by character id, and an empty `title` means that the campaign was abandoned."""
    names, everyone = legible_names(texts, words.names(texts, world)), world.characters
    shown = sorted(everyone, key=lambda who: (not who.founder, not who.alive))[:MOST_FACES]
    faces = [
        _face(texts, world, who, names[who.id], portraits.get(who.id), bool(title))
        for who in sorted(shown, key=lambda who: who.id)
    ]
    key = "picture-throw" if world.throw else "picture-summary"
    summary = texts.plain(key, days=world.day, living=world.living, all=len(everyone))
    hour: Hour = "dawn" if title and world.survivors else "night"
    lit = 0 if world.throw else world.living
    subject = Farewell(legible(title) or texts.plain("picture-unfinished"), summary, hour, lit, tuple(faces))
    return paper.photo(texts, "closing", subject, _paint)


def _face(
    texts: Texts, world: World, who: Character, name: str, portrait: bytes | None, finished: bool
) -> Photograph:
    fate = "waiting" if who.alive and not finished else who.fate
    caption = texts.plain(f"picture-fate.{fate}", g=who.sheet.gender)
    if not who.alive:
        caption += "\n" + lost_when(texts, world, who)
    return Photograph(name, Likeness.of(looks_of(texts, who.sheet, name), portrait), who.fate, caption)


def _grid(count: int) -> _Grid:
    return next(grid for grid in _GRIDS if grid.rows * grid.columns >= count)


def _paint(texts: Texts, subject: Farewell) -> Image.Image:
    grid, image = _grid(len(subject.faces)), Image.new("RGB", (WIDTH, TALLEST), COLD[0])
    image.paste(_last_dawn(texts.content.scenario.look, grid.horizon, subject.hour))
    _light_windows(image, grid.horizon, subject.lit)
    spots = list(zip(subject.faces, grid.spots(len(subject.faces)), strict=True))
    for face, (x, y) in spots:
        photographs.tape_up(image, face.likeness, (x - grid.side // 2, y), grid.side, face.fate)
    image = paper.grained(image)
    for face, (x, y) in spots:
        _caption(image, face, (x, y + grid.side + 12 + grid.type // 2), grid)
    top = 30 + grid.horizon // 9
    write(image, subject.title, (WIDTH / 2, top), Hand(104), WIDTH - 100, 0.5)
    write(image, subject.summary, (WIDTH / 2, top + 82), Hand(38, WARM[9], "Italic"), WIDTH - 100, 0.5)
    image.paste(WARM[2], (46, TALLEST - _FOOTER + 4, WIDTH - 46, TALLEST - _FOOTER + 6))
    write(image, " ".join(texts.plain("picture-game").upper()), (46, TALLEST - 42), Hand(40, EMBER))
    write(
        image,
        texts.plain("picture-game.about"),
        (WIDTH - 46, TALLEST - 40),
        Hand(30, WARM[7], "Italic"),
        660,
        1,
    )
    return image


def _caption(image: Image.Image, face: Photograph, at: tuple[int, int], grid: _Grid) -> None:
    alive, room = face.fate == "alive", grid.step - 12
    write(image, face.name, at, Hand(grid.type, WARM[9 if alive else 8]), room, 0.5)
    hand = Hand(grid.type * 3 // 4 + 3, EMBER if alive else COLD[7], "Regular")
    for line, text in enumerate(face.caption.split("\n"), 1):
        write(image, text, (at[0], at[1] + hand.size * line + 6), hand, room, 0.5)


def rehearse(texts: Texts) -> None:
    for grid, hour in product(_GRIDS, _HOURS):
        _last_dawn(texts.content.scenario.look, grid.horizon, hour)
        photographs.rehearse(grid.side)


def _house_frame(horizon: int) -> Frame:
    unit = (horizon - 170 - horizon // 7) / 100
    return Frame((WIDTH / 2 - 50 * unit, horizon - 100 * unit), (unit, unit), 2)


@kept(12)
def _last_dawn(look: Look, horizon: int, hour: Hour) -> Image.Image:
    image, frame = city.skyline(look, (WIDTH, horizon), hour, "last", horizon * 0.36), _house_frame(horizon)
    pencil = Pencil(image.size, "last", tremor=1)
    trace(pencil, "outside", "last_house", frame)
    scenery.crown(pencil, look, frame.pixel((123, 58)), 24 * frame.unit[0], 0.45 if hour == "dawn" else 0.65)
    if look.weather == "snow":
        trace(pencil, "outside", "last_snow", frame)
    if hour == "dawn":
        for at in ((104, 22), (116, 14), (124, 26), (138, 17), (-16, 24)):
            trace(pencil, "outside", "bird", frame.within(at, (0.36, 0.36)))
    image.paste(COLD[0], (0, horizon - 50), paper.fade((WIDTH, 50), 0, 255))
    paper.put(image, pencil.layer())
    return image


def _light_windows(image: Image.Image, horizon: int, count: int) -> None:
    """Each of the living stands in a lit window."""
    frame = _house_frame(horizon)
    unit = frame.unit[0]
    pencil = Pencil((round(11 * unit), round(14 * unit)), "window", tremor=0.4)
    trace(pencil, "outside", "lit_window", frame._replace(origin=(unit, unit)))
    layer = pencil.layer()
    for window in _WINDOWS[:count]:
        x, y = frame.pixel((23 + 18 * (window % 4), 48 + 19 * (window // 4)))
        paper.glow(image, EMBER, (x, y), (layer.width * 3, layer.width * 3), 0.34)
        paper.put(image, layer, (x - 5.5 * unit, y - 7 * unit))

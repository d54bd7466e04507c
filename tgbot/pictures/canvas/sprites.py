"""Drawings kept as data in `art/`.

A drawing is a list of marks, parted by `;` or new lines: `SHAPE TONE[/WIDTH] X,Y X,Y ... [*COUNT:DX,DY]`.

- `box` takes two corners, `oval` and `ring` a centre and radii; `poly` and `line` are straight, `blob` and
  `curve` smooth, except at a point that ends in `!`. `use NAME X,Y [SCALE_X,SCALE_Y]` places another drawing.
- A tone is `0` (charcoal) to `9` (paper), the same after `c` for the cold range, or the name of a chalk.
- The width is that of a line, or of a filled shape's outline, in units of the usual stroke.
- `*3:10,0` makes the mark three times, each 10 further right.
"""

import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageChops

from tgbot.pictures.canvas import paper
from tgbot.pictures.canvas.image_cache import kept
from tgbot.pictures.canvas.pencil import Pencil, Point, corners, ellipse, spline

_TONES = (
    {str(step): tone for step, tone in enumerate(paper.WARM)}
    | {f"c{step}": tone for step, tone in enumerate(paper.COLD)}
    | {"ember": paper.EMBER, "rust": paper.RUST, "moss": paper.MOSS, "ice": paper.ICE}
)


class Frame(NamedTuple):
    """Where a drawing's origin lies, how many pixels its unit is, and how thick the usual stroke."""

    origin: Point
    unit: Point
    stroke: float = 2.2
    # Stands for every tone, in a drawing seen from far away.
    haze: paper.Colour | None = None

    def pixel(self, point: Point) -> Point:
        return self.origin[0] + point[0] * self.unit[0], self.origin[1] + point[1] * self.unit[1]

    def within(self, at: Point, scale: Point = (1, 1)) -> "Frame":
        return self._replace(origin=self.pixel(at), unit=(self.unit[0] * scale[0], self.unit[1] * scale[1]))


@cache
def album(name: str) -> dict[str, str]:
    """The shared drawings, and those that the scenarios add in files of the same name."""
    drawings: dict[str, str] = {}
    for path in sorted((Path(__file__).parents[1] / "art").rglob(f"{name}.toml")):
        drawings |= tomllib.loads(path.read_text(encoding="utf-8"))
    return drawings


def trace(pencil: Pencil, book: str, name: str, frame: Frame) -> None:
    for shape, style, points, shift in _marks(book, name):
        moved = frame.within(shift)
        if shape == "use":
            trace(pencil, book, style, moved.within(*points))
        else:
            _mark(pencil, shape, style, list(map(moved.pixel, points)), frame)


@cache
def _marks(book: str, name: str) -> list[tuple[str, str, list[Point], Point]]:
    marks = []
    for mark in filter(str.strip, album(book)[name].replace("\n", ";").split(";")):
        words, _, repeat = mark.partition("*")
        count, _, step = repeat.partition(":")
        shape, style, *numbers = words.split()
        points = [point for text in numbers for point in [_point(text)] * (1 + text.endswith("!"))]
        (dx, dy), outline = _point(step or "0,0"), _outline(shape, points)
        marks += [(shape, style, outline, (dx * copy, dy * copy)) for copy in range(int(count or 1))]
    return marks


@kept(256)
def sprite(book: str, name: str, side: int, hatched: bool = True) -> Image.Image:
    """A drawing of 100 by 100 units."""
    pencil = Pencil((side, side), name)
    trace(pencil, book, name, Frame((0, 0), (side / 100, side / 100)))
    return shaded(pencil.layer()) if hatched else pencil.layer()


def shaded(layer: Image.Image) -> Image.Image:
    """Hatches a layer more and more heavily towards its lower right."""
    across = paper.fade(layer.size[::-1], 0, 255).transpose(Image.Transpose.TRANSPOSE)
    depth = Image.blend(across, paper.fade(layer.size, 0, 255), 0.45)
    hatching = paper.levels(paper.streaks().crop((0, 0, *layer.size)), 150, -10)
    light = ImageChops.invert(ImageChops.multiply(paper.levels(depth, -30, 290), hatching))
    return ImageChops.multiply(layer, light.convert("RGBA"))


def _point(text: str) -> Point:
    x, y = text.rstrip("! ").split(",")
    return float(x), float(y)


def _outline(shape: str, points: list[Point]) -> list[Point]:
    match shape:
        case "box":
            return corners(*points[0], *points[1])
        case "oval" | "ring":
            return ellipse(*points)
        case "blob" | "curve":
            return spline(points, closed=shape == "blob")
        case "poly" | "line" | "use":
            return points
    raise ValueError(f"there is no shape {shape!r}")


def _mark(pencil: Pencil, shape: str, style: str, points: list[Point], frame: Frame) -> None:
    name, _, weight = style.partition("/")
    tone, width = frame.haze or _TONES[name], frame.stroke * float(weight or 1)
    filled = shape in ("box", "oval", "poly", "blob")
    if filled:
        pencil.fill(points, tone)
    if width:
        draw = pencil.lines if shape in ("box", "poly", "line") else pencil.stroke
        draw(
            points if shape in ("line", "curve") else [*points, points[0]],
            paper.INK if filled else tone,
            width,
        )

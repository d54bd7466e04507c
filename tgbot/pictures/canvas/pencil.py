"""A hand that never draws quite straight."""

from collections.abc import Sequence
from itertools import pairwise
from math import cos, dist, pi, sin, tau
from random import Random

from PIL import Image, ImageDraw

from tgbot.pictures.canvas.paper import INK, Colour, Size

Point = tuple[float, float]
Paint = Colour | tuple[int, int, int, int]

# Pillow's shapes have hard edges, so they are drawn larger and reduced.
_FINE = 2
_STRIDE = 11
_BAND = 128 * _FINE


def corners(left: float, top: float, right: float, bottom: float) -> list[Point]:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def ellipse(centre: Point, radii: Point) -> list[Point]:
    turns = (tau * step / 28 for step in range(28))
    return [(centre[0] + radii[0] * cos(turn), centre[1] + radii[1] * sin(turn)) for turn in turns]


def spline(points: Sequence[Point], closed: bool = False, steps: int = 4) -> list[Point]:
    """A Catmull-Rom curve through the points. A point given twice makes a corner."""
    knots = [points[-1], *points, *points[:2]] if closed else [points[0], *points, points[-1]]
    curve = []
    for a, b, c, d in zip(knots, knots[1:], knots[2:], knots[3:], strict=False):
        if b != c:
            for t in (step / steps for step in range(steps)):
                curve.append((_between(a[0], b[0], c[0], d[0], t), _between(a[1], b[1], c[1], d[1], t)))
    return curve if closed else [*curve, points[-1]]


def _between(a: float, b: float, c: float, d: float, t: float) -> float:
    return b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2


class Pencil:
    """Draws on a transparent layer of its own. The same seed gives the same tremor."""

    def __init__(self, size: Size, seed: str, tremor: float = 0.7) -> None:
        self.random, self._tremor = Random(seed), tremor
        self._image = Image.new("RGBA", (size[0] * _FINE, size[1] * _FINE))
        self._draw = ImageDraw.Draw(self._image)

    def layer(self) -> Image.Image:
        """A band at a time, since Pillow reduces a transparent image by way of a copy."""
        width, height = self._image.size
        layer = Image.new("RGBA", (width // _FINE, height // _FINE))
        for top in range(0, height, _BAND):
            band = self._image.crop((0, top, width, min(top + _BAND, height)))
            layer.paste(band.reduce(_FINE), (0, top // _FINE))
        return layer

    def fill(self, points: Sequence[Point], paint: Paint) -> None:
        self._draw.polygon([(x * _FINE, y * _FINE) for x, y in points], paint)

    def dot(self, at: Point, radius: float, paint: Paint) -> None:
        self._draw.circle((at[0] * _FINE, at[1] * _FINE), radius * _FINE, paint)

    def stroke(self, points: Sequence[Point], paint: Paint = INK, width: float = 2.2) -> None:
        """One movement of the hand, pressing hardest in the middle."""
        path = self._shaken(points)
        left, right, last = [], [], len(path) - 1
        for index, (x, y) in enumerate(path):
            before, after = path[max(0, index - 1)], path[min(last, index + 1)]
            pressure = 0.7 + 0.35 * sin(pi * index / last) + self.random.uniform(-0.14, 0.14)
            reach = width * pressure / 2 / (dist(before, after) or 1)
            dx, dy = (after[1] - before[1]) * reach, (before[0] - after[0]) * reach
            left.append((x + dx, y + dy))
            right.append((x - dx, y - dy))
        self.fill(left + right[::-1], paint)

    def lines(self, points: Sequence[Point], paint: Paint = INK, width: float = 2.2) -> None:
        """A stroke for each side, running a little past the corners."""
        for start, end in pairwise(points):
            length = dist(start, end) or 1
            over = self.random.uniform(0, min(0.05, 4 / length))
            dx, dy = (end[0] - start[0]) * over, (end[1] - start[1]) * over
            self.stroke([(start[0] - dx, start[1] - dy), (end[0] + dx, end[1] + dy)], paint, width)

    def shape(self, points: Sequence[Point], paint: Paint, width: float = 2.2, edge: Paint = INK) -> None:
        self.fill(points, paint)
        self.lines([*points, points[0]], edge, width)

    def lump(self, centre: Point, radii: Point, sides: int = 6, rough: float = 0.3) -> list[Point]:
        """The outline of something broken."""
        start, points = self.random.uniform(0, tau), []
        for side in range(sides):
            turn, far = start + tau * side / sides, 1 + self.random.uniform(-rough, rough)
            points.append((centre[0] + radii[0] * far * cos(turn), centre[1] + radii[1] * far * sin(turn)))
        return points

    def _shaken(self, points: Sequence[Point]) -> list[Point]:
        path, shake = [points[0]], self.random.uniform
        for (x, y), (to_x, to_y) in pairwise(points):
            length = dist((x, y), (to_x, to_y))
            steps, by = 1 + int(length / _STRIDE), self._tremor * min(1, length / _STRIDE)
            for t in (step / steps for step in range(1, steps + 1)):
                path.append((x + (to_x - x) * t + shake(-by, by), y + (to_y - y) * t + shake(-by, by)))
        return path

"""A scenario's look, in chalks: its skies, the tint of its ground, and its leaves."""

from math import cos, sin, tau
from typing import Literal

from PIL import ImageColor

from engine.content.scenarios import Look
from tgbot.pictures.canvas import paper
from tgbot.pictures.canvas.paper import COLD, INK, Colour
from tgbot.pictures.canvas.pencil import Pencil, Point

Hour = Literal["day", "night", "dawn"]
_DAWN = COLD[1], (112, 98, 90), (250, 208, 140)


def colour(written: str) -> Colour:
    red, green, blue, *_ = ImageColor.getrgb(written)
    return red, green, blue


def sky(look: Look, hour: Hour) -> tuple[Colour, Colour, Colour]:
    """Its top, its middle and its horizon."""
    top, middle, horizon = map(colour, look.sky if hour == "day" else look.night)
    return _DAWN if hour == "dawn" else (top, middle, horizon)


def tones(look: Look) -> list[Colour]:
    """Ten from charcoal to paper, like `paper.COLD`, in the hue of the ground."""
    if look.ground is None:
        return COLD
    ground = colour(look.ground)
    dark, light = paper.mix(COLD[0], ground, 0.08), paper.mix(ground, paper.CHALK, 0.8)
    return [
        paper.mix(dark, ground, n / 4) if n < 4 else paper.mix(ground, light, (n - 4) / 5) for n in range(10)
    ]


def crown(pencil: Pencil, look: Look, centre: Point, radius: float, shade: float) -> None:
    """A tree's leaves, if the look has any. `shade` runs from 0, in full light, to 1, a silhouette."""
    if look.foliage is None:
        return
    between, leaf = pencil.random.uniform, paper.mix(colour(look.foliage), INK, shade)
    tufts = round(radius * 1.4)
    for nth in range(tufts):
        # The later ones lie higher and nearer the middle, and catch more light.
        under = 1 - nth / tufts
        turn, far = between(0, tau), radius * (0.5 + 0.45 * under) * pencil.random.random() ** 0.5
        at = centre[0] + far * cos(turn), centre[1] + 0.85 * far * sin(turn) - radius * (1 - under) / 5
        size = between(0.7, 1.3) * (4 + radius / 11)
        pencil.fill(pencil.lump(at, (size, size * 0.7), 7, 0.45), paper.mix(leaf, INK, 0.5 * under))

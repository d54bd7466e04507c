"""The besieged city behind every picture: sky, smoke, and rows of ruins."""

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from engine.content.scenarios import Look
from tgbot.pictures.canvas import paper, scenery
from tgbot.pictures.canvas.paper import COLD, Colour, Size
from tgbot.pictures.canvas.pencil import Pencil, Point, corners
from tgbot.pictures.canvas.scenery import Hour
from tgbot.pictures.canvas.sprites import Frame, trace

# Towers stay below the words at the top.
_HEADING = 146


def skyline(look: Look, size: Size, hour: Hour, seed: str, tallest: float) -> Image.Image:
    """The ruins stand on the bottom edge, and the farthest of them rise about `tallest` pixels."""
    top, middle, horizon = scenery.sky(look, hour)
    light = Image.new("L", size, 190)
    light.paste(paper.fade((size[0], round(size[1] - tallest * 0.74)), 0, 190))
    light = ImageChops.add(light, paper.levels(paper.clouds(size, seed, (420, 70)), -40, 110))
    image, pencil = ImageOps.colorize(light, top, horizon, middle), Pencil(size, seed)
    # However pale the sky, the words at the top stay light on dark.
    image.paste(
        COLD[1], mask=paper.fade((size[0], 2 * _HEADING), 1.5 * max(0, max(top) - 50), 0).crop((0, 0, *size))
    )
    if hour == "night":
        _searchlights(image)
    if hour == "day" and look.sun:
        _sun(image, (size[0] * 0.62, max(70, size[1] - tallest * 1.1)))
    if hour != "dawn":
        paper.glow(image, (226, 128, 62), (size[0] * 0.84, size[1] - tallest * 0.86), (460, 240), 0.3)
        _smoke(image, pencil, (size[0] * 0.8, size[1] - tallest * 0.85))
    for rise, depth in ((1.0, 0.56), (0.8, 0.68), (0.6, 0.79), (0.38, 0.89)):
        dark = scenery.tones(look)[0]
        tone, gaps = paper.mix(horizon, dark, depth), paper.mix(horizon, dark, depth - 0.24)
        if rise == 1:
            for name, x in (("clock_tower", 0.05), ("crane", 0.925)):
                at = size[0] * x, max(_HEADING, size[1] - tallest * 1.5)
                trace(pencil, "outside", name, Frame(at, (1.5, 1.5), 2, tone))
        _row(pencil, size, tallest * rise * 0.94, tone, gaps)
        if rise < 1 and look.foliage:
            for x in (pencil.random.uniform(0, size[0]) for _ in range(5)):
                at, shade = (x, size[1] - tallest * rise * 0.66), depth - (0.4 if hour == "day" else 0.1)
                scenery.crown(pencil, look, at, min(60, tallest / 5), shade)
    paper.put(image, pencil.layer())
    return image


def _sun(image: Image.Image, at: Point) -> None:
    for side, strength in ((620, 0.4), (260, 0.6), *[(110, 1)] * 4):
        paper.glow(image, (255, 240, 196), at, (side, side), strength)


def _searchlights(image: Image.Image) -> None:
    beams = Image.new("L", (image.width // 4, image.height // 4))
    for foot, tip in ((20, 125), (250, 150)):
        ImageDraw.Draw(beams).polygon([(foot, min(beams.height, 110)), (tip - 9, 0), (tip + 9, 0)], 44)
    image.paste(COLD[9], mask=beams.filter(ImageFilter.GaussianBlur(1.5)).resize(image.size, paper.SMOOTH))


def _smoke(image: Image.Image, pencil: Pencil, foot: Point) -> None:
    for puff in range(22):
        at = foot[0] - puff**1.7 * 1.3 + pencil.random.uniform(-12, 12), foot[1] - puff * 13
        side = 50 + puff // 4 * 30
        paper.glow(image, COLD[0], at, (side, side), 0.2)


def _row(pencil: Pencil, size: Size, height: float, tone: Colour, gaps: Colour) -> None:
    between, x = pencil.random.uniform, -20.0
    while x < size[0]:
        right, top = x + between(55, 125), size[1] - height * between(0.76, 1)
        pencil.fill([(x, size[1]), *_roofline(pencil, x, right, top), (right, size[1])], tone)
        for y in range(round(top) + 44, min(size[1], round(top) + 130), 30):
            for left in range(round(x) + 11, round(right) - 14, 20):
                if pencil.random.random() < 0.55:
                    pencil.fill(corners(left, y, left + 8, y + 14), gaps)
        x = right + between(-10, -1)


def _roofline(pencil: Pencil, left: float, right: float, top: float) -> list[Point]:
    between, kind, middle = pencil.random.uniform, pencil.random.random(), (left + right) / 2
    if kind < 0.25:
        stack = [
            (middle + 12, top + 8),
            (middle + 12, top - 8),
            (middle + 21, top - 8),
            (middle + 21, top + 14),
        ]
        return [(left, top + 26), (middle, top), *stack, (right, top + 26)]
    line, y = [(left, top)], top
    for x in range(round(left) + 14, round(right) - 6, 11):
        line.append((x, y))
        y = min(top + 40, max(top - 4, y + between(-15, 20)))
        line.append((x + between(0, 6), y))
    line.append((right, y))
    return line if kind < 0.62 else [(left + right - x, y) for x, y in reversed(line)]

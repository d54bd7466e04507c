"""What is in the air around the house when it is not snow: rain, fog or dust."""

from random import Random

from PIL import Image, ImageChops

from tgbot.pictures.canvas import paper
from tgbot.pictures.canvas.image_cache import kept
from tgbot.pictures.canvas.paper import COLD, WIDTH
from tgbot.pictures.canvas.pencil import Pencil
from tgbot.pictures.house.building import GROUND, outline
from tgbot.text.texts import Texts

_SKY = WIDTH, GROUND
_COLOURS = {"rain": COLD[8], "fog": COLD[7], "dust": (214, 184, 132)}


def blow(texts: Texts, image: Image.Image, house: str) -> None:
    """It spares the rooms and their labels."""
    if (weather := texts.content.scenario.look.weather) in _COLOURS:
        walls = outline(texts, house).crop((0, 0, *_SKY))
        image.paste(_COLOURS[weather], (0, 0), ImageChops.subtract(_air(weather), walls))


@kept(3)
def _air(weather: str) -> Image.Image:
    thickest = {"rain": 50, "fog": 230, "dust": 150}[weather]
    haze = ImageChops.multiply(paper.clouds(_SKY, weather, (340, 90)), paper.fade(_SKY, 0, thickest))
    if weather == "rain":
        return ImageChops.screen(haze, _rain())
    specks = Random(weather)
    for _ in range(420 if weather == "dust" else 0):
        at = round(specks.uniform(0, WIDTH)), round(specks.triangular(170, GROUND, GROUND))
        haze.paste(150, at, paper.halo((8, 4), 1))
    return haze


def _rain() -> Image.Image:
    pencil = Pencil(_SKY, "rain", tremor=0.2)
    between = pencil.random.uniform
    for _ in range(900):
        x, y, length = between(0, WIDTH + 20), between(-30, GROUND), between(20, 52)
        pencil.stroke([(x, y), (x - length / 4, y + length)], (*COLD[9], round(between(35, 110))), 1.3)
    return pencil.layer().getchannel("A")

"""The diary's pictures, each as a `data:` address, so that the file needs nothing else."""

from base64 import b64encode
from functools import cache, lru_cache
from io import BytesIO

from PIL import Image

from engine.content.scenarios import Look
from engine.rules.state.character import Character
from engine.rules.state.world import World
from tgbot.pictures.canvas import city, paper
from tgbot.pictures.canvas.lettering import legible_names
from tgbot.pictures.canvas.scenery import Hour
from tgbot.pictures.people.looks import looks_of
from tgbot.pictures.people.portraits import Likeness
from tgbot.text import words
from tgbot.text.texts import Texts

_PORTRAIT, _COVER, _TILE = 240, (paper.WIDTH, 520), (160, 160)


def inline(picture: bytes, kind: str = "jpeg") -> str:
    return f"data:image/{kind};base64,{b64encode(picture).decode()}"


def portrait(texts: Texts, world: World, who: Character, sent: bytes | None) -> str:
    """The same face as on the character's card."""
    looks = looks_of(texts, who.sheet, legible_names(texts, words.names(texts, world))[who.id])
    return inline(paper.jpeg(Likeness.of(looks, sent).image(_PORTRAIT)))


@lru_cache(8)
def cover(look: Look, hour: Hour) -> str:
    return inline(paper.jpeg(paper.grained(city.skyline(look, _COVER, hour, "diary", _COVER[1] * 0.42))))


@cache
def grain() -> str:
    """Faint specks of chalk, to be tiled over the page."""
    specks, file = Image.new("LA", _TILE, 230), BytesIO()
    specks.putalpha(paper.levels(paper.noise(_TILE, "diary"), -4, 10))
    specks.save(file, "PNG")
    return inline(file.getvalue(), "png")

"""Words on pictures: only letters that the font has, and never wider than their room."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from importlib.resources import as_file, files
from typing import Literal, NamedTuple

from PIL import Image, ImageDraw, ImageFont

from tgbot.pictures.canvas.paper import CHALK, SMOOTH, WIDTH, Colour
from tgbot.text.texts import Texts

Face = Literal["Regular", "Bold", "Italic"]
# Nine pixels on a phone.
SMALLEST = 27
_NARROWEST = 0.7
_SYLLABARIES = ("HIRAGANA", "KATAKANA", "HANGUL", "ETHIOPIC")


class Hand(NamedTuple):
    size: int
    colour: Colour = CHALK
    face: Face = "Bold"


@lru_cache(128)
def _font(size: int, face: Face) -> ImageFont.FreeTypeFont:
    with as_file(files("fontpkg_pt_sans") / "files" / f"PT_Sans-Web-{face}.ttf") as path:
        return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


def _glyph(letter: str) -> bytes:
    image = Image.new("L", (24, 24))
    ImageDraw.Draw(image).text((2, 2), letter, 255, _font(16, "Bold"))
    return image.tobytes()


@lru_cache(4096)
def _in_font(letter: str) -> bool:
    return letter.isprintable() and _glyph(letter) != _glyph("\uffff")


def _stand_in(letter: str) -> str:
    """The letter without its ornaments, or else its sound as Unicode names it."""
    if _in_font(letter):
        return letter
    name = unicodedata.name(letter, "")
    if not name.startswith("HANGUL") and (parts := unicodedata.normalize("NFKD", letter)) != letter:
        return "".join(_stand_in(part) for part in parts if not unicodedata.combining(part))
    if not letter.isalpha() or not (" LETTER " in name or " SYLLABLE " in name):
        return ""
    sound = name.partition(" WITH ")[0].split()[-1]
    sound = sound if name.startswith(_SYLLABARIES) else sound[0]
    return sound if "CAPITAL" in name else sound.lower()


def legible(text: str) -> str:
    """Empty if nothing of the text can be read."""
    letters = unicodedata.normalize("NFC", " ".join(text.split()))
    kept = "".join(map(_stand_in, letters))
    return " ".join(kept.split())


def legible_names(texts: Texts, names: Sequence[str]) -> list[str]:
    """Names that differed only in what the font lacks are told apart by number."""
    written = [legible(name) for name in names]
    return [
        name
        if name and written.count(name) == 1
        else texts.plain("picture-numbered", name=name or texts.plain("picture-nameless"), n=place)
        for place, name in enumerate(written, 1)
    ]


def fitted(text: str, size: int, face: Face, room: int) -> tuple[str, ImageFont.FreeTypeFont]:
    """To fit, a line is made smaller, then narrower, and only then cut."""
    font = _font(size, face)
    if (length := font.getlength(text)) > room:
        font = _font(max(min(size, SMALLEST), int(size * room / length)), face)
    while font.getlength(text) * _NARROWEST > room and len(text) > 1:
        text = text[:-2].rstrip() + "…"
    return text, font


@lru_cache(256)
def lettered(text: str, size: int, face: Face = "Bold", room: int = WIDTH) -> Image.Image:
    """A mask of one line."""
    text, font = fitted(text, size, face, room)
    mask = Image.new("L", (round(font.getlength(text)) + 4, round(size * 1.3)))
    ImageDraw.Draw(mask).text((2, mask.height / 2), text, 255, font, anchor="lm")
    return mask.resize((room, mask.height), SMOOTH) if mask.width > room else mask


def write(
    image: Image.Image, text: str, at: tuple[float, float], hand: Hand, room: int = WIDTH, align: float = 0
) -> int:
    """`at` is on the line's middle; `align` is 0 for its left end and 1 for its right. Returns the width."""
    mask = lettered(text, hand.size, hand.face, room)
    image.paste(hand.colour, (round(at[0] - mask.width * align), round(at[1] - mask.height / 2)), mask)
    return mask.width

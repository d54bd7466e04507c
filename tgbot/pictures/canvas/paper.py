"""The paper and the chalks: tones, grain, light, and the finished JPEG."""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from hashlib import blake2b
from io import BytesIO
from pathlib import Path
from random import Random
from typing import TypeVar

from PIL import Image, ImageChops, ImageFilter

from tgbot.screen import Attachment
from tgbot.text.texts import Texts

Colour = tuple[int, int, int]
Size = tuple[int, int]
Subject = TypeVar("Subject")

# A phone shows a photo at a third of this width, and Telegram shrinks whatever is taller.
WIDTH, TALLEST = 1080, 1280
SMOOTH = Image.Resampling.BICUBIC
# Rows grained at a time, which spares two more full-size sheets.
_BAND = 64


def mix(one: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue


# Ten tones from charcoal to paper: warm for whatever is lived in, cold for the city.
WARM = [mix((17, 15, 15), (234, 222, 196), step / 9) for step in range(10)]
COLD = [mix((11, 13, 17), (206, 215, 220), step / 9) for step in range(10)]
INK, CHALK = WARM[0], WARM[9]
EMBER, RUST, MOSS, ICE = (236, 172, 84), (140, 66, 50), (92, 104, 76), (214, 230, 240)


def noise(size: Size, seed: str, coarse: tuple[float, float] = (1, 1)) -> Image.Image:
    """Grey noise whose specks are `coarse` pixels wide and high."""
    width, height = (max(2, round(side / step)) for side, step in zip(size, coarse, strict=True))
    specks = Image.frombytes("L", (width, height), Random(seed).randbytes(width * height))
    return specks.resize(size, SMOOTH)


def clouds(size: Size, seed: str, coarse: tuple[float, float]) -> Image.Image:
    small = size[0] // 4, size[1] // 4
    cloud = noise(small, seed, (coarse[0] / 4, coarse[1] / 4))
    for finer, share in ((10, 0.35), (28, 0.2)):
        cloud = Image.blend(
            cloud, noise(small, f"{seed}{finer}", (coarse[0] / finer, coarse[1] / finer)), share
        )
    return cloud.resize(size, Image.Resampling.BILINEAR)


def levels(grey: Image.Image, darkest: float, lightest: float) -> Image.Image:
    """Maps black and white to new values, which may lie out of range for more contrast."""
    return grey.point(_ramp(darkest, lightest))


@lru_cache(128)
def _ramp(darkest: float, lightest: float) -> list[int]:
    return [max(0, min(255, round(darkest + (lightest - darkest) * value / 255))) for value in range(256)]


def fade(size: Size, top: float, bottom: float) -> Image.Image:
    return levels(Image.linear_gradient("L"), top, bottom).resize(size, Image.Resampling.BILINEAR)


@lru_cache(48)
def halo(size: Size, strength: float) -> Image.Image:
    """A mask that is strongest in the middle and nothing at the edges."""
    curve = [round(255 * strength * max(0.0, 1 - (v / 178) ** 2) ** 2) for v in range(256)]
    return Image.radial_gradient("L").point(curve).resize(size, Image.Resampling.BILINEAR)


def pool(size: Size, centre: tuple[float, float] = (0.5, 0.5)) -> Image.Image:
    """Light that is still felt at the edges. `centre` is in shares of the width and height."""
    left, top = 64 * (2 - 2 * centre[0]), 64 * (2 - 2 * centre[1])
    return halo((256, 256), 1).resize(size, Image.Resampling.BILINEAR, (left, top, left + 128, top + 128))


def glow(image: Image.Image, colour: Colour, at: tuple[float, float], size: Size, strength: float) -> None:
    image.paste(colour, (round(at[0] - size[0] / 2), round(at[1] - size[1] / 2)), halo(size, strength))


def put(image: Image.Image, layer: Image.Image, at: tuple[float, float] = (0, 0)) -> None:
    image.paste(layer, (round(at[0]), round(at[1])), layer)


@cache
def streaks() -> Image.Image:
    """The slanting marks of a stick of charcoal, around middle grey."""
    upright = noise((WIDTH + TALLEST, TALLEST), "streaks", (2.2, 46))
    return upright.transform((WIDTH, TALLEST), Image.Transform.AFFINE, (1, 0.7, 0, 0, 1, 0), SMOOTH)


@cache
def tooth() -> Image.Image:
    size = WIDTH, TALLEST
    specks = Image.blend(noise(size, "tooth", (1.7, 1.7)), streaks(), 0.42)
    smudged = Image.blend(specks, clouds(size, "smudge", (150, 110)), 0.25)
    return levels(smudged.filter(ImageFilter.SMOOTH), 74, 182)


def grained(image: Image.Image) -> Image.Image:
    """Lets the paper show through, in place. Words are written afterwards, so that they stay sharp."""
    for top in range(0, image.height, _BAND):
        band = 0, top, image.width, min(top + _BAND, image.height)
        image.paste(ImageChops.overlay(image.crop(band), tooth().crop(band).convert("RGB")), band)
    return image


def jpeg(image: Image.Image) -> bytes:
    file = BytesIO()
    image.save(file, "JPEG", quality=85)
    return file.getvalue()


@cache
def _drawing_version() -> bytes:
    """Uploads outlive a release, so a change to the drawing itself must change every key."""
    digest, package = blake2b(), Path(__file__).parents[1]
    for path in sorted((*package.rglob("*.py"), *package.rglob("*.toml"))):
        digest.update(path.read_bytes())
    return digest.digest()


def photo(
    texts: Texts, name: str, subject: Subject, paint: Callable[[Texts, Subject], Image.Image]
) -> Attachment:
    """`paint` gets only the texts and the immutable `subject`, so their `repr` names the picture."""
    key = blake2b(repr((texts, subject)).encode(), key=_drawing_version(), digest_size=12).hexdigest()
    return Attachment("photo", f"{name}-{key}", f"{name}.jpg", partial(_develop, texts, subject, paint))


def _develop(texts: Texts, subject: Subject, paint: Callable[[Texts, Subject], Image.Image]) -> bytes:
    return jpeg(paint(texts, subject))

"""A player's own picture, made to belong with the rest."""

from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import blake2b
from io import BytesIO
from typing import Literal

from PIL import Image, ImageOps

from tgbot.pictures.canvas import paper
from tgbot.pictures.people.figures import bust
from tgbot.pictures.people.looks import Looks

MOST_BYTES, MOST_PIXELS = 10 * 1024 * 1024, 26_000_000
SIDE = 440
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP")


class BadPicture(Exception):
    def __init__(self, reason: Literal["broken", "too_big"]) -> None:
        super().__init__(reason)
        self.reason = reason


def prepare_portrait(raw: bytes) -> bytes:
    """A small square JPEG in charcoal tones, with none of the original's metadata. Blocks."""
    square = ImageOps.fit(_decode(raw), (SIDE, SIDE), paper.SMOOTH, centering=(0.5, 0.3))
    toned = ImageOps.colorize(ImageOps.autocontrast(square, cutoff=1), paper.INK, paper.WARM[8])
    toned.info.clear()
    return paper.jpeg(toned)


def _decode(raw: bytes) -> Image.Image:
    if len(raw) > MOST_BYTES:
        raise BadPicture("too_big")
    try:
        image = Image.open(BytesIO(raw), formats=_FORMATS)
        if image.width * image.height > MOST_PIXELS:
            raise BadPicture("too_big")
        image.draft("L", (SIDE, SIDE))
        ImageOps.exif_transpose(image, in_place=True)
        return _grey(image)
    except BadPicture:
        raise
    except (Image.DecompressionBombError, Image.DecompressionBombWarning) as error:
        raise BadPicture("too_big") from error
    except Exception as error:  # Pillow's decoders have no common error.
        raise BadPicture("broken") from error


def _grey(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        return image.point(lambda value: value / 257).convert("L")
    if not image.has_transparency_data:
        return image.convert("L")
    grey, alpha = image.convert("RGBA").convert("LA").split()
    return Image.composite(grey, Image.new("L", image.size, 200), alpha)


@dataclass(frozen=True, slots=True)
class Likeness:
    """A prepared portrait, known by its digest, and the silhouette in case it is missing or damaged."""

    looks: Looks
    digest: str
    photo: bytes = field(repr=False)

    @classmethod
    def of(cls, looks: Looks, portrait: bytes | None) -> "Likeness":
        return cls(looks, blake2b(portrait, digest_size=12).hexdigest() if portrait else "", portrait or b"")

    def image(self, side: int) -> Image.Image:
        if self.photo:
            with suppress(OSError):
                photo = Image.open(BytesIO(self.photo), formats=["JPEG"])
                photo.draft("RGB", (side, side))
                return ImageOps.fit(photo.convert("RGB"), (side, side), Image.Resampling.BILINEAR)
        return bust(self.looks, side)

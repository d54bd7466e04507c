"""A player's own picture, made to belong with the rest."""

import asyncio
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import blake2b
from io import BytesIO
from typing import IO, Literal

from PIL import Image, ImageOps

from tgbot.pictures.canvas import paper
from tgbot.pictures.people import decoder
from tgbot.pictures.people.figures import bust
from tgbot.pictures.people.looks import Looks

SIDE = decoder.SIDE
MOST_BYTES = 10 * 1024 * 1024
DECODING_SECONDS = 15
_THREAD = ThreadPoolExecutor(1, thread_name_prefix="portraits")


class BadPicture(Exception):
    def __init__(self, reason: Literal["broken", "too_big"]) -> None:
        super().__init__(reason)
        self.reason = reason


async def prepare_upload(file: IO[bytes], prepare: Callable[[bytes], bytes]) -> bytes:
    """One at a time, and the rest wait on the disk, so that many at once take no more memory than one."""
    return await asyncio.get_running_loop().run_in_executor(_THREAD, _prepare_file, file, prepare)


def _prepare_file(file: IO[bytes], prepare: Callable[[bytes], bytes]) -> bytes:
    file.seek(0)
    return prepare(file.read(MOST_BYTES + 1))


def prepare_portrait(raw: bytes) -> bytes:
    """A small square JPEG in charcoal tones, with none of the original's metadata. Blocks."""
    square = ImageOps.autocontrast(Image.frombytes("L", (SIDE, SIDE), _decode(raw)), cutoff=1)
    return paper.jpeg(ImageOps.colorize(square, paper.INK, paper.WARM[8]))


def prepare_illustration(raw: bytes) -> bytes:
    """A master's picture may be a map or a letter, so it stays whole. Blocks."""
    return _decode(raw, decoder.WHOLE)


def _decode(raw: bytes, *how: str) -> bytes:
    if len(raw) > MOST_BYTES:
        raise BadPicture("too_big")
    command = [sys.executable, "-P", decoder.__file__, *how]
    try:
        done = subprocess.run(command, input=raw, capture_output=True, timeout=DECODING_SECONDS, check=False)
    except subprocess.TimeoutExpired:
        raise BadPicture("too_big") from None
    if done.returncode:
        raise BadPicture("too_big" if done.returncode == decoder.TOO_BIG else "broken")
    return done.stdout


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

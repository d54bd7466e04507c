"""A cache that keeps drawings compressed: a full-size layer is 5 MB, and unpacks in milliseconds."""

import zlib
from collections.abc import Callable, Hashable
from functools import lru_cache
from io import BytesIO
from typing import Generic, NamedTuple, ParamSpec

from PIL import Image

P = ParamSpec("P")


class _Packed(NamedTuple):
    mode: str
    size: tuple[int, int]
    data: bytes


class ImageCache(Generic[P]):
    """Each call gives a new image, which the caller may draw on."""

    def __init__(self, draw: Callable[..., Image.Image], most: int) -> None:
        @lru_cache(most)
        def packed(*args: Hashable, **named: Hashable) -> _Packed:
            return _pack(draw(*args, **named))

        self._packed: Callable[..., _Packed] = packed
        self.cache_clear = packed.cache_clear

    def __call__(self, *args: P.args, **named: P.kwargs) -> Image.Image:
        return _unpack(self._packed(*args, **named))


def kept(most: int) -> Callable[[Callable[P, Image.Image]], ImageCache[P]]:
    """Like `lru_cache`. Masks and transparent layers come back exactly, and opaque ones as a fine JPEG."""
    return lambda draw: ImageCache(draw, most)


def _pack(image: Image.Image) -> _Packed:
    if image.mode != "RGB":
        return _Packed(image.mode, image.size, zlib.compress(image.tobytes(), 3))
    file = BytesIO()
    image.save(file, "JPEG", quality=95, subsampling=0)
    return _Packed(image.mode, image.size, file.getvalue())


def _unpack(packed: _Packed) -> Image.Image:
    if packed.mode != "RGB":
        return Image.frombytes(packed.mode, packed.size, zlib.decompress(packed.data))
    return Image.frombytes(packed.mode, packed.size, packed.data, "jpeg", packed.mode, "")

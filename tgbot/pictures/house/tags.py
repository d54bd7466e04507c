"""Name tags, each laid as near its owner as it can be without covering another, a label or a face."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw

from tgbot.pictures.canvas.lettering import Hand, lettered, write
from tgbot.pictures.canvas.paper import EMBER, INK, TALLEST, WIDTH, put
from tgbot.pictures.canvas.pencil import Pencil, corners

Box = tuple[int, int, int, int]
HEIGHT, _WIDEST, _HAND = 34, 400, Hand(29, INK)


class Tag(NamedTuple):
    name: str
    head: tuple[int, int]
    # The middle of the tag's top edge, if nothing is in the way.
    best: tuple[int, int]
    threaded: bool = True


def lay_out(tags: Sequence[Tag], labels: Sequence[Box]) -> list[Box]:
    taken = [*labels, *((x - 16, y + 4, x + 16, y + 36) for x, y in (tag.head for tag in tags))]
    placed: list[Box] = []
    for tag in tags:
        free = (box for box in _places(tag) if not any(overlap(box, other) for other in placed + taken))
        placed.append(next(free, next(_places(tag))))
    return placed


_SHIFTS = sorted(
    ((dx, dy) for dx in range(-600, 601, 20) for dy in range(-12 * 38, 8 * 38, 38)),
    key=lambda shift: shift[0] ** 2 + ((4 if shift[1] < 0 else 1.4) * shift[1]) ** 2,
)


def _places(tag: Tag) -> Iterator[Box]:
    width = lettered(tag.name, _HAND.size, room=_WIDEST).width + 14
    for dx, dy in _SHIFTS:
        left = max(6, min(WIDTH - 6 - width, tag.best[0] - width // 2 + dx))
        if 170 < (top := tag.best[1] + dy) < TALLEST - 100:
            yield left, top, left + width, top + HEIGHT


def overlap(one: Box, other: Box) -> bool:
    return one[0] < other[2] + 3 and other[0] < one[2] + 3 and one[1] < other[3] and other[1] < one[3]


def pin(image: Image.Image, tags: Sequence[Tag], labels: Sequence[Box]) -> None:
    draw, boxes = ImageDraw.Draw(image), lay_out(tags, labels)
    for tag, (left, top, right, bottom) in zip(tags, boxes, strict=True):
        if tag.threaded:
            x, y = tag.head
            thread = max(left + 10, min(right - 10, x)), max(top + 8, min(bottom - 8, y)), x, y + 2
            draw.line(thread, INK, 6)
            draw.line(thread, EMBER, 3)
    for tag, (left, top, right, _) in zip(tags, boxes, strict=True):
        put(image, _slip(right - left), (left, top))
        write(image, tag.name, (left + 7, top + HEIGHT / 2), _HAND, _WIDEST)


@lru_cache(64)
def _slip(width: int) -> Image.Image:
    pencil = Pencil((width, HEIGHT), f"slip{width}", tremor=0.6)
    pencil.shape(corners(1, 1, width - 1, HEIGHT - 1), EMBER, 2)
    return pencil.layer()

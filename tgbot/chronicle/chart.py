"""The lines of a character's chart. Five on one scale would hide each other, so each has its own strip."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.content.terms import STATES
from engine.rules.state.character import WORST, Character
from tgbot.chronicle.timeline import PARTS_A_DAY, Stretch
from tgbot.chronicle.vitals import Reading, readings
from tgbot.text.texts import Texts

LEFT, RIGHT, TOP, STRIP, PITCH = 72, 334, 22, 24, 33
WIDTH, HEIGHT = RIGHT + 8, TOP + PITCH * len(STATES)

Point = tuple[float, float]


class Strip(NamedTuple):
    """The points are measured from the strip's own top."""

    label: str
    top: int
    line: list[Point]
    spared: list[Point]
    fatal: bool


class Chart(NamedTuple):
    """`days` has each day's number, its left edge and its middle."""

    days: list[tuple[int, float, float]]
    strips: list[Strip]


def chart(texts: Texts, who: Character, stretches: Sequence[Stretch]) -> Chart:
    last = stretches[-1]
    step = (RIGHT - LEFT) / max(last.ends_at, last.day * PARTS_A_DAY)
    edges = {day: LEFT + (day - 1) * PARTS_A_DAY * step for day in range(1, last.day + 1)}
    days = [(day, round(x, 1), round(x + PARTS_A_DAY * step / 2, 1)) for day, x in edges.items()]
    taken = readings(who, stretches)
    strips = [
        Strip(
            texts.plain(f"state-{state}"),
            TOP + PITCH * row,
            [_point(reading, state, step) for reading in taken],
            [_point(reading, state, step) for reading in taken if state in reading.spared],
            who.fate == state,
        )
        for row, state in enumerate(STATES)
    ]
    return Chart(days, strips)


def _point(reading: Reading, state: str, step: float) -> Point:
    level = WORST if state in reading.spared else reading.levels[state]
    return round(LEFT + reading.at * step, 1), STRIP - level * STRIP / WORST

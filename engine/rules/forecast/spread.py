"""Outcomes with their chances."""

from collections.abc import Callable, Iterable
from typing import TypeVar

T = TypeVar("T")
Spread = dict[T, float]


def gathered(outcomes: Iterable[tuple[T, float]]) -> Spread[T]:
    spread: Spread[T] = {}
    for outcome, chance in outcomes:
        if chance > 0:
            spread[outcome] = spread.get(outcome, 0) + chance
    return spread


def chance_that(spread: Spread[T], holds: Callable[[T], object]) -> float:
    return sum([chance for outcome, chance in spread.items() if holds(outcome)])


def fewer_than(limit: int, chances: Iterable[float]) -> float:
    """The chance that fewer than `limit` of these independent things happen."""
    counts = [1.0, *[0.0] * (limit - 1)] if limit else []
    for chance in filter(None, chances):
        counts = [
            same * (1 - chance) + less * chance for same, less in zip(counts, [0, *counts], strict=False)
        ]
    return sum(counts)

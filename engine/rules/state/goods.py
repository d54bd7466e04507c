"""Arithmetic on heaps of items. A heap never holds a zero."""

from collections.abc import Mapping

from engine.content import Library
from engine.rules.state.moves import Refusal
from engine.rules.state.reasons import Reason

Heap = dict[str, int]


def put(heap: Heap, item: str, count: int) -> None:
    """Adds, or with a negative count removes, which must be possible."""
    total = heap.get(item, 0) + count
    if total < 0:
        raise ValueError(f"{item} would fall to {total}")
    if total:
        heap[item] = total
    else:
        heap.pop(item, None)


def merged(*heaps: Mapping[str, int]) -> Heap:
    total: Heap = {}
    for heap in filter(None, heaps):
        for item, count in heap.items():
            put(total, item, count)
    return total


def without(heap: Mapping[str, int], taken: Mapping[str, int]) -> Heap:
    """What is left, or, read the other way, what `taken` lacks to cover `heap`."""
    return {item: count - taken.get(item, 0) for item, count in heap.items() if count > taken.get(item, 0)}


def shortage(heap: Mapping[str, int], wanted: Mapping[str, int]) -> Refusal | None:
    missing = wanted and without(wanted, heap)
    return Refusal(Reason.SHORT, items=missing) if missing else None


def weight(heap: Mapping[str, int], content: Library) -> int:
    return sum(content.items[item].weight * count for item, count in heap.items())


def value(heap: Mapping[str, int], content: Library) -> int:
    return sum((content.items[item].value or 0) * count for item, count in heap.items())

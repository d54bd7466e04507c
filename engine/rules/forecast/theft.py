"""What a raid may leave of one kind of item."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache

from engine.rules.forecast.spread import Spread, gathered


def left(stock: Mapping[str, int], item: str, theft: int, then: int = 0) -> Spread[int]:
    """`then` is gained or spent after the raid."""
    if then:
        return gathered((max(0, count + then), chance) for count, chance in left(stock, item, theft).items())
    if not theft or item not in stock:
        return {stock.get(item, 0): 1.0}
    return _heaps(tuple(sorted(stock.values())), theft)[stock[item]]


@lru_cache(256)
def _heaps(sizes: tuple[int, ...], theft: int) -> dict[int, Spread[int]]:
    """What becomes of a heap of each size. A point picks among the mean number of kinds still there.

    Following every heap jointly would be exact, and take many times as long as the rest of a board.
    """
    if not theft:
        return {size: {size: 1.0} for size in sizes}
    heaps = _heaps(sizes, theft - 1)
    kinds = sum(many * (1 - heaps[size].get(0, 0)) for size, many in Counter(sizes).items())
    picked = 1 / max(1, kinds)
    return {
        size: gathered(
            outcome
            for count, chance in heap.items()
            for outcome in ((max(0, count - 1), chance * picked), (count, chance * (1 - picked)))
        )
        for size, heap in heaps.items()
    }

"""How many taps a second a bot answers. There is no round trip here, which would hide the bot's own time."""

import time
from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager

from benchmarks.speed import stands
from benchmarks.speed.rig import Measurement, Rig, at_least
from benchmarks.speed.seeding import Copy, copies
from benchmarks.speed.stands import Stand
from benchmarks.speed.tappers import OrderTappers, Tappers

GROUPS, WARM_UP_SECONDS = 100, 0.5
_LEAST_SHARE = {"SQLite": 0.7, "PostgreSQL": 0.4}


async def orders(rig: Rig) -> list[Measurement]:
    tapped = copies(rig.album.mornings(), GROUPS)
    products = [stands.product(rig, engine, tapped, 0) for engine in rig.engines]
    return await _compare(rig, "Saturated taps that change an order", OrderTappers, tapped, products)


async def buttons(rig: Rig) -> list[Measurement]:
    """Three times the groups, so that few campaigns are tapped to their end."""
    tapped = copies(rig.album.at_home(), 3 * GROUPS)
    products = [stands.product(rig, "SQLite", tapped, 0, limits=limits) for limits in (True, False)]
    return await _compare(rig, "Saturated taps over all of a board's buttons", Tappers, tapped, products)


async def _compare(
    rig: Rig,
    title: str,
    kind: type[Tappers],
    tapped: Sequence[Copy],
    products: Sequence[AbstractAsyncContextManager[Stand]],
) -> list[Measurement]:
    """The bare handler has a turn before each product and after it, since a machine's speed drifts."""
    results = []
    async with stands.bare(rig, tapped, 0) as bare:
        floor = kind(bare.tg, tapped)
        for product in products:
            async with product as stand:
                before = await _rate(floor, rig.seconds)
                await bare.settle()
                rate = await _rate(kind(stand.tg, tapped), 2 * rig.seconds)
            least = (before + await _rate(floor, rig.seconds)) / 2
            target = _LEAST_SHARE[stand.name.partition(",")[0]]
            results.append(at_least(f"{title}, {stand.name}", rate, least, "/s", target))
    return results


async def _rate(tappers: Tappers, seconds: float) -> float:
    await tappers.saturate(WARM_UP_SECONDS)
    before, began = tappers.count, time.perf_counter()
    await tappers.saturate(seconds)
    return (tappers.count - before) / (time.perf_counter() - began)

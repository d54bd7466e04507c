"""Taps through the emulator: how many a second, and how soon each gets its toast."""

import asyncio
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import AsyncExitStack
from random import Random

from benchmarks.speed import stands
from benchmarks.speed.rig import Line, Rig, at_least, at_most, figure, percentile
from benchmarks.speed.seeding import Copy, copies
from benchmarks.speed.stands import Stand

GROUPS, AT_ONCE, STEADY_RATE = 100, 64, 50
_LEAST_SHARE = {"SQLite": 0.7, "PostgreSQL": 0.5}


def tapped_campaigns(rig: Rig) -> list[Copy]:
    return copies(rig.album.mornings(3, 4, 5, 6, 7), GROUPS)


async def saturate(stand: Stand, seconds: float) -> None:
    """Keeps `AT_ONCE` taps waiting for their toasts."""
    end = time.perf_counter() + seconds

    async def keep_tapping() -> None:
        while time.perf_counter() < end:
            await stand.tap()

    await asyncio.gather(*(keep_tapping() for _ in range(AT_ONCE)))


async def steadily(stand: Stand, goes_on: Callable[[float], bool], seed: int = 0) -> list[float]:
    """Taps at random moments, whether or not the earlier ones were answered. Returns milliseconds."""
    random, started, elapsed, taps = Random(seed), time.perf_counter(), 0.0, []
    while goes_on(elapsed):
        elapsed += random.expovariate(STEADY_RATE)
        await asyncio.sleep(started + elapsed - time.perf_counter())
        taps.append(asyncio.create_task(stand.tap()))
    return [1000 * seconds for seconds in await asyncio.gather(*taps)]


async def measure(rig: Rig) -> list[Line]:
    tapped = tapped_campaigns(rig)
    async with AsyncExitStack() as stack:
        starting = [
            stands.bare(rig, tapped),
            *(stands.product(rig, engine, tapped) for engine in rig.engines),
            stands.product(rig, "SQLite", tapped, limits=False),
        ]
        floor, *shipped, unlimited = await asyncio.gather(*map(stack.enter_async_context, starting))
        for stand in (floor, *shipped, unlimited):
            await saturate(stand, 0.5)
        for stand in (floor, *shipped, unlimited):
            await stand.settle()
        return [*await _throughput(rig, floor, [*shipped, unlimited]), *await _latency(rig, floor, shipped)]


async def _throughput(rig: Rig, floor: Stand, products: list[Stand]) -> list[Line]:
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    for _ in range(rig.rounds):
        for stand in (floor, *products):
            before = _counters(stand)
            await saturate(stand, rig.seconds)
            seconds = time.perf_counter() - before["seconds"]
            stand.check()
            await stand.settle()
            spent = {name: value - before[name] for name, value in _counters(stand).items()}
            totals[stand.name].update(spent | {"seconds": seconds})
    lines, least = [], totals[floor.name]
    for stand in products:
        own, target = totals[stand.name], _LEAST_SHARE[stand.name.partition(",")[0]]
        rates = (each["taps"] / each["seconds"] for each in (own, least))
        lines.append(at_least(f"Taps at saturation, {stand.name}", *rates, "/s", target))
        lines.append(Line("… the bot's CPU and edits for each", _costs(own), _costs(least)))
    return lines


def _counters(stand: Stand) -> dict[str, float]:
    return {
        "seconds": time.perf_counter(),
        "taps": stand.taps,
        "cpu": stands.cpu_seconds(stand.pid),
        "edits": stand.tg.counts["editMessageText"],
    }


def _costs(total: Counter[str]) -> str:
    return f"{1000 * total['cpu'] / total['taps']:.2f} ms, {total['edits'] / total['taps']:.2f}"


async def _latency(rig: Rig, floor: Stand, products: list[Stand]) -> list[Line]:
    waits: dict[str, list[float]] = defaultdict(list)
    for round_ in range(rig.rounds):
        for stand in (floor, *products):
            waits[stand.name] += await steadily(stand, lambda elapsed: elapsed < 2 * rig.seconds, round_)
            stand.check()
            await stand.settle()
    lines = []
    for stand in products:
        both = waits[stand.name], waits[floor.name]
        title = f"Tap to toast at {STEADY_RATE}/s, p99, {stand.name}"
        lines.append(at_most(title, *(percentile(each, 0.99) for each in both), "ms", 3))
        lines.append(Line("… the median", *(figure(percentile(each, 0.5), "ms") for each in both)))
    return lines

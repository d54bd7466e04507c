"""How soon a tap gets its toast: on a quiet day, and beside one person who does their worst."""

import asyncio

from benchmarks.speed import portraits, stands
from benchmarks.speed.rig import Measurement, Rig, at_most, percentile
from benchmarks.speed.seeding import Copy, copies
from benchmarks.speed.stands import Stand
from benchmarks.speed.tappers import STEADY_RATE, MenuTappers, Tappers

GROUPS = 100
SLOW_FILE_SECONDS, BROKEN_PICTURES, LETTERS = 5, 20, 100


async def measure(rig: Rig) -> list[Measurement]:
    *tapped, own = made = copies(rig.album.at_home(), GROUPS + 1)
    async with stands.bare(rig, tapped) as bare:
        floor = await _p99(rig, MenuTappers(bare.tg, tapped))
    results = []
    for engine in rig.engines:
        async with stands.product(rig, engine, made) as stand:
            tappers = MenuTappers(stand.tg, tapped)
            quiet = await _p99(rig, tappers)
            results.append(
                at_most(f"Tap to toast at {STEADY_RATE}/s, p99, {engine}", quiet, floor, "ms", 1.5)
            )
            if engine == "SQLite":
                title = "… beside one person's slow file and flood of messages; against the quiet figure"
                results.append(at_most(title, await _pestered(rig, stand, tappers, own), quiet, "ms", 2))
    return results


async def _p99(rig: Rig, tappers: Tappers) -> float:
    await tappers.steadily(lambda elapsed: elapsed < 0.5)
    return percentile(await tappers.steadily(lambda elapsed: elapsed < 4 * rig.seconds), 0.99)


async def _pestered(rig: Rig, stand: Stand, tappers: Tappers, own: Copy) -> float:
    user, broken = await portraits.asked(stand, own), portraits.photograph((640, 480))[:2000]
    slow = stand.tg.faults.slow("download", times=BROKEN_PICTURES, seconds=SLOW_FILE_SECONDS)
    measuring = asyncio.create_task(_p99(rig, tappers))
    await asyncio.sleep(0.5)
    while not measuring.done():
        for number in range(BROKEN_PICTURES):
            user.send_document(user.private, broken, f"{number}.jpg")
        for _ in range(LETTERS):
            user.say(user.private, "a")
        await asyncio.wait([measuring], timeout=SLOW_FILE_SECONDS)
    if slow.left == BROKEN_PICTURES:
        raise RuntimeError("The bot never fetched the slow file")
    return await measuring

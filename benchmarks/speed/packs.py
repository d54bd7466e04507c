"""What it costs when every campaign has a pack of its own."""

import asyncio
import json
from collections.abc import Sequence
from statistics import mean, median

from benchmarks.speed import processes, stands
from benchmarks.speed.rig import Measurement, Rig, at_most, within
from benchmarks.speed.seeding import Copy, any_due, copies, fall_due
from benchmarks.speed.specimens import PLAYERS
from benchmarks.speed.stands import Stand
from benchmarks.speed.tappers import Tappers
from engine.campaigns.db import packs
from engine.campaigns.db.models import Campaign
from engine.content import Pack
from tests.packs import renamed

CAMPAIGNS, EXAMPLES, TAPS_A_TURN = 1_000, 2, 50


async def measure(rig: Rig) -> list[Measurement]:
    made = copies(rig.album.at_home(), rig.many(CAMPAIGNS))
    async with (
        stands.product(rig, "SQLite", made, round_trip=0) as packed,
        stands.product(rig, "SQLite", made, round_trip=0) as plain,
    ):
        _give_packs(packed, made)
        tappers = [Tappers(stand.tg, made) for stand in (packed, plain)]
        first, later = [await _in_turn(tappers, len(made) * len(PLAYERS)) for _ in range(2)]
        peaks = [await _peak_after_a_deadline(stand, made) for stand in (packed, plain)]
    title = f"{len(made):,} campaigns with different packs, beside none"
    loading = at_most("… the mean while the packs are first read", *map(mean, first), "ms", 0)
    return [
        at_most(f"Tap to toast, median, {title}", *map(median, later), "ms", 1.2),
        loading._replace(target="", hit=None),
        within(f"More memory, {title}", peaks[0] - peaks[1], "MB", 100, peaks[1]),
    ]


def _give_packs(stand: Stand, made: Sequence[Copy]) -> None:
    def give() -> None:
        for copy in made:
            parts = [renamed(f"p{copy.id}_{n}") for n in range(EXAMPLES)]
            pack = Pack(
                {f"{n}{name}": text for n, part in enumerate(parts) for name, text in part.files.items()}
            )
            packs.add(pack, None, 0)
            packs.set_for_campaign(copy.id, {pack.hash: ""})
            world = json.loads(Campaign.get_by_id(copy.id).world)
            world["edition"]["packs"] = [pack.hash]
            Campaign.update(world=json.dumps(world)).where(Campaign.id == copy.id).execute()

    stand.db.transact(give)


async def _in_turn(tappers: Sequence[Tappers], taps: int) -> list[list[float]]:
    """One tap at a time, so that its time is the bot's own and not a queue's."""
    times: list[list[float]] = [[] for _ in tappers]
    for done in range(0, taps, TAPS_A_TURN):
        for each, taken in zip(tappers, times, strict=True):
            taken += [await each.tap() for _ in range(min(TAPS_A_TURN, taps - done))]
    return times


async def _peak_after_a_deadline(stand: Stand, made: Sequence[Copy]) -> float:
    """Closing a phase deals cards, which builds a library's own decks."""
    moment = fall_due(stand.db, 1, len(made))
    await processes.until(lambda: not any_due(stand.db, moment))
    await asyncio.sleep(1)
    return processes.peak_megabytes(stand.pid)

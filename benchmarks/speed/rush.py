"""One `shelterbot run` on SQLite at its worst: every campaign falls due, and the backlog goes out."""

import asyncio
import time
from collections.abc import Coroutine, Sequence
from statistics import median

from benchmarks.speed import stands, taps
from benchmarks.speed.rig import Line, Rig, at_least, at_most, figure, percentile
from benchmarks.speed.seeding import Copy, any_due, copies, fall_due
from benchmarks.speed.stands import Stand
from engine.campaigns.db.models import Campaign, OutboxMessage
from engine.campaigns.records import Pace
from tgbot.buttons import MoveTap, encode

CAMPAIGNS, SORTIES = 10_000, 10
TELEGRAM_RATE = 30
# Short, so that a wait in the backlog is a share of the phase that must be given back.
PHASE_SECONDS = 120
_MESSAGES = ("sendMessage", "sendPhoto", "sendDocument", "editMessageText")


async def measure(rig: Rig) -> list[Line]:
    tapped, count = taps.tapped_campaigns(rig), rig.many(CAMPAIGNS)
    out = copies(rig.album.sorties(), SORTIES, first_id=tapped[-1].id + 1)
    crowd = copies(rig.album.midway(), count, first_id=out[-1].id + 1)
    async with (
        stands.bare(rig, tapped) as floor,
        stands.product(rig, "SQLite", tapped, [*out, *crowd], pace=Pace(PHASE_SECONDS)) as stand,
    ):
        lines = await _taps_while_closing(rig, stand, crowd)
        lines += await _backlog(rig, stand, out, crowd)
        return lines + await _memory(rig, stand, floor, count)


async def _taps_while_closing(rig: Rig, stand: Stand, crowd: Sequence[Copy]) -> list[Line]:
    await taps.saturate(stand, 0.5)
    await stand.settle()
    quiet = await taps.steadily(stand, lambda elapsed: elapsed < 3 * rig.seconds)
    await stand.settle()
    due_at = fall_due(stand.db, crowd[0].id, crowd[-1].id)
    closing = asyncio.create_task(stands.until(lambda: not any_due(stand.db, due_at)))
    busy = await taps.steadily(stand, lambda elapsed: elapsed < 6 * rig.seconds and not closing.done())
    await closing
    seconds = time.time() - due_at
    stand.check()
    title = f"Tap to toast, p99, while {len(crowd):,} close; beside quiet"
    return [
        at_most(title, percentile(busy, 0.99), percentile(quiet, 0.99), "ms", 5),
        Line("… the latest toast", figure(max(busy), "ms"), target="≤ 1 s", hit=max(busy) <= 1000),
        Line("… the whole closing, with taps in its first stretch", f"{seconds:.1f} s"),
    ]


async def _backlog(rig: Rig, stand: Stand, out: Sequence[Copy], crowd: Sequence[Copy]) -> list[Line]:
    """The whole backlog would take a quarter of an hour, so this watches a stretch of it."""
    seconds, started, replies = 6 * rig.seconds, time.time(), []
    for copy in out:
        await asyncio.sleep(seconds / len(out) / 2)
        replies.append(await _sortie_reply(stand, copy))
    await asyncio.sleep(started + seconds - time.time())
    sent = [call for call in stand.tg.calls if call.method in _MESSAGES and call.time >= started]
    rate = sum(call.performed for call in sent) / (time.time() - started)
    waiting = OutboxMessage.select().count(stand.db.peewee)
    floods = sum(call.status == 429 for call in stand.tg.refusals)
    photos = sum(call.method == "sendPhoto" for call in sent)
    lines = [
        at_least("Sending the backlog; beside Telegram's limit", rate, TELEGRAM_RATE, "/s", 0.9),
        Line("… pictures among those sent; jobs still waiting", f"{photos} of {len(sent)}; {waiting:,}"),
        Line("… answers of 429", str(floods), target="0", hit=not floods),
        Line("… the slowest sortie reply", f"{max(replies):.2f} s", target="≤ 1 s", hit=max(replies) <= 1),
    ]
    if left := _time_left(stand, crowd, started):
        result = f"{min(left):.0f} s of {PHASE_SECONDS} s"
        hit = min(left) >= 0.9 * PHASE_SECONDS
        lines.append(Line("… the least time left when a board arrived", result, target="≥ 90%", hit=hit))
    return lines


async def _sortie_reply(stand: Stand, copy: Copy) -> float:
    """The seconds from a scavenger's tap to the next message or edit in that private chat."""
    player, move = copy.specimen.answer
    user, started = stand.tg.accounts[copy.player(player)], time.perf_counter()
    (screen,) = user.private.messages
    stand.taps += 1
    user.press(screen, data=encode(MoveTap(copy.id, move)))
    await stand.tg.until(
        lambda: screen.edits or len(user.private.messages) > 1, stands.PATIENCE, chat=user.private
    )
    return time.perf_counter() - started


def _time_left(stand: Stand, crowd: Sequence[Copy], since: float) -> list[float]:
    """For each board that came out of the backlog, new or redrawn, the seconds from then to its deadline."""
    texts = "sendMessage", "editMessageText"
    boards = (call for call in stand.tg.calls if call.method in texts and call.time >= since)
    arrived = {call.chat_id: call.time for call in boards if call.performed}
    query = Campaign.select(Campaign.chat_id, Campaign.due_at).where(
        Campaign.id >= crowd[0].id, Campaign.status == "running", Campaign.waiting_since.is_null()
    )
    rows = query.tuples().execute(stand.db.peewee)
    return [due_at - arrived[chat_id] for chat_id, due_at in rows if chat_id in arrived]


async def _memory(rig: Rig, stand: Stand, floor: Stand, count: int) -> list[Line]:
    """The soak is taps at saturation, while the backlog and its pictures go on being sent."""
    sizes = []
    for _ in range(4):
        await taps.saturate(floor, rig.seconds / 2)
        await floor.settle()
        sizes.append(await _size_during(stand, taps.saturate(stand, rig.soak_seconds / 4)))
    stand.check()
    growth = sizes[-1] / sizes[1] - 1
    title = f"Memory with {count:,} live campaigns, after {stand.taps:,} taps"
    return [
        at_most(title, sizes[-1], stands.resident_megabytes(floor.pid), "MB", 1.6),
        Line("… growth in the soak's second half", f"{growth:+.1%}", target="≤ 2%", hit=growth <= 0.02),
    ]


async def _size_during(stand: Stand, work: Coroutine[None, None, None]) -> float:
    """The median, since a picture takes its memory for only as long as it is drawn."""
    task, sizes = asyncio.create_task(work), []
    while not task.done():
        sizes.append(stands.resident_megabytes(stand.pid))
        await asyncio.wait([task], timeout=0.1)
    await task
    return median(sizes)

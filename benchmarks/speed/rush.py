"""One `shelterbot run` on SQLite at its worst: every campaign falls due, and the backlog goes out."""

import asyncio
import time
from collections.abc import Sequence

from benchmarks.speed import processes, stands
from benchmarks.speed.rig import Measurement, Rig, at_least, figure, within
from benchmarks.speed.seeding import Copy, any_due, copies, fall_due
from benchmarks.speed.stands import Stand
from benchmarks.speed.tappers import OrderTappers
from tgbot.buttons import MoveTap, encode

CAMPAIGNS, TAPPED, SORTIES = 10_000, 100, 10
TELEGRAM_RATE, LATEST_TOAST_MS, LIMIT_MB = 30, 500, 350
_MESSAGES = ("sendMessage", "sendPhoto", "sendDocument", "editMessageText")


async def measure(rig: Rig) -> list[Measurement]:
    tapped = copies(rig.album.mornings(), TAPPED)
    out = copies(rig.album.sorties(), SORTIES, first_id=tapped[-1].id + 1)
    crowd = copies(rig.album.specimens, rig.many(CAMPAIGNS), first_id=out[-1].id + 1)
    async with stands.product(rig, "SQLite", [*tapped, *out, *crowd]) as stand:
        idle = processes.peak_megabytes(stand.pid)
        results = await _taps_while_closing(stand, OrderTappers(stand.tg, tapped), crowd)
        results += await _backlog(stand, out, 3 * rig.seconds)
        peak = processes.peak_megabytes(stand.pid)
    return [*results, within("… the process's peak memory; beside idle", peak, "MB", LIMIT_MB, idle)]


async def _taps_while_closing(
    stand: Stand, tappers: OrderTappers, crowd: Sequence[Copy]
) -> list[Measurement]:
    await tappers.steadily(lambda elapsed: elapsed < 0.5)
    quiet = await tappers.steadily(lambda elapsed: elapsed < 2)
    due_at = fall_due(stand.db, crowd[0].id, crowd[-1].id)
    closing = asyncio.create_task(processes.until(lambda: not any_due(stand.db, due_at)))
    busy = await tappers.steadily(lambda _: not closing.done())
    await closing
    title = f"The latest toast while {len(crowd):,} campaigns close; beside quiet"
    return [
        within(title, max(busy), "ms", LATEST_TOAST_MS, max(quiet)),
        Measurement("… the whole closing", figure(time.time() - due_at, "s")),
    ]


async def _backlog(stand: Stand, out: Sequence[Copy], seconds: float) -> list[Measurement]:
    """The whole backlog would take a quarter of an hour, so this watches a stretch of it."""
    started, replies = time.time(), []
    for copy in out:
        await asyncio.sleep(seconds / len(out) / 2)
        replies.append(await _sortie_reply(stand, copy))
    await asyncio.sleep(started + seconds - time.time())
    sent = sum(call.performed for call in stand.tg.calls if call.method in _MESSAGES and call.time >= started)
    floods = sum(call.status == 429 for call in stand.tg.refusals)
    return [
        at_least(
            "… sending the backlog; beside Telegram's limit",
            sent / (time.time() - started),
            TELEGRAM_RATE,
            "/s",
            0.9,
        ),
        Measurement("… answers of 429", str(floods), target="0", hit=not floods),
        within("… the slowest sortie reply", max(replies), "s", 1),
    ]


async def _sortie_reply(stand: Stand, copy: Copy) -> float:
    """The seconds from a scavenger's tap to the next message or edit in that private chat."""
    player, move = copy.specimen.answer
    user, started = stand.tg.accounts[copy.player(player)], time.perf_counter()
    (screen,) = user.private.messages
    user.press(screen, data=encode(MoveTap(copy.id, move)))
    await stand.tg.until(
        lambda: screen.edits or len(user.private.messages) > 1, processes.PATIENCE, chat=user.private
    )
    return time.perf_counter() - started

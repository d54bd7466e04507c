"""One run: campaigns are played to the end, several at a time, while the deck of faults is dealt."""

import asyncio
import time
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from random import Random

from benchmarks.chaos import cluster, witness
from benchmarks.chaos.audit import Findings
from benchmarks.chaos.faults import Dealer
from benchmarks.chaos.players import Table
from tgbot.emulator import Emulator
from tgbot.emulator.model import Message

REPORT_SECONDS = 30
AT_ONCE = 16


@dataclass(frozen=True)
class Plan:
    """`pause` is the mean time between faults. A campaign that stands for `stuck_after` is stuck.

    `rate` multiplies Telegram's limits and the bot's together, so that days pass in seconds.
    """

    campaigns: int
    faults: int
    seed: int
    phase_seconds: int
    rate: int
    pause: float
    stuck_after: float


@dataclass(frozen=True)
class Outcome:
    campaigns: int
    faults: Counter[str]
    taps: int
    confirmed: int
    findings: Findings
    stuck: list[int]
    messages: int
    repeated: int
    bugs: int
    deadlocks: int


class Telegram(Emulator):
    """Counts the bot's messages that say just what the one before said, or are the same phase's board."""

    def __init__(self, rate: int) -> None:
        super().__init__(rate_factor=rate, record=0)
        self.messages = self.repeated = 0
        self._last: dict[int, object] = {}

    def post(self, message: Message) -> Message:
        if not message.ephemeral:
            gist = [button.data for button in message.buttons] or (message.text, bool(message.file))
            if message.sender is self.bot:
                self.messages += 1
                self.repeated += self._last.get(message.chat.id) == gist
            self._last[message.chat.id] = gist
        return super().post(message)


async def run(plan: Plan, folder: Path) -> Outcome:
    async with Telegram(plan.rate) as tg, cluster.running(tg, folder, plan.rate) as servers:
        dealer = Dealer(servers, Random(plan.seed), plan.faults)
        tables = await _play(plan, tg, dealer)
        unsent = await _drained(servers.database_url, plan.stuck_after)
        findings, stuck = Findings(), []
        for table in tables:
            history = witness.history(servers.database_url, table.group.id)
            findings.add(table.group.id, table.record, history)
            if not (history.finished and table.over) or table.group.id in unsent:
                stuck.append(table.group.id)
        record = [entry for table in tables for entry in table.record]
        return Outcome(
            campaigns=len(tables),
            faults=dealer.struck,
            taps=len(record),
            confirmed=sum(entry.confirmed for entry in record),
            findings=findings,
            stuck=stuck,
            messages=tg.messages,
            repeated=tg.repeated,
            bugs=servers.bugs(),
            deadlocks=servers.deadlocks(),
        )


async def _play(plan: Plan, tg: Telegram, dealer: Dealer) -> list[Table]:
    games: dict[Table, asyncio.Task[None]] = {}

    def in_play() -> list[Table]:
        return [table for table, game in games.items() if not game.done()]

    reported, over = time.monotonic(), asyncio.Event()
    async with asyncio.TaskGroup() as tasks:
        tasks.create_task(dealer.deal(plan.pause, over))
        while in_play() or len(games) < plan.campaigns or dealer.left:
            dealer.progress = (
                sum(game.done() or table.progress for table, game in games.items()) / plan.campaigns
            )
            # No fault is dealt to an idle bot, even if that takes a campaign more than planned.
            if not in_play() or (len(in_play()) < AT_ONCE and len(games) < plan.campaigns):
                table = Table(tg, Random(f"{plan.seed}/{len(games)}"), plan.phase_seconds)
                games[table] = tasks.create_task(table.play())
            await asyncio.sleep(0.2)
            for table in in_play():
                if time.monotonic() - table.moved_at > plan.stuck_after:
                    games[table].cancel()
            if time.monotonic() - reported > REPORT_SECONDS:
                reported, playing = time.monotonic(), len(in_play())
                done = f"{len(games) - playing} campaigns over, {playing} in play"
                print(f"{dealer.struck.total()} faults, {done}", flush=True)
        over.set()
    return list(games)


async def _drained(url: str, seconds: float) -> set[int]:
    """The last pictures and chronicles must arrive too."""
    give_up = time.monotonic() + seconds
    while (unsent := witness.unsent(url)) and time.monotonic() < give_up:  # noqa: ASYNC110
        await asyncio.sleep(0.2)
    return unsent

"""One run: campaigns are played to the end, several at a time, while the deck of faults is dealt."""

import asyncio
import math
import time
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from random import Random

from benchmarks.chaos import cluster, witness
from benchmarks.chaos.audit import Findings
from benchmarks.chaos.cluster import Cluster
from benchmarks.chaos.faults import Dealer
from benchmarks.chaos.players import Players
from benchmarks.chaos.witness import History
from tgbot.emulator import Emulator
from tgbot.emulator.model import Account, Chat, Message, Tap

REPORT_SECONDS = 30
# Faults may follow so closely that no deadline can fairly pass. So they are held back for a campaign that has
# shown its players nothing new for the first stretch, and it is stuck if it has not moved by the second.
# Only the time for which the bot is up counts: a busy machine takes a minute to start it.
STALLED_SECONDS, STUCK_SECONDS = 120, 240
# No campaign is begun for the deck's last faults, so that the run ends soon after them.
LAST_FAULTS = 100


@dataclass(frozen=True)
class RunPlan:
    """`rate` multiplies Telegram's limits and the bot's together, so that days pass in seconds.

    With a `last_day`, the players go home once the deck is dealt and a new day has come: that or a later.
    """

    at_once: int
    faults: int
    seed: int
    phase_seconds: int
    rate: int
    last_day: int | None = None


@dataclass(frozen=True)
class RunReport:
    histories: list[History]
    faults: Counter[str]
    taps: int
    by_webhook: int
    confirmed: int
    findings: Findings
    stuck: list[int]
    messages: int
    repeated: int
    bugs: int
    deadlocks: int
    deaths_by_poison: Counter[str]


class Telegram(Emulator):
    """Counts the bot's messages that say just what the one before said, or are the same phase's board."""

    def __init__(self, rate: int) -> None:
        super().__init__(rate_factor=rate, record=0)
        self.messages = self.repeated = 0
        self.hooked: set[str] = set()  # the taps made while a webhook was set
        self._last: dict[int, object] = {}

    def open_tap(self, user: Account, chat: Chat) -> Tap:
        tap = super().open_tap(user, chat)
        if self.webhook:
            self.hooked.add(tap.id)
        return tap

    def post(self, message: Message) -> Message:
        if not message.ephemeral:
            gist = [button.data for button in message.buttons] or (message.text, bool(message.file))
            if message.sender is self.bot:
                self.messages += 1
                self.repeated += self._last.get(message.chat.id) == gist
            self._last[message.chat.id] = gist
        return super().post(message)


async def run(plan: RunPlan, folder: Path) -> RunReport:
    async with Telegram(plan.rate) as tg, cluster.running(tg, folder, plan.rate) as servers:
        dealer = Dealer(servers, Random(plan.seed), plan.faults, plan.phase_seconds)
        groups, stuck = await _play(plan, servers, dealer)
        stuck |= await _drained(servers.database_url, STUCK_SECONDS)
        findings, histories = Findings(), []
        for players in groups:
            histories.append(history := witness.history(servers.database_url, players.group.id))
            findings.add(players.group.id, players.record, history, [*dealer.cuts, *servers.bot.downtime])
        record = [entry for players in groups for entry in players.record]
        return RunReport(
            histories=histories,
            faults=dealer.struck,
            taps=len(record),
            by_webhook=sum(entry.tap.id in tg.hooked for entry in record),
            confirmed=sum(entry.confirmed for entry in record),
            findings=findings,
            stuck=sorted(stuck),
            messages=tg.messages,
            repeated=tg.repeated,
            bugs=servers.bugs(),
            deadlocks=servers.deadlocks(),
            deaths_by_poison=servers.deaths_by_poison(),
        )


async def _play(plan: RunPlan, servers: Cluster, dealer: Dealer) -> tuple[list[Players], set[int]]:
    """Returns all who played, and the chats of those who got stuck."""
    games: dict[Players, asyncio.Task[None]] = {}
    last_days: dict[Players, int] = {}
    reported, over, stuck = time.monotonic(), asyncio.Event(), set()

    def in_play() -> list[Players]:
        return [players for players, game in games.items() if not game.done()]

    async def deal() -> None:
        await servers.tg.until(lambda: stuck or any(players.day for players in games), STUCK_SECONDS + 10)
        await dealer.deal(over)

    async with asyncio.TaskGroup() as tasks:
        tasks.create_task(deal())
        while in_play() or dealer.left:
            room = len(in_play()) < plan.at_once and (
                len(dealer.left) > LAST_FAULTS or len(games) < plan.at_once
            )
            if room or not in_play():  # no fault is dealt to an idle bot
                random = Random(f"{plan.seed}/{len(games)}")
                players = Players(servers.tg, servers.database_url, random, plan.phase_seconds)
                games[players] = tasks.create_task(players.play())
            await asyncio.sleep(0.2)
            dealer.held = any(servers.bot.uptime_since(each.moved_at) > STALLED_SECONDS for each in in_play())
            for players in in_play():
                if plan.last_day and not dealer.left:
                    last_days.setdefault(players, max(plan.last_day, players.day + 1))
                if servers.bot.uptime_since(players.moved_at) > STUCK_SECONDS:
                    stuck.add(players.group.id)
                    print(f"Chat {players.group.id}: {witness.clock(servers.database_url, players.group.id)}")
                if players.group.id in stuck or players.day >= last_days.get(players, math.inf):
                    games[players].cancel()
            if time.monotonic() - reported > REPORT_SECONDS:
                reported, days = time.monotonic(), [players.day for players in in_play()]
                done = f"{len(games) - len(days)} campaigns over, the rest on days {days}"
                print(f"{dealer.struck.total()} faults, {done}", flush=True)
        over.set()
    return list(games), stuck


async def _drained(url: str, seconds: float) -> set[int]:
    """The last pictures and chronicles must arrive too."""
    give_up = time.monotonic() + seconds
    while (unsent := witness.unsent(url)) and time.monotonic() < give_up:  # noqa: ASYNC110
        await asyncio.sleep(0.2)
    return unsent

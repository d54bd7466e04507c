"""The deck of faults, and the hand that deals them."""

import asyncio
import math
import time
from collections import Counter
from random import Random

from benchmarks.chaos import launcher
from benchmarks.chaos.blackout import Blackout
from benchmarks.chaos.cluster import Cluster, RoleProcess
from benchmarks.chaos.witness import CLOCK_STEP
from tgbot.emulator.faults import Fault

# Longer than the 30 seconds after which the groups are told of an outage.
OUTAGE_SECONDS = 35
# Faults come this much less often after the deck, and while the bot is down: most should meet real play.
LULL = 0.1
# The deck is dealt at this pace, on average. After a stretch without the bot it catches up.
SECONDS_A_FAULT, MEAN_PAUSE = 0.75, 0.25
# How long a line is cut, as a share of a phase.
CUTS = 0.1, 0.2, 0.3, 0.5, 1.3
# The players get this long with a bot that has come back, before it is taken from them again.
RESPITE_SECONDS = 3
# What the bot must learn of one step of the clock before the next.
SECONDS_BETWEEN_STEPS = 15
SWITCH = "polling or webhook switched"
# In each 1,000 faults. A shorter run has fewer, but at least one of every kind except the long outages.
MIX = {
    "kill -9 of the bot": 10,
    "kill -9 of a worker": 60,
    "kill -9 of beat": 40,
    "Redis flushed": 110,
    "Redis restarted": 55,
    "PostgreSQL restarted": 12,
    "PostgreSQL crashed": 12,
    "two beats": 20,
    "updates replayed": 220,
    "429": 130,
    "5xx": 115,
    "time-out": 75,
    "answer lost": 95,
    "the line hangs": 15,
    "the line fails": 10,
    "the clock steps": 10,
    "a poisonous update": 4,
    SWITCH: 3,
    "bot down for 35 s": 2,
    "workers down for 35 s": 2,
}
_LONG = "bot down for 35 s", "workers down for 35 s"
_BLACKOUTS = (
    "kill -9 of the bot",
    "bot down for 35 s",
    "the line hangs",
    "the line fails",
    "a poisonous update",
    SWITCH,
)
_REFUSALS = "429", "5xx", "time-out", "answer lost"
_METHODS = "send", "edit", "answerCallbackQuery"


def deck(size: int, random: Random) -> list[str]:
    """The switches are evenly spaced, so that polling and the webhook each meet about half of it."""
    counts = {kind: math.ceil(n * size / 1000) for kind, n in MIX.items() if kind not in _LONG or size >= 200}
    switches = counts.pop(SWITCH)
    kinds = [kind for kind, count in counts.items() for _ in range(count)]
    random.shuffle(kinds)
    for place in [len(kinds) * n // (switches + 1) for n in range(switches, 0, -1)]:
        kinds.insert(place, SWITCH)
    return kinds


# A bot that hears nothing makes no other calls, so without a pause its polls would draw every refusal.
HEARING_RESPITE = 30


class Dealer:
    """A fault counts only if it strikes: a process that was up, or a call that the bot really made."""

    def __init__(self, cluster: Cluster, random: Random, size: int, phase_seconds: int) -> None:
        self._cluster, self._tg, self._random = cluster, cluster.tg, random
        self.left = deck(size, random)
        self.cuts: list[Blackout] = []
        self.held = False
        self._size, self._phase_seconds = len(self.left), phase_seconds
        self._done: Counter[str] = Counter()
        self._armed: list[tuple[str, Fault, int]] = []
        self._second_beat: asyncio.Task[None] | None = None
        self._stepped_at = self._deafened_at = -math.inf

    @property
    def struck(self) -> Counter[str]:
        return self._done + Counter(kind for kind, fault, times in self._armed if fault.left < times)

    async def deal(self, over: asyncio.Event) -> None:
        """After the deck, it makes up for faults that were armed and never struck."""
        started = time.monotonic()
        while not over.is_set():
            if self.held or (not self._cluster.bot.up and self._random.random() > LULL):
                pass
            elif not self.left:
                if self.struck.total() < self._size and self._random.random() < LULL:
                    await self._strike(self._random.choice(_REFUSALS))
            elif (self._size - len(self.left)) * SECONDS_A_FAULT < time.monotonic() - started:
                await self._deal_one()
            await asyncio.sleep(self._random.uniform(0, 2 * MEAN_PAUSE))
        self._tg.faults.clear()
        if self._second_beat:
            self._second_beat.cancel()

    async def _deal_one(self) -> None:
        """The first of the next few that can strike now. The rest keep their places."""
        for kind in dict.fromkeys(self.left[:20]):
            if await self._strike(kind):
                self.left.remove(kind)
                return

    async def _strike(self, kind: str) -> bool:
        if kind in _REFUSALS:
            waiting = {fault.method for _, fault, _ in self._armed if fault.left}
            listening = "getWebhookInfo" if self._tg.webhook else "getUpdates"
            rested = time.monotonic() - self._deafened_at > HEARING_RESPITE
            if free := [method for method in (*_METHODS, *[listening] * rested) if method not in waiting]:
                method = self._random.choice(free)
                if method == listening:
                    self._deafened_at = time.monotonic()
                fault = self._arm(kind, method)
                self._armed.append((kind, fault, fault.left))
            return bool(free)
        struck = await self._break(kind)
        self._done[kind] += struck
        return struck

    def _arm(self, kind: str, method: str) -> Fault:
        faults, random = self._tg.faults, self._random
        times = random.randint(1, 2)
        match kind:
            case "429":
                return faults.flood(method, times=times, retry_after=random.randint(1, 3))
            case "5xx":
                return faults.error(method, times=times, code=random.choice((500, 502, 504)))
            case "time-out":
                # Some outlast the sender's lease and a toast's own time limit.
                return faults.hang(method, seconds=random.uniform(1, 6))
        return faults.drop_answer(method, times=times)

    async def _break(self, kind: str) -> bool:
        cluster = self._cluster
        if kind in _BLACKOUTS and not self._respite_is_over():
            return False
        match kind:
            case "kill -9 of the bot":
                return _kill([cluster.bot])
            case "kill -9 of a worker":
                return _kill([self._random.choice(cluster.workers)])
            case "kill -9 of beat":
                return _kill([cluster.beat])
            case "bot down for 35 s":
                return _kill([cluster.bot], OUTAGE_SECONDS)
            case "workers down for 35 s":
                return _kill(cluster.workers, OUTAGE_SECONDS)
            case "Redis flushed":
                await asyncio.to_thread(cluster.redis.flush)
            case "Redis restarted":
                await asyncio.to_thread(cluster.redis.restart)
            case "PostgreSQL restarted" | "PostgreSQL crashed":
                await asyncio.to_thread(cluster.restart_postgres, kind == "PostgreSQL crashed")
            case "two beats":
                if self._second_beat and not self._second_beat.done():
                    return False
                self._second_beat = asyncio.create_task(self._beat_twice())
            case "updates replayed":
                recent = list(self._tg.updates.recent)[-300:]
                for update in self._random.sample(recent, min(20, len(recent))):
                    self._tg.replay(update.id)
                return bool(recent)
            case "the line hangs" | "the line fails":
                self._cut(hangs=kind == "the line hangs")
            case "the clock steps":
                return self._step_clock()
            case "a poisonous update":
                stranger = self._tg.user("Stranger")
                stranger.say(stranger.private, launcher.POISON)
            case "polling or webhook switched":
                cluster.switch_mode()
                cluster.bot.kill()
        return True

    def _respite_is_over(self) -> bool:
        ended = max(out.end for out in (*self._cluster.bot.downtime, *self.cuts))
        return self._cluster.bot.up and time.time() - ended > RESPITE_SECONDS

    def _cut(self, hangs: bool) -> None:
        line, random = self._tg.line, self._random
        seconds = self._phase_seconds * random.choice(CUTS)
        only = "webhook" if self._tg.webhook and random.random() < 0.5 else None
        if hangs:
            line.hang(seconds, only=only, then=random.choice(("drop", "resume", "silence")))
        else:
            line.fail(seconds, only=only, code=random.choice((None, 502)))
        self.cuts.append(Blackout(time.time(), time.time() + seconds, one_way=bool(only)))

    def _step_clock(self) -> bool:
        """Back first, and then each way in turn."""
        if time.monotonic() - self._stepped_at < SECONDS_BETWEEN_STEPS:
            return False
        self._stepped_at = time.monotonic()
        hours = self._random.randint(1, 3) * (1 if self._done["the clock steps"] % 2 else -1)
        self._cluster.step_clock(hours * CLOCK_STEP)
        return True

    async def _beat_twice(self) -> None:
        beat = self._cluster.second_beat
        beat.start()
        while not beat.up:  # noqa: ASYNC110
            await asyncio.sleep(0.2)
        await asyncio.sleep(10)
        await beat.stop()


def _kill(roles: list[RoleProcess], *down_for: float) -> bool:
    if up := all(role.up for role in roles):
        for role in roles:
            role.kill(*down_for)
    return up

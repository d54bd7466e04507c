"""The deck of faults, and the hand that deals them."""

import asyncio
import math
from collections import Counter
from random import Random

from benchmarks.chaos.cluster import Cluster, Role
from tgbot.emulator.faults import Fault

# Longer than the 30 seconds after which the game counts an outage and gives time back.
OUTAGE_SECONDS = 35
# Faults come this much less often after the deck, and while the bot is down: most should meet real play.
LULL = 0.1
HEAD_START = 12
# In each 200 faults. A shorter run has fewer, but at least one of every kind except the long outages.
MIX = {
    "kill -9 of the bot": 6,
    "kill -9 of a worker": 18,
    "kill -9 of beat": 12,
    "Redis flushed": 18,
    "Redis restarted": 12,
    "PostgreSQL restarted": 7,
    "PostgreSQL crashed": 7,
    "two beats": 8,
    "updates replayed": 36,
    "429": 22,
    "5xx": 20,
    "time-out": 16,
    "answer lost": 16,
    "bot down for 35 s": 1,
    "workers down for 35 s": 1,
}
_REFUSALS = "429", "5xx", "time-out", "answer lost"
_METHODS = "send", "edit", "answerCallbackQuery", "getUpdates"


def deck(size: int, random: Random) -> list[str]:
    counts = {kind: math.ceil(share * size / 200) for kind, share in MIX.items() if share > 1 or size >= 200}
    kinds = [kind for kind, count in counts.items() for _ in range(count)]
    random.shuffle(kinds)
    return kinds


class Dealer:
    """A fault counts only if it strikes: a process that was up, or a call that the bot really made."""

    def __init__(self, cluster: Cluster, random: Random, size: int) -> None:
        self._cluster, self._tg, self._random = cluster, cluster.tg, random
        self.left = deck(size, random)
        self._size = len(self.left)
        # How much of the run is behind, from 0 to 1. The deck is spread over it.
        self.progress = 0.0
        self._done: Counter[str] = Counter()
        self._armed: list[tuple[str, Fault, int]] = []
        self._second_beat: asyncio.Task[None] | None = None

    @property
    def struck(self) -> Counter[str]:
        return self._done + Counter(kind for kind, fault, times in self._armed if fault.left < times)

    @property
    def _behind(self) -> bool:
        return self._size - len(self.left) < HEAD_START + self.progress * self._size

    async def deal(self, pause: float, over: asyncio.Event) -> None:
        """After the deck, Telegram stays unreliable until the last campaign is over."""
        while True:
            await asyncio.sleep(self._random.uniform(0, 2 * pause))
            if over.is_set():
                break
            if not self._cluster.bot.up and self._random.random() > LULL:
                continue
            if not self.left:
                if self._random.random() < LULL:
                    await self._strike(self._random.choice(_REFUSALS))
            elif self._behind and not await self._strike(kind := self.left.pop(0)):
                self.left.insert(self._random.randint(0, len(self.left)), kind)
        self._tg.faults.clear()
        if self._second_beat:
            self._second_beat.cancel()

    async def _strike(self, kind: str) -> bool:
        if kind in _REFUSALS:
            waiting = {fault.method for _, fault, _ in self._armed if fault.left}
            if free := [method for method in _METHODS if method not in waiting]:
                fault = self._arm(kind, self._random.choice(free))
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
        return True

    async def _beat_twice(self) -> None:
        beat = self._cluster.second_beat
        beat.start()
        while not beat.up:  # noqa: ASYNC110
            await asyncio.sleep(0.2)
        await asyncio.sleep(10)
        await beat.stop()


def _kill(roles: list[Role], *down_for: float) -> bool:
    if up := all(role.up for role in roles):
        for role in roles:
            role.kill(*down_for)
    return up

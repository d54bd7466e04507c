"""The queue of updates that wait for the bot, and long polling on it."""

import asyncio
import contextlib
import itertools
import math
import random
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from .errors import Json, conflict

TAP_LIFETIME = 150
UPDATE_LIFETIME = 24 * 3600
IDLE_WEEK = 7 * 24 * 3600
REPEAT_SECONDS = 0.5
OFFSET_SLACK = 10
REPLAYABLE = 1000


@dataclass(eq=False, frozen=True, slots=True)
class Update:
    id: int
    kind: str
    chat_id: int
    body: Json
    expires: float


class Updates:
    def __init__(self, clock: Callable[[], float], first_id: int) -> None:
        self.pending: deque[Update] = deque()
        self.recent: deque[Update] = deque(maxlen=REPLAYABLE)
        self.allowed: list[str] = []
        self.on_arrival: Callable[[Update], None] | None = None  # set while a webhook is active
        self._clock = clock
        self._next_id = first_id
        self._last_push = clock()
        self._last_poll = (0, -math.inf, -math.inf)  # its offset, and when it began by either clock
        self._replays: list[Update] = []
        self._poll: asyncio.Future[str | None] | None = None

    def push(self, kind: str, chat_id: int, payload: Json) -> int | None:
        """Queue an update and return its id, or None if the bot has not asked for this kind."""
        if kind not in self.allowed if self.allowed else kind == "chat_member":
            return None
        if self._clock() - self._last_push >= IDLE_WEEK:
            self.restart_ids()
        update_id, self._last_push = self._next_id, self._clock()
        self._next_id += 1
        expires = self._clock() + (TAP_LIFETIME if kind == "callback_query" else UPDATE_LIFETIME)
        update = Update(update_id, kind, chat_id, {"update_id": update_id, kind: payload}, expires)
        self.pending.append(update)
        self.recent.append(update)
        self._announce(update)
        return update_id

    def restart_ids(self) -> None:
        """As after an idle week: nothing waits, and the next id is random. Here it is always lower."""
        self.pending.clear()
        self._next_id = random.Random(self._next_id).randint(1, self._next_id // 2 + 1)

    def replay(self, update_id: int | None = None) -> None:
        """Deliver a recent update once more under the same id; by default the latest."""
        update = next((u for u in reversed(self.recent) if update_id in (None, u.id)), None)
        if update is None:
            raise LookupError(f"Update {update_id} is not among the last {REPLAYABLE}")
        (self.pending if self.on_arrival else self._replays).append(update)
        self._announce(update)

    def is_alive(self, update: Update) -> bool:
        return self._clock() < update.expires

    async def poll(self, offset: int, limit: int, seconds: float) -> list[Json]:
        self.interrupt(
            "terminated by other getUpdates request; make sure that only one bot instance is running"
        )
        if self._repeats(offset):
            limit = 1
        self._confirm(offset)
        if (batch := self._batch(limit)) or seconds <= 0:
            return batch
        self._poll = woken = asyncio.get_running_loop().create_future()
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                if reason := await woken:
                    raise conflict(reason)
        return self._batch(limit)

    def interrupt(self, conflict_reason: str | None = None) -> None:
        """End the waiting getUpdates: with what there is, or with a 409."""
        if self._poll and not self._poll.done():
            self._poll.set_result(conflict_reason)

    def _announce(self, update: Update) -> None:
        if self.on_arrival:
            self.on_arrival(update)
        self.interrupt()

    def _repeats(self, offset: int) -> bool:
        """Real time counts as well as `clock`, which a test may hold still."""
        last_offset, *began = self._last_poll
        now = (self._clock(), time.monotonic())
        self._last_poll = (offset, *now)
        passed = max(new - old for new, old in zip(now, began, strict=True))
        return offset == last_offset and passed < REPEAT_SECONDS

    def _confirm(self, offset: int) -> None:
        if offset > self._next_id + OFFSET_SLACK:
            return  # an offset from before the ids began anew
        while self.pending and (self.pending[0].id < offset or 0 < -offset < len(self.pending)):
            self.pending.popleft()

    def _batch(self, limit: int) -> list[Json]:
        replays, self._replays = self._replays, []
        alive = itertools.islice(filter(self.is_alive, self.pending), limit)
        return [update.body for update in (*replays, *alive)]

"""The queue of updates that wait for the bot, and long polling on it."""

import asyncio
import contextlib
import itertools
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from .errors import Json, conflict

TAP_LIFETIME = 150
UPDATE_LIFETIME = 24 * 3600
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
        self._ids = itertools.count(first_id)
        self._replays: list[Update] = []
        self._poll: asyncio.Future[str | None] | None = None

    def push(self, kind: str, chat_id: int, payload: Json) -> int | None:
        """Queue an update and return its id, or None if the bot has not asked for this kind."""
        if kind not in self.allowed if self.allowed else kind == "chat_member":
            return None
        update_id = next(self._ids)
        expires = self._clock() + (TAP_LIFETIME if kind == "callback_query" else UPDATE_LIFETIME)
        update = Update(update_id, kind, chat_id, {"update_id": update_id, kind: payload}, expires)
        self.pending.append(update)
        self.recent.append(update)
        self._announce(update)
        return update_id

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

    def _confirm(self, offset: int) -> None:
        while self.pending and (self.pending[0].id < offset or 0 < -offset < len(self.pending)):
            self.pending.popleft()

    def _batch(self, limit: int) -> list[Json]:
        replays, self._replays = self._replays, []
        alive = itertools.islice(filter(self.is_alive, self.pending), limit)
        return [update.body for update in (*replays, *alive)]

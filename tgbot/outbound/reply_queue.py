"""Answers and menus on their way to a chat: in order, merged, and never making a handler wait its turn.

They live in memory only. Whatever must survive a restart goes through the outbox.
"""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable, Hashable
from typing import Any, Generic, TypeVar

from tgbot.outbound.calls import Address
from tgbot.outbound.failures import ApiCallError, ApiFailure

log = logging.getLogger(__name__)
T = TypeVar("T")

LONGEST_QUEUE = 20
OUTAGE_ATTEMPTS, OUTAGE_SECONDS = 4, 0.5
# How long a handler may wait to hear whether Telegram took a message.
PATIENCE_SECONDS = 1


class QueuedReply(Generic[T]):
    def __init__(self, work: Callable[[], Awaitable[T]], replaces: Hashable) -> None:
        self.work = work
        self.replaces = replaces
        self.outages = 0
        self.heard = asyncio.Event()
        self.finished = False
        self.result: T | None = None

    async def outcome(self, if_queued: T) -> T | None:
        """The work's result, None if it was refused, or `if_queued` as soon as it has to wait."""
        timer = asyncio.get_running_loop().call_later(PATIENCE_SECONDS, self.heard.set)
        await self.heard.wait()
        timer.cancel()
        return self.result if self.finished else if_queued

    def finish(self, result: T | None) -> None:
        self.finished, self.result = True, result
        self.heard.set()


class ReplyQueue:
    def __init__(self) -> None:
        self._queues: dict[Address, deque[QueuedReply[Any]]] = {}
        self._resting: set[Address] = set()
        self.runners: set[asyncio.Task[None]] = set()

    def add(self, to: Address, work: Callable[[], Awaitable[T]], replaces: Hashable = None) -> QueuedReply[T]:
        """A waiting errand with the same `replaces` is dropped in favour of this one."""
        errand = QueuedReply(work, replaces)
        if to not in self._queues:
            self._queues[to] = deque()
            runner = asyncio.create_task(self._run(to))
            self.runners.add(runner)
            runner.add_done_callback(self.runners.discard)
        queue = self._queues[to]
        for outdated in [old for old in queue if replaces is not None and old.replaces == replaces]:
            queue.remove(outdated)
            outdated.heard.set()
        if len(queue) >= LONGEST_QUEUE:
            log.warning("Chat %s: too many answers are waiting; the oldest is dropped", to.chat_id)
            queue.popleft().finish(None)
        if to in self._resting:
            errand.heard.set()
        queue.append(errand)
        return errand

    async def _run(self, to: Address) -> None:
        queue = self._queues[to]
        try:
            while queue:
                errand = queue.popleft()
                if wait := await self._try(to, errand):
                    await self._rest(to, errand, wait)
        finally:
            del self._queues[to]

    async def _try(self, to: Address, errand: QueuedReply[Any]) -> float:
        """Returns how long to wait before trying again, or 0 when the errand is over."""
        result = None
        try:
            result = await errand.work()
        except ApiCallError as error:
            if error.refusal is ApiFailure.FLOOD:
                return error.wait
            if error.refusal is ApiFailure.OUTAGE and errand.outages < OUTAGE_ATTEMPTS:
                errand.outages += 1
                return OUTAGE_SECONDS * errand.outages**2
            log.info("Chat %s: an answer was not delivered: %s", to.chat_id, error)
        except Exception:
            log.exception("Chat %s: an answer could not be sent", to.chat_id)
        errand.finish(result)
        return 0

    async def _rest(self, to: Address, errand: QueuedReply[Any], seconds: float) -> None:
        queue = self._queues[to]
        for waiting in (errand, *queue):
            waiting.heard.set()
        if errand.replaces is None or all(later.replaces != errand.replaces for later in queue):
            queue.appendleft(errand)
        self._resting.add(to)
        await asyncio.sleep(seconds)
        self._resting.discard(to)

"""Replies and menus on their way to a chat: merged, each person's in order, and never holding up a handler.

They live in memory only. Whatever must survive a restart goes through the outbox.
"""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Hashable
from typing import Any, Generic, TypeVar

from tgbot.outbound.calls import Address
from tgbot.outbound.failures import ApiCallError, ApiFailure

log = logging.getLogger(__name__)
T = TypeVar("T")

LONGEST_QUEUE = 20
# In a group, the talk has moved on by then.
STALE_SECONDS = 30
OUTAGE_ATTEMPTS, OUTAGE_SECONDS = 4, 0.5
# How long a handler may wait to hear whether Telegram took a message.
PATIENCE_SECONDS = 1


class QueuedReply(Generic[T]):
    def __init__(self, send: Callable[[], Awaitable[T]], replaces: Hashable, asker: int | None) -> None:
        self.send = send
        self.replaces = replaces
        self.asker = asker
        self.queued_at = time.monotonic()
        self.outages = 0
        self.tried = asyncio.Event()
        self.finished = False
        self.result: T | None = None

    @property
    def stale(self) -> bool:
        return self.asker is not None and time.monotonic() - self.queued_at > STALE_SECONDS

    async def outcome(self, if_queued: T) -> T | None:
        """The result of sending, None if it was refused, or `if_queued` as soon as it has to wait."""
        timer = asyncio.get_running_loop().call_later(PATIENCE_SECONDS, self.tried.set)
        await self.tried.wait()
        timer.cancel()
        return self.result if self.finished else if_queued

    def finish(self, result: T | None) -> None:
        self.finished, self.result = True, result
        self.tried.set()


class ReplyQueue:
    def __init__(self) -> None:
        self._queues: dict[Address, list[QueuedReply[Any]]] = {}
        self._backing_off: set[Address] = set()
        self.runners: set[asyncio.Task[None]] = set()

    def add(
        self,
        to: Address,
        send: Callable[[], Awaitable[T]],
        replaces: Hashable = None,
        asker: int | None = None,
    ) -> QueuedReply[T]:
        """A waiting reply with the same `replaces` is dropped in favour of this one.

        `asker` is for a group: whoever asks for least goes first, and stale replies are dropped.
        """
        reply = QueuedReply(send, replaces, asker)
        if to not in self._queues:
            self._queues[to] = []
            runner = asyncio.create_task(self._run(to))
            self.runners.add(runner)
            runner.add_done_callback(self.runners.discard)
        queue = self._queues[to]
        for outdated in [old for old in queue if replaces is not None and old.replaces == replaces]:
            queue.remove(outdated)
            outdated.tried.set()
        if len(queue) >= LONGEST_QUEUE:
            log.info("Chat %s: too many replies are waiting, and one is dropped", to.chat_id)
            _pop(queue, max).finish(None)
        if to in self._backing_off:
            reply.tried.set()
        queue.append(reply)
        return reply

    async def _run(self, to: Address) -> None:
        queue = self._queues[to]
        try:
            while queue:
                reply = _pop(queue, min)
                if reply.stale:
                    reply.finish(None)
                elif wait := await self._try(to, reply):
                    await self._back_off(to, reply, wait)
        finally:
            del self._queues[to]

    async def _try(self, to: Address, reply: QueuedReply[Any]) -> float:
        """Returns how long to wait before trying again, or 0 when the reply is sent or given up."""
        result = None
        try:
            result = await reply.send()
        except ApiCallError as error:
            if error.failure is ApiFailure.FLOOD:
                return error.wait
            if error.failure is ApiFailure.OUTAGE and reply.outages < OUTAGE_ATTEMPTS:
                reply.outages += 1
                return OUTAGE_SECONDS * reply.outages**2
            log.info("Chat %s: a reply was not delivered: %s", to.chat_id, error)
        except Exception:
            log.exception("Chat %s: a reply could not be sent", to.chat_id)
        reply.finish(result)
        return 0

    async def _back_off(self, to: Address, reply: QueuedReply[Any], seconds: float) -> None:
        queue = self._queues[to]
        for waiting in (reply, *queue):
            waiting.tried.set()
        if reply.replaces is None or all(later.replaces != reply.replaces for later in queue):
            queue.insert(0, reply)
        self._backing_off.add(to)
        await asyncio.sleep(seconds)
        self._backing_off.discard(to)


def _pop(queue: list[QueuedReply[Any]], extreme: Callable[..., int]) -> QueuedReply[Any]:
    """The oldest reply to whoever has the fewest waiting (`min`), or the most (`max`)."""
    waiting = Counter(reply.asker for reply in queue)
    return queue.pop(extreme(range(len(queue)), key=lambda index: waiting[queue[index].asker]))

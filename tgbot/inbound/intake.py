"""Updates on their way to the handlers: stored first, then side by side, but each person's in order."""

import asyncio
import json
import logging
import time
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple, TypeVar

from engine.campaigns.errors import Unavailable
from engine.campaigns.service.inbox import Arrival, Inbox
from tgbot.inbound.envelope import Envelope, UpdateKind, envelope
from tgbot.inbound.handling import DATABASE_PAUSE, TAP_PATIENCE, Handling
from tgbot.inbound.limits import Limits
from tgbot.runtime.database_thread import DatabaseThread

log = logging.getLogger(__name__)
T = TypeVar("T")

# With this many in hand, the rest wait at Telegram.
MOST_IN_HAND = 2000
# Beside other processes: how long a hold on an update lasts, and how often it is renewed.
LEASE_SECONDS, RENEWAL_SECONDS = 6, 1
GLANCE_SECONDS = 0.03
# After a crash, new updates wait at most this long for the suspects to be tried.
TRIALS_SECONDS = 2


class Queued(NamedTuple):
    """A `suspect` was in hand when a process died. If it was `on_trial` then, it was the cause."""

    envelope: Envelope
    arrived: float
    suspect: bool = False
    on_trial: bool = False


class Intake:
    """`alone` means that no other process takes updates. `runners` has a task for each person served."""

    def __init__(
        self, inbox: Inbox, db_thread: DatabaseThread, handling: Handling, limits: Limits, alone: bool
    ) -> None:
        self._inbox, self._db_thread, self._handling = inbox, db_thread, handling
        self._limits, self._alone = limits, alone
        self.kinds = handling.kinds
        self.runners: set[asyncio.Task[None]] = set()
        self.in_hand: set[int] = set()
        self._queues: dict[int, dict[int, Queued]] = {}
        self._trial = asyncio.Lock()
        # Taps that were called failed. Their ids go in with the next updates, which a replay could undo.
        self._given_up: set[int] = set()

    async def accept(self, updates: Sequence[dict[str, Any]]) -> None:
        """Once this returns, the updates may be confirmed to Telegram. It waits for no handler."""
        arrived = time.monotonic()
        while len(self.in_hand) >= MOST_IN_HAND:  # noqa: ASYNC110
            await asyncio.sleep(GLANCE_SECONDS)
        by_id = {each.id: each for each in map(envelope, updates) if each.kind is not UpdateKind.OVERHEARD}
        envelopes = [each for id, each in by_id.items() if id not in self.in_hand]
        allowed = self._allowed(envelopes)
        new = await self._store(envelopes, allowed, arrived)
        for each in envelopes:
            if each.id in new and each.id in allowed:
                self._enqueue(Queued(each, arrived))
            elif each.id in new and (each.kind is UpdateKind.TAP or self._limits.should_warn(each.author)):
                await self._handling.slow_down(each)
        if self._alone and allowed - new:
            # A commit whose answer was lost has stored them, and its second try took them for replays.
            await self._adopt()

    async def recover(self) -> None:
        """At the start: takes up what the last process left."""
        await self._adopt()
        if self.runners:
            await asyncio.wait(self.runners, timeout=TRIALS_SECONDS)

    async def keep_adopting(self) -> None:
        """Beside other processes: holds on to the updates in hand, and takes over those of the dead."""
        while True:
            await asyncio.sleep(RENEWAL_SECONDS)
            await self._adopt()

    async def release(self) -> None:
        """At the end, once the runners have been stopped."""
        if self.in_hand:
            with suppress(Unavailable):
                await self._db_thread.run(self._inbox.release, tuple(self.in_hand))

    def _allowed(self, envelopes: Sequence[Envelope]) -> set[int]:
        allowed, ahead = set(), Counter[int]()
        for each in envelopes:
            if self._limits.allows(each, len(self._queues.get(each.author, ())) + ahead[each.author]):
                allowed.add(each.id)
                ahead[each.author] += 1
        return allowed

    async def _store(self, envelopes: Sequence[Envelope], allowed: set[int], arrived: float) -> set[int]:
        """Returns the new ids. Taps that wait too long for the database are taken out of `allowed`."""
        while envelopes:
            arrivals = [
                Arrival(each.id, each.author, json.dumps(each.raw) if each.id in allowed else None)
                for each in envelopes
            ]
            given_up = set(self._given_up)
            try:
                new = await self._db_thread.run(
                    self._inbox.admit, [*(Arrival(id, 0, None) for id in given_up), *arrivals]
                )
            except Unavailable as error:
                log.warning("Updates wait: %s", error)
            else:
                self._given_up -= given_up
                return new - given_up
            if time.monotonic() - arrived > TAP_PATIENCE:
                for each in envelopes:
                    if each.kind is UpdateKind.TAP and each.id not in self._given_up:
                        self._given_up.add(each.id)
                        await self._handling.apologise(each)
                allowed -= self._given_up
                if not allowed:
                    break
            await asyncio.sleep(DATABASE_PAUSE)
        return set()

    async def _adopt(self) -> None:
        """Only a person's first update can have begun. Those behind it are suspects too, except for taps."""
        lease = None if self._alone else LEASE_SECONDS
        orphans = await self._insist(partial(self._inbox.adopt, frozenset(self.in_hand), lease))
        adopted, authors = [], set()
        for orphan in orphans:
            each = envelope(json.loads(orphan.body or ""))
            suspect = each.author not in authors or each.kind is not UpdateKind.TAP
            authors.add(each.author)
            adopted.append(Queued(each, time.monotonic(), suspect, orphan.on_trial))
        # Taps are quick and people are waiting for them, so their trials come first.
        for queued in sorted(adopted, key=lambda queued: queued.envelope.kind is not UpdateKind.TAP):
            if queued.envelope.id not in self.in_hand:
                self._enqueue(queued)

    def _enqueue(self, queued: Queued) -> None:
        id, author = queued.envelope.id, queued.envelope.author
        self.in_hand.add(id)
        if author not in self._queues:
            self._queues[author] = {}
            runner = asyncio.create_task(self._serve(author))
            self.runners.add(runner)
            runner.add_done_callback(self.runners.discard)
        self._queues[author][id] = queued

    async def _serve(self, author: int) -> None:
        queue = self._queues[author]
        while queue:
            id = min(queue)
            if self._alone or await self._insist(partial(self._inbox.is_next, id, author)):
                try:
                    await self._handle(queue[id])
                except Exception:
                    log.exception("Update %s could not be handled", id)
                    await self._insist(partial(self._inbox.finish, id))
                del queue[id]
                self.in_hand.discard(id)
            else:
                await asyncio.sleep(GLANCE_SECONDS)
        del self._queues[author]

    async def _handle(self, queued: Queued) -> None:
        if queued.on_trial:
            await self._handling.set_aside(queued.envelope)
        elif queued.suspect:
            # One at a time, so that a second crash is blamed on no other suspect.
            async with self._trial:
                await self._insist(partial(self._inbox.put_on_trial, queued.envelope.id))
                await self._handling.handle(queued.envelope, time.monotonic())
        else:
            await self._handling.handle(queued.envelope, queued.arrived)

    async def _insist(self, call: Callable[[], T]) -> T:
        while True:
            try:
                return await self._db_thread.commit(call)
            except Unavailable as error:
                log.debug("Updates wait: %s", error)
                await asyncio.sleep(DATABASE_PAUSE)

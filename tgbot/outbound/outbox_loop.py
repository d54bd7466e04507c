"""Drains the outbox: many chats at once, and each chat in order."""

import asyncio
import contextlib
import logging
from dataclasses import replace
from functools import partial

from engine.campaigns.errors import Unavailable
from engine.campaigns.records import Posting
from engine.campaigns.service.campaigns import Campaigns
from engine.startup.settings import SetupError
from tgbot.outbound.client import TOKEN_REFUSED
from tgbot.outbound.delivery import Delivery, Settlement
from tgbot.runtime.database_thread import DatabaseThread

log = logging.getLogger(__name__)

IN_FLIGHT, PER_CLAIM = 40, 10
# The outbox is read at least this often, in case a wake-up was lost, and at most this often.
LONGEST_SLEEP, SHORTEST_SLEEP = 1.0, 0.005
# A sender with no rivals renews its leases as they run out. Short ones let the next start go on at once.
LONE_LEASE, SHARED_LEASE = 3, 60


class OutboxLoop:
    def __init__(self, campaigns: Campaigns, delivery: Delivery, alone: bool) -> None:
        self._campaigns = campaigns
        self._delivery = delivery
        self._lease = LONE_LEASE if alone else SHARED_LEASE
        self._db_thread = DatabaseThread(campaigns)
        self._held: dict[int, tuple[Posting, asyncio.Task[Settlement]]] = {}
        self._woken = asyncio.Event()
        self._stopping = False

    @property
    def busy(self) -> bool:
        return bool(self._held)

    def wake(self) -> None:
        self._woken.set()

    def stop(self) -> None:
        """`run` returns once the postings in hand are settled."""
        self._stopping = True
        self.wake()

    async def run(self) -> None:
        try:
            while self._held or not self._stopping:
                self._woken.clear()
                try:
                    await self._settle()
                    await self._sleep(await self._claim())
                except Unavailable as error:
                    log.warning("The outbox waits: %s", error)
                    await asyncio.sleep(LONGEST_SLEEP)
                if self._delivery.token_refused:
                    raise SetupError(TOKEN_REFUSED)
        finally:
            for _, attempt in self._held.values():
                attempt.cancel()
            await self._db_thread.close()

    async def _settle(self) -> None:
        over = [(posting, attempt.result()) for posting, attempt in self._held.values() if attempt.done()]
        if not over:
            return
        calls = [partial(settlement, posting) for posting, settlement in over]
        results = await self._db_thread.alone(partial(self._campaigns.together, calls))
        for (posting, _), result in zip(over, results, strict=True):
            if isinstance(result, Unavailable):
                raise result  # the rest stay in hand, so that nothing is sent twice
            if result is not None:
                log.error(
                    "campaign %s: its %s is unsettled", posting.campaign.id, posting.kind, exc_info=result
                )
            del self._held[posting.id]

    async def _claim(self) -> float:
        """Returns the seconds until there may be more."""
        room = min(IN_FLIGHT - len(self._held), PER_CLAIM)
        if self._stopping or room <= 0:
            return LONGEST_SLEEP if self._held else 0
        postings, wait = await self._db_thread.alone(partial(self._fetch, room))
        for posting in postings:
            self._take(posting)
        return wait

    def _fetch(self, room: int) -> tuple[list[Posting], float]:
        outbox = self._campaigns.outbox
        next_at = outbox.next_at()
        wait = LONGEST_SLEEP if next_at is None else next_at - self._campaigns.now()
        return ([], wait) if wait > 0 else (outbox.claim(room, self._lease), 0)

    def _take(self, posting: Posting) -> None:
        if held := self._held.get(posting.id):
            earlier, attempt = held
            if _subject(earlier) == _subject(posting):
                self._held[posting.id] = replace(earlier, lease=posting.lease), attempt
            return  # or else the id has passed to another job, which comes round again after its lease
        attempt = asyncio.create_task(self._delivery.attempt(posting))
        attempt.add_done_callback(lambda _: self.wake())
        self._held[posting.id] = posting, attempt

    async def _sleep(self, seconds: float) -> None:
        await asyncio.sleep(SHORTEST_SLEEP)
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(min(seconds, LONGEST_SLEEP) - SHORTEST_SLEEP):
                await self._woken.wait()


def _subject(posting: Posting) -> tuple[object, ...]:
    """A board turns into a report when its phase closes, and is still the same job."""
    kind = "board" if posting.kind == "report" else posting.kind
    return posting.campaign.id, posting.chat_id, kind, posting.key, posting.message_id

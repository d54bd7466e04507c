"""Drains the outbox: many chats at once, and each chat in order."""

import asyncio
import contextlib
import logging
from collections import Counter
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from engine.campaigns.errors import Unavailable
from engine.campaigns.outbox.queries import Lane
from engine.campaigns.records import Posting
from engine.campaigns.service.campaigns import Campaigns
from engine.startup.settings import SetupError
from tgbot.outbound.client import TOKEN_REFUSED
from tgbot.outbound.delivery import Delivery, Settlement
from tgbot.runtime.database_thread import DatabaseThread

log = logging.getLogger(__name__)

IN_FLIGHT_PER_LANE, PER_CLAIM = 20, 10
# The outbox is read at least this often, in case a wake-up was lost, and at most this often.
LONGEST_SLEEP, SHORTEST_SLEEP = 1.0, 0.005
# A sender with no rivals renews its leases as they run out. Short ones let the next start go on at once.
LONE_LEASE, SHARED_LEASE = 3, 60


class _InFlight(NamedTuple):
    posting: Posting
    lane: Lane
    attempt: asyncio.Task[Settlement]


class OutboxLoop:
    def __init__(self, campaigns: Campaigns, delivery: Delivery, alone: bool) -> None:
        self._campaigns = campaigns
        self._delivery = delivery
        self._lease = LONE_LEASE if alone else SHARED_LEASE
        self._db_thread = DatabaseThread(campaigns)
        self._held: dict[int, _InFlight] = {}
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
            for held in self._held.values():
                held.attempt.cancel()
            await self._db_thread.close()

    async def _settle(self) -> None:
        over = [(posting, attempt.result()) for posting, _, attempt in self._held.values() if attempt.done()]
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
        if self._stopping:
            return LONGEST_SLEEP if self._held else 0
        held = Counter(each.lane for each in self._held.values())
        rooms = {lane: min(IN_FLIGHT_PER_LANE - held[lane], PER_CLAIM) for lane in Lane}
        postings, wait = await self._db_thread.alone(partial(self._fetch, rooms))
        for posting, lane in postings:
            self._take(posting, lane)
        return wait

    def _fetch(self, rooms: dict[Lane, int]) -> tuple[list[tuple[Posting, Lane]], float]:
        """If only a full lane has more, the end of an attempt wakes the loop."""
        outbox = self._campaigns.outbox
        next_at = outbox.next_at()
        wait = LONGEST_SLEEP if next_at is None else next_at - self._campaigns.now()
        if wait > 0:
            return [], wait
        postings = [
            (each, lane) for lane, room in rooms.items() for each in outbox.claim(room, self._lease, [lane])
        ]
        return postings, 0 if postings or all(rooms.values()) else LONGEST_SLEEP

    def _take(self, posting: Posting, lane: Lane) -> None:
        if held := self._held.get(posting.id):
            if _subject(held.posting) == _subject(posting):
                self._held[posting.id] = held._replace(posting=replace(held.posting, lease=posting.lease))
            return  # or else the id has passed to another job, which comes round again after its lease
        attempt = asyncio.create_task(self._delivery.attempt(posting, lane))
        attempt.add_done_callback(lambda _: self.wake())
        self._held[posting.id] = _InFlight(posting, lane, attempt)

    async def _sleep(self, seconds: float) -> None:
        await asyncio.sleep(SHORTEST_SLEEP)
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(min(seconds, LONGEST_SLEEP) - SHORTEST_SLEEP):
                await self._woken.wait()


def _subject(posting: Posting) -> tuple[object, ...]:
    """A board turns into a report when its phase closes, and is still the same job."""
    kind = "board" if posting.kind == "report" else posting.kind
    return posting.campaign.id, posting.chat_id, kind, posting.key, posting.message_id

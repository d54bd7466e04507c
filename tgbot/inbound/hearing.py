"""Keeps the record of the moment up to which the bot has heard its players. No deadline passes beyond it."""

import asyncio
import logging
import time
from functools import partial

from engine.campaigns.errors import Unavailable
from engine.campaigns.service.campaigns import Campaigns
from tgbot.runtime.database_thread import DatabaseThread

log = logging.getLogger(__name__)

# A line that hangs looks like an idle one, so only an answer from Telegram is proof. It is asked for every
# second while people play or a deadline is near, and otherwise just often enough to time an outage.
BUSY_SECONDS, IDLE_SECONDS = 1, 5
# Telegram may hold a repeated poll for three seconds, however short a one was asked for.
SHORTEST_HOLD, SLACK_SECONDS = 3, 2
RECORD_SECONDS = 0.2


class Hearing:
    """Moments are by `time.monotonic`. A bot starts cut off, since nobody may have listened before it."""

    def __init__(self, campaigns: Campaigns, db_thread: DatabaseThread) -> None:
        self._campaigns, self._db_thread = campaigns, db_thread
        self._cut = True
        self._answered_at = self._busy_until = time.monotonic()
        self._upto = 0.0
        self._news = asyncio.Event()

    @property
    def interval(self) -> int:
        """In how many seconds the next proof is wanted."""
        return BUSY_SECONDS if time.monotonic() <= self._busy_until else IDLE_SECONDS

    def stir(self) -> None:
        """Something has happened that may set a deadline, even a second away."""
        self._busy_until = time.monotonic() + IDLE_SECONDS

    def cut_off(self) -> None:
        self._cut = True

    async def in_touch(self, interval: float = 0) -> None:
        """Telegram has answered. An outage is recorded here, before the updates that waited it out."""
        now = time.monotonic()
        self._cut |= now - self._answered_at > max(interval, SHORTEST_HOLD) + SLACK_SECONDS
        self._answered_at = now
        if self._cut:
            self.stir()
            self._cut = not await self._record(self._campaigns.now(), cut=True)

    def heard(self, upto: float) -> None:
        """All that was sent before this moment is stored."""
        self._upto = self._campaigns.now() - (time.monotonic() - upto)
        self._news.set()

    async def run(self) -> None:
        while await self._news.wait():
            self._news.clear()
            if not self._cut:
                await self._record(self._upto, cut=False)
            await asyncio.sleep(RECORD_SECONDS)

    async def _record(self, upto: float, cut: bool) -> bool:
        try:
            next_due = await self._db_thread.alone(partial(self._campaigns.health.heard, upto, cut))
        except Unavailable as error:
            log.debug("No heartbeat: %s", error)
            self._cut = True
            return False
        if next_due is not None and next_due - upto < 2 * IDLE_SECONDS:
            self.stir()
        return True

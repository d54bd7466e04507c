"""Long polling that confirms an update only once it has been handled."""

import asyncio
import logging
from typing import Any

from aiogram import Bot
from aiogram.exceptions import AiogramError, ClientDecodeError, TelegramConflictError

from engine.startup.settings import SetupError
from tgbot.inbound.intake import Intake
from tgbot.outbound.client import TOKEN_REFUSED, GetRawUpdates, read_update
from tgbot.outbound.failures import ApiFailure, understand

log = logging.getLogger(__name__)

POLL_SECONDS, POLL_GRACE = 20, 10
# Telegram repeats an unconfirmed update at once, so while one is in hand we look for others only this often.
FIRST_GLANCE, LONGEST_GLANCE = 0.02, 0.5
# Reading the repeats takes time from handling them, so the more there are, the rarer the glance.
GLANCE_EACH = 0.003
FIRST_PAUSE, LONGEST_PAUSE = 0.25, 10.0


class Poller:
    def __init__(self, bot: Bot, intake: Intake) -> None:
        self._bot = bot
        self._intake = intake
        self._unconfirmed: dict[int, asyncio.Future[None]] = {}
        self._glance = FIRST_GLANCE
        self.failing = False

    async def run(self) -> None:
        pause = FIRST_PAUSE
        while True:
            try:
                await self._poll()
            except AiogramError as error:
                self.failing = True
                await asyncio.sleep(self._excuse(error, pause))
                pause = min(2 * pause, LONGEST_PAUSE)
            else:
                if self.failing:
                    log.info("Telegram answers again")
                pause, self.failing = FIRST_PAUSE, False

    async def confirm(self) -> None:
        """On the way out: spare the next start a replay of what is already done."""
        if (offset := self._offset()) is not None:
            try:
                await self._bot.get_updates(offset, limit=1, timeout=0, request_timeout=2)
            except AiogramError as error:
                log.info("The last updates were not confirmed: %s", understand(error))

    async def _poll(self) -> None:
        updates = await self._fetch()
        news = any(id_ not in self._unconfirmed for id_ in updates)
        self._glance = FIRST_GLANCE if news else min(1.2 * self._glance, LONGEST_GLANCE)
        # Nothing is kept once confirmed: after an idle week Telegram's ids start anew, possibly lower.
        in_hand = {id_: work for id_, work in self._unconfirmed.items() if not work.done()}
        self._unconfirmed = in_hand | {id_: self._accept(id_, raw) for id_, raw in updates.items()}
        if waiting := [work for work in self._unconfirmed.values() if not work.done()]:
            await asyncio.wait(waiting, timeout=max(self._glance, GLANCE_EACH * len(waiting)))

    async def _fetch(self) -> dict[int, dict[str, Any]]:
        """By id, and unread: most of those that come during a rush are repeats."""
        asking = GetRawUpdates(
            offset=self._offset(),
            timeout=0 if self.failing else POLL_SECONDS,
            allowed_updates=self._intake.kinds,
        )
        answer = await self._bot(asking, POLL_SECONDS + POLL_GRACE)
        updates = {
            id_: raw for raw in answer if isinstance(raw, dict) and type(id_ := raw.get("update_id")) is int
        }
        if answer and not updates:
            # These cannot be confirmed, and asking again at once would spin.
            raise ClientDecodeError("The updates have no ids", KeyError("update_id"), None)
        return updates

    def _accept(self, id_: int, raw: dict[str, Any]) -> asyncio.Future[None]:
        known = self._unconfirmed.get(id_)
        return known if known and not known.cancelled() else self._intake.accept(read_update(self._bot, raw))

    def _offset(self) -> int | None:
        if not self._unconfirmed:
            return None
        unfinished = (id_ for id_, work in self._unconfirmed.items() if not work.done() or work.cancelled())
        return min(unfinished, default=max(self._unconfirmed) + 1)

    def _excuse(self, error: AiogramError, pause: float) -> float:
        refused = understand(error)
        if refused.refusal is ApiFailure.UNAUTHORIZED:
            raise SetupError(TOKEN_REFUSED) from None
        hint = (
            " Another copy of the bot is using this token."
            if isinstance(error, TelegramConflictError)
            else ""
        )
        log.warning(
            "No updates from Telegram: %s.%s Trying again in %g s", refused, hint, refused.wait or pause
        )
        return refused.wait or pause

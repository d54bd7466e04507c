"""Long polling that confirms an update once it is stored, and so never waits for a handler."""

import asyncio
import logging
import time

from aiogram import Bot
from aiogram.exceptions import AiogramError, ClientDecodeError, TelegramConflictError

from engine.startup.settings import SetupError
from tgbot.inbound.envelope import has_id
from tgbot.inbound.hearing import Hearing
from tgbot.inbound.intake import Intake
from tgbot.outbound.client import TOKEN_REFUSED, GetRawUpdates
from tgbot.outbound.failures import ApiFailure, classify

log = logging.getLogger(__name__)

POLL_GRACE, FULL_BATCH = 7, 100
# A poll that repeats the last one's offset within half a second gets at most one update.
REPEAT_SECONDS = 0.6
FIRST_PAUSE, LONGEST_PAUSE = REPEAT_SECONDS, 5.0


class Poller:
    def __init__(self, bot: Bot, intake: Intake, hearing: Hearing) -> None:
        self._bot, self._intake, self._hearing = bot, intake, hearing
        self._offset: int | None = None

    async def run(self) -> None:
        pause, failing = FIRST_PAUSE, False
        while True:
            try:
                await self._poll()
            except AiogramError as error:
                self._hearing.cut_off()
                await asyncio.sleep(_excuse(error, pause))
                pause, failing = min(2 * pause, LONGEST_PAUSE), True
            else:
                if failing:
                    log.info("Telegram answers again")
                pause, failing = FIRST_PAUSE, False

    async def _poll(self) -> None:
        seconds, asked = self._hearing.interval, time.monotonic()
        asking = GetRawUpdates(offset=self._offset, timeout=seconds, allowed_updates=self._intake.kinds)
        answer = await self._bot(asking, seconds + POLL_GRACE)
        updates = list(filter(has_id, answer))
        if answer and not updates:
            # These cannot be confirmed, and asking again at once would spin.
            raise ClientDecodeError("The updates have no ids", KeyError("update_id"), None)
        await self._hearing.in_touch(seconds)
        if updates:
            self._hearing.stir()
            await self._intake.accept(updates)
        if len(answer) < FULL_BATCH:
            # An answer may have been long on its way. It proves only what the server must have waited for.
            self._hearing.heard(asked if updates else min(asked + seconds, time.monotonic()))
        # No offset is kept once confirmed: after an idle week Telegram's ids start anew, possibly lower.
        last, self._offset = self._offset, max((raw["update_id"] + 1 for raw in updates), default=None)
        if self._offset == last:
            await asyncio.sleep(asked + REPEAT_SECONDS - time.monotonic())


def _excuse(error: AiogramError, pause: float) -> float:
    refused = classify(error)
    if refused.failure is ApiFailure.UNAUTHORIZED:
        raise SetupError(TOKEN_REFUSED) from None
    hint = " Another copy of the bot is using this token." if isinstance(error, TelegramConflictError) else ""
    log.warning("No updates from Telegram: %s.%s Trying again in %g s", refused, hint, refused.wait or pause)
    return refused.wait or pause

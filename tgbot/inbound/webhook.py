"""A webhook that answers an update once it is stored, and asks Telegram whether any are held up."""

import asyncio
import hmac
import json
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import datetime
from typing import NamedTuple

from aiogram import Bot
from aiogram.exceptions import AiogramError
from aiogram.types import WebhookInfo
from aiohttp import web

from engine.startup.settings import Settings, SetupError
from tgbot.inbound.envelope import has_id
from tgbot.inbound.hearing import BUSY_SECONDS, IDLE_SECONDS, Hearing
from tgbot.inbound.intake import Intake
from tgbot.outbound.client import TOKEN_REFUSED, insist
from tgbot.outbound.failures import ApiFailure, classify
from tgbot.runtime.serving import serving

log = logging.getLogger(__name__)

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
PROBE_PATIENCE = 5


class Backlog(NamedTuple):
    """What waited at Telegram at the moment `at` is all here once `cleared_by` updates have come."""

    at: float
    cleared_by: int


class Webhook:
    def __init__(self, bot: Bot, intake: Intake, hearing: Hearing, settings: Settings) -> None:
        assert settings.webhook_url and settings.webhook_secret
        self._bot, self._intake, self._hearing, self._settings = bot, intake, hearing, settings
        self._url, self._secret = settings.webhook_url, settings.webhook_secret.get_secret_value()
        self._received = 0
        self._backlog: Backlog | None = None
        self._last_error: datetime | None = None
        # How many updates had come before Telegram's latest failure to call.
        self._failed_after = -1
        self._trouble = ""

    @asynccontextmanager
    async def listening(self) -> AsyncIterator[None]:
        """Any path is served, since a proxy in front may rewrite it. The hook stays set after we stop."""
        bot, settings, routes = self._bot, self._settings, [web.post("/{path:.*}", self._receive)]
        async with serving(routes, settings.webhook_host, settings.webhook_port, "WEBHOOK"):
            await insist(
                lambda: bot.set_webhook(
                    self._url, allowed_updates=self._intake.kinds, secret_token=self._secret
                ),
                settings,
                "WEBHOOK_URL",
            )
            # Calls that failed while no bot ran say nothing of the way to this one.
            self._last_error = (await insist(bot.get_webhook_info, settings, "WEBHOOK_URL")).last_error_date
            yield

    async def keep_probing(self) -> None:
        asked, received = time.monotonic(), 0
        while True:
            await asyncio.sleep(BUSY_SECONDS)
            rest = time.monotonic() - asked
            if rest < self._hearing.interval:
                continue
            asked, earlier, received = time.monotonic(), received, self._received
            try:
                info = await self._bot.get_webhook_info(request_timeout=PROBE_PATIENCE)
            except AiogramError as error:
                refused = classify(error)
                if refused.failure is ApiFailure.UNAUTHORIZED:
                    raise SetupError(TOKEN_REFUSED) from None
                self._cut_off(str(refused))
                await asyncio.sleep(refused.wait)
            else:
                await self._weigh(info, asked, min(rest, IDLE_SECONDS), earlier)

    async def _weigh(self, info: WebhookInfo, asked: float, rest: float, received_earlier: int) -> None:
        if info.last_error_date and info.last_error_date != self._last_error:
            self._last_error, self._failed_after = info.last_error_date, received_earlier
        # Taps that Telegram gives up on leave its queue, so an empty one does not clear a failure.
        if not info.url or self._failed_after == self._received:
            self._backlog = None
            self._cut_off(info.last_error_message or "the webhook has been removed")
            return
        backlog = self._backlog
        if not info.pending_update_count:
            proved, self._backlog = asked, None
        elif backlog is None or self._received >= backlog.cleared_by:
            self._backlog = Backlog(asked, self._received + info.pending_update_count)
            if backlog is None:
                return
            proved = backlog.at
        else:
            return
        if self._trouble:
            log.info("Telegram reaches the webhook again")
            self._trouble = ""
        await self._hearing.in_touch(rest)
        self._hearing.heard(proved)

    def _cut_off(self, trouble: str) -> None:
        self._hearing.cut_off()
        if trouble != self._trouble:
            log.warning("No updates from Telegram: %s. Deadlines wait", trouble)
        self._trouble = trouble

    async def _receive(self, request: web.Request) -> web.Response:
        offered = request.headers.get(SECRET_HEADER, "").encode(errors="replace")
        if not hmac.compare_digest(offered, self._secret.encode()):
            raise web.HTTPUnauthorized
        try:
            update = json.loads(await request.read())
        except ValueError:
            raise web.HTTPBadRequest from None
        if not has_id(update):
            raise web.HTTPBadRequest
        self._hearing.stir()
        await self._intake.accept([update])
        self._received += 1
        return web.Response()

"""A webhook that answers an update only once it has been handled."""

import asyncio
import hmac
import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiogram import Bot
from aiohttp import web

from engine.startup.settings import Settings
from tgbot.inbound.intake import Intake
from tgbot.outbound.client import insist, read_update
from tgbot.runtime.serving import serving

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"


@asynccontextmanager
async def webhook(bot: Bot, intake: Intake, settings: Settings) -> AsyncIterator[None]:
    """Any path is served, since a proxy in front may rewrite it. The hook stays set after we stop."""
    assert settings.webhook_url and settings.webhook_secret
    url, secret = settings.webhook_url, settings.webhook_secret.get_secret_value()

    async def receive(request: web.Request) -> web.Response:
        offered = request.headers.get(SECRET_HEADER, "").encode(errors="replace")
        if not hmac.compare_digest(offered, secret.encode()):
            raise web.HTTPUnauthorized
        try:
            update = read_update(bot, json.loads(await request.read()))
        except (ValueError, TypeError, KeyError):
            raise web.HTTPBadRequest from None
        work = intake.accept(update)
        await asyncio.wait([work])
        return web.Response(status=503 if work.cancelled() else 200)

    routes = [web.post("/{path:.*}", receive)]
    async with serving(routes, settings.webhook_host, settings.webhook_port, "WEBHOOK"):
        await insist(
            lambda: bot.set_webhook(url, allowed_updates=intake.kinds, secret_token=secret),
            settings,
            "WEBHOOK_URL",
        )
        yield

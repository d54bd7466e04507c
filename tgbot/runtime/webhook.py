"""A webhook that answers an update only once it has been handled."""

import asyncio
import hmac
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiogram import Bot
from aiogram.types import Update
from aiohttp import web
from pydantic import ValidationError

from tgbot.runtime.intake import Intake
from tgbot.runtime.serving import serving
from tgbot.runtime.telegram import insist
from tgbot.settings import Settings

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
            update = Update.model_validate_json(await request.read(), context={"bot": bot})
        except ValidationError:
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

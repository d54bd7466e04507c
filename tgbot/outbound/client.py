"""The client of the Bot API, and the first words with it."""

import asyncio
import json
import logging
import time
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from aiogram import Bot
from aiogram.client.default import DefaultBotProperties
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiogram.exceptions import AiogramError, ClientDecodeError, TelegramNetworkError, TelegramNotFound
from aiogram.methods import Response, TelegramMethod
from aiogram.types import Message, ResultChatMemberUnion, Update
from aiohttp_socks import ProxyConnectionError, ProxyError, ProxyTimeoutError
from pydantic import ValidationError

from engine.startup import network
from engine.startup.settings import Settings, SetupError
from tgbot.outbound.failures import ApiFailure, classify

log = logging.getLogger(__name__)
T = TypeVar("T")

TOKEN_REFUSED = "Telegram refused BOT_TOKEN. Copy it again from @BotFather (/mybots, API Token)."
REQUEST_SECONDS = 20
START_SECONDS = 8
# aiohttp-socks raises these in place of aiohttp's own errors, and so past aiogram.
PROXY_ERRORS = ProxyError, ProxyConnectionError, ProxyTimeoutError
RawUpdates = list[Any]
# pydantic holds these only weakly, and aiogram would build each again after every full collection.
_ANSWERS = (
    *(Response[bool], Response[Message], Response[Message | bool], Response[RawUpdates]),
    Response[ResultChatMemberUnion],
)


class GetRawUpdates(TelegramMethod[RawUpdates]):
    """getUpdates, with each update left for `read_update`."""

    __returning__ = RawUpdates
    __api_method__ = "getUpdates"

    offset: int | None
    timeout: int
    allowed_updates: list[str]


class _Session(AiohttpSession):
    async def make_request(self, bot: Bot, method: TelegramMethod[T], timeout: int | None = None) -> T:  # noqa: ASYNC109
        try:
            return await super().make_request(bot, method, timeout)
        except UnicodeDecodeError as error:
            raise ClientDecodeError("The answer is not text", error, None) from error
        except PROXY_ERRORS as error:
            raise TelegramNetworkError(method, f"The proxy failed: {error}") from None


def _read_answer(text: str) -> Any:
    """aiogram reports whatever is raised here as an answer that cannot be decoded."""
    answer = json.loads(text)
    if answer["result" if answer["ok"] else "description"] is None:
        raise ValueError("neither a result nor the reason for a refusal")
    _lighten(_part(answer, "result"))
    return answer


def _part(raw: Any, *path: str) -> Any:
    for key in path:
        raw = raw.get(key) if isinstance(raw, dict) else None
    return raw


def _lighten(own_message: Any) -> None:
    """Telegram echoes our buttons and formatting. Nothing reads them, and they are slow to parse."""
    if isinstance(own_message, dict):
        own_message.pop("reply_markup", None)
        own_message.pop("entities", None)


def client(settings: Settings) -> Bot:
    api = TelegramAPIServer.from_base(settings.telegram_api_url)
    proxy = settings.proxy()
    session = _Session(
        proxy.url if proxy else None, api=api, json_loads=_read_answer, timeout=REQUEST_SECONDS
    )
    return Bot(
        settings.require_token(),
        session,
        DefaultBotProperties(parse_mode="HTML", link_preview_is_disabled=True),
    )


async def greet(bot: Bot, settings: Settings, wait: bool = True) -> str:
    """Check the address and the token, and return the bot's username."""
    await insist(lambda: bot.get_me(request_timeout=START_SECONDS), settings, "TELEGRAM_API_URL", wait)
    me = await insist(bot.me, settings, "TELEGRAM_API_URL", wait)  # aiogram keeps this answer for its filters
    return me.username or ""


async def insist(call: Callable[[], Awaitable[T]], settings: Settings, suspect: str, wait: bool = True) -> T:
    """A call that the bot cannot start without. A plain refusal is blamed on the `suspect` setting."""
    give_up, told = time.monotonic() + (network.PATIENCE if wait else 0), False
    while True:
        try:
            return await call()
        except AiogramError as error:
            failed, trouble = classify(error), _explain(error, settings, suspect)
        if failed.failure not in (ApiFailure.OUTAGE, ApiFailure.FLOOD) or time.monotonic() >= give_up:
            raise SetupError(trouble)
        if not told:
            log.warning("%s Waiting up to %d s for it.", trouble, network.PATIENCE)
        told = True
        await asyncio.sleep(failed.wait or network.PAUSE)


def read_update(bot: Bot, raw: Any) -> Update:
    """An update that aiogram cannot read becomes an empty one, or Telegram would repeat it for a day."""
    _lighten(_part(raw, "callback_query", "message"))
    try:
        return Update.model_validate(raw, context={"bot": bot})
    except ValidationError:
        empty = Update.model_validate({"update_id": raw["update_id"]}, context={"bot": bot})
    log.warning("Update %s cannot be read, and is skipped. A newer aiogram may know it.", empty.update_id)
    return empty


def _explain(error: AiogramError, settings: Settings, suspect: str) -> str:
    failed, url, proxy = classify(error), settings.telegram_api_url, settings.proxy()
    advice = "Check the network and TELEGRAM_API_URL; where Telegram is blocked, set TELEGRAM_PROXY."
    if proxy:
        advice = f"Check the proxy in {proxy.variable}, and TELEGRAM_API_URL."
    if failed.failure is ApiFailure.UNAUTHORIZED:
        return TOKEN_REFUSED
    if isinstance(error, ClientDecodeError):
        return f"{url} does not answer like a Bot API server. {advice}"
    if isinstance(error, TelegramNotFound):
        return f"{url} knows no such bot. Check BOT_TOKEN and TELEGRAM_API_URL."
    if failed.failure in (ApiFailure.OUTAGE, ApiFailure.FLOOD):
        return f"Cannot reach {url} ({failed}). {advice}"
    return f"Telegram said: {failed}. Check {suspect}."

"""One call to Telegram: within the flood limits, with its failure classified."""

import asyncio
import logging
from typing import TypeVar

from aiogram import Bot
from aiogram.exceptions import AiogramError
from aiogram.methods import AnswerCallbackQuery, TelegramMethod

from tgbot.outbound.calls import Address
from tgbot.outbound.failures import ApiCallError, ApiFailure, classify
from tgbot.outbound.pacer import Pacer, Traffic
from tgbot.outbound.parts import clip
from tgbot.runtime.metrics import Metrics
from tgbot.runtime.recent import Recent

log = logging.getLogger(__name__)
T = TypeVar("T")

MAX_TOAST = 200
TOAST_ATTEMPTS, TOAST_TIMEOUT = 3, 4
TOAST_RETRY_SECONDS, TOAST_LONGEST_WAIT = 0.2, 5


class ApiCaller:
    def __init__(self, bot: Bot, pacer: Pacer, metrics: Metrics) -> None:
        self._bot = bot
        self._pacer = pacer
        self._metrics = metrics
        self._answered: Recent[str, None] = Recent(2000)
        self.toasts: set[asyncio.Task[None]] = set()

    async def admit(self, to: Address, traffic: Traffic) -> None:
        """Raises FLOOD if the chat's budget is spent, so that the caller can come back with news."""
        if wait := await self._pacer.admit(to.chat_id, to.receiver, traffic):
            raise ApiCallError(ApiFailure.FLOOD, "the chat's flood budget is spent", wait)

    async def call(self, to: Address, method: TelegramMethod[T]) -> T:
        try:
            result = await self._request(method)
        except ApiCallError as error:
            if error.failure is ApiFailure.FLOOD:
                log.warning("Chat %s: Telegram asks to wait %g s", to.chat_id, error.wait)
                await self._pacer.hold(to.chat_id, to.receiver, error.wait)
            raise
        self._metrics.sent.inc()
        return result

    def toast(self, query_id: str, text: str = "", alert: bool = False, url: str | None = None) -> bool:
        """Answer a tap once, in the background: a slow answer must not keep the person's next tap waiting.

        False if the tap has been answered already.
        """
        if query_id in self._answered:
            return False
        self._answered[query_id] = None
        answer = AnswerCallbackQuery(
            callback_query_id=query_id, text=clip(text, MAX_TOAST) or None, show_alert=alert or None, url=url
        )
        task = asyncio.create_task(self._answer(answer))
        self.toasts.add(task)
        task.add_done_callback(self.toasts.discard)
        return True

    async def _answer(self, answer: AnswerCallbackQuery) -> None:
        for attempt in range(1, TOAST_ATTEMPTS + 1):
            try:
                await self._request(answer, TOAST_TIMEOUT)
            except ApiCallError as error:
                if error.temporary and error.wait <= TOAST_LONGEST_WAIT and attempt < TOAST_ATTEMPTS:
                    await asyncio.sleep(error.wait or TOAST_RETRY_SECONDS)
                    continue
                log.info("A toast was not shown: %s", error)
            return

    async def _request(self, method: TelegramMethod[T], seconds: int | None = None) -> T:
        try:
            return await self._bot(method, request_timeout=seconds)
        except AiogramError as error:
            failed = classify(error)
        if failed.failure is ApiFailure.FLOOD:
            self._metrics.floods.inc()
        raise failed

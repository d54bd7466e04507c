"""Puts a screen in a chat, in the best form that Telegram will take."""

import asyncio
import html
import logging
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from typing import TypeVar

from aiogram.methods import TelegramMethod
from aiogram.types import BufferedInputFile, InputFile, Message

from tgbot.outbound import calls, parts
from tgbot.outbound.api_caller import ApiCaller
from tgbot.outbound.calls import Address, Keyboard
from tgbot.outbound.failures import ApiCallError, ApiFailure
from tgbot.outbound.pacer import Traffic
from tgbot.runtime.recent import Recent
from tgbot.screen import Attachment, Screen

log = logging.getLogger(__name__)
T = TypeVar("T")

OUTAGE_ATTEMPTS, OUTAGE_SECONDS = 3, 0.5
SHORTEST_PART = 500
# One picture at a time: each takes 20 MB while it is drawn, and more threads would crowd out the taps.
_DRAWING_THREAD = ThreadPoolExecutor(1, thread_name_prefix="drawing")


@dataclass(slots=True)
class _Sending:
    """Once a part is out, the rest waits for the budget: giving up would repeat that part later."""

    to: Address
    traffic: Traffic
    silent: bool = False
    begun: bool = False


class ScreenSender:
    """Works round what it can, and raises `ApiCallError` for the rest. A long screen has several message ids.

    With `alone`, no other process edits our messages, so what was sent last is what they show.
    """

    def __init__(self, api: ApiCaller, alone: bool = True) -> None:
        self._api = api
        self._files: Recent[tuple[str, str], str] = Recent(2000)
        self._shown: Recent[tuple[int, int, int], int] = Recent(4000 if alone else 0)

    async def send(
        self, to: Address, screen: Screen, traffic: Traffic = Traffic.REPLY, silent: bool = False
    ) -> list[int]:
        sending = _Sending(to, traffic, silent)
        if screen.attachment:
            whole = parts.fits(screen.text, parts.MAX_CAPTION)
            message_id = await self._attach(sending, screen.attachment, screen if whole else Screen(""))
            if message_id and whole:
                return [message_id]
        if not parts.plain(screen.text).strip() and not screen.keyboard:
            return []
        return await self._place_text(sending, [], screen.text, screen.keyboard)

    async def edit(
        self, to: Address, message_ids: Sequence[int], screen: Screen, traffic: Traffic = Traffic.REPLY
    ) -> list[int]:
        """A screen that has outgrown its messages goes on in new ones. One with a file replaces them."""
        if screen.attachment is None:
            return await self._place_text(
                _Sending(to, traffic, silent=True), message_ids, screen.text, screen.keyboard
            )
        sent = await self.send(to, screen, traffic, silent=True)
        for message_id in message_ids:
            await self.delete(to, message_id)
        return sent

    async def delete(self, to: Address, message_id: int) -> bool:
        self._shown.pop((to.chat_id, to.receiver, message_id), None)
        try:
            await self._api.call(to, calls.delete(to, message_id))
        except ApiCallError as error:
            log.info("Chat %s: a message was not removed: %s", to.chat_id, error)
            return False
        return True

    async def _place_text(
        self,
        sending: _Sending,
        old: Sequence[int],
        text: str,
        keyboard: Keyboard,
        limit: int = parts.MAX_TEXT,
    ) -> list[int]:
        *heads, tail = parts.split(text, limit)
        spare, placed = list(old), []
        for head in heads:
            placed += await self._place_part(sending, spare.pop(0) if spare else None, head, ())
        placed += await self._place_part(sending, spare.pop() if spare else None, tail, keyboard)
        for message_id in spare:
            await self.delete(sending.to, message_id)
        return placed

    async def _place_part(
        self, sending: _Sending, message_id: int | None, text: str, keyboard: Keyboard
    ) -> list[int]:
        """A fault in our own text or buttons is a bug, but the words still get through."""
        try:
            return [await self._send_or_edit(sending, message_id, text, keyboard)]
        except ApiCallError as error:
            bare = html.escape(parts.plain(text), quote=False)
            half = parts.units(parts.plain(text)) // 2
            if error.failure is ApiFailure.MARKUP and bare != text:
                log.error("Chat %s: sending without formatting: %s", sending.to.chat_id, error)
                return await self._place_part(sending, message_id, bare, keyboard)
            if error.failure is ApiFailure.BUTTONS and keyboard:
                log.error("Chat %s: sending without buttons: %s", sending.to.chat_id, error)
                return await self._place_part(sending, message_id, text, ())
            if error.failure is ApiFailure.TOO_LONG and half >= SHORTEST_PART:
                log.warning("Chat %s: sending in shorter parts: %s", sending.to.chat_id, error)
                return await self._place_text(
                    sending, [message_id] if message_id else [], text, keyboard, half
                )
            raise

    async def _send_or_edit(
        self, sending: _Sending, message_id: int | None, text: str, keyboard: Keyboard
    ) -> int:
        chat = sending.to.chat_id, sending.to.receiver
        digest = hash((text, tuple(map(tuple, keyboard))))
        if message_id is None:
            sent = await self._call(
                sending, lambda to: self._post(to, calls.send_text(to, text, keyboard, sending.silent))
            )
            message_id, sending.silent = calls.message_id(sent), True
        elif self._shown.get((*chat, message_id)) != digest:
            await self._call(sending, lambda to: self._edit_text(to, message_id, text, keyboard))
        self._shown[*chat, message_id] = digest
        return message_id

    async def _post(self, to: Address, method: TelegramMethod[Message]) -> Message:
        sent = await self._api.call(to, method)
        if to.receiver and not sent.ephemeral_message_id:
            await self.delete(Address(to.chat_id), sent.message_id)
            raise ApiCallError(ApiFailure.NOT_EPHEMERAL, "the message was shown to the whole group")
        return sent

    async def _edit_text(self, to: Address, message_id: int, text: str, keyboard: Keyboard) -> None:
        self._shown.pop((to.chat_id, to.receiver, message_id), None)  # a lost answer leaves it unknown
        try:
            await self._api.call(to, calls.edit_text(to, message_id, text, keyboard))
        except ApiCallError as error:
            if error.failure is not ApiFailure.UNCHANGED:
                raise

    async def _attach(self, sending: _Sending, attachment: Attachment, caption: Screen) -> int | None:
        """None if the file cannot be drawn or is refused, and the text must stand alone."""
        key = attachment.kind, attachment.key
        known = self._files.get(key)

        async def send(to: Address) -> tuple[int, str | None]:
            file = known or await _draw(attachment)
            method = calls.send_file(
                to, attachment.kind, file, caption.text, caption.keyboard, sending.silent
            )
            sent = await self._post(to, method)
            return calls.message_id(sent), calls.file_id(sent)

        try:
            message_id, file_id = await self._call(sending, send)
        except ApiCallError as error:
            if error.failure not in (
                ApiFailure.FILE,
                ApiFailure.MARKUP,
                ApiFailure.BUTTONS,
                ApiFailure.OTHER,
            ):
                raise
            sending.begun = True
            if self._files.pop(key, None) and "rights" not in str(error):
                return await self._attach(sending, attachment, caption)
            log.info("Chat %s: %s goes as text: %s", sending.to.chat_id, attachment.filename, error)
            return None
        if file_id:
            self._files[key] = file_id
        sending.silent = True
        return message_id

    async def _call(self, sending: _Sending, attempt: Callable[[Address], Awaitable[T]]) -> T:
        outages = 0
        while True:
            try:
                await self._api.admit(sending.to, sending.traffic)
                result = await attempt(sending.to)
            except ApiCallError as error:
                if (
                    error.failure is ApiFailure.TOPIC_GONE
                    and sending.to.thread_id
                    and not sending.to.receiver
                ):
                    log.info("Chat %s: posting outside the topic: %s", sending.to.chat_id, error)
                    sending.to, sending.begun = replace(sending.to, thread_id=None), True
                elif sending.begun and error.failure is ApiFailure.FLOOD:
                    await asyncio.sleep(error.wait)
                elif sending.begun and error.failure is ApiFailure.OUTAGE and outages < OUTAGE_ATTEMPTS:
                    outages += 1
                    await asyncio.sleep(OUTAGE_SECONDS * outages)
                else:
                    raise
            else:
                sending.begun = True
                return result


async def _draw(attachment: Attachment) -> InputFile:
    try:
        drawn = await asyncio.get_running_loop().run_in_executor(_DRAWING_THREAD, attachment.draw)
        return BufferedInputFile(drawn, attachment.filename)
    except Exception:
        log.exception("%s could not be drawn", attachment.filename)
        raise ApiCallError(ApiFailure.FILE, "it could not be drawn") from None

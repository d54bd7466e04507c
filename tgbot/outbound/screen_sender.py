"""Puts a screen in a chat, in the best form that Telegram will take."""

import asyncio
import html
import logging
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from typing import TypeVar

from aiogram.types import BufferedInputFile, InputFile

from tgbot.outbound import calls, parts
from tgbot.outbound.api_caller import ApiCaller
from tgbot.outbound.calls import Address, Keyboard
from tgbot.outbound.failures import ApiCallError, ApiFailure
from tgbot.outbound.pacer import Urgency
from tgbot.runtime.recent import Recent
from tgbot.screen import Attachment, Screen

log = logging.getLogger(__name__)
T = TypeVar("T")

OUTAGE_ATTEMPTS, OUTAGE_SECONDS = 3, 0.5
SHORTEST_PART = 500
# One picture at a time: each takes 20 MB while it is drawn, and more threads would crowd out the taps.
_EASEL = ThreadPoolExecutor(1, thread_name_prefix="easel")


@dataclass(slots=True)
class _Trip:
    """Once a part is out, the rest waits for the budget: giving up would repeat that part later."""

    to: Address
    urgency: Urgency
    silent: bool = False
    begun: bool = False


class ScreenSender:
    """Mends what it can, and raises `ApiCallError` for the rest. A long screen has several message ids.

    With `alone`, no other process edits our messages, so what was sent last is what they show.
    """

    def __init__(self, line: ApiCaller, alone: bool = True) -> None:
        self._line = line
        self._files: Recent[tuple[str, str], str] = Recent(2000)
        self._shown: Recent[tuple[int, int, int], int] = Recent(4000 if alone else 0)

    async def send(
        self, to: Address, screen: Screen, urgency: Urgency = Urgency.ANSWER, silent: bool = False
    ) -> list[int]:
        trip = _Trip(to, urgency, silent)
        if screen.attachment:
            whole = parts.fits(screen.text, parts.MAX_CAPTION)
            message_id = await self._attach(trip, screen.attachment, screen if whole else Screen(""))
            if message_id and whole:
                return [message_id]
        if not parts.plain(screen.text).strip() and not screen.keyboard:
            return []
        return await self._write(trip, [], screen.text, screen.keyboard)

    async def edit(
        self, to: Address, message_ids: Sequence[int], screen: Screen, urgency: Urgency = Urgency.ANSWER
    ) -> list[int]:
        """A screen that has outgrown its messages goes on in new ones. One with a file replaces them."""
        if screen.attachment is None:
            return await self._write(
                _Trip(to, urgency, silent=True), message_ids, screen.text, screen.keyboard
            )
        sent = await self.send(to, screen, urgency, silent=True)
        for message_id in message_ids:
            await self.delete(to, message_id)
        return sent

    async def delete(self, to: Address, message_id: int) -> None:
        self._shown.pop((to.chat_id, to.receiver, message_id), None)
        try:
            await self._line.call(to, calls.delete(to, message_id))
        except ApiCallError as error:
            log.info("Chat %s: a message was not removed: %s", to.chat_id, error)

    async def _write(
        self, trip: _Trip, old: Sequence[int], text: str, keyboard: Keyboard, limit: int = parts.MAX_TEXT
    ) -> list[int]:
        *heads, tail = parts.split(text, limit)
        spare, placed = list(old), []
        for head in heads:
            placed += await self._part(trip, spare.pop(0) if spare else None, head, ())
        placed += await self._part(trip, spare.pop() if spare else None, tail, keyboard)
        for message_id in spare:
            await self.delete(trip.to, message_id)
        return placed

    async def _part(self, trip: _Trip, message_id: int | None, text: str, keyboard: Keyboard) -> list[int]:
        """A fault in our own text or buttons is a bug, but the words still get through."""
        try:
            return [await self._put(trip, message_id, text, keyboard)]
        except ApiCallError as error:
            bare = html.escape(parts.plain(text), quote=False)
            half = parts.units(parts.plain(text)) // 2
            if error.refusal is ApiFailure.MARKUP and bare != text:
                log.error("Chat %s: sending without formatting: %s", trip.to.chat_id, error)
                return await self._part(trip, message_id, bare, keyboard)
            if error.refusal is ApiFailure.BUTTONS and keyboard:
                log.error("Chat %s: sending without buttons: %s", trip.to.chat_id, error)
                return await self._part(trip, message_id, text, ())
            if error.refusal is ApiFailure.TOO_LONG and half >= SHORTEST_PART:
                log.warning("Chat %s: sending in shorter parts: %s", trip.to.chat_id, error)
                return await self._write(trip, [message_id] if message_id else [], text, keyboard, half)
            raise

    async def _put(self, trip: _Trip, message_id: int | None, text: str, keyboard: Keyboard) -> int:
        chat = trip.to.chat_id, trip.to.receiver
        digest = hash((text, tuple(map(tuple, keyboard))))
        if message_id is None:
            sent = await self._go(
                trip, lambda to: self._line.call(to, calls.send_text(to, text, keyboard, trip.silent))
            )
            message_id, trip.silent = calls.message_id(sent), True
        elif self._shown.get((*chat, message_id)) != digest:
            await self._go(trip, lambda to: self._change(to, message_id, text, keyboard))
        self._shown[*chat, message_id] = digest
        return message_id

    async def _change(self, to: Address, message_id: int, text: str, keyboard: Keyboard) -> None:
        self._shown.pop((to.chat_id, to.receiver, message_id), None)  # a lost answer leaves it unknown
        try:
            await self._line.call(to, calls.edit_text(to, message_id, text, keyboard))
        except ApiCallError as error:
            if error.refusal is not ApiFailure.UNCHANGED:
                raise

    async def _attach(self, trip: _Trip, attachment: Attachment, caption: Screen) -> int | None:
        """None if the file cannot be drawn or is refused, and the text must stand alone."""
        key = attachment.kind, attachment.key
        known = self._files.get(key)

        async def send(to: Address) -> tuple[int, str | None]:
            file = known or await _draw(attachment)
            method = calls.send_file(to, attachment.kind, file, caption.text, caption.keyboard, trip.silent)
            sent = await self._line.call(to, method)
            return calls.message_id(sent), calls.file_id(sent)

        try:
            message_id, file_id = await self._go(trip, send)
        except ApiCallError as error:
            if error.refusal not in (
                ApiFailure.FILE,
                ApiFailure.MARKUP,
                ApiFailure.BUTTONS,
                ApiFailure.OTHER,
            ):
                raise
            trip.begun = True
            if self._files.pop(key, None) and "rights" not in str(error):
                return await self._attach(trip, attachment, caption)
            log.info("Chat %s: %s goes as text: %s", trip.to.chat_id, attachment.filename, error)
            return None
        if file_id:
            self._files[key] = file_id
        trip.silent = True
        return message_id

    async def _go(self, trip: _Trip, attempt: Callable[[Address], Awaitable[T]]) -> T:
        outages = 0
        while True:
            try:
                await self._line.admit(trip.to, trip.urgency)
                result = await attempt(trip.to)
            except ApiCallError as error:
                if error.refusal is ApiFailure.TOPIC_GONE and trip.to.thread_id:
                    log.info("Chat %s: posting outside the topic: %s", trip.to.chat_id, error)
                    trip.to, trip.begun = replace(trip.to, thread_id=None), True
                elif trip.begun and error.refusal is ApiFailure.FLOOD:
                    await asyncio.sleep(error.wait)
                elif trip.begun and error.refusal is ApiFailure.OUTAGE and outages < OUTAGE_ATTEMPTS:
                    outages += 1
                    await asyncio.sleep(OUTAGE_SECONDS * outages)
                else:
                    raise
            else:
                trip.begun = True
                return result


async def _draw(attachment: Attachment) -> InputFile:
    try:
        drawn = await asyncio.get_running_loop().run_in_executor(_EASEL, attachment.draw)
        return BufferedInputFile(drawn, attachment.filename)
    except Exception:
        log.exception("%s could not be drawn", attachment.filename)
        raise ApiCallError(ApiFailure.FILE, "it could not be drawn") from None

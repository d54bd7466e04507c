"""Tries the Bot API's features in one chat. It asks for no updates, so a running bot loses none."""

import asyncio
import io
import json
import time
from collections.abc import Awaitable, Callable
from enum import StrEnum
from io import BytesIO
from typing import NamedTuple, TypeVar, get_args

from aiogram import Bot
from aiogram.exceptions import AiogramError
from aiogram.methods import GetChat, GetChatAdministrators, GetChatMember, TelegramMethod
from aiogram.types import BufferedInputFile, Message
from PIL import Image

from tgbot.outbound import calls
from tgbot.outbound.calls import Address, Keyboard
from tgbot.outbound.downloads import download
from tgbot.outbound.ephemeral import LONGEST_EDIT
from tgbot.outbound.failures import ApiCallError, ApiFailure, classify
from tgbot.screen import InlineButton, Style
from tgbot.text import dates, words
from tgbot.text.texts import Texts

T = TypeVar("T")
TRIES, LONGEST_TEXT = 3, 4000


class Result(StrEnum):
    OK = "ok"
    MISSING = "missing"  # and the game does without it
    UNTRIED = "not tried"
    FAILED = "PROBLEM"


class Probed(NamedTuple):
    result: Result
    note: str = ""


class ChatProbes:
    """`pause` is the seconds between messages. Whatever was posted stays until `clean_up`."""

    def __init__(self, bot: Bot, texts: Texts, chat_id: int, pause: float) -> None:
        bot.session.json_loads = json.loads  # the game's reader drops the echoed buttons and formatting
        self._bot, self._texts, self._chat, self._pause = bot, texts, Address(chat_id), pause
        self.posted: list[tuple[Address, int]] = []
        self._menu: tuple[Address, int] | None = None
        self._photo: str | None = None
        self._private = False
        self.rows: list[tuple[str, Probed]] = []

    async def run(self) -> None:
        for feature, essential in (("The chat", self._membership), ("Messages", self._message)):
            if not await self._try(feature, essential):
                return
        for feature, probe in {
            "Long edits": self._long_edit,
            "Button styles": self._styles,
            "Local times": self._local_time,
            "Folded quotes": self._folded_quote,
            "Deep links": self._deep_link,
            "Photos": self._send_photo,
            "Downloads": self._download,
            "Files": self._send_file,
            "Ephemeral menus": self._ephemeral,
            "Ephemeral edits": self._ephemeral_edit,
            "Long ephemeral edits": self._long_ephemeral_edit,
        }.items():
            await self._try(feature, probe)
        self.rows.append(
            ("Toasts", Probed(Result.UNTRIED, "they need a tap, which only the running bot hears"))
        )

    async def clean_up(self) -> None:
        left = []
        for address, message_id in self.posted:
            try:
                await self._call(calls.delete(address, message_id))
            except ApiCallError as error:
                if not address.receiver and "not found" not in str(error):
                    left.append(str(error))
        failed = (
            Probed(Result.FAILED, f"{len(left)} left, to be deleted by hand: {left[0]}") if left else None
        )
        if self.posted:
            self.rows.append(("Cleaning up", failed or Probed(Result.OK)))

    async def _try(self, feature: str, probe: Callable[[], Awaitable[Probed]]) -> bool:
        try:
            probed = await probe()
        except ApiCallError as error:
            moved = f" Use --chat={error.new_chat_id}." if error.new_chat_id else ""
            probed = Probed(Result.FAILED, f"{error}{moved}")
        self.rows.append((feature, probed))
        return probed.result is Result.OK

    async def _membership(self) -> Probed:
        chat = await self._call(GetChat(chat_id=self._chat.chat_id))
        self._private = chat.type == "private"
        if self._private:
            return Probed(Result.OK, "a private chat")
        me = await self._call(GetChatMember(chat_id=chat.id, user_id=self._bot.id))
        kind, role = "forum" if chat.is_forum else chat.type, "an" if me.status == "administrator" else "no"
        return Probed(Result.OK, f"a {kind}, where the bot is {role} admin")

    async def _message(self) -> Probed:
        await self._send()
        return Probed(Result.OK)

    async def _long_edit(self) -> Probed:
        await self._edit(*self.posted[0], LONGEST_TEXT)
        return Probed(Result.OK)

    async def _styles(self) -> Probed:
        styles, link = list(get_args(Style)), await self._link()
        sent = await self._send(keyboard=[[InlineButton(style, style=style, url=link) for style in styles]])
        echoed = (
            [button.style for button in sent.reply_markup.inline_keyboard[0]] if sent.reply_markup else []
        )
        return _echoed(echoed == styles, "a green, a red and a blue button")

    async def _local_time(self) -> Probed:
        sent = await self._send(dates.moment(self._texts, time.time(), "UTC"))
        return _echoed(_has(sent, "date_time"), "your own clock's time, not UTC")

    async def _folded_quote(self) -> Probed:
        sent = await self._send(self._quote(400))
        return _echoed(_has(sent, "expandable_blockquote"), "a quote that unfolds on a tap")

    async def _deep_link(self) -> Probed:
        sent = await self._send(keyboard=[[InlineButton("/start", url=await self._link())]])
        return _echoed(sent.reply_markup is not None, "the button opens the bot's private chat")

    async def _send_photo(self) -> Probed:
        picture = io.BytesIO()
        Image.linear_gradient("L").resize((1280, 720)).save(picture, "JPEG")
        self._photo = calls.file_id(await self._upload("photo", picture.getvalue(), "doctor.jpg"))
        return Probed(Result.OK)

    async def _download(self) -> Probed:
        if self._photo is None:
            return Probed(Result.UNTRIED, "there is no photo to fetch")
        if await download(self._bot, self._photo, BytesIO()):
            return Probed(Result.OK)
        return Probed(Result.FAILED, "players cannot send portraits")

    async def _send_file(self) -> Probed:
        page = f"<!doctype html><meta charset=utf-8>{self._label()}"
        await self._upload("document", page.encode(), "doctor.html")
        return Probed(Result.OK, "by eye: the file opens in a browser")

    async def _ephemeral(self) -> Probed:
        if self._private:
            return Probed(Result.UNTRIED, "they exist only in groups")
        admins = await self._call(GetChatAdministrators(chat_id=self._chat.chat_id))
        people = [admin for admin in admins if not admin.user.is_bot]
        reader = min(people, key=lambda admin: admin.status != "creator", default=None)
        if reader is None:
            return Probed(Result.UNTRIED, "the group shows no admin to send one to")
        to = Address(self._chat.chat_id, receiver=reader.user.id)
        try:
            sent = await self._post(calls.send_text(to, self._label(), (), silent=True), to)
        except ApiCallError as error:
            if "bot_not_admin" not in str(error).lower():
                raise
            advice = "without a tap only an admin may send one: make the bot an admin, and run this again"
            return Probed(Result.UNTRIED, advice)
        if not sent.ephemeral_message_id:
            await self._call(calls.delete(*self.posted[-1]))
            self.posted.pop()
            return Probed(Result.MISSING, "the server is too old for them, so menus go to private chats")
        self._menu = self.posted[-1]
        who = "the group's owner" if reader.status == "creator" else "one admin"
        return Probed(Result.OK, f"by eye: {who} sees it, and nobody else does")

    async def _ephemeral_edit(self, length: int = 100) -> Probed:
        if self._menu is None:
            return Probed(Result.UNTRIED, "there is no menu to edit")
        try:
            await self._edit(*self._menu, length)
        except ApiCallError as error:
            if error.temporary:
                raise
            return Probed(Result.MISSING, f"{error}; the game sends a new menu instead")
        return Probed(Result.OK)

    async def _long_ephemeral_edit(self) -> Probed:
        return await self._ephemeral_edit(2 * LONGEST_EDIT)

    def _label(self) -> str:
        return self._texts.html("doctor-sample", number=len(self.rows) + 1)

    def _quote(self, length: int) -> str:
        filler = (self._texts.plain("doctor-filler") + " ") * length
        return words.folded([filler[:length].strip()])

    async def _link(self) -> str:
        return f"https://t.me/{(await self._bot.me()).username}?start=doctor"

    async def _send(self, sample: str = "", keyboard: Keyboard = ()) -> Message:
        return await self._post(
            calls.send_text(self._chat, f"{self._label()}\n{sample}", keyboard, silent=True)
        )

    async def _upload(self, kind: str, content: bytes, name: str) -> Message:
        file = BufferedInputFile(content, name)
        return await self._post(calls.send_file(self._chat, kind, file, self._label(), (), silent=True))

    async def _edit(self, address: Address, message_id: int, length: int) -> None:
        await asyncio.sleep(self._pause)
        await self._call(calls.edit_text(address, message_id, f"{self._label()}\n{self._quote(length)}", ()))

    async def _post(self, method: TelegramMethod[Message], to: Address | None = None) -> Message:
        await asyncio.sleep(self._pause)
        sent = await self._call(method)
        self.posted.append((to if to and sent.ephemeral_message_id else self._chat, calls.message_id(sent)))
        return sent

    async def _call(self, method: TelegramMethod[T], tries: int = TRIES) -> T:
        """Only a 429 is tried again: after any other failure the message may have been posted."""
        try:
            return await self._bot(method)
        except AiogramError as error:
            refused = classify(error)
        if refused.failure is not ApiFailure.FLOOD or tries == 1:
            raise refused
        await asyncio.sleep(refused.wait)
        return await self._call(method, tries - 1)


def _has(message: Message, entity: str) -> bool:
    return any(each.type == entity for each in message.entities or ())


def _echoed(kept: bool, look: str) -> Probed:
    return Probed(Result.OK, f"by eye: {look}") if kept else Probed(Result.MISSING, "the server drops them")

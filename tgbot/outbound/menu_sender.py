"""Gets a personal menu to whoever tapped: beside the board if they can see it there, else in private.

Some clients never show ephemeral messages, and the bot is not told. So a toast invites a second tap on the
same button, and that tap moves the person's menus to the private chat until they ask for them back.
"""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from aiogram.types import CallbackQuery, Message

from engine.campaigns.errors import Unavailable
from engine.campaigns.service.campaigns import Campaigns
from tgbot.buttons import Act, ActTap, encode
from tgbot.outbound import ephemeral
from tgbot.outbound.api_caller import ApiCaller
from tgbot.outbound.calls import Address, topic
from tgbot.outbound.ephemeral import EphemeralSender
from tgbot.outbound.failures import ApiCallError, ApiFailure
from tgbot.outbound.reply_queue import QueuedReply, ReplyQueue
from tgbot.outbound.screen_sender import ScreenSender
from tgbot.runtime.database_thread import DatabaseThread
from tgbot.runtime.recent import Recent
from tgbot.screen import InlineButton, Screen
from tgbot.text.texts import Texts

Shown = Literal["ephemeral", "private", "edited"]

START_PAYLOAD = "menu"
REPEAT_SECONDS = 60


@dataclass(slots=True)
class _Reader:
    """What is known of a person's client. `button` opened their latest menu, and nothing was tapped since."""

    private: bool | None = None
    has_used_ephemeral: bool = False
    button: tuple[int, str | None] | None = None
    tapped_at: float = 0
    invited: bool = False


class MenuSender:
    def __init__(
        self,
        campaigns: Campaigns,
        db_thread: DatabaseThread,
        api: ApiCaller,
        sender: ScreenSender,
        replies: ReplyQueue,
        username: str,
        ephemerals: bool,
    ) -> None:
        self._campaigns = campaigns
        self._db_thread = db_thread
        self._api = api
        self._sender = sender
        self._replies = replies
        self._link = f"https://t.me/{username}?start={START_PAYLOAD}"
        self._ephemerals = EphemeralSender(sender, ephemerals)
        self._readers: Recent[int, _Reader] = Recent(20_000)
        self._undelivered: Recent[int, Screen] = Recent(1000)

    async def show(
        self, query: CallbackQuery, screen: Screen, fresh: bool, texts: Texts, note: str
    ) -> Shown | None:
        """The toast has the `note`, and says where the menu is if it is not where the person is looking."""
        to, own = _beside(query), _own_menu(query)
        if own and not fresh:
            self._replies.add(to, partial(self._edit, to, own, screen), replaces=own)
            self._toast(query, screen, note)
            return "edited"
        if not to.receiver:
            self._toast(query, screen, note)
            return await self._queue(to, screen).outcome(if_queued="private")
        if self._ephemerals.supported is False:
            return await self._in_private(query, screen, texts, note)
        if not own and await self._prefers_private(query):
            back = InlineButton(texts.plain("menu-back-to-group"), encode(ActTap(0, Act.GROUP_MENUS)))
            return await self._in_private(
                query, replace(screen, keyboard=[*screen.keyboard, [back]]), texts, note
            )
        return await self._in_group(query, screen, texts, note)

    async def note_tap(self, query: CallbackQuery) -> None:
        """For every tap. One in an ephemeral menu proves that the person sees them."""
        reader = self._reader(query.from_user.id)
        if reader.button != _button(query):
            reader.button = None
        if _own_menu(query) and _beside(query).receiver:
            reader.has_used_ephemeral = True
            if reader.private:
                with suppress(Unavailable):  # their next tap will do
                    await self.set_private(query.from_user.id, False)

    async def set_private(self, user_id: int, private: bool) -> None:
        await self._db_thread.run(self._campaigns.people.set_private_menus, user_id, private)
        reader = self._reader(user_id)
        reader.private, reader.button = private, None

    def take_undelivered(self, user_id: int) -> Screen | None:
        """The menu that could not be sent because the person had not started the bot."""
        return self._undelivered.pop(user_id, None)

    def dismiss(self, query: CallbackQuery) -> None:
        to = _beside(query)
        if own := _own_menu(query):
            self._replies.add(to, partial(self._sender.delete, to, own), replaces=own)

    def _reader(self, user_id: int) -> _Reader:
        reader = self._readers[user_id] = self._readers.get(user_id) or _Reader()
        return reader

    async def _prefers_private(self, query: CallbackQuery) -> bool:
        user_id = query.from_user.id
        reader = self._reader(user_id)
        if reader.private is not False:  # a yes is read each time: another process may have taken it back
            profile = await self._db_thread.run(self._campaigns.people.profile, user_id)
            reader.private = profile.private_menus
        if not reader.private and reader.invited and self._repeats(reader, query):
            await self.set_private(user_id, True)
        return bool(reader.private)

    def _repeats(self, reader: _Reader, query: CallbackQuery) -> bool:
        return reader.button == _button(query) and self._campaigns.now() - reader.tapped_at < REPEAT_SECONDS

    async def _in_group(self, query: CallbackQuery, screen: Screen, texts: Texts, note: str) -> Shown | None:
        """The toast waits for the menu only where there is a reason to doubt that Telegram will take it."""
        to, reader = _beside(query), self._reader(query.from_user.id)
        likely, reply = self._ephemerals.likely_in(to.chat_id), self._queue(to, screen)
        shown: Shown | None = "ephemeral" if likely else await reply.outcome(if_queued="ephemeral")
        if shown != "ephemeral":
            self._point_to_private(query, screen, shown, texts, note)
            return shown
        invite = not _own_menu(query) and (not reader.has_used_ephemeral or self._repeats(reader, query))
        reader.invited = (
            self._toast(query, screen, note, texts.plain("menu-unseen") if invite else "") and invite
        )
        reader.button, reader.tapped_at = _button(query), self._campaigns.now()
        return shown

    async def _in_private(
        self, query: CallbackQuery, screen: Screen, texts: Texts, note: str
    ) -> Shown | None:
        shown = await self._queue(Address(query.from_user.id), screen).outcome(if_queued="private")
        self._point_to_private(query, screen, shown, texts, note)
        return shown

    def _point_to_private(
        self, query: CallbackQuery, screen: Screen, shown: Shown | None, texts: Texts, note: str
    ) -> None:
        if shown:
            self._toast(query, screen, note, texts.plain("menu-in-private"))
        else:
            self._api.toast(query.id, url=self._link)

    def _toast(self, query: CallbackQuery, screen: Screen, *lines: str) -> bool:
        """With nothing to say, it leaves the toast to the handler."""
        return any(lines) and self._api.toast(query.id, " ".join(filter(None, lines)), screen.urgent)

    def _queue(self, to: Address, screen: Screen) -> QueuedReply[Shown]:
        return self._replies.add(to, partial(self._send, to, screen), replaces="new menu")

    async def _send(self, to: Address, screen: Screen) -> Shown:
        if to.receiver and await self._ephemerals.send(to, screen):
            return "ephemeral"
        user_id = to.receiver or to.chat_id
        try:
            await self._sender.send(Address(user_id), screen)
        except ApiCallError as error:
            if error.failure is ApiFailure.CHAT_CLOSED:
                self._undelivered[user_id] = screen
            raise
        return "private"

    async def _edit(self, to: Address, message_id: int, screen: Screen) -> None:
        if not await ephemeral.edit(self._sender, to, [message_id], screen):
            await self._send(to, screen)
            await self._sender.delete(to, message_id)


def _beside(query: CallbackQuery) -> Address:
    """Where the tapper is looking, and nobody else can see."""
    message, user_id = query.message, query.from_user.id
    if message is None or message.chat.type == "private":
        return Address(user_id)
    return Address(message.chat.id, topic(message), receiver=user_id, query_id=query.id)


def _own_menu(query: CallbackQuery) -> int | None:
    """The id of the message tapped, if it is the tapper's alone."""
    message = query.message
    if not isinstance(message, Message):
        return None
    return message.message_id if message.chat.type == "private" else message.ephemeral_message_id


def _button(query: CallbackQuery) -> tuple[int, str | None]:
    return query.message.message_id if query.message else 0, query.data

"""What a handler works with: the campaigns, and the ways of answering a person."""

from collections.abc import Callable
from typing import Literal, ParamSpec, TypeVar

from aiogram.types import CallbackQuery, Message

from engine.campaigns.service.campaigns import Campaigns
from engine.startup.settings import Settings
from tgbot.outbound.api_caller import ApiCaller
from tgbot.outbound.calls import Address
from tgbot.outbound.failures import ApiCallError, ApiFailure
from tgbot.outbound.reply_queue import ReplyQueue
from tgbot.outbound.screen_sender import ScreenSender
from tgbot.runtime.database_thread import DatabaseThread
from tgbot.screen import Screen
from tgbot.text.texts import Texts
from tgbot.text.translations import Translations

P = ParamSpec("P")
T = TypeVar("T")
Shown = Literal["ephemeral", "private", "edited"]


class HandlerContext:
    """No method raises on a refusal by Telegram, and none waits for the flood budget.

    A message that must wait is queued, and counts as delivered.
    """

    def __init__(
        self,
        campaigns: Campaigns,
        settings: Settings,
        username: str,
        db_thread: DatabaseThread,
        line: ApiCaller,
        sender: ScreenSender,
        errands: ReplyQueue,
        translations: Translations,
    ) -> None:
        self.translations = translations
        self.campaigns = campaigns
        self.settings = settings
        self.username = username
        self._db_thread = db_thread
        self._line = line
        self._sender = sender
        self._errands = errands

    @property
    def texts(self) -> Texts:
        """For what is said outside any campaign."""
        return self.translations.default

    async def run(self, call: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Make a service call off the event loop. It is committed by the time this returns."""
        return await self._db_thread.run(call, *args, **kwargs)

    async def toast(
        self, query: CallbackQuery, text: str = "", alert: bool = False, url: str | None = None
    ) -> None:
        """Only a tap's first toast is shown. A tap that gets none has its spinner stopped for it."""
        self._line.toast(query.id, text, alert, url)

    async def reply(self, message: Message, screen: Screen) -> None:
        """Answer in the message's chat, and in its topic."""
        address = Address(message.chat.id, _topic(message))
        self._errands.add(address, lambda: self._sender.send(address, screen))

    async def private(self, user_id: int, screen: Screen) -> bool:
        """False if the person has blocked the bot or never opened its chat."""
        address = Address(user_id)

        async def send() -> bool:
            await self._sender.send(address, screen)
            return True

        return bool(await self._errands.add(address, send).outcome(if_queued=True))

    async def menu(self, query: CallbackQuery, screen: Screen, fresh: bool = False) -> Shown | None:
        """Show a screen to the tapper alone: in place of the menu tapped, or else in a new message."""
        own = _own_menu(query)
        if own and not fresh:
            address, message_id = own

            async def edit() -> None:
                try:
                    await self._sender.edit(address, [message_id], screen)
                except ApiCallError as error:
                    if error.refusal is not ApiFailure.MESSAGE_GONE:
                        raise
                    await self._open(query, screen)

            self._errands.add(address, edit, replaces=message_id)
            return "edited"
        address = _beside(query)
        errand = self._errands.add(address, lambda: self._open(query, screen), replaces="new menu")
        expected: Shown = "ephemeral" if address.receiver else "private"
        return await errand.outcome(if_queued=expected)

    async def dismiss(self, query: CallbackQuery) -> None:
        """Remove the menu that was tapped. A shared message is left alone."""
        if own := _own_menu(query):
            self._delete(*own)

    async def remove(self, message: Message) -> None:
        """Remove a message of the bot's own for everyone, such as a question that has been answered."""
        self._delete(Address(message.chat.id), message.message_id)

    def _delete(self, address: Address, message_id: int) -> None:
        self._errands.add(address, lambda: self._sender.delete(address, message_id), replaces=message_id)

    async def _open(self, query: CallbackQuery, screen: Screen) -> Shown:
        address = _beside(query)
        if address.receiver:
            try:
                await self._sender.send(address, screen)
            except ApiCallError:
                address = Address(query.from_user.id)
            else:
                return "ephemeral"
        await self._sender.send(address, screen)
        return "private"


def _topic(message: object) -> int | None:
    """A chain of replies has a thread id too, but only a forum's topic takes one."""
    return message.message_thread_id if isinstance(message, Message) and message.is_topic_message else None


def _beside(query: CallbackQuery) -> Address:
    """Where the tapper is looking, and nobody else can see."""
    message, user_id = query.message, query.from_user.id
    if message is None or message.chat.type == "private":
        return Address(user_id)
    return Address(message.chat.id, _topic(message), receiver=user_id, query_id=query.id)


def _own_menu(query: CallbackQuery) -> tuple[Address, int] | None:
    message = query.message
    if not isinstance(message, Message):
        return None
    if message.ephemeral_message_id:
        return _beside(query), message.ephemeral_message_id
    return (_beside(query), message.message_id) if message.chat.type == "private" else None

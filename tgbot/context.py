"""What a handler works with: the campaigns, and the ways of answering a person."""

from collections.abc import Callable
from copy import copy
from typing import ParamSpec, Self, TypeVar

from aiogram.types import CallbackQuery, Message

from engine.campaigns.records import Snapshot
from engine.campaigns.service.campaigns import Campaigns
from engine.startup.settings import Settings
from tgbot.outbound.addressees import Addressee, Addressees
from tgbot.outbound.api_caller import ApiCaller
from tgbot.outbound.calls import Address, answering, topic
from tgbot.outbound.menu_sender import MenuSender, Shown
from tgbot.outbound.reply_queue import ReplyQueue
from tgbot.outbound.roll_call import RollCall
from tgbot.outbound.screen_sender import ScreenSender
from tgbot.runtime.database_thread import DatabaseThread
from tgbot.runtime.recent import Recent
from tgbot.screen import Screen
from tgbot.text.texts import Texts
from tgbot.text.translations import Translations
from tgbot.views.common.languages import with_offer

P = ParamSpec("P")
T = TypeVar("T")


class HandlerContext:
    """No method raises on a refusal by Telegram, and none waits for the flood budget.

    A message that must wait is queued, and counts as delivered. Each update has a copy of its own, which
    knows whom it answers.
    """

    def __init__(
        self,
        campaigns: Campaigns,
        settings: Settings,
        username: str,
        db_thread: DatabaseThread,
        api: ApiCaller,
        sender: ScreenSender,
        replies: ReplyQueue,
        translations: Translations,
        roll_call: RollCall,
    ) -> None:
        self.roll_call = roll_call
        self.translations = translations
        self.campaigns = campaigns
        self.settings = settings
        self.username = username
        self._db_thread = db_thread
        self._api = api
        self._sender = sender
        self._replies = replies
        self._answered: Recent[tuple[int, int], bool] = Recent(2000)
        self._addressees = Addressees(campaigns, db_thread, translations.languages)
        self.addressee = Addressee()
        self.menus = MenuSender(
            campaigns, db_thread, api, sender, replies, username, settings.menus == "auto"
        )

    def for_update(self, person: int, chat_id: int, client_language: str) -> Self:
        return self._addressing(self._addressees.guess(person, chat_id, client_language))

    def for_everyone(self) -> Self:
        """For what the whole chat must be able to read."""
        return self._addressing(Addressee(0, self.addressee.chat_id, table=self.addressee.table, known=True))

    def _addressing(self, addressee: Addressee) -> Self:
        context = copy(self)
        context.addressee = addressee
        return context

    async def learn_language(self, campaign: Snapshot | None = None) -> None:
        """Comes before any text is chosen. With the `campaign` in hand, its own people cost no query."""
        await self._addressees.learn(self.addressee, campaign)

    @property
    def language(self) -> str:
        return self.addressee.own or self.addressee.table or self.settings.default_language

    @property
    def texts(self) -> Texts:
        """For what is said outside any campaign."""
        return self.translations.outside(self.language)

    async def take_offer(self) -> str:
        """The language that the person must now be offered, if any. Their first own screen takes it."""
        return await self._addressees.take_offer(self.addressee, self.language)

    def offer_nothing(self) -> None:
        self.addressee.client = ""

    async def _with_offer(self, screen: Screen) -> Screen:
        language = await self.take_offer()
        return with_offer(self.texts, screen, language) if language else screen

    async def run(self, call: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Make a service call off the event loop. It is committed by the time this returns."""
        return await self._db_thread.run(call, *args, **kwargs)

    async def toast(
        self, query: CallbackQuery, text: str = "", alert: bool = False, url: str | None = None
    ) -> None:
        """Only a tap's first toast is shown. A tap that gets none has its spinner stopped for it."""
        self._api.toast(query.id, text, alert, url)
        await self.menus.note_tap(query)

    async def reply(self, message: Message, screen: Screen) -> None:
        """Answer in the message's chat, and in its topic or chain of replies."""
        address = answering(message)
        if message.chat.type == "private":
            screen = await self._with_offer(screen)
        self._answered[message.chat.id, message.message_id] = True
        author = message.sender_chat or message.from_user
        asker = author.id if author and message.chat.type != "private" else None
        self._replies.add(address, lambda: self._sender.send(address, screen), asker=asker)

    def take_answered(self, message: Message) -> bool:
        """Whether the message has had a reply since this was last asked."""
        return self._answered.pop((message.chat.id, message.message_id), False)

    async def private(self, user_id: int, screen: Screen) -> bool:
        """False if the person has blocked the bot or never opened its chat."""
        address = Address(user_id)

        async def send() -> bool:
            await self._sender.send(address, screen)
            return True

        return bool(await self._replies.add(address, send).outcome(if_queued=True))

    async def menu(
        self,
        query: CallbackQuery,
        screen: Screen,
        fresh: bool = False,
        texts: Texts | None = None,
        note: str = "",
    ) -> Shown | None:
        """Show a screen to the tapper alone: in place of the menu tapped, or else in a new message.

        A new menu may need the tap's toast, so give what the toast should say as the `note`.
        """
        return await self.menus.show(query, await self._with_offer(screen), fresh, texts or self.texts, note)

    async def dismiss(self, query: CallbackQuery) -> None:
        """Remove the menu that was tapped. A shared message is left alone."""
        self.menus.dismiss(query)

    async def edit(self, message: Message, screen: Screen) -> None:
        """Change a message of the bot's own for everyone, such as a question that has been answered."""
        address, message_id = Address(message.chat.id, topic(message)), message.message_id
        self._replies.add(
            address, lambda: self._sender.edit(address, [message_id], screen), replaces=message_id
        )

    async def remove(self, message: Message) -> None:
        """Remove a message of the bot's own for everyone, such as a question that has been answered."""
        await self.remove_by_id(message.chat.id, message.message_id)

    async def remove_by_id(self, chat_id: int, message_id: int) -> None:
        address = Address(chat_id)
        self._replies.add(address, lambda: self._sender.delete(address, message_id), replaces=message_id)

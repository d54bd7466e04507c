"""Updates on their way to the handlers: side by side, but each person's in order, and each one once."""

import asyncio
import logging
import time
from functools import partial

from aiogram import Bot, Dispatcher, Router
from aiogram.exceptions import TelegramAPIError
from aiogram.types import Message, Update

from engine.campaigns.errors import Unavailable
from tgbot.context import HandlerContext
from tgbot.inbound.limits import Limits
from tgbot.outbound.failures import understand
from tgbot.runtime.metrics import Metrics
from tgbot.runtime.recent import Recent
from tgbot.screen import Screen

log = logging.getLogger(__name__)

HANDLER_SECONDS = 45
# While the database is away a tap waits only as long as it can still be answered. Other updates wait it out.
TAP_PATIENCE, DATABASE_PAUSE = 8, 1


class Intake:
    def __init__(
        self, bot: Bot, router: Router, context: HandlerContext, limits: Limits, metrics: Metrics
    ) -> None:
        self._bot = bot
        self._context = context
        self._limits = limits
        self._metrics = metrics
        self._dispatcher = Dispatcher(disable_fsm=True, context=context)
        self._dispatcher.include_router(router)
        self.kinds = sorted({"message", "callback_query", *self._dispatcher.resolve_used_update_types()})
        self.in_hand: dict[int, asyncio.Task[None]] = {}
        self._latest: dict[int, asyncio.Task[None]] = {}
        self._done: Recent[int, None] = Recent(10_000)
        self._turned_away: Recent[int, list[int]] = Recent(10_000)

    def accept(self, update: Update) -> asyncio.Future[None]:
        """The result is done when the update may be acknowledged, unless it was cancelled."""
        if work := self.in_hand.get(update.update_id):
            return work
        unreadable = update.model_fields_set == {"update_id"}
        if unreadable or update.update_id in self._done:
            nothing = asyncio.get_running_loop().create_future()
            nothing.set_result(None)
            return nothing
        author = _author(update)
        if self._allowed(update, author):
            work = self._latest[author] = asyncio.create_task(self._handle(update, self._latest.get(author)))
        else:
            work = asyncio.create_task(self._refuse(update, author))
        self.in_hand[update.update_id] = work
        work.add_done_callback(partial(self._finished, update.update_id, author))
        return work

    def _finished(self, update_id: int, author: int, work: asyncio.Task[None]) -> None:
        del self.in_hand[update_id]
        if self._latest.get(author) is work:
            del self._latest[author]
        if not work.cancelled():
            self._done[update_id] = None

    def _allowed(self, update: Update, author: int) -> bool:
        if update.callback_query:
            return self._limits.allows_tap(author)
        return not _is_for_us(update.message) or self._limits.allows_message(author)

    async def _refuse(self, update: Update, author: int) -> None:
        if update.callback_query:
            self._turn_away(update)
            await self._context.toast(
                update.callback_query, self._context.texts.plain("runtime-too-many-taps")
            )
        elif update.message and self._limits.should_warn(author):
            await self._context.reply(
                update.message, Screen(self._context.texts.html("runtime-too-many-messages"))
            )

    async def _handle(self, update: Update, previous: asyncio.Task[None] | None) -> None:
        arrived = time.monotonic()
        if previous:
            await asyncio.wait([previous])
        try:
            await self._feed(update, arrived)
        except Exception as error:
            await self._apologise(update, error)
        if update.callback_query:
            await self._context.toast(update.callback_query)
            self._metrics.tap_seconds.observe(time.monotonic() - arrived)

    async def _feed(self, update: Update, arrived: float) -> None:
        while True:
            try:
                async with asyncio.timeout(HANDLER_SECONDS):
                    await self._record_turned_away(_author(update))
                    await self._note_reachable(update.message)
                    await self._dispatcher.feed_update(self._bot, update)
            except Unavailable as error:
                if update.callback_query and time.monotonic() - arrived > TAP_PATIENCE:
                    raise
                log.warning("%s waits: %s", _name(update), error)
                await asyncio.sleep(DATABASE_PAUSE)
            else:
                return

    def _turn_away(self, update: Update) -> None:
        self._turned_away.setdefault(_author(update), []).append(update.update_id)

    async def _record_turned_away(self, author: int) -> None:
        """Before the person's next move: after a restart those taps may come again, and would undo it."""
        if ids := tuple(self._turned_away.get(author, ())):
            await self._context.run(self._context.campaigns.turn_down, ids)
            if later := self._turned_away.pop(author, [])[len(ids) :]:
                self._turned_away[author] = later

    async def _note_reachable(self, message: Message | None) -> None:
        """The sender gives up on someone who never opened the chat, and nothing else says that they have."""
        if message and message.chat.type == "private":
            await self._context.run(self._context.campaigns.people.set_blocked, message.chat.id, False)

    async def _apologise(self, update: Update, error: Exception) -> None:
        if isinstance(error, Unavailable):
            log.warning("%s was turned away: %s", _name(update), error)
        elif isinstance(error, TelegramAPIError):
            log.warning("%s was cut short by Telegram: %s", _name(update), understand(error))
        else:
            self._metrics.bugs.inc()
            log.error("%s failed", _name(update), exc_info=error)
        if update.callback_query:
            self._turn_away(update)
            await self._context.toast(update.callback_query, self._context.texts.plain("runtime-tap-failed"))
        elif update.message and _is_for_us(update.message):
            await self._context.reply(
                update.message, Screen(self._context.texts.html("runtime-message-failed"))
            )


def _author(update: Update) -> int:
    """All anonymous admins share one fake id, so a message sent as a chat counts as that chat's."""
    if update.message and update.message.sender_chat:
        return update.message.sender_chat.id
    event = update.callback_query or update.message or update.my_chat_member or update.chat_member
    return event.from_user.id if event and event.from_user else 0


def _is_for_us(message: Message | None) -> bool:
    """Not a service line, and not the talk that a bot with admin rights overhears."""
    return message is not None and (message.chat.type == "private" or (message.text or "").startswith("/"))


def _name(update: Update) -> str:
    """A button's data names its campaign. What people type stays out of the log."""
    query = update.callback_query
    event = (query.message if query else None) or update.message or update.my_chat_member
    place = f" in chat {event.chat.id}" if event else ""
    return f"Tap {query.data!r}{place}" if query else f"Update {update.update_id}{place}"

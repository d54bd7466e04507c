"""One update through the handlers, and what its author hears if that goes wrong."""

import asyncio
import logging
import time
from functools import partial

from aiogram import Bot, Dispatcher, Router
from aiogram.dispatcher.middlewares.user_context import UserContextMiddleware
from aiogram.exceptions import TelegramAPIError
from aiogram.types import Update

from engine.campaigns.errors import Unavailable
from engine.campaigns.service.inbox import Replayed
from tgbot.context import HandlerContext
from tgbot.inbound.envelope import Envelope, UpdateKind
from tgbot.inbound.guard import ReplayGuard
from tgbot.outbound.client import read_update
from tgbot.outbound.failures import classify
from tgbot.runtime.database_thread import DatabaseThread
from tgbot.runtime.metrics import Metrics
from tgbot.screen import Screen

log = logging.getLogger(__name__)

HANDLER_SECONDS = 45
# While the database is away a tap waits only as long as it can still be answered. Other updates wait it out.
TAP_PATIENCE, DATABASE_PAUSE = 8, 1


class Handling:
    def __init__(
        self, bot: Bot, router: Router, context: HandlerContext, db_thread: DatabaseThread, metrics: Metrics
    ) -> None:
        self._bot, self._context, self._db_thread, self._metrics = bot, context, db_thread, metrics
        self._dispatcher = Dispatcher(disable_fsm=True)
        self._dispatcher.include_router(router)
        self.kinds = sorted({"message", "callback_query", *self._dispatcher.resolve_used_update_types()})

    async def handle(self, envelope: Envelope, arrived: float) -> None:
        """Returns once the update is recorded as done."""
        guard, update = self._guard(envelope), read_update(self._bot, envelope.raw)
        try:
            if update.model_fields_set != {"update_id"}:
                await self._feed(update, guard, arrived)
        except Replayed:
            log.info("%s was done before", _name(update))
        except Exception as error:
            self._report(update, error)
            if not (guard.done and isinstance(error, Unavailable)):
                await self._apologise(envelope, update)
        if update.callback_query:
            await self._context.toast(update.callback_query)
            self._metrics.tap_seconds.observe(time.monotonic() - arrived)
        await _finish(guard)

    async def set_aside(self, envelope: Envelope) -> None:
        await _finish(self._guard(envelope))
        update = read_update(self._bot, envelope.raw)
        self._metrics.bugs.inc()
        log.warning("%s is set aside: the bot died each time that it was in hand", _name(update))
        await self._apologise(envelope, update)

    async def apologise(self, envelope: Envelope) -> None:
        await self._apologise(envelope, read_update(self._bot, envelope.raw))

    async def slow_down(self, envelope: Envelope) -> None:
        update = read_update(self._bot, envelope.raw)
        context = self._answering(update)
        if update.callback_query:
            await context.toast(update.callback_query, context.texts.plain("runtime-too-many-taps"))
        elif update.message:
            await context.reply(update.message, Screen(context.texts.html("runtime-too-many-messages")))

    def _answering(self, update: Update) -> HandlerContext:
        about = UserContextMiddleware.resolve_event_context(update)
        person, client = about.user_id or 0, about.user.language_code if about.user else None
        return self._context.for_update(person, about.chat_id or person, client or "")

    def _guard(self, envelope: Envelope) -> ReplayGuard:
        return ReplayGuard(self._context.campaigns.inbox, envelope.id, self._db_thread.commit)

    async def _feed(self, update: Update, guard: ReplayGuard, arrived: float) -> None:
        while True:
            try:
                async with asyncio.timeout(HANDLER_SECONDS):
                    await self._note_reachable(update)
                    with self._db_thread.through(guard):
                        await self._dispatcher.feed_update(self._bot, update, context=self._answering(update))
            except Unavailable as error:
                if guard.done or (update.callback_query and time.monotonic() - arrived > TAP_PATIENCE):
                    raise
                log.warning("%s waits: %s", _name(update), error)
                await asyncio.sleep(DATABASE_PAUSE)
            else:
                return

    async def _note_reachable(self, update: Update) -> None:
        """The sender gives up on someone who never opened the chat, and nothing else says that they have."""
        if update.message and update.message.chat.type == "private":
            people = self._context.campaigns.people
            await self._db_thread.commit(partial(people.set_blocked, update.message.chat.id, False))

    def _report(self, update: Update, error: Exception) -> None:
        if isinstance(error, Unavailable):
            log.warning("%s was cut short: %s", _name(update), error)
        elif isinstance(error, TelegramAPIError):
            log.warning("%s was cut short by Telegram: %s", _name(update), classify(error))
        else:
            self._metrics.bugs.inc()
            log.error("%s failed", _name(update), exc_info=error)

    async def _apologise(self, envelope: Envelope, update: Update) -> None:
        context = self._answering(update)
        if update.callback_query:
            await context.toast(update.callback_query, context.texts.plain("runtime-tap-failed"))
        elif update.message and envelope.kind is UpdateKind.MESSAGE:
            await context.reply(update.message, Screen(context.texts.html("runtime-message-failed")))


async def _finish(guard: ReplayGuard) -> None:
    """The person's next update waits for this, or after a restart this one could come last and undo it."""
    while not guard.done:
        try:
            await guard.finish()
        except Unavailable:
            await asyncio.sleep(DATABASE_PAUSE)


def _name(update: Update) -> str:
    """A button's data names its campaign. What people type stays out of the log."""
    query = update.callback_query
    event = (query.message if query else None) or update.message or update.my_chat_member
    place = f" in chat {event.chat.id}" if event else ""
    return f"Tap {query.data!r}{place}" if query else f"Update {update.update_id}{place}"

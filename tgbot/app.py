"""The bot put together, started and stopped in the right order."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any

from aiogram import Bot, Router
from aiogram.exceptions import AiogramError

from engine.campaigns.records import Posting
from engine.campaigns.service.campaigns import Campaigns
from engine.startup.settings import Settings
from tgbot.context import HandlerContext
from tgbot.inbound.handling import Handling
from tgbot.inbound.hearing import Hearing
from tgbot.inbound.intake import Intake
from tgbot.inbound.limits import Limits
from tgbot.inbound.polling import Poller
from tgbot.inbound.webhook import Webhook
from tgbot.outbound import client, wakeup
from tgbot.outbound.api_caller import ApiCaller
from tgbot.outbound.delivery import Delivery
from tgbot.outbound.failures import classify
from tgbot.outbound.outbox_loop import OutboxLoop
from tgbot.outbound.pacer import Pacer
from tgbot.outbound.rate_limiter import RateLimiter, SharedRateLimiter
from tgbot.outbound.reply_queue import ReplyQueue
from tgbot.outbound.roll_call import RollCall
from tgbot.outbound.screen_sender import ScreenSender
from tgbot.runtime import background, monitoring
from tgbot.runtime.database_thread import DatabaseThread
from tgbot.runtime.metrics import Metrics
from tgbot.runtime.serving import serving
from tgbot.screen import Screen
from tgbot.text.translations import Translations

log = logging.getLogger(__name__)

# How long each kind of work in hand may take to finish when the bot is told to stop.
DRAIN_SECONDS = 5


@dataclass(frozen=True, slots=True)
class BotDefinition:
    """What makes this bot the game: its handlers, its screens, and its menus in Telegram.

    A screen that `is_slow` is composed off the event loop.
    """

    router: Router
    translations: Translations
    compose: Callable[[Posting], Screen | None]
    describe: Callable[[HandlerContext, Bot], Awaitable[None]] | None = None
    is_slow: Callable[[Posting], bool] = lambda _: False


class App:
    """`crashed` gets the exception of any part that stops by itself."""

    def __init__(
        self, settings: Settings, campaigns: Campaigns, definition: BotDefinition, bot: Bot, username: str
    ) -> None:
        self._settings, self._campaigns, self._definition, self.bot = settings, campaigns, definition, bot
        self._redis = wakeup.connect(settings.redis_url) if settings.redis_url else None
        limiter = (
            SharedRateLimiter(self._redis, f"shelterbot:flood:{bot.id}:") if self._redis else RateLimiter()
        )
        alone = settings.webhook_url is None  # Telegram allows only one process to poll
        self.metrics = Metrics()
        self._db_thread = DatabaseThread(campaigns)
        self._replies = ReplyQueue()
        self._api = ApiCaller(bot, Pacer(limiter, settings.send_rate_factor), self.metrics)
        sender = ScreenSender(self._api, alone)
        self._roll_call = RollCall(bot, campaigns, self._db_thread)
        self.context = HandlerContext(
            campaigns,
            settings,
            username,
            self._db_thread,
            self._api,
            sender,
            self._replies,
            definition.translations,
            self._roll_call,
        )
        delivery = Delivery(campaigns, sender, self._compose, self.metrics)
        self.outbox_loop = OutboxLoop(campaigns, delivery, alone)
        handling = Handling(bot, definition.router, self.context, self._db_thread, self.metrics)
        limits = Limits(settings.user_rate_factor)
        self.intake = Intake(campaigns.inbox, self._db_thread, handling, limits, alone)
        self._hearing = Hearing(campaigns, self._db_thread)
        self._describing: asyncio.Task[None] | None = None
        self.crashed: asyncio.Future[BaseException] = asyncio.get_running_loop().create_future()

    @property
    def busy(self) -> bool:
        describing = self._describing is not None and not self._describing.done()
        answering = self.intake.in_hand or self._replies.runners or self._api.toasts
        return bool(answering or self.outbox_loop.busy or describing or self._roll_call.runners)

    async def start(self, stack: AsyncExitStack) -> None:
        """The stack stops the parts in the opposite order: intake first, connections last."""
        settings, campaigns = self._settings, self._campaigns
        stack.push_async_callback(self._db_thread.close)
        if self._redis:
            stack.push_async_callback(self._redis.aclose)
            self._spawn(stack, wakeup.listen(self._redis, self.outbox_loop.wake))
        if settings.metrics_port:
            routes = monitoring.routes(campaigns, self._db_thread, self.metrics)
            await stack.enter_async_context(
                serving(routes, settings.metrics_host, settings.metrics_port, "METRICS")
            )
        await self._hearing.in_touch()
        self._spawn(stack, self._hearing.run())
        stack.push_async_callback(_drain, self._roll_call.runners, 0)
        self._start_sender(stack)
        if settings.webhook_url:
            self._spawn(stack, self.intake.keep_adopting())
        stack.push_async_callback(self._finish_answering)
        await self._start_intake(stack)
        self._describing = self._spawn(stack, self._describe())

    async def _compose(self, posting: Posting) -> Screen | None:
        self._roll_call.watch(posting.campaign)
        draw = partial(self._definition.compose, posting)
        return await background.run(draw) if self._definition.is_slow(posting) else draw()

    def _start_sender(self, stack: AsyncExitStack) -> None:
        loop, unheard = asyncio.get_running_loop(), self._campaigns.on_post

        def wake() -> None:
            loop.call_soon_threadsafe(self.outbox_loop.wake)

        self._campaigns.on_post = wake
        stack.callback(setattr, self._campaigns, "on_post", unheard)
        stack.push_async_callback(_drain, [self._spawn(stack, self.outbox_loop.run())])
        stack.callback(self.outbox_loop.stop)

    async def _start_intake(self, stack: AsyncExitStack) -> None:
        await self.intake.recover()
        if self._settings.webhook_url:
            webhook = Webhook(self.bot, self.intake, self._hearing, self._settings)
            await stack.enter_async_context(webhook.listening())
            self._spawn(stack, webhook.keep_probing())
        else:
            await client.insist(self.bot.delete_webhook, self._settings, "BOT_TOKEN")
            self._spawn(stack, Poller(self.bot, self.intake, self._hearing).run())

    async def _finish_answering(self) -> None:
        await _drain(self.intake.runners)
        await self.intake.release()
        await _drain(self._replies.runners | self._api.toasts)

    async def _describe(self) -> None:
        try:
            if self._definition.describe:
                await self._definition.describe(self.context, self.bot)
        except AiogramError as error:
            log.warning("The command menus were not updated: %s", classify(error))

    def _spawn(self, stack: AsyncExitStack, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        task.add_done_callback(self._ended)
        stack.push_async_callback(_drain, [task], 0)
        return task

    def _ended(self, task: asyncio.Task[None]) -> None:
        if not task.cancelled() and (error := task.exception()) and not self.crashed.done():
            self.crashed.set_result(error)


@asynccontextmanager
async def running(settings: Settings, campaigns: Campaigns, definition: BotDefinition) -> AsyncIterator[App]:
    async with AsyncExitStack() as stack:
        bot = await stack.enter_async_context(client.client(settings))
        app = App(settings, campaigns, definition, bot, await client.greet(bot, settings))
        await app.start(stack)
        yield app


async def _drain(tasks: Collection[asyncio.Task[None]], seconds: float = DRAIN_SECONDS) -> None:
    """Give the tasks time to finish, and cancel those that do not."""
    left = set(tasks)
    if left and seconds:
        _, left = await asyncio.wait(left, timeout=seconds)
    for task in left:
        task.cancel()
    await asyncio.gather(*left, return_exceptions=True)

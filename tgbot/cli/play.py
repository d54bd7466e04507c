"""The game's bot with or without its worker and beat, running until it is told to stop."""

import asyncio
import gc
import logging
import signal
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial

from engine.campaigns.admin import owner
from engine.campaigns.service.campaigns import Campaigns
from engine.startup.database import bot_id
from engine.startup.settings import Settings
from tasks.base import make_app
from tasks.embedded import Embedded
from tasks.signal import Signal
from tgbot import pictures
from tgbot.app import App, BotDefinition, running
from tgbot.handlers.common import packs_dir
from tgbot.runtime import memory
from tgbot.text.translations import Translations

log = logging.getLogger("shelterbot")

WATCH_SECONDS = 1


def the_game(translations: Translations | None = None) -> BotDefinition:
    from tgbot import handlers
    from tgbot.compose import compose, is_slow

    translations = translations or Translations()
    return BotDefinition(
        handlers.router(), translations, partial(compose, translations), handlers.describe, is_slow
    )


@asynccontextmanager
async def everything(
    settings: Settings, campaigns: Campaigns, definition: BotDefinition
) -> AsyncIterator[App]:
    async with running(settings, campaigns, definition) as app:
        embedded = Embedded(campaigns, settings.redis_url)
        embedded.start()
        watching = asyncio.create_task(_watch(embedded, app))
        try:
            yield app
        finally:
            watching.cancel()
            await asyncio.to_thread(embedded.stop)


@asynccontextmanager
async def bot_alone(
    settings: Settings, campaigns: Campaigns, definition: BotDefinition
) -> AsyncIterator[App]:
    campaigns.on_due = sweep_now = Signal(make_app(settings.redis_url).request)
    try:
        async with running(settings, campaigns, definition) as app:
            yield app
    finally:
        await asyncio.to_thread(sweep_now.stop)


async def until_stopped(app: App, announce: Callable[[], None]) -> None:
    """Returns on SIGTERM or Ctrl-C, and raises what a crashed part raised."""
    loop = asyncio.get_running_loop()
    told = asyncio.Event()
    signals = signal.SIGTERM, signal.SIGINT

    def stop(*_: object) -> None:
        loop.call_soon_threadsafe(told.set)

    for number in signals:
        signal.signal(number, stop)
    app.crashed.add_done_callback(stop)
    gc.freeze()  # or each full collection would walk all of aiogram's models while a tap waits
    memory.return_large_blocks()
    threading.Thread(target=pictures.warm_up, args=[app.context.texts], name="warm-up", daemon=True).start()
    announce()
    await told.wait()
    if app.crashed.done():
        raise app.crashed.result()
    log.info("Finishing the work in hand")


async def serve(settings: Settings, campaigns: Campaigns, embedded: bool) -> None:
    async with (everything if embedded else bot_alone)(settings, campaigns, the_game()) as app:
        await app.context.run(owner.claim, campaigns.db, bot_id(settings))
        how = "a webhook" if settings.webhook_url else "long polling"
        facts = app.context.username, how, settings.database_place
        reading = asyncio.create_task(packs_dir.refresh(app.context))
        await until_stopped(app, lambda: log.info("@%s is running, on %s and %s", *facts))
        reading.cancel()


async def _watch(embedded: Embedded, app: App) -> None:
    while embedded.alive:  # noqa: ASYNC110
        await asyncio.sleep(WATCH_SECONDS)
    if not app.crashed.done():
        app.crashed.set_result(RuntimeError("The worker or beat stopped by itself"))

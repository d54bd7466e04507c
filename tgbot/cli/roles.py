"""The commands that run until they are stopped."""

import asyncio
import logging
from typing import Annotated

import typer

from engine.startup.settings import Settings
from tgbot.cli.demo import demo
from tgbot.cli.setup import open_for_writing, read_settings, require_redis
from tgbot.proofread import proofread

log = logging.getLogger("shelterbot")


def run(
    or_demo: Annotated[bool, typer.Option("--or-demo", help="With no BOT_TOKEN, start the demo.")] = False,
) -> None:
    """Migrate, then run bot, worker and beat in one process."""
    settings = read_settings()
    if or_demo and settings.bot_token is None:
        print("There is no BOT_TOKEN in the environment or in .env, so the demo starts instead.", flush=True)
        demo()
    else:
        _serve(settings, embedded=True)


def bot() -> None:
    """Talk to Telegram: handle updates and send the outbox."""
    _serve(read_settings(), embedded=False)


def worker() -> None:
    """Close the phases that are due. Any number may run."""
    settings = read_settings()
    url = require_redis(settings)
    from tasks.roles import run_worker
    from tgbot.outbound.wakeup import Bell

    campaigns = open_for_writing(settings)
    campaigns.on_post = Bell(url)
    log.info("The worker is starting, on %s", settings.database_place)
    run_worker(campaigns, url)


def beat() -> None:
    """Have the workers sweep the deadlines each second."""
    url = require_redis(read_settings())
    from tasks.roles import run_beat

    log.info("Beat is starting")
    run_beat(url)


def _serve(settings: Settings, embedded: bool) -> None:
    """The quick checks come before the slow import."""
    if settings.redis_url or not embedded:
        require_redis(settings)
    settings.require_token()
    campaigns = open_for_writing(settings, migrate=embedded)
    proofread()
    from tgbot.cli.play import serve

    asyncio.run(serve(settings, campaigns, embedded))

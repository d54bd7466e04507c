"""The commands that run until they are stopped."""

import asyncio
import logging
import os
import socket
from contextlib import closing, nullcontext
from typing import Annotated

import typer

from engine.startup import broker
from engine.startup.database import bot_id, open_for_writing, run_lock
from engine.startup.logs import read_settings
from engine.startup.settings import Settings
from tgbot.cli.demo import demo
from tgbot.cli.language import require_language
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
    """Close the phases that are due, one task at a time. Any number may run."""
    from celery.signals import worker_shutting_down

    from tasks.app import app

    told = []

    @worker_shutting_down.connect
    def finish(**_: object) -> None:
        told.append(True)
        log.info("Finishing the work in hand")

    alone = {"without_heartbeat": True, "without_mingle": True, "without_gossip": True}
    name = f"shelterbot-{os.getpid()}@{socket.gethostname()}"
    app.Worker(hostname=name, pool_cls="solo", concurrency=1, quiet=True, **alone).start()
    # Celery's own status is 1 after Ctrl-C.
    raise typer.Exit(0 if told else 1)


def beat() -> None:
    """Have the workers sweep the deadlines each second."""
    from tasks.app import app

    app.Beat(quiet=True).run()


def _serve(settings: Settings, embedded: bool) -> None:
    """The quick checks come before the slow import."""
    if settings.redis_url or not embedded:
        broker.require(settings)
    settings.require_token()
    require_language(settings)
    from engine.campaigns.admin import owner

    # Only behind a webhook can several bots share the work.
    alone = embedded or not settings.webhook_url
    with run_lock(settings, create=embedded) if alone else nullcontext():
        campaigns = open_for_writing(settings, migrate=embedded)
        with closing(campaigns.db):
            owner.check(campaigns.db, bot_id(settings))
        proofread(language=settings.default_language)
        from tgbot.cli.play import serve

        asyncio.run(serve(settings, campaigns, embedded))

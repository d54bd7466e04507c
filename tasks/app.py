"""The Celery app, for `celery -A tasks.app worker` and `celery -A tasks.app beat`."""

import logging
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, partial
from typing import Any

from celery import signals

from engine.campaigns.errors import StorageError
from engine.campaigns.service.campaigns import Campaigns
from engine.startup import broker, logs
from engine.startup.database import open_campaigns, open_for_writing
from engine.startup.settings import Settings, SetupError, load
from tasks.base import TaskApp
from tasks.signal import Signal

log = logging.getLogger("shelterbot")


@contextmanager
def _in_one_line() -> Iterator[None]:
    """Celery would log an exception from a signal's handler, and carry on."""
    try:
        yield
    except (SetupError, StorageError) as error:
        sys.exit(logs.redact(str(error)))


@cache
def settings() -> Settings:
    with _in_one_line():
        return load()


@cache
def _campaigns(pid: int) -> Campaigns:
    """Each process of a pool has its own: connections and threads do not survive a fork."""
    campaigns = open_campaigns(settings())
    campaigns.on_due = Signal(app.request)
    campaigns.on_post = Signal(
        partial(broker.connect(app.conf.broker_url).publish, broker.OUTBOX_CHANNEL, "")
    )
    return campaigns


app = TaskApp(lambda: settings().redis_url)
app.campaigns = lambda: _campaigns(os.getpid())


@signals.setup_logging.connect
def _set_up_logs(loglevel: int | None, logfile: str | None, **_: Any) -> None:
    """`--loglevel` wins over LOG_LEVEL, and lets Celery report every task: several lines a second."""
    asked = loglevel if loglevel != logging.WARNING else None
    logs.configure(asked or settings().log_level, settings().secrets, logfile)
    if asked:
        logging.getLogger("celery").setLevel(asked)


@signals.celeryd_init.connect
def _check_worker(**_: Any) -> None:
    with _in_one_line():
        broker.require(settings())
        open_for_writing(settings())


@signals.celeryd_after_setup.connect
def _announce_worker(**_: Any) -> None:
    log.info("The worker is starting, on %s", settings().database_place)


@signals.beat_init.connect
def _check_beat(**_: Any) -> None:
    with _in_one_line():
        broker.require(settings())
    log.info("Beat is starting")

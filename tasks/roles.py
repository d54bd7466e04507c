"""Worker and beat as processes of their own. Each runs until SIGTERM or SIGINT."""

import logging
import signal
import threading

from engine.campaigns.service.campaigns import Campaigns
from tasks.app import make_app
from tasks.threads import Beat, Worker, quieten_celery

log = logging.getLogger(__name__)


def run_worker(campaigns: Campaigns, redis_url: str) -> None:
    _run(Worker(make_app(redis_url), campaigns))


def run_beat(redis_url: str) -> None:
    _run(Beat(make_app(redis_url)))


def _run(role: Worker | Beat) -> None:
    quieten_celery()
    stopping = threading.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: stopping.set())
    role.start()
    while not stopping.wait(0.5):
        if not role.thread.is_alive():
            raise SystemExit(f"The {role.thread.name} stopped by itself; the log above says why")
    log.info("Finishing the work in hand")
    role.stop()

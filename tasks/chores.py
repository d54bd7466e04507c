"""The tasks. Each rechecks its campaigns under the lock, so delivering one twice does no harm."""

import logging
import time
from collections.abc import Callable
from functools import wraps
from typing import Any

from celery import Celery
from kombu.exceptions import OperationalError as BrokerError

from engine.campaigns.db.state import DueAction
from engine.campaigns.errors import Unavailable
from engine.campaigns.service.campaigns import Campaigns
from tasks.app import HOUSEKEEPING, SWEEP

log = logging.getLogger(__name__)

BATCH = 100
# Sweeps pile up behind a backlog's tasks, and each would hand out the next stretch of it again.
REST_SECONDS = 0.2
TASKS: dict[DueAction, str] = {
    "close": "shelterbot.close_phases",
    # Brings home whoever is still on the sortie, and resolves the raid.
    "night": "shelterbot.settle_sorties_and_resolve_raids",
    "remind": "shelterbot.remind",
    "repay_outage": "shelterbot.give_time_back",
    "expire": "shelterbot.end_abandoned",
}


def register(app: Celery, campaigns: Campaigns) -> None:
    rest_until = 0.0

    def sweep() -> None:
        nonlocal rest_until
        if time.monotonic() < rest_until or not campaigns.health.beat("worker"):
            return
        for chore, ids in campaigns.deadlines.due().items():
            for start in range(0, len(ids), BATCH):
                app.send_task(TASKS[chore], [ids[start : start + BATCH]])
            if len(ids) > BATCH:
                rest_until = time.monotonic() + REST_SECONDS

    def performing(chore: DueAction) -> Callable[[list[int]], None]:
        def perform(ids: list[int]) -> None:
            if campaigns.health.beat("worker"):
                campaigns.deadlines.perform(chore, ids)

        return perform

    def housekeeping() -> None:
        campaigns.health.prune()

    bodies: dict[str, Callable[..., None]] = {SWEEP: sweep, HOUSEKEEPING: housekeeping}
    bodies |= {name: performing(chore) for chore, name in TASKS.items()}
    for name, body in bodies.items():
        app.task(name=name, shared=False, lazy=False)(_patient(body))


def _patient(body: Callable[..., None]) -> Callable[..., None]:
    """A server that is down is one line in the log, and the work is found again by a later sweep."""

    @wraps(body)
    def run(*args: Any) -> None:
        try:
            body(*args)
        except Unavailable as error:
            log.warning("%s", error)
        except BrokerError as error:
            log.warning("The broker does not answer: %s", error)

    return run

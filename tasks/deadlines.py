"""The tasks. Each rechecks its campaigns under their locks, so delivering one twice does no harm."""

import logging
from typing import Any

from celery import Task

from engine.campaigns.db import junk, scrub
from engine.campaigns.db.state import DueAction
from engine.campaigns.errors import StorageError, Unavailable
from tasks.app import app
from tasks.base import BROKER_ERRORS, HOUSEKEEPING, SWEEP, TaskApp

log = logging.getLogger(__name__)

BATCH = 100
SETTLE_SORTIES, RESOLVE_RAIDS = "shelterbot.settle_sorties", "shelterbot.resolve_raids"
TASKS: dict[DueAction, str] = {
    "close": "shelterbot.close_phases",
    "night": "shelterbot.settle_sorties_and_resolve_raids",
    "remind": "shelterbot.remind",
    "repay_outage": "shelterbot.give_time_back",
    "expire": "shelterbot.end_abandoned",
}


class GameTask(Task):  # type: ignore[type-arg]
    app: TaskApp

    def __call__(self, *args: Any, **kwargs: Any) -> None:
        """A server that is down is one line in the log, and the work is found again by a later sweep."""
        try:
            self.run(*args, **kwargs)
        except (Unavailable, StorageError) as error:
            log.warning("%s", error)
        except BROKER_ERRORS as error:
            log.warning("The broker does not answer: %s", error)

    def perform(self, action: DueAction, ids: list[int]) -> None:
        campaigns = self.app.campaigns()
        if campaigns.health.beat("worker"):
            campaigns.deadlines.perform(action, ids)


@app.task(name=SWEEP, base=GameTask, bind=True)
def sweep(self: GameTask) -> None:
    """Hands the due campaigns to the tasks below. Those of a backlog are in the queue already."""
    campaigns = self.app.campaigns()
    due = campaigns.deadlines.due() if campaigns.health.beat("worker") else {}
    if due and not self.app.behind():
        for action, ids in due.items():
            for start in range(0, len(ids), BATCH):
                self.app.send_task(TASKS[action], [ids[start : start + BATCH]])


@app.task(name=TASKS["close"], base=GameTask, bind=True)
def close_phases(self: GameTask, ids: list[int]) -> None:
    """Closes a day's round, an evening or a dawn. Whoever has not answered is played by the defaults."""
    self.perform("close", ids)


@app.task(name=SETTLE_SORTIES, base=GameTask, bind=True)
def settle_sorties(self: GameTask, ids: list[int]) -> None:
    """Plays out by the defaults whatever a party has left open: a card, a fight, the choice of the haul."""
    campaigns = self.app.campaigns()
    if campaigns.health.beat("worker"):
        campaigns.deadlines.settle_sorties(ids)


@app.task(name=RESOLVE_RAIDS, base=GameTask, bind=True)
def resolve_raids(self: GameTask, ids: list[int]) -> None:
    """Rolls the raid against the guards, then brings the party and its haul home, and closes the night."""
    self.perform("night", ids)


@app.task(name=TASKS["night"], base=GameTask, bind=True)
def settle_sorties_and_resolve_raids(self: GameTask, ids: list[int]) -> None:
    """A kill between the two leaves a night that is still due, which the next sweep finds."""
    for name in (SETTLE_SORTIES, RESOLVE_RAIDS):
        self.app.tasks[name](ids)


@app.task(name=TASKS["remind"], base=GameTask, bind=True)
def remind(self: GameTask, ids: list[int]) -> None:
    """Tells the awaited players in private that time is running out."""
    self.perform("remind", ids)


@app.task(name=TASKS["repay_outage"], base=GameTask, bind=True)
def give_time_back(self: GameTask, ids: list[int]) -> None:
    """Moves the deadlines by the time for which the game could not be played."""
    self.perform("repay_outage", ids)


@app.task(name=TASKS["expire"], base=GameTask, bind=True)
def end_abandoned(self: GameTask, ids: list[int]) -> None:
    """Ends the lobbies and the paused campaigns that nobody came back to."""
    self.perform("expire", ids)


@app.task(name=HOUSEKEEPING, base=GameTask, bind=True)
def housekeeping(self: GameTask) -> None:
    campaigns = self.app.campaigns()
    campaigns.health.prune()
    junk.prune(campaigns.db, campaigns.health.horizon())
    campaigns.pack_upkeep.prune()
    scrub.if_wanted(campaigns.db, scrub.WHILE_RUNNING)

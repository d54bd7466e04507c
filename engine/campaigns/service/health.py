"""Signs of life, figures for the operator, and clearing out what is no longer needed."""

import logging
from typing import Any, Literal

from peewee import SQL, fn

from engine.campaigns.clock import lifecycle
from engine.campaigns.db import formats
from engine.campaigns.db.models import Campaign, Heartbeat, OutboxMessage, Panel, SeenUpdate
from engine.campaigns.db.statements import statement
from engine.campaigns.records import HealthReport
from engine.campaigns.service.store import ServicePart, Store, transaction

log = logging.getLogger(__name__)

Role = Literal["bot", "worker"]
BEAT_SECONDS = 3
OVERDUE_SECONDS = 60
# Telegram keeps an update for a day.
UPDATE_LIFE = 2 * lifecycle.DAY
JOB_LIFE = 7 * lifecycle.DAY


class Health(ServicePart):
    def __init__(self, store: Store, outage_seconds: float) -> None:
        super().__init__(store)
        self.outage_seconds = outage_seconds

    def beat(self, role: Role) -> bool:
        """Records that the role is alive, and says whether the game may go on: whether the bot is, too.

        A gap since the role's last beat was an outage, and every running campaign is marked to get its
        time back before anything else is done to it.
        """
        now = self.store.now()
        beats: dict[str, float] = dict(self.db.rows(_beats()))
        if role not in beats or abs(now - beats[role]) >= min(BEAT_SECONDS, self.outage_seconds / 3):
            self._record(role)
        return role == "bot" or now - beats.get("bot", now) <= self.outage_seconds

    @transaction
    def _record(self, role: Role) -> None:
        last = next((at for (at,) in self.db.locked(_beat(role))), None)
        now = self.store.now()
        if last is not None and now - last > self.outage_seconds:
            marked = self.db.change(_mark_outage(last, formats.current()))
            log.warning("No %s ran for %d s; %d campaigns get their time back", role, now - last, marked)
        self.db.write(_put_beat(role, now))

    def health(self) -> HealthReport:
        now = self.store.now()
        overdue, oldest = self.db.rows(_overdue(now, now - OVERDUE_SECONDS))[0]
        jobs, first = self.db.rows(_backlog())[0]
        return HealthReport(
            campaigns={"lobby": 0, "running": 0, "paused": 0, "finished": 0}
            | dict(self.db.rows(_statuses())),
            overdue=overdue or 0,
            lateness=0 if oldest is None else now - oldest,
            failing=self.db.column(_failing()),
            outbox=jobs,
            outbox_age=0 if first is None else now - first,
            heartbeats={role: now - at for role, at in self.db.rows(_beats())},
        )

    def prune(self) -> None:
        now = self.store.now()
        self.db.write(_prune_updates(now - UPDATE_LIFE))
        self.db.write(_prune_jobs(now - JOB_LIFE))
        self.db.write(_prune_panels())


@statement
def _beats() -> Any:
    return Heartbeat.select(Heartbeat.role, Heartbeat.at)


@statement
def _beat(role: str) -> Any:
    return Heartbeat.select(Heartbeat.at).where(Heartbeat.role == role)


@statement
def _put_beat(role: str, at: float) -> Any:
    return Heartbeat.insert(role=role, at=at).on_conflict(
        conflict_target=[Heartbeat.role], preserve=[Heartbeat.at]
    )


@statement
def _mark_outage(since: float, format: int) -> Any:
    return Campaign.update(
        down_since=fn.COALESCE(Campaign.down_since, since), chore="mend", check_at=lifecycle.AT_ONCE
    ).where(Campaign.status == "running", Campaign.format <= format)


@statement
def _statuses() -> Any:
    return Campaign.select(Campaign.status, fn.COUNT(SQL("*"))).group_by(Campaign.status)


@statement
def _overdue(now: float, long_ago: float) -> Any:
    late = fn.COUNT(SQL("*")).filter(Campaign.due_at < long_ago)
    return Campaign.select(late, fn.MIN(Campaign.due_at)).where(
        Campaign.status == "running", Campaign.due_at < now, Campaign.waiting_since.is_null()
    )


@statement
def _failing() -> Any:
    return (
        Campaign.select(Campaign.id)
        .where(Campaign.check_at.is_null(False), Campaign.failures > 0)
        .order_by(Campaign.id)
    )


@statement
def _backlog() -> Any:
    return OutboxMessage.select(fn.COUNT(SQL("*")), fn.MIN(OutboxMessage.created_at))


@statement
def _prune_updates(before: float) -> Any:
    return SeenUpdate.delete().where(SeenUpdate.at < before)


@statement
def _prune_jobs(before: float) -> Any:
    return OutboxMessage.delete().where(OutboxMessage.created_at < before)


@statement
def _prune_panels() -> Any:
    """Those that will not be edited again: old boards, ended sorties, and all of a finished campaign."""
    queued = OutboxMessage.select(SQL("1")).where(
        OutboxMessage.campaign_id == Panel.campaign_id, OutboxMessage.slot == Panel.slot
    )
    live = Campaign.select(SQL("1")).where(
        Campaign.id == Panel.campaign_id,
        Campaign.finished_at.is_null(),
        Panel.upto.is_null() | (Panel.slot == SQL("'board:'").concat(Campaign.board.cast("text"))),
    )
    return Panel.delete().where(~fn.EXISTS(queued), ~fn.EXISTS(live))

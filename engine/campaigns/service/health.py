"""Signs of life, figures for the operator, and clearing out what is no longer needed."""

import logging
from typing import Any, Literal

from peewee import SQL, fn

from engine.campaigns.clock import lifecycle
from engine.campaigns.db import formats
from engine.campaigns.db.binding import for_update
from engine.campaigns.db.models import Campaign, Heartbeat, OutboxMessage, Panel, SeenUpdate
from engine.campaigns.records import HealthReport
from engine.campaigns.service.store import ServicePart, Store, reading, transaction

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
        beats = self.db.read(_beats)
        if role not in beats or abs(now - beats[role]) >= min(BEAT_SECONDS, self.outage_seconds / 3):
            self._record(role)
        return role == "bot" or now - beats.get("bot", now) <= self.outage_seconds

    @transaction
    def _record(self, role: Role) -> None:
        last = for_update(Heartbeat.select(Heartbeat.at).where(Heartbeat.role == role)).scalar()
        now = self.store.now()
        if last is not None and now - last > self.outage_seconds:
            marked = _mark_outage(last)
            log.warning("No %s ran for %d s; %d campaigns get their time back", role, now - last, marked)
        Heartbeat.insert(role=role, at=now).on_conflict(
            conflict_target=[Heartbeat.role], preserve=[Heartbeat.at]
        ).execute()

    @reading
    def report(self) -> HealthReport:
        now, count = self.store.now(), fn.COUNT(SQL("*"))
        overdue, oldest = (
            Campaign.select(count.filter(Campaign.due_at < now - OVERDUE_SECONDS), fn.MIN(Campaign.due_at))
            .where(Campaign.status == "running", Campaign.due_at < now, Campaign.waiting_since.is_null())
            .scalar(as_tuple=True)
        )
        jobs, first = OutboxMessage.select(count, fn.MIN(OutboxMessage.created_at)).scalar(as_tuple=True)
        statuses: Any = Campaign.select(Campaign.status, count).group_by(Campaign.status)
        failing = Campaign.select(Campaign.id).where(Campaign.check_at.is_null(False), Campaign.failures > 0)
        return HealthReport(
            campaigns={"lobby": 0, "running": 0, "paused": 0, "finished": 0} | dict(statuses.tuples()),
            overdue=overdue or 0,
            lateness=0 if oldest is None else now - oldest,
            failing=sorted(failing.scalars()),
            outbox=jobs,
            outbox_age=0 if first is None else now - first,
            heartbeats={role: now - at for role, at in _beats().items()},
        )

    @transaction
    def prune(self) -> None:
        now = self.store.now()
        SeenUpdate.delete().where(SeenUpdate.at < now - UPDATE_LIFE).execute()
        OutboxMessage.delete().where(OutboxMessage.created_at < now - JOB_LIFE).execute()
        _prune_panels()


def _beats() -> dict[str, float]:
    return {beat.role: beat.at for beat in Heartbeat.select()}


def _mark_outage(since: float) -> int:
    marking = Campaign.update(
        down_since=fn.COALESCE(Campaign.down_since, since),
        due_action="repay_outage",
        check_at=lifecycle.AT_ONCE,
    )
    return int(marking.where(Campaign.status == "running", Campaign.format <= formats.current()).execute())


def _prune_panels() -> None:
    """Those that will not be edited again: old boards, ended sorties, and all of a finished campaign."""
    queued = OutboxMessage.select(SQL("1")).where(
        OutboxMessage.campaign_id == Panel.campaign_id, OutboxMessage.slot == Panel.slot
    )
    live = Campaign.select(SQL("1")).where(
        Campaign.id == Panel.campaign_id,
        Campaign.finished_at.is_null(),
        Panel.upto.is_null() | (Panel.slot == SQL("'board:'").concat(Campaign.board.cast("text"))),
    )
    Panel.delete().where(~fn.EXISTS(queued), ~fn.EXISTS(live)).execute()

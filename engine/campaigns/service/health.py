"""Signs of life, figures for the operator, and clearing out what is no longer needed."""

import logging
import math
import sys
import time
from collections.abc import Callable
from typing import Any, Literal

from peewee import SQL, fn

from engine.campaigns.clock import lifecycle
from engine.campaigns.db.binding import for_update
from engine.campaigns.db.models import Campaign, Heartbeat, OutboxMessage, Panel, SeenUpdate
from engine.campaigns.records import HealthReport
from engine.campaigns.service import outages
from engine.campaigns.service.store import ServicePart, Store, reading, transaction

log = logging.getLogger(__name__)

ProcessRole = Literal["bot", "worker"]
BEAT_SECONDS = 3
OVERDUE_SECONDS = 60
# Telegram keeps an update for a day, and repeats only the latest.
UPDATE_LIFE, MOST_UPDATES = 2 * lifecycle.DAY, 100_000
# A board must outlast the phase that waits for it.
JOB_LIFE = lifecycle.LONGEST_HOLD + lifecycle.DAY


def _stopwatch() -> float:
    """Nobody sets it, and on Linux it runs on while the machine sleeps."""
    return time.clock_gettime(time.CLOCK_BOOTTIME) if sys.platform == "linux" else time.monotonic()


class Health(ServicePart):
    """A gap in a role's heartbeats is an outage, unless the `stopwatch` shows that only the clock moved."""

    def __init__(self, store: Store, outage_seconds: float) -> None:
        super().__init__(store)
        self.outage_seconds = outage_seconds
        self.stopwatch: Callable[[], float] = _stopwatch
        self._last_calls: dict[ProcessRole, float] = {}

    def beat(self, role: Literal["worker"]) -> bool:
        """Records that the role is alive, and says whether the game may go on: whether the bot is, too."""
        now, beats = self.store.now(), self.db.read(_beats)
        if abs(now - beats.get(role, -math.inf)) >= BEAT_SECONDS:
            self._record(role, now, cut=False)
        self._last_calls[role] = self.stopwatch()
        return abs(now - beats.get("bot", now)) <= self.outage_seconds

    def heard(self, upto: float, cut: bool = False) -> float | None:
        """The bot's heartbeat: all that players sent before `upto` is stored. With `cut`, they could not
        reach it since the last one. Returns the next moment that a campaign waits for."""
        last = self.db.read(_beats).get("bot", -math.inf)
        waited_for = self._next_check(max(last, lifecycle.AT_ONCE))
        awaited = waited_for is not None and waited_for <= upto
        if cut or awaited or abs(upto - last) >= BEAT_SECONDS:
            self._record("bot", upto, cut)
        if awaited:
            self.store.on_due()
        self._last_calls["bot"] = self.stopwatch()
        return waited_for

    @reading
    def _next_check(self, after: float) -> float | None:
        when: float | None = (
            Campaign.select(fn.MIN(Campaign.check_at)).where(Campaign.check_at > after).scalar()
        )
        return when

    @transaction
    def _record(self, role: ProcessRole, at: float, cut: bool) -> None:
        last = for_update(Heartbeat.select(Heartbeat.at).where(Heartbeat.role == role)).scalar()
        now = self.store.now()
        if last is not None and (abs(now - last) > self.outage_seconds or (cut and now > last)):
            self._make_up(role, last, now)
            at = now
        elif last is not None and at < last <= now:
            return
        Heartbeat.insert(role=role, at=min(at, now)).on_conflict(
            conflict_target=[Heartbeat.role], preserve=[Heartbeat.at]
        ).execute()

    def _make_up(self, role: ProcessRole, since: float, now: float) -> None:
        gap, silence = now - since, self.stopwatch() - self._last_calls.get(role, -math.inf)
        stepped = gap < 0 or gap - silence > self.outage_seconds
        marked = outages.mark_campaigns(since, now, stepped)
        self.db.after_commit(self.store.on_due)
        if role == "bot" and abs(gap) >= lifecycle.NOTICEABLE:
            outages.shift_jobs(since, now)
            outages.shift_notes(since, now)
            self.db.after_commit(self.store.on_post)
        if stepped:
            log.warning("The clock has stepped by %+d s; %d campaigns keep the time they had", gap, marked)
        elif marked:
            log.warning(
                "The %s was out of reach for %d s; %d campaigns get their time back", role, gap, marked
            )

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

    @reading
    def horizon(self) -> float:
        """The time by which things expire. It stands still while the bot is out of reach."""
        return self.store.horizon()

    @transaction
    def prune(self) -> None:
        now = self.horizon()
        oldest = (
            SeenUpdate.select(SeenUpdate.at)
            .order_by(SeenUpdate.at.desc())
            .offset(MOST_UPDATES)
            .limit(1)
            .scalar()
        )
        cutoff = max(now - UPDATE_LIFE, oldest or 0)
        SeenUpdate.delete().where(SeenUpdate.at <= cutoff, SeenUpdate.body.is_null()).execute()
        OutboxMessage.delete().where(OutboxMessage.created_at < now - JOB_LIFE).execute()
        _prune_panels()


def _beats() -> dict[str, float]:
    return {beat.role: beat.at for beat in Heartbeat.select()}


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

"""The sender's side of the outbox: claim a job, then say what became of it.

Only a chat's oldest job can be claimed, and by one sender at a time. So a chat's messages keep their order
however many senders there are, and a chat that has to wait holds up no other.
"""

import logging
import secrets
from collections.abc import Collection
from dataclasses import replace
from typing import Any

from peewee import SQL, Case, fn

from engine.campaigns.clock import lifecycle
from engine.campaigns.db import rows
from engine.campaigns.db.binding import for_update
from engine.campaigns.db.connect import DRIVER_ERRORS
from engine.campaigns.db.models import OutboxMessage
from engine.campaigns.db.statements import statement
from engine.campaigns.errors import NewerFormat, Unavailable
from engine.campaigns.outbox import allowance, payloads, queries
from engine.campaigns.outbox.queries import Lane, OutboxJob
from engine.campaigns.records import Posting
from engine.campaigns.service.store import ServicePart, transaction
from engine.content import NotLoaded

log = logging.getLogger(__name__)

# A board that waits less than this many seconds has cost its phase nothing worth returning.
PROMPT = 2
UNREADABLE_TRIES = 5
# A redraw with other jobs behind it is looked at this often.
GLANCE = 1.0
# A campaign from a newer release is left for a newer sender to pick up.
UPGRADE_WAIT = 60
_JOB = [getattr(OutboxMessage, name) for name in OutboxJob._fields]


class Outbox(ServicePart):
    def claim(
        self, limit: int = 30, lease_seconds: float = 60, lanes: Collection[Lane] = tuple(Lane)
    ) -> list[Posting]:
        """The oldest jobs, at most one a chat. Those not settled within the lease come round again."""
        claimed: list[Posting] = []
        while not claimed:
            lease = secrets.token_hex(8)
            leased: list[tuple[Any, ...]] = []
            for lane in lanes:
                if len(leased) < limit and self.db.row(_any_in_lane(self.store.now(), int(lane))):
                    leased += self._lease(lane, limit - len(leased), lease, lease_seconds)
            if not leased:
                break
            for id, version, attempts, *job in leased:
                if posting := self._load(OutboxJob(*job), id, lease, version, attempts):
                    claimed.append(posting)
        return claimed

    def next_at(self) -> float | None:
        """When `claim` may next give something, unless more is posted."""
        # Finding the very earliest reads the whole outbox, which a backlog would do for every message.
        ready = self.db.column(_any_claimable(self.store.now()))
        when: float | None = (ready or self.db.column(_earliest()))[0]
        return when

    @transaction
    def sent(self, posting: Posting, message_id: int | None = None, shown: str = "") -> None:
        """`shown` is any digest of what the message now shows; the panel's next posting carries it."""
        rows.take_lock(self.db, posting.campaign.id)
        self._start_clock(posting)
        if job := self._finish(posting.id, posting.lease, posting.version):
            self.db.write(
                queries.set_message(job.campaign_id, job.slot, message_id or posting.message_id, shown)
            )

    @transaction
    def story_sent(self, posting: Posting, told_to: int) -> None:
        """The board's story has gone ahead, up to that journal entry, in the board's message if it had one.

        The job stays first in its chat, and now stands for a new message with the rest.
        """
        with self.store.editing(posting.campaign.id, announce=False) as campaign:
            allowance.count(campaign)
            live = queries.board_slot(campaign.row.board)
            if posting.slot == live:
                self.db.write(queries.put_panel(campaign.id, live, told_to, told_to))
            else:
                # The board was replaced meanwhile, and handed on what it had not reported.
                for slot in (posting.slot, live):
                    self.db.write(queries.start_after(campaign.id, slot, told_to))
            if self.db.row(_held(posting.id, posting.lease)):
                self.db.write(queries.set_message(campaign.id, posting.slot, None, ""))
        self.retry(posting, 0)

    @transaction
    def retry(self, posting: Posting, delay: float, failed: bool = False) -> None:
        """The chat's later jobs wait with it."""
        self.db.write(_release(posting.id, posting.lease, self.store.now() + delay, int(failed)))

    @transaction
    def put_off(self, posting: Posting, delay: float) -> None:
        """For a live board's redraw. It comes back early if the board is replaced, or was meanwhile."""
        followed = self.db.row(_later_in_chat(posting.chat_id, posting.id))
        self.retry(posting, min(delay, GLANCE) if followed else delay)

    @transaction
    def gone(self, posting: Posting) -> None:
        """The message to edit is no longer there. A live panel is posted again; an old report is not."""
        rows.take_lock(self.db, posting.campaign.id)
        if posting.kind == "report":
            self.dropped(posting)
        elif held := self.db.rows(_held(posting.id, posting.lease)):
            job = OutboxJob(*held[0][1:])
            self.db.write(queries.set_message(job.campaign_id, job.slot, None, ""))
            self.retry(posting, 0)

    @transaction
    def dropped(self, posting: Posting) -> None:
        """There was nothing to send, or it cannot be sent."""
        self._start_clock(posting)
        self._finish(posting.id, posting.lease, posting.version)

    @transaction
    def _lease(self, lane: Lane, limit: int, lease: str, seconds: float) -> list[tuple[Any, ...]]:
        now = self.store.now()
        leased = self.db.rows(_claimable(now, int(lane), limit))
        for id, _, attempts, *_ in leased:
            self.db.write(_take(id, lease, now + seconds, attempts))
        return leased

    def _load(self, job: OutboxJob, id: int, lease: str, version: int, attempts: int) -> Posting | None:
        try:
            campaign = self.store.read(job.campaign_id)
            since = campaign and job.kind == "board" and campaign.row.waiting_since
            if since and self.store.now() - since > PROMPT:
                self._return_wait(job)
                campaign = self.store.read(job.campaign_id)
            posting = campaign and payloads.load(self.db, campaign, job, self.store.now())
        except (Unavailable, NotLoaded, *DRIVER_ERRORS):
            raise
        except NewerFormat:
            self.db.write(_release(id, lease, self.store.now() + UPGRADE_WAIT, 0))
            return None
        except Exception:
            log.exception("campaign %s: cannot load its %s", job.campaign_id, job.kind)
            if attempts < UNREADABLE_TRIES:
                self.db.write(_release(id, lease, self.store.now() + 2**attempts, 1))
                return None
            posting = None
        if not posting:
            self._finish(id, lease, version)
            return None
        return replace(posting, id=id, slot=job.slot, lease=lease, version=version, attempts=attempts)

    @transaction
    def _return_wait(self, job: OutboxJob) -> None:
        """Before the board is drawn, so that it shows the deadline that will hold."""
        with self.store.editing(job.campaign_id, announce=False) as campaign:
            row, now = campaign.row, self.store.now()
            live = job.slot == queries.board_slot(row.board) and row.down_since is None
            if (
                live
                and row.waiting_since is not None
                and lifecycle.give_back(campaign, row.waiting_since, now)
            ):
                row.waiting_since = now

    def _start_clock(self, posting: Posting) -> None:
        if not posting.awaited:
            return
        with self.store.editing(posting.campaign.id, announce=False) as campaign:
            held = self.db.row(_held(posting.id, posting.lease))
            row = campaign.row
            if (
                held
                and OutboxJob(*held[1:]).slot == queries.board_slot(row.board)
                and posting.campaign.step == row.step
            ):
                row.waiting_since = None

    @transaction
    def _finish(self, id: int, lease: str, version: int) -> OutboxJob | None:
        """Returns None if the lease was lost. A job refreshed meanwhile joins its chat's queue again."""
        held = self.db.rows(_held(id, lease))
        if not held:
            return None
        job = OutboxJob(*held[0][1:])
        self.db.write(_delete(id))
        if held[0][0] != version:
            now = self.store.now()
            again = job._replace(not_before=now, created_at=now)
            if job.kind == "board":
                again = again._replace(not_before=now + self.store.edit_delay, priority=int(Lane.REDRAW))
            self.db.write(queries.enqueue(*again))
        return job


def _first_in_chat() -> Any:
    earlier = OutboxMessage.alias()
    before = earlier.select(SQL("1")).where(
        earlier.chat_id == OutboxMessage.chat_id, earlier.id < OutboxMessage.id
    )
    return ~fn.EXISTS(before)


@statement
def _claimable(now: float, lane: int, limit: int) -> Any:
    """A lease that ran out counts as a failed try: its sender may have got through before it died."""
    cut_short = (OutboxMessage.lease != "") & (OutboxMessage.attempts == 0)
    attempts = Case(None, [(cut_short, 1)], OutboxMessage.attempts)
    query = (
        OutboxMessage.select(OutboxMessage.id, OutboxMessage.version, attempts, *_JOB)
        .where(OutboxMessage.priority == lane, OutboxMessage.not_before <= now, _first_in_chat())
        .order_by(OutboxMessage.id)
        .limit(limit)
    )
    return for_update(query, skip_locked=True)


@statement
def _any_claimable(now: float) -> Any:
    return (
        OutboxMessage.select(OutboxMessage.not_before)
        .where(OutboxMessage.not_before <= now, _first_in_chat())
        .order_by(OutboxMessage.priority, OutboxMessage.id)
        .limit(1)
    )


@statement
def _any_in_lane(now: float, lane: int) -> Any:
    """Asked before the write lock is taken."""
    ready = OutboxMessage.priority == lane, OutboxMessage.not_before <= now, _first_in_chat()
    return OutboxMessage.select(SQL("1")).where(*ready).order_by(OutboxMessage.id).limit(1)


@statement
def _later_in_chat(chat_id: int, id: int) -> Any:
    return (
        OutboxMessage.select(SQL("1")).where(OutboxMessage.chat_id == chat_id, OutboxMessage.id > id).limit(1)
    )


@statement
def _earliest() -> Any:
    return OutboxMessage.select(fn.MIN(OutboxMessage.not_before)).where(_first_in_chat())


@statement
def _take(id: int, lease: str, until: float, attempts: int) -> Any:
    return OutboxMessage.update(lease=lease, not_before=until, attempts=attempts).where(
        OutboxMessage.id == id
    )


@statement
def _held(id: int, lease: str) -> Any:
    query = OutboxMessage.select(OutboxMessage.version, *_JOB)
    return for_update(query.where(OutboxMessage.id == id, OutboxMessage.lease == lease))


@statement
def _release(id: int, lease: str, not_before: float, failures: int) -> Any:
    return OutboxMessage.update(
        lease="", not_before=not_before, attempts=OutboxMessage.attempts + failures
    ).where(OutboxMessage.id == id, OutboxMessage.lease == lease)


@statement
def _delete(id: int) -> Any:
    return OutboxMessage.delete().where(OutboxMessage.id == id)

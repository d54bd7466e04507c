"""How far the bot has heard its players, and what a gap in that does to the stored moments.

These run with the models bound, inside a call of the service.
"""

from peewee import Case, fn

from engine.campaigns.clock import lifecycle, schedule
from engine.campaigns.db import formats
from engine.campaigns.db.models import Campaign, Mark, OutboxMessage, PackDraft


def mark_campaigns(since: float, now: float, clock_stepped: bool) -> int:
    """Each is repaid before anything else is done to it. A brief gap concerns only near deadlines."""
    concerned = Campaign.finished_at.is_null()
    if 0 <= now - since < lifecycle.NOTICEABLE:
        near = now + (now - since) * schedule.NEGLIGIBLE_SHARE
        concerned = (Campaign.status == "running") & (Campaign.due_at < near)
    marking = Campaign.update(
        down_since=fn.COALESCE(Campaign.down_since, since),
        clock_stepped=clock_stepped or Campaign.clock_stepped,
        due_action="repay_outage",
        check_at=lifecycle.AT_ONCE,
    )
    return int(marking.where(concerned, Campaign.format <= formats.current()).execute())


def shift_jobs(since: float, now: float) -> None:
    """Unsent jobs do not age in the gap, nor wait for a clock that has stepped back."""
    job, gap = OutboxMessage, now - since
    job.update(
        created_at=Case(None, [(job.created_at < since, job.created_at + gap)], now),
        not_before=job.not_before + min(gap, 0),
    ).execute()


def shift_notes(since: float, now: float) -> None:
    """Nor do the marks, or a pack's file that waits for its fellow."""
    Mark.update(until=Mark.until + (now - since)).where(Mark.until > since).execute()
    PackDraft.update(at=PackDraft.at + (now - since)).where(PackDraft.at <= since).execute()

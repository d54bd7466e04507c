"""From what follows /extend to a length, and what the campaign's limits leave of it."""

import math
from datetime import datetime
from zoneinfo import ZoneInfo

from engine.campaigns.clock import schedule, wallclock
from engine.campaigns.clock.daily import MINUTE
from engine.campaigns.records import LONGEST_PHASE_SECONDS, Snapshot
from engine.rules.state.moves import Refusal, Refused
from tgbot.text import parsing
from tgbot.text.texts import Texts
from tgbot.views.common.refusals import ChatReason
from tgbot.views.settings import clock
from tgbot.views.settings.votes import Granted


def asked(texts: Texts, campaign: Snapshot, typed: str | None, now: float) -> int | None:
    """In seconds, or None for the usual. Raises `Refused` with examples of what works."""
    if not typed or (due_at := _open_deadline(campaign, now)) is None:
        return None
    pace, local = campaign.pace, datetime.fromtimestamp(now, ZoneInfo(campaign.pace.zone))
    if (wanted := parsing.extension(typed, texts.language, 60 * local.hour + local.minute)) is None:
        raise Refused(Refusal(ChatReason.UNREAD_EXTENSION))
    if wanted.minutes_from_now is None:
        # Anything over the limit is as good as this, which fits a button.
        return wanted.seconds and min(wanted.seconds, 7 * LONGEST_PHASE_SECONDS)
    until = (now // MINUTE + wanted.minutes_from_now) * MINUTE
    seconds = until - due_at if pace.daily else wallclock.between(pace, due_at, until)
    if seconds <= 0:
        raise Refused(Refusal(ChatReason.DUE_LATER, what=clock.zone(texts, pace.zone)))
    return math.ceil(seconds / MINUTE) * MINUTE


def granted(campaign: Snapshot, seconds: int | None, now: float) -> Granted | None:
    """What asking for that many `seconds` gives, of a campaign that is not extended yet."""
    if (due_at := _open_deadline(campaign, now)) is None:
        return None
    phase = campaign.pace, schedule.slot_of(campaign.world), due_at
    given = schedule.extension(*phase, seconds)
    moved = schedule.extended(*phase, seconds) - due_at
    return Granted(given, cut=given < (seconds or 0), over_quiet_hours=moved > given + 1)


def _open_deadline(campaign: Snapshot, now: float) -> float | None:
    """None where the service will refuse any extension, and say why."""
    closed = campaign.world.stage == "sleep" or campaign.extended or not campaign.extensions_left
    return None if closed or campaign.due_at is None else max(now, campaign.due_at)

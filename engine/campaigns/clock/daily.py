"""The daily pace: each phase has its own closing hour, and a day that runs late catches up by night."""

from datetime import date
from typing import Literal

from engine.campaigns.clock.wallclock import DAY, local_date, moment
from engine.campaigns.records import Pace

Slot = Literal["dawn", "round1", "round2", "round3", "evening", "night", "sleep"]
WAKING: tuple[Slot, ...] = ("dawn", "round1", "round2", "round3", "evening", "night")

MINUTE, HOUR = 60, 3600
# The least that a phase is given, and the least that each must get for a late day to be begun at all.
SHORTEST, COMFORTABLE = 15 * MINUTE, 30 * MINUTE
MOST_GIVEN_BACK = 3 * HOUR


def game_date(pace: Pace, now: float) -> date:
    """The date of the latest morning: the small hours belong to the day before."""
    today = local_date(pace, now)
    return today if now >= moment(pace, today, pace.hours.morning) else today - DAY


def is_night(pace: Pace, now: float) -> bool:
    return now >= _closing(pace, game_date(pace, now), "night")


def night_around(pace: Pace, now: float) -> tuple[float, float]:
    """The start and the end of this night, or of the coming one."""
    today = game_date(pace, now)
    return _closing(pace, today, "night"), _closing(pace, today, "sleep")


def opening(pace: Pace, slot: Slot, now: float, previous: float | None) -> float:
    """The deadline of a phase that opens now, after one that was due at `previous`."""
    today = game_date(pace, now)
    if slot == "sleep":
        return _closing(pace, today, slot)
    # A day that was put off to tomorrow stays there, however early its phases close.
    own = _closing(pace, max(today, game_date(pace, previous or now)), slot)
    if own - now >= SHORTEST:
        return own
    share = (_closing(pace, today, "night") - now) / (1 + _phases_after(slot))
    if share >= (COMFORTABLE if previous is None or slot == "dawn" else SHORTEST):
        return _whole_minute(now + min(share, HOUR))
    return _closing(pace, today + DAY, slot)


def restart(pace: Pace, slot: Slot, due_at: float, owed: float, now: float) -> float:
    """The deadline of a phase whose clock was stopped, and whose players are owed `owed` seconds."""
    today = game_date(pace, now)
    if slot == "sleep":
        return _closing(pace, today, slot) if due_at <= now and is_night(pace, now) else due_at
    owed = min(max(owed, SHORTEST), MOST_GIVEN_BACK)
    own = max(due_at, _closing(pace, today, slot))
    if own - now >= owed:
        return due_at if due_at - now >= owed else own
    moved = max(own, min(_whole_minute(now + owed + MINUTE - 1), _latest(pace, today, slot)))
    return moved if moved - now >= min(owed, COMFORTABLE) else _closing(pace, today + DAY, slot)


def longest_extension(pace: Pace, slot: Slot, due_at: float) -> int:
    return max(round(_latest(pace, game_date(pace, due_at), slot) - due_at), SHORTEST)


def _closing(pace: Pace, day: date, slot: Slot) -> float:
    if slot == "sleep":
        return moment(pace, day + DAY, pace.hours.morning)
    minute: int = getattr(pace.hours, slot)
    return moment(pace, day + DAY if minute < pace.hours.morning else day, minute)


def _latest(pace: Pace, day: date, slot: Slot) -> float:
    """The last deadline that leaves room for the rest of the day. Only the night itself may run over."""
    night = _closing(pace, day, "night")
    return night + HOUR if slot == "night" else night - COMFORTABLE * _phases_after(slot)


def _phases_after(slot: Slot) -> int:
    return len(WAKING) - 1 - WAKING.index(slot)


def _whole_minute(when: float) -> float:
    return when // MINUTE * MINUTE

"""Local times of day as moments, and the fixed paces' clock, which stands still in quiet hours."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from engine.campaigns.records import Pace, Quiet

DAY = timedelta(days=1)


def moment(pace: Pace, day: date, minute: int) -> float:
    """A time that a clock change skips comes an hour later; one that it repeats, the first time round."""
    return datetime.combine(day, time(*divmod(minute, 60)), ZoneInfo(pace.zone)).timestamp()


def local_date(pace: Pace, now: float) -> date:
    return datetime.fromtimestamp(now, ZoneInfo(pace.zone)).date()


def after(pace: Pace, now: float, seconds: float) -> float:
    """When the clock will have run for `seconds`."""
    if pace.quiet:
        for start, end in _quiet_spans(pace, pace.quiet, now):
            if now + seconds <= start:
                break
            seconds -= max(0, start - now)
            now = end
    return now + seconds


def between(pace: Pace, since: float, until: float) -> float:
    """How long the clock runs from one moment to another."""
    seconds = until - since
    if pace.quiet:
        for start, end in _quiet_spans(pace, pace.quiet, since):
            if start >= until:
                break
            seconds -= min(end, until) - max(start, since)
    return max(0, seconds)


def is_quiet(pace: Pace, now: float) -> bool:
    return pace.quiet is not None and next(_quiet_spans(pace, pace.quiet, now))[0] <= now


def quiet_around(pace: Pace, now: float) -> tuple[float, float]:
    """The start and the end of these quiet hours, or of the coming ones."""
    assert pace.quiet
    return next(_quiet_spans(pace, pace.quiet, now))


def _quiet_spans(pace: Pace, quiet: Quiet, now: float) -> Iterator[tuple[float, float]]:
    """Every span that ends after `now`, in order."""
    day = local_date(pace, now) - DAY
    while True:
        start = moment(pace, day, quiet.start)
        end = moment(pace, day + DAY if quiet.end < quiet.start else day, quiet.end)
        if end > max(now, start):
            yield start, end
        day += DAY

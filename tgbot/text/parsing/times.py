"""Times of day, and spans of them. The notation is "21:30", "9:30 pm", "9 evening" or "15 before 10"."""

import re
from typing import NamedTuple

from engine.campaigns.records import DAY_MINUTES, Quiet
from tgbot.text.parsing import notation

_HALF_DAY = DAY_MINUTES // 2
_TIME = re.compile(
    r"(?:(?P<by>[1-5]?[0-9]) (?:m )?(?P<way>before|after) )?"
    r"(?P<hour>[0-9]{1,2})(?:(?: ?[:.,\-] ?| ?h ?| )?(?P<minute>[0-9]{2}))?"
    r" ?[hm]? ?(?P<part>am|pm|morning|afternoon|evening|night)?"
)
# The hours from 1 to 12 that are noon or later, in each part of the day.
_LATE = {
    "am": (),
    "pm": range(1, 13),
    "morning": (12,),
    "afternoon": (*range(1, 10), 12),
    "evening": range(1, 12),
    "night": range(6, 12),
}
_GAP = re.compile(r" ?- ?|(?:(?<=:[0-9]{2})|(?<=[ap]m)) (?=[0-9]+(?::| ?[ap]m))")


class _Time(NamedTuple):
    minutes: int
    # Its part of the day was named.
    named: bool
    # It could be in either half of the day, unlike "21", "09:30" or "1030".
    either: bool
    # It was an hour without minutes.
    bare: bool


def time_of_day(text: str, language: str) -> int | None:
    """In minutes after midnight."""
    return found.minutes if (found := _time(text, language)) else None


def minutes_until(text: str, language: str, now: int) -> int | None:
    """From the minute `now` to the next such time of day. Negative for one that has only just passed."""
    if not (found := _time(text, language)):
        return None
    period = _HALF_DAY if found.either else DAY_MINUTES
    return (found.minutes - now + period // 4) % period - period // 4


def looks_like_a_time(text: str) -> bool:
    """As "20:00" and "21.30" do, which would also pass for lengths."""
    return bool(re.fullmatch(r"(?:0?[5-9]|1[0-9]|2[0-3])[:.][0-5][0-9]", notation.normal(text)))


def quiet_hours(text: str, language: str) -> Quiet | None:
    """From 11 to 8 is a night. From 9 to 6 may as well be a working day, so it is not read."""
    for line in notation.readings(notation.normal(text), language, lambda words: words.span):
        for gap in _GAP.finditer(line):
            start, end = _time(line[: gap.start()], language), _time(line[gap.end() :], language)
            if start and end and (span := _span(start, end)):
                return span
    return None


def means_off(text: str, language: str) -> bool:
    """A button carries "off"."""
    line = notation.normal(text)
    return line == "off" or any(each.off and each.off.fullmatch(line) for each in notation.lists(language))


def _span(start: _Time, end: _Time) -> Quiet | None:
    """Where only one end names its part of the day, the other is the nearer of its two readings."""
    first, last = start.minutes, end.minutes
    apart = (last - first) % _HALF_DAY or _HALF_DAY
    if start.either and end.named:
        first = (last - apart) % DAY_MINUTES
    elif start.named and end.either:
        last = (first + apart) % DAY_MINUTES
    elif start.either and last < first and (start.bare or end.either):
        if first < 10 * 60:
            return None
        first = (first + _HALF_DAY) % DAY_MINUTES
    return Quiet(first, last) if first != last else None


def _time(text: str, language: str) -> _Time | None:
    lines = notation.readings(notation.normal(text), language, lambda words: words.time)
    if not (match := next(filter(None, map(_TIME.fullmatch, lines)), None)):
        return None
    hour, minute, part = int(match["hour"]), int(match["minute"] or 0), match["part"]
    if minute > 59 or hour * 60 + minute > DAY_MINUTES:
        return None
    either = not part and 1 <= hour <= 12 and not re.match("0|[0-9]{4}", match[0])
    if part and hour <= 12:
        hour = hour % 12 + 12 * (hour in _LATE[part])
    elif hour == 1 and match["way"] == "before":
        hour = 13
    by = int(match["by"] or 0) * (-1 if match["way"] == "before" else 1)
    return _Time((hour * 60 + minute + by) % DAY_MINUTES, bool(part), either, not match["minute"])

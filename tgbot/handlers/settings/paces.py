"""From what a host typed or tapped to a pace."""

import re
from dataclasses import replace

from engine.campaigns.clock import schedule
from engine.campaigns.records import DAY_MINUTES, LONGEST_PHASE_SECONDS, Hours, Pace, Quiet
from engine.rules.state.moves import Refusal, Refused
from tgbot.text import parsing
from tgbot.text.texts import Texts
from tgbot.views.common.refusals import ChatReason
from tgbot.views.settings import clock

# What can be typed. One more field, "day", moves all the hours so that the morning comes at the time given.
FIELDS = ("pace", "zone", "quiet", *Hours._fields)


def change(texts: Texts, pace: Pace, field: str, text: str, shortest: int) -> Pace:
    """Raises `Refused` with an example of what works."""
    if field == "pace":
        return _with_length(texts, pace, text, shortest)
    if field == "zone":
        if zone := parsing.zone(text, texts.language):
            return replace(pace, zone=zone)
        raise Refused(Refusal(ChatReason.UNREAD_ZONE))
    if field == "quiet":
        return replace(pace, quiet=_quiet(texts, text))
    return _with_hour(texts, pace, field, text)


def typed_setting(texts: Texts, text: str) -> tuple[str, str]:
    """The field and its value, whether or not the field is named."""
    return parsing.named_setting(text, texts.language) or (guess_field(texts, text), text)


def guess_field(texts: Texts, text: str) -> str:
    """Which setting a text is a value of. A time of day could be any of the hours, or pass for a length."""
    if re.fullmatch(r"[0-9]{1,2}[-.][03]0", text.strip()):
        raise Refused(Refusal(ChatReason.UNREAD_SETTING))
    if parsing.quiet_hours(text, texts.language):
        return "quiet"
    if parsing.zone(text, texts.language):
        return "zone"
    if parsing.named_pace(text, texts.language) or (
        parsing.length(text, texts.language) is not None and ":" not in text
    ):
        return "pace"
    raise Refused(Refusal(ChatReason.UNREAD_SETTING))


def of_length(texts: Texts, pace: Pace, seconds: int | None, shortest: int) -> Pace:
    if seconds is not None and not shortest <= seconds <= LONGEST_PHASE_SECONDS:
        raise Refused(Refusal(ChatReason.LENGTH_OUT_OF_RANGE, what=clock.span(texts, shortest)))
    return schedule.with_length(pace, seconds)


def _with_length(texts: Texts, pace: Pace, text: str, shortest: int) -> Pace:
    if preset := parsing.named_pace(text, texts.language):
        return of_length(texts, pace, clock.PRESETS[preset], shortest)
    if (seconds := parsing.length(text, texts.language)) is None:
        raise Refused(Refusal(ChatReason.UNREAD_LENGTH))
    return of_length(texts, pace, seconds, shortest)


def _quiet(texts: Texts, text: str) -> Quiet | None:
    hours = parsing.quiet_hours(text, texts.language)
    if hours is None and not parsing.means_off(text, texts.language):
        raise Refused(Refusal(ChatReason.UNREAD_QUIET))
    return hours


def _with_hour(texts: Texts, pace: Pace, field: str, text: str) -> Pace:
    if (minutes := parsing.time_of_day(text, texts.language)) is None:
        raise Refused(Refusal(ChatReason.UNREAD_HOUR))
    if field == "day":
        by = minutes - pace.hours.morning
        return replace(pace, hours=Hours(*((hour + by) % DAY_MINUTES for hour in pace.hours)))
    try:
        return replace(pace, hours=pace.hours._replace(**{field: minutes}))
    except ValueError:
        place = Hours._fields.index(field)
        before, after = pace.hours[place - 1], pace.hours[(place + 1) % len(pace.hours)]
        raise Refused(
            Refusal(ChatReason.HOURS_OUT_OF_ORDER, what=clock.quiet(texts, Quiet(before, after)))
        ) from None

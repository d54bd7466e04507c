"""How much more time is asked for. The notation is a length, "until" and a time of day, or nothing."""

import re
from typing import NamedTuple

from tgbot.text.parsing import lengths, notation, times


class Extension(NamedTuple):
    """With neither, the usual one."""

    seconds: int | None = None
    minutes_from_now: int | None = None


def extension(text: str, language: str, now: int) -> Extension | None:
    """`now` is the minute of the day."""
    if not (typed := notation.normal(re.sub(r"^\s*\.(?=[0-9])", "0.", text))):
        return None
    *_, line = notation.readings(typed, language, lambda words: words.extension)
    line = line.replace("+", " ").strip(" ,")
    if line.startswith("until "):
        minutes = times.minutes_until(line.removeprefix("until "), language, now)
        return None if minutes is None else Extension(minutes_from_now=minutes)
    if not line:
        return Extension()
    seconds = None if times.looks_like_a_time(line) else lengths.length(line, language)
    return Extension(seconds) if seconds else None

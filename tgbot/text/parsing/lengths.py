"""Lengths of time. The notation is numbers with the units w, d, h, m and s, the largest first."""

import re

from locales.word_lists import LETTER
from tgbot.text.parsing import notation

_UNITS = {"w": 7 * 86400, "d": 86400, "h": 3600, "m": 60, "s": 1}
_NEXT_SMALLER = {None: 60, 86400: 3600, 3600: 60, 60: 1}
_TOKEN = re.compile(rf"(?P<number>[0-9]*\.[0-9]+|[0-9]+(?:,[0-9]+)?)|{LETTER}+|\S")
_FRACTION = re.compile(r"(?<![0-9.,])(?:([0-9]+) )?([13])/([24])(?![0-9])")


def named_pace(text: str, language: str) -> str | None:
    """One of the lobby's presets: "evening", "weekend" or "daily". Buttons carry these very names."""
    line = notation.normal(text)
    paces = (pair for each in notation.lists(language) for pair in each.paces.items())
    return next((name for name, words in paces if line == name or words.fullmatch(line)), None)


def length(text: str, language: str) -> int | None:
    """In seconds. A bare number is minutes, or after a unit, the next smaller one."""
    line = notation.normal(re.sub(r"^\s*\.(?=[0-9])", "0.", text))
    line = re.sub(r"^([0-9]+):([0-5][0-9])$", r"\1 h \2 m", line)
    line = _FRACTION.sub(lambda it: str(int(it[1] or 0) + int(it[2]) / int(it[3])), line)
    line = re.sub(rf"(?<={LETTER})[.,]", " ", line)
    found = map(_seconds, notation.readings(line, language, lambda words: words.length))
    return next((seconds for seconds in found if seconds is not None), None)


def _seconds(line: str) -> int | None:
    total, count, last_unit = 0.0, None, None
    for token in _TOKEN.finditer(line):
        unit = _UNITS.get(token[0])
        if unit and (last_unit is None or (unit < last_unit and count is not None)):
            total, count, last_unit = total + unit * (1 if count is None else count), None, unit
        elif token["number"] and count is None:
            count = float(token[0].replace(",", "."))
        else:
            return None
    if count is None:
        return None if last_unit is None else round(total)
    smaller = _NEXT_SMALLER.get(last_unit)
    return round(total + count * smaller) if smaller else None

"""Time zones. The notation is an IANA name, a place's name, or an offset such as "utc+5:30" or "utc+3 +2"."""

import re
import unicodedata
from datetime import UTC, datetime
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from locales import word_lists
from tgbot.text.parsing import notation

_OFFSET = re.compile(
    r"(?:utc|gmt)?(?:([+-][0-9]{1,2}) )? ?([+-]) ?([0-9]{1,2})(?:(?:[:.,]|(?=[0-9]{2}$))([0-9]{1,2}))?"
)
# Offsets that are not whole hours have no zone of their own; these places keep theirs all year.
_ODD_OFFSETS = {
    210: "Asia/Tehran",
    270: "Asia/Kabul",
    330: "Asia/Kolkata",
    345: "Asia/Kathmandu",
    390: "Asia/Yangon",
    570: "Australia/Darwin",
}
_WINTER = datetime(2026, 1, 15, tzinfo=UTC)


def zone(text: str, language: str) -> str | None:
    """An IANA name."""
    line = notation.normal(text).partition("(")[0].strip()
    for each in (line, *notation.readings(line, language, lambda words: words.zone)):
        if offset := _OFFSET.fullmatch(re.split(r",(?! ?[0-9])", each)[0]):
            return _offset_zone(*offset.groups(""))
        if found := _named(each, language):
            return found
    readings = notation.readings(line, language, lambda words: words.zone)
    return next(filter(None, (_qualified(each, language) for each in readings)), None)


def _named(line: str, language: str) -> str | None:
    known = _places(language)
    # As in "CET/CEST".
    alike = {known.get(_key(part)) for part in line.split("/")}
    return known.get(_key(line)) or (alike.pop() if len(alike) == 1 else None)


def _qualified(line: str, language: str) -> str | None:
    """A town and then its region, which tells namesakes apart: "London, Ontario"."""
    gaps = list(re.finditer(",", line))[:1] or reversed(list(re.finditer(" ", line)))
    for gap in gaps:
        town, region = _named(line[: gap.start()], language), _named(line[gap.end() :], language)
        if town and region:
            # Two letters may be a zone's as well as a state's, as in "Boston, CT".
            same = ZoneInfo(town).utcoffset(_WINTER) == ZoneInfo(region).utcoffset(_WINTER)
            return town if same or len(_key(line[gap.end() :])) <= 2 else region
        if gap[0] == ",":
            return town or (region if len(_key(line[gap.end() :])) > 2 else None)
    return None


def _offset_zone(base: str, sign: str, hours: str, fraction: str) -> str | None:
    minutes = int(hours) * 60 + {"5": 30, "75": 45}.get(fraction, int(fraction or 0))
    minutes = (minutes if sign == "+" else -minutes) + 60 * int(base or 0)
    if minutes % 60 or int(fraction or 0) in range(60, 75):
        return _ODD_OFFSETS.get(minutes)
    # The sign of these names is the reverse of the usual one.
    return _zones().get(_key(f"etc/gmt{-minutes // 60:+d}")) if minutes else "UTC"


def _key(name: str) -> str:
    letters = unicodedata.normalize("NFD", notation.normal(name))
    return re.sub(r"[ _.,'’\u0300-\u036f]|-(?![0-9])", "", letters)


@cache
def _places(language: str) -> dict[str, str]:
    listed = (pair for each in reversed(word_lists.every(language)) for pair in each.places.zones.items())
    return _zones() | {_key(name): found for found, names in listed for name in names}


@cache
def _zones() -> dict[str, str]:
    names = sorted(name for name in available_timezones() if "/" in name and not name.startswith("posix"))
    by_city = {_key(name.rpartition("/")[2]): name for name in names if not name.startswith("Etc/")}
    return by_city | {_key(name): name for name in names} | {"utc": "UTC", "gmt": "UTC"}

"""Lengths, times of day and time zones as people type them. Each reader gives None for anything else."""

import re
import unicodedata
from functools import cache
from itertools import permutations
from zoneinfo import available_timezones

from engine.campaigns.records import DAY_MINUTES, Quiet
from tgbot.text.commands import in_latin_layout
from tgbot.text.user_text import clean

_LONGEST = 80
_UNITS = {
    1: r"s|secs?|seconds?|[сc](?:ек)?|секунд[аыу]?",
    60: r"m|mins?|minutes?|м|мин|минут[аыу]?|минутк[аиу]|минуток",
    3600: r"h|hrs?|hours?|ч|час|часа|часов|часик(?:а|ов)?|часок",
    86400: r"d|days?|д|день|дня|дней|сутки|суток",
}
_NUMERALS = {
    0.25: "четверть|quarter",
    0.5: "пол|half",
    1: "один|одна|одну|одни|one",
    1.5: "полтора|полторы",
    2: "два|две|двух|двое|пара|пару|two",
    3: "три|трех|three",
    4: "четыре|четырех|four",
    5: "пят[ьи]|five",
    6: "шест[ьи]|six",
    7: "сем[ьи]|seven",
    8: "восемь|восьми|eight",
    9: "девят[ьи]|nine",
    10: "десят[ьи]|ten",
    11: "одиннадцат[ьи]|eleven",
    12: "двенадцат[ьи]|twelve",
    13: "тринадцать|thirteen",
    14: "четырнадцать|fourteen",
    15: "пятнадцать|fifteen",
    16: "шестнадцать|sixteen",
    17: "семнадцать|seventeen",
    18: "восемнадцать|eighteen",
    19: "девятнадцать|nineteen",
    20: "двадцать|twenty",
    30: "тридцать|thirty",
    40: "сорок|forty",
    50: "пятьдесят|fifty",
    60: "шестьдесят|sixty",
    90: "девяносто|ninety",
}
# «Полдесятого» is half of the tenth hour: 9:30.
_ORDINALS = (
    *("первого", "второго", "третьего", "четвертого", "пятого", "шестого"),
    *("седьмого", "восьмого", "девятого", "десятого", "одиннадцатого", "двенадцатого"),
)
# «Минут десять» is about ten minutes, where «час десять» is an hour and ten.
_ROUGHLY = re.compile(r"^(сек|секунды?|м|мин|минуты?|минуток|ч|часа|часов|часика|часиков|дня|дней)\b(.*)")
_FILLERS = re.compile(r"\b(?:по|на|за ход|ход|и|кажды[ей]|каждую|раз в|every|and|an?|of)\b")
_TOKEN = re.compile(r"[0-9]+(?:[.,][0-9]+)?|[a-zа-я]+|\S")
_PACES = {
    "evening": r"(?:за |на )?(?:один )?вечер|evening",
    "weekend": r"(?:за |на )?выходны[ех]|weekend",
    "daily": r"день(?:[ -]за[ -]днем)?|по дням|ежедневно|каждый день|day by day|daily",
}
_TIME = re.compile(
    r"([0-9]{1,2})(?:(?: ?[:.,\-] ?| ?(?:ч|часа?|часов|h) ?| )?([0-9]{2}))?"
    r" ?(?:ч|часа?|часов|h|мин|минуты?)? ?(утра|дня|вечера|ночи|am|pm)?"
)
_HALVES = {"утром": "утра", "днем": "дня", "вечером": "вечера", "ночью": "ночи", "a.m": "am", "p.m": "pm"}
_NAMED_TIMES = {"полночь": 0, "полуночи": 0, "midnight": 0, "полдень": 720, "полудня": 720, "noon": 720}
_OFFSET = re.compile(r"(utc|gmt|мск|msk)? ?([+-]) ?([0-9]{1,2})(?:(?:[:.,]|(?=[0-9]{2}$))([0-9]{1,2}))?")
_MOSCOW = re.compile(r"\b(?:москв[аеы]|московско(?:е|му)(?: время| времени)?)\b")
_MOSCOW_OFFSET = 3
# Summer and winter letters name one place, whose clocks change by themselves. IST may be Israel or India.
_LETTERS = {
    "Europe/London": "bst",
    "Europe/Lisbon": "wet west",
    "Europe/Berlin": "cet cest cedt mez mesz",
    "Europe/Helsinki": "eet eest eedt",
    "Europe/Moscow": "msk msd",
    "Europe/Istanbul": "trt",
    "Europe/Samara": "samt",
    "Asia/Jerusalem": "idt",
    "Asia/Tbilisi": "get",
    "Asia/Yerevan": "amt",
    "Asia/Baku": "azt",
    "Asia/Dubai": "gst",
    "Asia/Tashkent": "uzt",
    "Asia/Almaty": "almt",
    "Asia/Bishkek": "kgt",
    "Asia/Yekaterinburg": "yekt",
    "Asia/Omsk": "omst",
    "Asia/Novosibirsk": "novt",
    "Asia/Krasnoyarsk": "krat",
    "Asia/Irkutsk": "irkt",
    "Asia/Yakutsk": "yakt",
    "Asia/Vladivostok": "vlat",
    "Asia/Magadan": "magt",
    "Asia/Kamchatka": "pett",
    "Asia/Bangkok": "ict",
    "Asia/Singapore": "sgt",
    "Asia/Hong_Kong": "hkt",
    "Asia/Seoul": "kst",
    "Asia/Tokyo": "jst",
    "Australia/Perth": "awst",
    "Australia/Adelaide": "acst acdt",
    "Australia/Sydney": "aest aedt",
    "Pacific/Auckland": "nzst nzdt",
    "Pacific/Honolulu": "hst",
    "America/Anchorage": "akst akdt",
    "America/Los_Angeles": "pt pst pdt",
    "America/Denver": "mt mst mdt",
    "America/Chicago": "ct cst cdt",
    "America/New_York": "et est edt",
    "America/Sao_Paulo": "brt",
    "America/Argentina/Buenos_Aires": "art",
}
# Offsets that are not whole hours have no zone of their own; these places keep theirs all year.
_ODD_OFFSETS = {
    210: "Asia/Tehran",
    270: "Asia/Kabul",
    330: "Asia/Kolkata",
    345: "Asia/Kathmandu",
    390: "Asia/Yangon",
    570: "Australia/Darwin",
}


def _normal(text: str) -> str:
    folded = unicodedata.normalize("NFKC", clean(text)).casefold().replace("ё", "е")
    folded = "".join(char for char in folded if unicodedata.category(char) not in ("So", "Sk", "Mn"))
    line = " ".join(re.sub("[−–—]", "-", folded).split()).strip(" «»“”„\"'<>[]().,!?")
    return line if len(line) <= _LONGEST else ""


def named_pace(text: str) -> str | None:
    """One of the lobby's presets: "evening", "weekend" or "daily"."""
    return next((name for name, words in _PACES.items() if re.fullmatch(words, _normal(text))), None)


def length(text: str) -> int | None:
    """In seconds. A bare number is minutes, or after a unit, the next smaller one."""
    line = re.sub(r"\bпол-?(?=час|минут|дня|суток)", "пол ", _normal(text))
    line = re.sub(r"(?<=[0-9]) ?(ь|ьшт|р|ы)(?![а-я])", lambda unit: in_latin_layout(unit[1]), line)
    line = re.sub(r"^([0-9]+):([0-5][0-9])$", r"\1 h \2 m", line)
    line = re.sub(r"(?<=[a-zа-я])[.,]", " ", line)
    line = _in_digits(_FILLERS.sub(" ", line)).replace("час с половиной", "1.5 часа")
    line = re.sub(r"(?<![0-9.,])([0-9]+) с половиной", r"\1.5", line)
    if rough := _ROUGHLY.match(line):
        if not rough[2]:
            return None
        line = f"{rough[2]} {rough[1]}"
    total, count, last_unit = 0.0, None, None
    for token in _TOKEN.findall(line):
        unit = next((size for size, words in _UNITS.items() if re.fullmatch(words, token)), None)
        number = _number(token)
        if unit and (last_unit is None or (unit < last_unit and count is not None)):
            total, count, last_unit = total + unit * (1 if count is None else count), None, unit
        elif number is not None and count is None:
            count = number
        else:
            return None
    if count is None:
        return None if last_unit is None else round(total)
    smaller = {None: 60, 86400: 3600, 3600: 60, 60: 1}.get(last_unit)
    return round(total + count * smaller) if smaller else None


def _in_digits(line: str) -> str:
    """Whole numbers that are spelt out, «двадцать пять» among them, become digits."""
    words: list[str] = []
    tens = 0
    for word in line.split():
        number = _number(word) if word.isalpha() else None
        if not isinstance(number, int):
            words.append(word)
        elif tens and number < 10:
            words[-1] = str(tens + number)
        else:
            words.append(str(number))
        tens = number if isinstance(number, int) and number >= 20 else 0
    return " ".join(words)


def _number(token: str) -> float | None:
    if token[0] in "0123456789":
        return float(token.replace(",", "."))
    return next((value for value, words in _NUMERALS.items() if re.fullmatch(words, token)), None)


def time_of_day(text: str) -> int | None:
    """In minutes after midnight."""
    line = re.sub(r"^(?:в|к|на|до|at) ", "", _normal(text))
    if (named := _NAMED_TIMES.get(line)) is not None:
        return named
    line = " ".join(_HALVES.get(word, word) for word in _in_digits(line).split())
    line = re.sub(r"^часа?\b", "1", line)
    line = re.sub(
        rf"^(?:пол[ -]?|половин[аеу] )({'|'.join(_ORDINALS)})",
        lambda half: f"{_ORDINALS.index(half[1]) or 12}:30",
        line,
    )
    if not (match := _TIME.fullmatch(line)):
        return None
    hour, minute, half = int(match[1]), int(match[2] or 0), match[3]
    if minute > 59 or hour * 60 + minute > DAY_MINUTES:
        return None
    if half and hour <= 12:
        late = half in ("вечера", "pm") or (half == "дня" and hour not in (10, 11))
        late = late or (half == "ночи" and 9 <= hour <= 11) or (hour, half) == (12, "утра")
        hour = 0 if (hour, half) == (12, "вечера") else hour % 12 + 12 * late
    return (hour * 60 + minute) % DAY_MINUTES


def quiet_hours(text: str) -> Quiet | None:
    """«С 11 до 8» is a night. «С 9 до 6» may as well be a working day, so it is not read."""
    line = _in_digits(re.sub(r"^(?:с|со|от|from) ", "", _normal(text)))
    for gap in re.finditer(r" (?:до|по|to|till|until) | ?- ?|(?<=:[0-9]{2}) (?=[0-9]+:)", line):
        first = line[: gap.start()]
        start, end = time_of_day(first), time_of_day(line[gap.end() :])
        if start is None or end is None:
            continue
        if end < start and re.fullmatch(r"[1-9]|1[0-2]", first):
            if start < 10 * 60:
                continue
            start = (start + 12 * 60) % DAY_MINUTES
        if start != end:
            return Quiet(start, end)
    return None


def means_off(text: str) -> bool:
    words = r"нет|не надо|не нужн[оы]|никогда|без(?: них)?|выкл|выключить|отключить|убрать|no|off|none"
    return re.fullmatch(words, _normal(text)) is not None


def zone(text: str, cities: dict[str, str]) -> str | None:
    """An IANA name, from itself, its city, one of `cities` (name to zone) or an offset such as "UTC+5"."""
    line = re.split(r" ?\(|,(?! ?[0-9])", _normal(text))[0].removeprefix("по ")
    line = re.sub(r"^(?:утс|ютс|гмт|гринвич[ау]?)(?![а-я])", "utc", line)
    line = _MOSCOW.sub("мск", line).replace("плюс", "+").replace("минус", "-")
    line = re.sub(r"(?<=[0-9]) ?(?:ч|часа?|часов)\b", "", line)
    line = re.sub(r"^(.+) (?:к|от) мск$", r"мск\1", line)
    if match := _OFFSET.fullmatch(line):
        return _offset_zone(*match.groups(""))
    key = _place(re.sub(r"^(?:г\.|г |город )", "", line))
    return {_place(name): found for name, found in cities.items()}.get(key) or _zones().get(key)


def _offset_zone(base: str, sign: str, hours: str, fraction: str) -> str | None:
    minutes = int(hours) * 60 + {"5": 30, "75": 45}.get(fraction, int(fraction or 0))
    minutes = (minutes if sign == "+" else -minutes) + 60 * _MOSCOW_OFFSET * (base in ("мск", "msk"))
    if minutes % 60 or int(fraction or 0) in range(60, 75):
        return _ODD_OFFSETS.get(minutes)
    # The sign of these names is the reverse of the usual one.
    return _zones().get(_place(f"etc/gmt{-minutes // 60:+d}")) if minutes else "UTC"


def _place(name: str) -> str:
    return re.sub(r"[ _.]|-(?![0-9])", "", _normal(name))


@cache
def _zones() -> dict[str, str]:
    names = sorted(name for name in available_timezones() if "/" in name and not name.startswith("posix"))
    by_city = {_place(name.rpartition("/")[2]): name for name in names if not name.startswith("Etc/")}
    by_letters = {
        letters: name
        for name, usual in _LETTERS.items()
        for letters in (*usual.split(), *map("/".join, permutations(usual.split(), 2)))
    }
    return by_city | by_letters | {_place(name): name for name in names} | {"utc": "UTC", "gmt": "UTC"}

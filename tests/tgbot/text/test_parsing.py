from itertools import repeat
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.campaigns.records import Pace, Quiet
from engine.rules.state.moves import Refused
from tests.texts import RU
from tgbot.handlers.settings import paces
from tgbot.text import dates, parsing
from tgbot.views.settings import clock

quick = settings(max_examples=200, deadline=None, derandomize=True, database=None)
PIECES = [
    "1",
    "30",
    "99999",
    "0",
    ",",
    ".",
    ":",
    "-",
    "+",
    " ",
    "ч",
    "m",
    "пол",
    "часа",
    "до",
    "utc",
    "мск",
    "٣",
    "²",
]
typed = st.text() | st.lists(st.sampled_from(PIECES), max_size=8).map("".join)


@pytest.mark.parametrize(
    ("seconds", "texts"),
    [
        (
            600,
            [
                "10m",
                "10M",
                "10",
                "10 мин.",
                "10 Минут",
                "десять минут",
                "10 minutes",
                "по 10м на ход",
                "１０m",
            ],
        ),
        (
            5400,
            [
                "1,5 часа",
                "1.5h",
                "полтора часа",
                "1ч30м",
                "1h 30",
                "1:30",
                "1 час и 30 минут",
                "1 ч. 30 мин.",
            ],
        ),
        (1800, ["полчаса", "Пол часа", "пол-часа", "half an hour", "0,5ч"]),
        (3600, ["час", "an hour", "один час", "60 min"]),
        (86400, ["24h", "сутки", "1d", "1 день"]),
        (1500, ["двадцать пять минут"]),
        (900, ["четверть часа", "quarter of an hour"]),
        (45, ["45s", "45 сек", "45с"]),
        (None, ["", "скоро", "-5m", "10 попугаев", "1 2", "10m 2h", "m m", "1e3", "nan", "5s 3", "1,2,3"]),
    ],
)
def test_lengths_are_read_as_people_type_them(seconds, texts):
    assert {text: parsing.length(text, "ru") for text in texts} == dict.fromkeys(texts, seconds)


@pytest.mark.parametrize(
    ("hour", "texts"),
    [
        ("09:30", ["9:30", "09.30", "9,30", "9-30", "930", "0930", "в 9 30", "9:30 AM", "9:30 утра"]),
        ("21:00", ["21", "21ч", "9 вечера", "9pm", "в 21 час"]),
        ("14:00", ["2 часа дня"]),
        ("23:00", ["11 ночи"]),
        ("00:00", ["24:00", "полночь", "12 ночи", "12am", "0"]),
        ("12:00", ["в полдень", "12 дня", "12pm"]),
    ],
)
def test_times_of_day_are_read_as_people_type_them(hour, texts):
    assert {text: dates.hour(RU, parsing.time_of_day(text, "ru")) for text in texts} == dict.fromkeys(
        texts, hour
    )


def test_a_time_that_no_clock_shows_is_not_read():
    assert [parsing.time_of_day(text, "ru") for text in ("25", "9:60", "24:01", "утром", "9:5")] == [None] * 5


@pytest.mark.parametrize(
    "text", ["23:00–08:00", "23-8", "с 11 вечера до 8 утра", "11pm to 8am", "23-00 - 08-00"]
)
def test_quiet_hours_are_read_as_people_type_them(text):
    assert parsing.quiet_hours(text, "ru") == Quiet(23 * 60, 8 * 60)


@pytest.mark.parametrize(
    ("zone", "texts"),
    [
        ("Europe/Moscow", ["москва", "МСК", "г. Санкт Петербург", "moscow", "europe/moscow"]),
        ("America/New_York", ["Нью Йорк", "new york", "America/New_York"]),
        ("Etc/GMT-5", ["UTC+5", "gmt +05:00", "+5", "мск+2"]),
        ("Etc/GMT+3", ["UTC−3", "-3"]),
        ("Asia/Kolkata", ["+5:30", "utc+5,5"]),
        ("UTC", ["utc", "UTC+0", "мск-3"]),
        (None, ["", "Атлантида", "UTC+15", "+4:60", "../etc/passwd", "Europe"]),
    ],
)
def test_zones_are_read_as_people_type_them(zone, texts):
    assert {text: parsing.zone(text, "ru") for text in texts} == dict.fromkeys(texts, zone)


@quick
@given(st.integers(1, 86400), st.integers(0, 1439), st.integers(-12, 14))
def test_whatever_the_bot_shows_can_be_typed_back(seconds, minutes, offset):
    assert parsing.length(clock.span(RU, seconds), "ru") == seconds
    assert parsing.time_of_day(dates.hour(RU, minutes), "ru") == minutes
    zone = parsing.zone(f"UTC{offset:+}", "ru")
    assert ZoneInfo(zone).utcoffset(None).total_seconds() == offset * 3600
    assert parsing.zone(clock.zone(RU, zone), "ru") == zone


@quick
@given(typed)
def test_any_text_gives_a_pace_that_can_be_kept_or_a_refusal_with_words(text):
    for field in (*paces.FIELDS, "day"):
        try:
            pace = paces.change(RU, Pace(), field, text, shortest=30)
        except Refused as refused:
            assert f"refusal-{refused.refusal.reason}" in RU
        else:
            assert pace.daily or 30 <= pace.phase_seconds <= 86400


@pytest.mark.parametrize(
    ("seconds", "texts"),
    [
        (
            600,
            [
                "минут 10",
                "минут десять",
                "каждые 10 минут",
                "10 мин?",
                "“10m”",
                "<10m>",
                "10\u200bm",
                "10м 🙂",
            ],
        ),
        (7200, ["часа два", "пару часиков", "по 2 часа за ход", "раз в 2 часа"]),
        (5400, ["час тридцать", "час с половиной", "часа полтора", "девяносто минут"]),
        (9000, ["2 с половиной часа", "два с половиной часа"]),
        (30, ["30 c", "30 cек", "секунд 30"]),
        (
            None,
            ["минут", "часов", "минут 10 15", "10 миунт", "час с половиной минуты", "за день", "за 2 часа"],
        ),
    ],
)
def test_a_length_in_spoken_russian_is_read_right_or_not_at_all(seconds, texts):
    assert {text: parsing.length(text, "ru") for text in texts} == dict.fromkeys(texts, seconds)


def test_a_preset_is_known_by_its_everyday_names():
    texts = ("на вечер", "за один вечер", "на выходных", "День-за-днём", "по дням", "день")
    assert list(map(parsing.named_pace, texts, repeat("ru"))) == [
        "evening",
        "evening",
        "weekend",
        *["daily"] * 3,
    ]


@pytest.mark.parametrize(
    ("hour", "texts"),
    [
        ("09:30", ["девять тридцать", "9 ч 30 мин", "9ч30", "9 : 30", "полдесятого", "пол десятого утра"]),
        ("20:00", ["восемь вечера", "в восемь часов вечера", "к 20", "на 20:00", "8 вечером", "8 p.m."]),
        ("21:45", ["двадцать один сорок пять"]),
        ("01:00", ["час ночи"]),
        ("00:30", ["полпервого ночи"]),
        ("12:00", ["12 утра"]),
    ],
)
def test_a_time_of_day_may_be_spelt_out(hour, texts):
    assert {text: parsing.time_of_day(text, "ru") for text in texts} == dict.fromkeys(
        texts, parsing.time_of_day(hour, "ru")
    )


def test_quiet_hours_in_bare_numbers_mean_the_night():
    for text in ("с 11 до 8", "11-8", "с одиннадцати до восьми", "23:00 08:00"):
        assert parsing.quiet_hours(text, "ru") == Quiet(23 * 60, 8 * 60), text
    assert parsing.quiet_hours("с 12 до 9", "ru") == Quiet(0, 9 * 60)
    assert parsing.quiet_hours("с 10 до 18", "ru") == Quiet(10 * 60, 18 * 60)
    assert parsing.quiet_hours("11:00–08:00", "ru") == Quiet(11 * 60, 8 * 60)
    assert parsing.quiet_hours("с 9 до 6", "ru") is None
    assert all(map(parsing.means_off, ("Не надо", "без них", "отключить"), repeat("ru")))


@pytest.mark.parametrize("text", ["10-00", "9.30", "21-30"])
def test_a_time_of_day_alone_changes_no_setting(text):
    with pytest.raises(Refused):
        paces.guess_field(RU, text)


@pytest.mark.parametrize(
    ("zone", "texts"),
    [
        ("Europe/Moscow", ["по Москве", "по мск", "московское время", "по московскому времени", "Орёл"]),
        ("Europe/Berlin", ["Берлин, Германия", "Германия", "берлин 🇩🇪"]),
        ("Etc/GMT-5", ["Москва+2", "мск плюс 2", "+2 к мск", "+2 часа от Москвы", "GMT+0500", "UTC+5 (Уфа)"]),
        (None, ["Россия", "+3 мск", "Масква", "по"]),
    ],
)
def test_a_zone_may_come_with_the_words_around_it(zone, texts):
    assert {text: parsing.zone(text, "ru") for text in texts} == dict.fromkeys(texts, zone)


@pytest.mark.parametrize(
    ("meant", "typed"),
    [
        ((1200, None), ["20", "+20", "на 20 минут", "ещё минут на двадцать", "срок на 20м", "20ь", "0:20"]),
        ((1200, None), ["by 20 minutes", "the deadline by twenty mins", "20 more minutes", "another 20m"]),
        ((1800, None), ["на полчасика", "by half an hour", ".5h"]),
        ((3600, None), ["на час", "ещё на часик", "for an hour", "one more hour"]),
        ((None, None), ["срок", "на один ход", "ещё немного", "a bit", "one more turn", "the deadline"]),
        ((None, 90), ["до 21:30", "до полдесятого", "until 9:30pm", "till 9.30", "to 21:30"]),
        ((None, -30), ["до 19:30", "until 7:30"]),
        (None, ["0", "-10", "21:00", "21.30", "2 turns", "на 2 хода", "до завтра", "forever", "x" * 200]),
    ],
)
def test_an_extension_asked_for_at_eight_in_the_evening(meant, typed):
    assert {text: parsing.extension(text, "ru", 20 * 60) for text in typed} == dict.fromkeys(typed, meant)

"""What English speakers type is understood at any table, and they see times as they write them."""

from datetime import date

import pytest

from engine.campaigns.records import Quiet
from locales import word_lists
from tests.scenarios import lobby
from tests.texts import RU, TRANSLATIONS
from tgbot.handlers.settings import paces
from tgbot.text import dates, parsing, words
from tgbot.text.search import WordSearch
from tgbot.views.settings import clock

EN = TRANSLATIONS.of(lobby("winter"), "en")
LENGTHS = {
    45: "45 secs|forty-five seconds",
    600: "10 mins|ten minutes|every 10 min|10 minutes per turn|about ten minutes a move|10-minute turns",
    900: "a quarter of an hour|quarter hour|1/4 h",
    1800: "half an hour|a half hour|half-hour|½ hour|.5h|half-hourly",
    2700: "three quarters of an hour|three-quarters of an hour",
    3600: "an hour|hourly|every hour|1hr|once an hour",
    4500: "an hour and a quarter|one hour fifteen|1 hour, 15 minutes",
    5400: "1h30|an hour and a half|one and a half hours|1 1/2 hours|1½ hrs|1 hr and 30 mins|an hour thirty",
    7200: "2 hours|2hrs|two hours|a couple of hours|каждые 2 hours",
    9000: "two and a half hours|2 hours and a half",
    43200: "half a day",
    86400: "a day|24 hours|twenty-four hours",
    604800: "a week|weekly|неделя",
    None: "soon|a few hours|2 months|9am|half and half|and",
}
TIMES = {
    "09:00": "9am|9 AM|9 a.m.|9a|at nine|9 o'clock|nine o’clock in the morning|0900 hours",
    "09:05": "nine oh five|five past nine",
    "09:30": "half past nine|half nine|nine thirty|nine-thirty am|9.30am",
    "08:45": "quarter to nine|a quarter to 9|15 minutes to 9",
    "21:15": "quarter past nine at night|9:15p",
    "21:30": "9:30 pm|9:30PM|930pm|half past nine in the evening|9:30 tonight|9:30 P.M.",
    "12:00": "noon|midday|12 noon|at noon",
    "12:35": "twenty-five to one",
    "15:00": "3 in the afternoon",
    "19:00": "7 at night",
    "23:45": "quarter to midnight",
    "00:00": "midnight|12 midnight|12:00 am",
}
SPANS = {
    (23, 8): "11pm-8am|11 p.m. to 8 a.m.|from 11 to 8|between 11pm and 8am|11 to 8am|11pm till 8|11pm 8am",
    (9, 23): "9am-11pm|9 AM – 11 PM",
    (21, 23): "from 9 to 11pm|9-11pm|9pm-11",
    (21, 7): "9 to 7am|nine at night until seven in the morning",
    (0, 8): "midnight to 8|12-8am|from midnight until 8am",
    (22, 0): "10 to midnight",
    (22.5, 7): "10:30-7|10:30pm to 7am",
    (11.5, 10): "1130-1000",
}
ZONES = {
    "America/New_York": "EST|eastern standard time|NYC|New York, NY|NY time|Boston, CT|Portland, Maine",
    "America/Los_Angeles": "PST|LA|L.A.|Pacific Time|Seattle, WA|San Francisco, USA|I'm in California",
    "America/Chicago": "Central|Austin Texas|Paris, Texas|Saint Louis|St. Louis|Waco, Texas",
    "America/Toronto": "London, Ontario|Toronto Canada",
    "America/Sao_Paulo": "São Paulo|sao paulo",
    "Europe/London": "London|UK time|the UK|London, England|london uk|British Summer Time|London, GMT",
    "Europe/Berlin": "CET|Central European Time|Dusseldorf",
    "Australia/Sydney": "Sydney|Sydney, Australia|AEST",
    "Asia/Kolkata": "Mumbai|India Standard Time|UTC+5:30",
    "Etc/GMT+5": "UTC-5|GMT -05:00|utc minus five|UTC-5 hours",
    "Etc/GMT-1": "GMT+1",
    "UTC": "GMT|Greenwich Mean Time",
    None: "USA|Australia|Georgia|time|Springfield|Baton Rouge, LA",
}


def misread(read, table):
    typed = ((text, meant) for meant, texts in table.items() for text in texts.split("|"))
    return {text: read(text) for text, meant in typed if read(text) != meant}


@pytest.mark.parametrize("table", ["en", "ru"])
def test_settings_are_read_as_english_speakers_type_them(table):
    assert misread(lambda text: parsing.length(text, table), LENGTHS) == {}
    assert misread(lambda text: parsing.zone(text, table), ZONES) == {}
    times = {int(hour[:2]) * 60 + int(hour[3:]): texts for hour, texts in TIMES.items()}
    assert misread(lambda text: parsing.time_of_day(text, table), times) == {}
    spans = {Quiet(int(start * 60), end * 60): texts for (start, end), texts in SPANS.items()}
    assert misread(lambda text: parsing.quiet_hours(text, table), spans) == {}
    presets = {"daily": "daily|once a day|every day", "evening": "one evening", "weekend": "over the weekend"}
    assert misread(lambda text: parsing.named_pace(text, table), presets) == {}
    assert (
        misread(lambda text: parsing.means_off(text, table), {True: "off|None|turn it off|no thanks"}) == {}
    )


def test_the_setting_is_told_by_its_value():
    fields = {"pace": "2 hours|half an hour|daily", "quiet": "9am-11pm|10 to 7", "zone": "LA|UTC-5|Sydney"}
    assert misread(lambda text: paces.guess_field(EN, text), fields) == {}


@pytest.mark.parametrize("texts", [RU, EN], ids=["ru", "en"])
def test_what_is_shown_can_be_typed_back(texts):
    for language in ("ru", "en"):
        for minutes in range(0, 1440, 30):
            assert parsing.time_of_day(dates.hour(texts, minutes), language) == minutes
            night = Quiet(minutes, (minutes + 540) % 1440)
            assert parsing.quiet_hours(clock.quiet(texts, night), language) == night
        assert parsing.length(clock.span(texts, 3723), language) == 3723
        for preset in clock.PRESETS:
            assert parsing.named_pace(texts.plain(f"clock-preset-{preset}"), language) == preset
        zones = word_lists.every(texts.language)[0].places.zones
        listed = {zone: "|".join(names) for zone, names in zones.items()}
        assert misread(lambda text, language=language: parsing.zone(text, language), listed) == {}


def test_times_dates_and_quotes_are_shown_in_the_readers_way():
    def shown(texts):
        day = date(2026, 3, 7)
        hours = [dates.hour(texts, minutes) for minutes in (0, 540, 1290)]
        return [*hours, dates.day(texts, day), dates.day(texts, day, year=True), words.quoted(texts, "a")]

    assert shown(RU) == ["00:00", "09:00", "21:30", "07.03", "07.03.2026", "«a»"]
    assert shown(EN) == ["12am", "9am", "9:30pm", "7 Mar", "7 March 2026", "“a”"]
    assert words.quotable(EN, "“Wait”") == "Wait" and words.quotable(EN, "Say “no”") == "Say ‘no’"


@pytest.mark.parametrize(
    ("query", "found", "passed"),
    [
        ("fire", "The fires are out", "First snow"),
        ("the dogs", "A dog at the door", "The dogma"),
        ("babies", "A baby cries", "Babble"),
        ("child", "Two children", "A chill"),
        ("robbed", "They rob the cellar", "A robin"),
        ("собака", "Лай собаки", "Собор"),
        ("елка", "Ёлку несут", "Ели"),
    ],
)
def test_a_word_is_found_whatever_its_ending(query, found, passed):
    for language in ("en", "ru"):
        assert [WordSearch(query, language).score([text]) for text in (found, passed)] == [1, 0]

"""Times of day and dates, in the reader's language. Its texts `format-*` are CLDR's date patterns."""

from datetime import date, datetime, time
from functools import lru_cache
from zoneinfo import ZoneInfo

from babel.dates import format_date, format_time

from locales import Html, plurals
from tgbot.text.texts import Texts


@lru_cache(1024)
def hour(texts: Texts, minutes: int) -> str:
    pattern = texts.plain("format-time" if minutes % 60 else "format-time.sharp")
    return format_time(time(*divmod(minutes, 60)), pattern, locale=plurals.locale(texts.language)).lower()


def day(texts: Texts, when: date, year: bool = False) -> str:
    pattern = texts.plain("format-date.year" if year else "format-date")
    return format_date(when, pattern, plurals.locale(texts.language))


def moment(texts: Texts, at: float, zone: str, style: str = "t") -> Html:
    """Telegram shows it in each reader's own zone; the fallback is in the group's."""
    local = datetime.fromtimestamp(at, ZoneInfo(zone))
    fallback = hour(texts, 60 * local.hour + local.minute)
    if style != "t":
        fallback = texts.html("format-moment", date=day(texts, local.date()), time=fallback)
    return Html(f'<tg-time unix="{int(at)}" format="{style}">{fallback}</tg-time>')

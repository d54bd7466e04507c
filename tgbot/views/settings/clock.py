"""A campaign's pace in words."""

from engine.campaigns.clock import schedule
from engine.campaigns.records import Pace, Quiet
from locales import word_lists
from tgbot.text import dates
from tgbot.text.texts import Texts

# The lobby's presets, and the length of a deadline in each.
PRESETS: dict[str, int | None] = {"evening": 120, "weekend": schedule.WEEKEND_PHASE, "daily": None}


def span(texts: Texts, seconds: int) -> str:
    parts = {"hours": seconds // 3600, "minutes": seconds // 60 % 60, "seconds": seconds % 60}
    return " ".join(texts.plain(f"clock-{unit}", n=n) for unit, n in parts.items() if n)


def quiet(texts: Texts, hours: Quiet) -> str:
    return f"{dates.hour(texts, hours.start)}–{dates.hour(texts, hours.end)}"


def pace(texts: Texts, of: Pace) -> str:
    return (
        texts.plain("clock-daily")
        if of.phase_seconds is None
        else texts.plain("clock-fixed", span=span(texts, of.phase_seconds))
    )


def zone(texts: Texts, name: str) -> str:
    if name.startswith("Etc/GMT"):
        return "UTC" + name.removeprefix("Etc/GMT").translate(str.maketrans("+-", "−+"))
    own = word_lists.every(texts.language)[0]
    known = own.places.zones.get(name) if own.language == texts.language else None
    return known[0] if known else name.rpartition("/")[2].replace("_", " ")


def offered_zones(texts: Texts) -> list[str]:
    return next(filter(None, (each.places.offered for each in word_lists.every(texts.language))))

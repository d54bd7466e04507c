"""A campaign's pace in words."""

from engine.campaigns.clock import schedule
from engine.campaigns.records import Pace, Quiet
from tgbot.text.texts import Texts

# The lobby's presets, and the length of a deadline in each.
PRESETS: dict[str, int | None] = {"evening": 120, "weekend": schedule.WEEKEND_PHASE, "daily": None}


def span(texts: Texts, seconds: int) -> str:
    parts = {"hours": seconds // 3600, "minutes": seconds // 60 % 60, "seconds": seconds % 60}
    return " ".join(texts.plain(f"clock-{unit}", n=n) for unit, n in parts.items() if n)


def hour(minutes: int) -> str:
    return f"{minutes // 60:02}:{minutes % 60:02}"


def quiet(hours: Quiet) -> str:
    return f"{hour(hours.start)}–{hour(hours.end)}"


def pace(texts: Texts, of: Pace) -> str:
    return (
        texts.plain("clock-daily")
        if of.phase_seconds is None
        else texts.plain("clock-fixed", span=span(texts, of.phase_seconds))
    )


def zone(texts: Texts, name: str) -> str:
    if name.startswith("Etc/GMT"):
        return "UTC" + name.removeprefix("Etc/GMT").translate(str.maketrans("+-", "−+"))
    known = [city for city, its_zone in cities(texts).items() if its_zone == name]
    return known[0] if known else name.rpartition("/")[2].replace("_", " ")


def cities(texts: Texts) -> dict[str, str]:
    """Each city's zone. The first city of a zone gives it its name."""
    lines = (
        texts.plain(key).partition(": ") for key in texts.interface.patterns if key.startswith("cities.")
    )
    return {city: name for name, _, listed in lines for city in listed.split(", ")}

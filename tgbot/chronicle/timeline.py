"""The journal cut into days, and each day into its dawn, day, evening and night."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, get_args

from engine.rules.state.events import Event
from tgbot.views.story.tellings import telling

Part = Literal["dawn", "day", "evening", "night", "last_dawn"]
PARTS: tuple[Part, ...] = get_args(Part)
PARTS_A_DAY = PARTS.index("last_dawn")


class Stretch(NamedTuple):
    day: int
    part: Part
    events: list[Event]

    @property
    def ends_at(self) -> int:
        """In parts of a day since the campaign began."""
        return (self.day - 1) * PARTS_A_DAY + PARTS.index(self.part) + 1


def stretches(journal: Iterable[Event]) -> list[Stretch]:
    """Events carry their day but not their phase, so the phase is told by what opens it."""
    found: list[Stretch] = []
    day, rested = 0, False
    part: Part = "dawn"
    night: Stretch | None = None
    for event in journal:
        time = telling(event).time
        if time == "afterword":
            continue
        if time != "after_rest":
            night = None
        elif night and event.kind != "gone":
            # The house learns of a night's death in the morning, but is spared on the spot.
            night.events.append(event)
            continue
        if event.day != day:
            day, part, rested = event.day, "dawn", False
        if rested and time != "after_rest":
            part = "last_dawn"
        if time and time != "after_rest":
            part = max(part, time, key=PARTS.index)
        rested = rested or event.kind == "rested"
        if not found or (found[-1].day, found[-1].part) != (day, part):
            found.append(Stretch(day, part, []))
        found[-1].events.append(event)
        if event.kind == "rested":
            night = found[-1]
    return found

"""The journal cut into days, and each day into its dawn, day, evening and night."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, get_args

from engine.rules.state.events import Event

Part = Literal["dawn", "day", "evening", "night", "last_dawn"]
PARTS: tuple[Part, ...] = get_args(Part)
PARTS_A_DAY = PARTS.index("last_dawn")

_OPENS: dict[str, Part] = {
    "began": "day",
    "morning": "day",
    "goal_set": "day",
    "newcomer": "day",
    "errand_back": "day",
    "supper": "evening",
    "nightfall": "night",
}
# What may still follow "rested" and belong to the night.
_NIGHTS_END = {"gone", "spared", "autopilot"}
_AFTERWORD = {"ending", "epilogue", "abandoned"}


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
    for event in journal:
        if event.kind in _AFTERWORD:
            continue
        if event.day != day:
            day, part, rested = event.day, "dawn", False
        if rested and event.kind not in _NIGHTS_END:
            part = "last_dawn"
        part = max(part, _OPENS.get(event.kind, part), key=PARTS.index)
        rested = rested or event.kind == "rested"
        if not found or (found[-1].day, found[-1].part) != (day, part):
            found.append(Stretch(day, part, []))
        found[-1].events.append(event)
    return found

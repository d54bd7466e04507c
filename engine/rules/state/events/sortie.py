"""The search of a place. Only the party witnesses it."""

from dataclasses import dataclass
from typing import Literal

from engine.content.terms import PlaceMark
from engine.rules.state.events.base import BaseEvent
from engine.rules.state.frames import Assist, Topic


@dataclass(slots=True, kw_only=True)
class Arrived(BaseEvent):
    kind: Literal["arrived"] = "arrived"
    who: int
    place: str
    mark: PlaceMark | None


@dataclass(slots=True, kw_only=True)
class ChoseOnSortie(BaseEvent):
    """A scavenger's own answer. One that a default gave is a `Chose`."""

    kind: Literal["sortie_choice"] = "sortie_choice"
    who: int
    topic: Topic
    option: str
    card: str | None = None
    node: str | None = None
    personal: bool


@dataclass(slots=True, kw_only=True)
class Overheard(BaseEvent):
    kind: Literal["heard"] = "heard"


@dataclass(slots=True, kw_only=True)
class Hid(BaseEvent):
    kind: Literal["hiding"] = "hiding"
    who: int
    hidden: bool


@dataclass(slots=True, kw_only=True)
class Hushed(BaseEvent):
    kind: Literal["hush"] = "hush"
    who: int


@dataclass(slots=True, kw_only=True)
class Assisted(BaseEvent):
    """`who` steps in for the companion whose turn it is."""

    kind: Literal["assist"] = "assist"
    who: int
    how: Assist
    worked: bool = False


@dataclass(slots=True, kw_only=True)
class TimeRanOut(BaseEvent):
    kind: Literal["out_of_time"] = "out_of_time"
    exhausted: bool


@dataclass(slots=True, kw_only=True)
class HeadedHome(BaseEvent):
    kind: Literal["homeward"] = "homeward"
    who: int
    haul: dict[str, int]
    # The part of the haul that is the place's supplies, which take no search.
    gathered: dict[str, int] | None = None


SortieEvent = Arrived | ChoseOnSortie | Overheard | Hid | Hushed | Assisted | TimeRanOut | HeadedHome

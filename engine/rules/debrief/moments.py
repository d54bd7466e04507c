"""What a debrief is made of."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from engine.content.terms import State
from engine.rules.state.events.household import Gone

Setback = Literal[
    "raid", "sortie", "street", "scene", "goal", "fasting", "thirst", "chill", "untreated", "grief", "trait"
]
Success = Literal["haul", "yield", "warmth", "repelled", "rescue", "spared", "helped", "goal_won"]
LessonKind = Literal[
    "guard",
    "second_guard",
    "protect_people",
    "boards",
    "boards_warm",
    "other_way",
    "noise",
    "flee",
    "water_left",
    "indoors",
    "in_stock",
    "traded",
    "stayed_home",
    "place",
    "unbuilt",
    "affordable",
    "built_late",
    "idle",
    "fuel",
    "sleep",
    "wish",
    "craving",
    "trader",
    "begun",
    "accept",
]


@dataclass(frozen=True, slots=True)
class Lesson:
    """Something that the house could have done then. `what` is a fitting, a place or an option."""

    kind: LessonKind
    what: str = ""
    days: Sequence[int] = ()
    people: Sequence[int] = ()
    n: int = 0
    items: Mapping[str, int] = field(default_factory=dict)
    need: str = ""
    # The question that an option belongs to.
    card: str = ""
    node: str = ""


@dataclass(frozen=True, slots=True)
class Moment:
    """`seq` is the entry that it begins with, and `losses` are the people whom it helped to kill."""

    kind: Setback | Success | Literal["refused", "throw"]
    seq: int
    weight: float
    days: Sequence[int]
    people: Sequence[int] = ()
    what: str = ""
    n: int = 0
    items: Mapping[str, int] = field(default_factory=dict)
    state: State = "wounds"
    losses: Sequence[Gone] = ()
    lesson: Lesson | None = None

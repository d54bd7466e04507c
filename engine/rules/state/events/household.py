"""The day's work, the meals, and what dawn does to the people of the house."""

from dataclasses import dataclass
from typing import Literal

from engine.content.terms import Fate, State
from engine.rules.state.events.base import BaseEvent
from engine.rules.state.reasons import Reason

# What can raise a fatal state. "theft" is a raid that takes the medicine, and "street" a sniper.
Harm = Literal[
    "thirst", "fasting", "raid", "theft", "untreated", "chill", "trait", "grief", "sortie", "street", "card"
]


@dataclass(slots=True, kw_only=True)
class Worked(BaseEvent):
    """`task` is a code. Clearing, the street and foraging have a `result`, and a handyman a `bonus`."""

    kind: Literal["work"] = "work"
    who: int
    task: str
    crew: list[int]
    round: int
    result: Literal["held", "begun", "done", "safe", "shot", "found", "nothing"] | None = None
    bonus: int | None = None


@dataclass(slots=True, kw_only=True)
class OrderReplaced(BaseEvent):
    """The fields after `task` are those of the refusal."""

    kind: Literal["replaced"] = "replaced"
    who: int
    task: str
    reason: Reason
    items: dict[str, int]
    what: str
    n: int


@dataclass(slots=True, kw_only=True)
class InitiativeRolled(BaseEvent):
    kind: Literal["initiative"] = "initiative"


@dataclass(slots=True, kw_only=True)
class DayInBed(BaseEvent):
    kind: Literal["bedside"] = "bedside"
    who: int
    pastime: str


@dataclass(slots=True, kw_only=True)
class Harvested(BaseEvent):
    kind: Literal["harvest"] = "harvest"
    recipe: str
    count: int = 0


@dataclass(slots=True, kw_only=True)
class Consented(BaseEvent):
    kind: Literal["consent"] = "consent"
    who: int
    group: str
    asker: int


@dataclass(slots=True, kw_only=True)
class Supped(BaseEvent):
    kind: Literal["supper"] = "supper"
    who: int
    water: str
    food: str


@dataclass(slots=True, kw_only=True)
class DiaryWritten(BaseEvent):
    kind: Literal["diary"] = "diary"
    who: int


@dataclass(slots=True, kw_only=True)
class Treated(BaseEvent):
    kind: Literal["treatment"] = "treatment"
    who: int
    ailment: State
    item: str


@dataclass(slots=True, kw_only=True)
class Drank(BaseEvent):
    kind: Literal["drink"] = "drink"
    who: int
    item: str


@dataclass(slots=True, kw_only=True)
class Chilled(BaseEvent):
    kind: Literal["chill"] = "chill"


@dataclass(slots=True, kw_only=True)
class TraitFired(BaseEvent):
    kind: Literal["trait"] = "trait"
    who: int
    trait: str
    sated: bool


@dataclass(slots=True, kw_only=True)
class Gone(BaseEvent):
    """`also` are the other states at 4, and `point` is why no story point helped. Old journals lack them."""

    kind: Literal["gone"] = "gone"
    who: int
    cause: Fate
    harms: list[Harm] | None = None
    also: list[State] | None = None
    point: Literal["none", "spent", "outmatched"] | None = None


@dataclass(slots=True, kw_only=True)
class Withheld(BaseEvent):
    """The house has voted to refuse a life-saving share."""

    kind: Literal["withheld"] = "withheld"
    who: int
    need: str
    votes: int
    voters: int


@dataclass(slots=True, kw_only=True)
class Spared(BaseEvent):
    kind: Literal["spared"] = "spared"
    who: int
    state: State


@dataclass(slots=True, kw_only=True)
class Grieved(BaseEvent):
    kind: Literal["grief"] = "grief"


@dataclass(slots=True, kw_only=True)
class ErrandCalledOff(BaseEvent):
    kind: Literal["errand_off"] = "errand_off"
    who: int
    reason: Reason


@dataclass(slots=True, kw_only=True)
class ErrandBegun(BaseEvent):
    kind: Literal["errand_left"] = "errand_left"
    who: int
    days: int


@dataclass(slots=True, kw_only=True)
class ErrandEnded(BaseEvent):
    kind: Literal["errand_back"] = "errand_back"
    who: int
    find: bool


@dataclass(slots=True, kw_only=True)
class MissionEnded(BaseEvent):
    """`learned` are the skill or trait and the number that the character has gained."""

    kind: Literal["mission_back"] = "mission_back"
    who: int
    card: str
    learned: list[str]


@dataclass(slots=True, kw_only=True)
class WordsLearned(BaseEvent):
    """From the lodger `who`: the words that the house had not been told of."""

    kind: Literal["words_learned"] = "words_learned"
    who: int
    words: list[str]


HouseholdEvent = (
    Worked
    | OrderReplaced
    | InitiativeRolled
    | DayInBed
    | Harvested
    | Consented
    | Supped
    | DiaryWritten
    | Treated
    | Drank
    | Chilled
    | TraitFired
    | Gone
    | Withheld
    | Spared
    | Grieved
    | ErrandCalledOff
    | ErrandBegun
    | ErrandEnded
    | MissionEnded
    | WordsLearned
)

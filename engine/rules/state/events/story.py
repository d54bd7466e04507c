"""The cards that the game master deals, and what the players answer."""

from dataclasses import dataclass
from typing import Literal

from engine.content.balance import Difficulty
from engine.rules.state.events.base import BaseEvent
from engine.rules.state.frames import Topic

TieBreak = Literal["steward", "safe", "first", "too_few"]


@dataclass(slots=True, kw_only=True)
class CampaignBegun(BaseEvent):
    kind: Literal["began"] = "began"
    house: str


@dataclass(slots=True, kw_only=True)
class MorningCame(BaseEvent):
    """`card` is empty where a trial takes the place of the event."""

    kind: Literal["morning"] = "morning"
    card: str


@dataclass(slots=True, kw_only=True)
class EventsForetold(BaseEvent):
    kind: Literal["events_foretold"] = "events_foretold"
    cards: list[str]
    ceasefire: bool


@dataclass(slots=True, kw_only=True)
class GoalSet(BaseEvent):
    kind: Literal["goal_set"] = "goal_set"
    card: str
    last_day: int


@dataclass(slots=True, kw_only=True)
class GoalHanded(BaseEvent):
    """The goods that a goal asks for are handed over."""

    kind: Literal["goal_handed"] = "goal_handed"
    who: int
    card: str


@dataclass(slots=True, kw_only=True)
class GoalJudged(BaseEvent):
    kind: Literal["goal_judged"] = "goal_judged"
    card: str
    won: bool


@dataclass(slots=True, kw_only=True)
class FateDealt(BaseEvent):
    """`recalled` is the character whose earlier choice has come back."""

    kind: Literal["fate"] = "fate"
    who: int
    card: str
    recalled: int | None


@dataclass(slots=True, kw_only=True)
class PerkGained(BaseEvent):
    kind: Literal["perk_gained"] = "perk_gained"
    who: int
    card: str


@dataclass(slots=True, kw_only=True)
class PerkUsed(BaseEvent):
    kind: Literal["perk_used"] = "perk_used"
    who: int
    card: str


@dataclass(slots=True, kw_only=True)
class SceneEntered(BaseEvent):
    kind: Literal["scene"] = "scene"
    who: int
    card: str
    node: str
    recalled: int | None
    understood: tuple[str, ...] | None = None


@dataclass(slots=True, kw_only=True)
class TableRolled(BaseEvent):
    kind: Literal["table"] = "table"
    who: int


@dataclass(slots=True, kw_only=True)
class Chose(BaseEvent):
    """Only a scene's question has a `card` and a `node`. It is `personal` unless a default answered."""

    kind: Literal["choice"] = "choice"
    who: int
    topic: Topic
    option: str
    card: str | None = None
    node: str | None = None
    personal: bool
    votes: list[str] | None = None
    # What decided a vote that was level: the steward's vote, the safe option or the earliest proposal.
    # "too_few" is a last throw that had the most votes, and no majority.
    tie: TieBreak | None = None


@dataclass(slots=True, kw_only=True)
class CommissionWaived(BaseEvent):
    kind: Literal["silver_tongue"] = "silver_tongue"
    who: int


@dataclass(slots=True, kw_only=True)
class Traded(BaseEvent):
    kind: Literal["traded"] = "traded"
    who: int
    lost: int


@dataclass(slots=True, kw_only=True)
class EndingDealt(BaseEvent):
    kind: Literal["ending"] = "ending"
    card: str
    survivors: int
    recalled: int | None
    # The debts that the ceasefire came before, each with the character who took it on.
    unpaid: dict[str, int | None] | None = None


@dataclass(slots=True, kw_only=True)
class EpilogueDealt(BaseEvent):
    kind: Literal["epilogue"] = "epilogue"
    who: int
    card: str
    recalled: int | None


@dataclass(slots=True, kw_only=True)
class Eased(BaseEvent):
    """`spared` are the characters who get a story point by it."""

    kind: Literal["eased"] = "eased"
    was: Difficulty
    difficulty: Difficulty
    spared: list[int]


@dataclass(slots=True, kw_only=True)
class Abandoned(BaseEvent):
    kind: Literal["abandoned"] = "abandoned"


StoryEvent = (
    CampaignBegun
    | MorningCame
    | EventsForetold
    | GoalSet
    | GoalHanded
    | GoalJudged
    | FateDealt
    | PerkGained
    | PerkUsed
    | SceneEntered
    | TableRolled
    | Chose
    | CommissionWaived
    | Traded
    | EndingDealt
    | EpilogueDealt
    | Eased
    | Abandoned
)

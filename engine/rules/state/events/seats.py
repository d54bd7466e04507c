"""The players: their comings, goings and absences."""

from dataclasses import dataclass
from typing import Literal

from engine.rules.state.events.base import BaseEvent


@dataclass(slots=True, kw_only=True)
class MovedIn(BaseEvent):
    kind: Literal["newcomer"] = "newcomer"
    who: int
    how: Literal["newcomer", "recruit", "stand_in"]


@dataclass(slots=True, kw_only=True)
class DefaultsPlayed(BaseEvent):
    kind: Literal["defaults"] = "defaults"
    characters: list[int]


@dataclass(slots=True, kw_only=True)
class PlanChanged(BaseEvent):
    """What the player of `who` picked, or was ready for, will not happen, and they are awaited."""

    kind: Literal["plan_changed"] = "plan_changed"
    who: int
    matter: Literal["work", "role", "weapon", "ration", "care"]


@dataclass(slots=True, kw_only=True)
class AutopilotBegun(BaseEvent):
    kind: Literal["autopilot"] = "autopilot"
    characters: list[int]


@dataclass(slots=True, kw_only=True)
class PlayerReturned(BaseEvent):
    """`since` is the last journal entry that the player can have seen."""

    kind: Literal["returned"] = "returned"
    characters: list[int]
    since: int


@dataclass(slots=True, kw_only=True)
class LastWordsLeft(BaseEvent):
    kind: Literal["last_words"] = "last_words"
    who: int


@dataclass(slots=True, kw_only=True)
class OmenChosen(BaseEvent):
    kind: Literal["omen"] = "omen"
    who: int


SeatsEvent = (
    MovedIn | DefaultsPlayed | PlanChanged | AutopilotBegun | PlayerReturned | LastWordsLeft | OmenChosen
)

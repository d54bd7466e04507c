"""The night at home, and the party's return."""

from dataclasses import dataclass
from typing import Literal

from engine.rules.state.events.base import BaseEvent


@dataclass(slots=True, kw_only=True)
class NightFell(BaseEvent):
    kind: Literal["nightfall"] = "nightfall"
    guards: list[int]
    party: list[int]


@dataclass(slots=True, kw_only=True)
class RaidForetold(BaseEvent):
    kind: Literal["raid_foretold"] = "raid_foretold"
    card: str


@dataclass(slots=True, kw_only=True)
class RaidDealt(BaseEvent):
    kind: Literal["raid"] = "raid"
    card: str


@dataclass(slots=True, kw_only=True)
class RaidResolved(BaseEvent):
    """`theft` and `wounds` are the threat. A quiet night has no `hits` or `boards`."""

    kind: Literal["raid_resolved"] = "raid_resolved"
    card: str
    guards: list[int]
    theft: int
    wounds: int
    outcome: Literal["quiet", "routed", "repelled", "lost"] = "quiet"
    hits: int | None = None
    boards: int | None = None


@dataclass(slots=True, kw_only=True)
class PartyReturned(BaseEvent):
    kind: Literal["sortie_told"] = "sortie_told"
    who: int
    place: str
    party: list[int]
    back: list[int]
    met: list[str]
    fled: bool


@dataclass(slots=True, kw_only=True)
class Rested(BaseEvent):
    kind: Literal["rested"] = "rested"


NightEvent = NightFell | RaidForetold | RaidDealt | RaidResolved | PartyReturned | Rested

"""The night at home, and the party's return."""

from dataclasses import dataclass, field
from typing import Literal

from engine.rules.state.events.base import BaseEvent


@dataclass(slots=True, kw_only=True)
class ErrandDropped(BaseEvent):
    """The player chose a place for the night instead."""

    kind: Literal["errand_dropped"] = "errand_dropped"
    who: int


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
    """`theft` and `wounds` are the threat. A quiet night has no `hits` or `boards`.

    `woken` are the sleepers whom the guards called, and `wrecked` the fittings broken in an empty house.
    """

    kind: Literal["raid_resolved"] = "raid_resolved"
    card: str
    guards: list[int]
    theft: int
    wounds: int
    outcome: Literal["quiet", "routed", "repelled", "lost"] = "quiet"
    hits: int | None = None
    boards: int | None = None
    woken: list[int] | None = None
    wrecked: list[str] | None = None


@dataclass(slots=True, kw_only=True)
class PartyReturned(BaseEvent):
    kind: Literal["sortie_told"] = "sortie_told"
    who: int
    place: str
    party: list[int]
    back: list[int]
    met: list[str]
    fled: bool
    # Those who spent a story point on turning a blow aside.
    deflected: list[int] | None = None


@dataclass(slots=True, kw_only=True)
class RequestAnswered(BaseEvent):
    """What `who` asked of the night's sortie, and how that ended. With no `party`, nobody went out.

    The party had the last word. `brought` is what came of a thing that was asked for.
    """

    kind: Literal["request"] = "request"
    who: int
    about: Literal["place", "thing"]
    what: str
    met: bool
    party: list[int]
    brought: dict[str, int] = field(default_factory=dict)


@dataclass(slots=True, kw_only=True)
class Rested(BaseEvent):
    kind: Literal["rested"] = "rested"


NightEvent = (
    ErrandDropped
    | NightFell
    | RaidForetold
    | RaidDealt
    | RaidResolved
    | PartyReturned
    | RequestAnswered
    | Rested
)

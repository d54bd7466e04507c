"""What every event has: its witnesses, its consequences and its dice."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple


class Change(NamedTuple):
    """A consequence. `what` is an item, a state, a perk or a fitting, where the kind has one."""

    kind: Literal["item", "state", "cold", "boards", "time", "noise", "perk", "raid", "spilt", "begun"]
    what: str
    by: int
    who: int | None = None


class Roll(NamedTuple):
    """A die thrown in the open. `good` is None where a roll has no success or failure. `plus` is added."""

    purpose: str
    sides: int
    face: int
    who: int | None = None
    good: bool | None = None
    plus: int = 0


@dataclass(slots=True, kw_only=True)
class BaseEvent:
    """One journal entry. `to` lists the characters who witness it; None is everybody.

    `World.tell` sets `seq`, `day` and `to`. A kind that is always about a character narrows `who`.
    """

    kind: str
    seq: int = 0
    day: int = 0
    who: int | None = None
    to: tuple[int, ...] | None = None
    changes: list[Change] = field(default_factory=list)
    rolls: list[Roll] = field(default_factory=list)

"""What happened, and who may hear of it."""

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple


class Change(NamedTuple):
    """A consequence. `what` is an item, a state or a perk, where the kind has one."""

    kind: Literal["item", "state", "cold", "boards", "time", "noise", "perk", "raid"]
    what: str
    by: int
    who: int | None = None


class Roll(NamedTuple):
    """A die thrown in the open. `good` is None where a roll has no success or failure."""

    purpose: str
    sides: int
    face: int
    who: int | None = None
    good: bool | None = None


@dataclass(slots=True)
class Event:
    """One journal entry. `to` lists the characters who witness it; None is everybody."""

    seq: int
    day: int
    kind: str
    who: int | None = None
    to: tuple[int, ...] | None = None
    data: dict[str, Any] = field(default_factory=dict)
    changes: list[Change] = field(default_factory=list)
    rolls: list[Roll] = field(default_factory=list)

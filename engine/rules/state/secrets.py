"""What a character keeps from the house: a wish, and the bonds and grudges with housemates."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Literal


class Cause(StrEnum):
    """What made a bond or a grudge. The values are stored, and are in the keys of texts."""

    NIGHT = auto()
    GIFT = auto()
    PROMISE_KEPT = auto()
    PROMISE_BROKEN = auto()
    REFUSAL = auto()
    BROUGHT = auto()
    IGNORED = auto()
    COVERED = auto()
    WITHHELD = auto()


@dataclass(slots=True)
class Tie:
    """One thing that `doer` did to `other`. Both remember it. A negative `by` is a grudge."""

    doer: int
    other: int
    by: int
    cause: Cause
    day: int


@dataclass(slots=True)
class Wish:
    """`told` is everybody it was confided to. The last of them owes an `answer`, or has given it."""

    card: str
    day: int = 0
    told: list[int] = field(default_factory=list)
    answer: Literal["", "promise", "refusal", "broken", "silence"] = ""
    # The last day on which the answer can be given, or the promise kept.
    due: int = 0
    granted_on: int = 0
    giver: int | None = None

    @property
    def granted(self) -> bool:
        return self.granted_on > 0

    @property
    def confidant(self) -> int | None:
        """The housemate who can still grant it."""
        return self.told[-1] if self.told and not self.granted and self.answer in ("", "promise") else None

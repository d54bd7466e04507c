"""Wishes. The house sees what one cost, and only the chronicle tells the rest."""

from dataclasses import dataclass
from typing import Literal

from engine.rules.state.events.base import BaseEvent

WishStep = Literal["dealt", "confided", "promise", "refusal", "broken", "gift", "fulfilled"]


@dataclass(slots=True, kw_only=True)
class WishMoved(BaseEvent):
    """Nobody witnesses it. `who` has the wish, and `other` is the confidant."""

    kind: Literal["wish"] = "wish"
    who: int
    card: str
    step: WishStep
    other: int | None = None

    @property
    def addressee(self) -> int | None:
        """The character whose player is sent word of it."""
        if self.step in ("broken", "fulfilled"):
            return None
        return self.other if self.step == "confided" else self.who


@dataclass(slots=True, kw_only=True)
class WishPaid(BaseEvent):
    """`who` spent what the wish takes, for themselves or for somebody else.

    With `remembered`, nothing is spent: it is a later morning, and the wish comforts `who` again.
    """

    kind: Literal["wish_paid"] = "wish_paid"
    who: int
    card: str
    remembered: bool = False


WishEvent = WishMoved | WishPaid

"""What a player can ask for. A verb owns its options, its refusals and its effect."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import ClassVar, Generic, NamedTuple, TypeVar

from engine.rules.state.character import Character, Seat
from engine.rules.state.stakes import NO_STAKES, Stakes
from engine.rules.state.verbs import VerbName
from engine.rules.state.world import Stage, World

PLAYING: tuple[Stage, ...] = ("day", "evening", "night", "sleep", "dawn")
# While the house sleeps, even a refusal could tell a player who has not lasted the night.
WAKING: tuple[Stage, ...] = ("day", "evening", "night", "dawn")
Subject = TypeVar("Subject", Character, Seat)


class Move(NamedTuple):
    """A target value, never a step, so that making it twice is harmless.

    With no `who`, it is for the character that the player has in focus. `stamp` is the turn or the
    prompt that it was offered in. `sure` confirms sending out someone badly hurt.
    """

    verb: VerbName
    what: str = ""
    n: int = 0
    who: int | None = None
    stamp: int = 0
    sure: bool = False


@dataclass(frozen=True, slots=True)
class Refusal:
    """`who` is the character in the way, `items` what is missing, `what` any other id and `n` any number.

    The rules' own `reason` is a `Reason`; what is built on the rules has enums of its own.
    """

    reason: StrEnum
    who: int | None = None
    items: Mapping[str, int] = field(default_factory=dict)
    what: str = ""
    n: int = 0


class Refused(Exception):
    """Raised before anything has changed."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal.reason)
        self.refusal = refusal


class Option(NamedTuple):
    move: Move
    refusal: Refusal | None
    stakes: Stakes = NO_STAKES


class Verb(ABC, Generic[Subject]):
    name: VerbName
    stages: tuple[Stage, ...]
    # A standing verb's buttons never go stale.
    standing: ClassVar[bool] = False

    def stamp(self, world: World) -> int:
        return 0 if self.standing else world.turn

    def is_current(self, world: World, stamp: int) -> bool:
        return stamp == self.stamp(world)

    def choices(self, world: World, subject: Subject) -> Iterable[tuple[str, int]]:
        """Each `what` and `n` worth showing, whether or not it can be done now."""
        return [("", 0)]

    def knows(self, world: World, subject: Subject, move: Move) -> bool:
        return (move.what, move.n) in self.choices(world, subject)

    def refusal(self, world: World, subject: Subject, move: Move) -> Refusal | None:
        return None

    def stakes(self, world: World, subject: Subject, move: Move) -> Stakes:
        return NO_STAKES

    def options(self, world: World, subject: Subject, moves: Iterable[Move]) -> list[Option]:
        return [
            Option(move, self.refusal(world, subject, move), self.stakes(world, subject, move))
            for move in moves
        ]

    @abstractmethod
    def apply(self, world: World, subject: Subject, move: Move, player: int) -> None: ...

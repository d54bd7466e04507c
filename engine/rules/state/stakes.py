"""What an option costs, what it risks and how likely it is to work. Chances are in per cent."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from engine.content.terms import Escape
from engine.rules.state.events import Change

_ROUNDING_ERROR = 1e-9


def per_cent(chance: float) -> int:
    """Only the impossible is 0, and only the certain is 100."""
    if _ROUNDING_ERROR < chance < 1 - _ROUNDING_ERROR:
        return max(1, min(99, round(100 * chance)))
    return round(100 * chance)


class Risk(NamedTuple):
    """With `if_doer`, it holds only if this character turns out to be the one who acts."""

    who: int
    chance: int
    if_doer: bool = False


class Damage(NamedTuple):
    """What a hit does. A `lethal` weapon may also kill outright."""

    least: int
    most: int
    lethal: bool


class Yield(NamedTuple):
    item: str
    least: int
    most: int


class Injury(NamedTuple):
    chance: int
    wounds: int


class Cost(NamedTuple):
    """A change for the worse. `whom` is the card's word for those on whom a state falls, or else empty."""

    change: Change
    whom: str = ""


class SceneResult(NamedTuple):
    """One way that an answer in a private scene can turn out. A negative `bond` is a grudge."""

    chance: int
    changes: tuple[Change, ...]
    bond: int


@dataclass(frozen=True, slots=True)
class Stakes:
    # Who acts, where that is not the one who chooses.
    doer: int | None = None

    pay: Mapping[str, int] = field(default_factory=dict)
    # Needed, and not paid.
    tools: tuple[str, ...] = ()
    time: int = 0
    # The time that a place gives.
    stay: int = 0
    noise: int = 0
    # The level that a shot sets the noise to.
    noise_to: int = 0
    # What a deal overpays, or if negative, still owes.
    balance: int | None = None

    # Of success. There are several, lowest first, while it is open who will act.
    odds: tuple[int, ...] = ()
    damage: Damage | None = None
    # That a reroll comes out worse.
    worse: int | None = None

    # What a day's task brings if it succeeds: goods, after so many `days`, and changes to states or the cold.
    gives: tuple[Yield, ...] = ()
    days: int = 0
    changes: Mapping[str, int] = field(default_factory=dict)
    # Paid only on success.
    uses_up: tuple[str, ...] = ()
    # The day actions that it takes to finish.
    actions: int = 1
    injury: Injury | None = None

    # The most that a failed check or bad luck does to one person's wounds and illness, until the next choice.
    harm: Mapping[str, int] = field(default_factory=dict)
    # What an option without a check costs the house or its people, whatever the dice.
    costs: tuple[Cost, ...] = ()
    # The states that a look round or a place's special action may ease, and the goods that it may bring.
    eases: tuple[str, ...] = ()
    brings: tuple[str, ...] = ()
    # That some later card will notice the answer.
    remembered: bool = False
    # That the master will say what comes of it.
    ruled: bool = False
    # Of a guess at a foreign word, in place of its own outcome: what a wrong one may cost.
    mishaps: tuple[str, ...] | None = None
    # The card of the debt that it takes on.
    debt: str = ""
    # Of a last throw: who gets out if it succeeds. If it fails, nobody does.
    escape: Escape | None = None
    # That the option's own noise brings somebody.
    heard: int | None = None
    # That somebody who runs is wounded.
    backstab: int | None = None
    fight: int = 0
    # Of depression from an empathy test. With `after_fight`, once the fight that comes first is won.
    remorse: tuple[Risk, ...] = ()
    after_fight: bool = False
    # Of a fatal state: one that kills, and one that a story point will answer.
    deaths: tuple[Risk, ...] = ()
    brinks: tuple[Risk, ...] = ()
    results: tuple[SceneResult, ...] = ()

    @property
    def grave(self) -> bool:
        """Whether it risks a life. A master takes no such risk for a player."""
        return bool(self.deaths or self.brinks or self.fight or self.escape or self.backstab)


NO_STAKES = Stakes()

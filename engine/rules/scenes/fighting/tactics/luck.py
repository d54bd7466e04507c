"""Two ways to play the same rule: with the campaign's dice, or down every way that they could fall."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from functools import cache
from typing import Concatenate, ParamSpec, TypeVar

from engine.rules.state.dice import Dice
from engine.rules.state.events import Roll

T = TypeVar("T", bound=Hashable)
P = ParamSpec("P")


class Luck(ABC):
    @abstractmethod
    def roll(self, purpose: str, sides: int, who: int | None = None, plus: int = 0) -> int:
        """The face, with `plus` added."""

    @abstractmethod
    def pick(self, among: Sequence[int]) -> int: ...

    @abstractmethod
    def roll_off(self, sides: int, who: int | None, other: int | None) -> bool:
        """Both roll again until their dice differ. Says whether the first has the higher."""

    def contest(self, rule: Callable[Concatenate["Luck", P], T], /, *terms: P.args, **named: P.kwargs) -> T:
        """Several dice with one result."""
        return rule(self, *terms, **named)


class ThrownDice(Luck):
    """`rolls` wait for the event that they belong to."""

    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self.rolls: list[Roll] = []

    def roll(self, purpose: str, sides: int, who: int | None = None, plus: int = 0) -> int:
        self.rolls.append(Roll(purpose, sides, self._dice.roll(sides), who, plus=plus))
        return self.rolls[-1].face + plus

    def pick(self, among: Sequence[int]) -> int:
        return self._dice.pick(among)

    def roll_off(self, sides: int, who: int | None, other: int | None) -> bool:
        while True:
            own, theirs = (self.roll("foe_tie" if one is None else "tie", sides, one) for one in (who, other))
            if own != theirs:
                return own > theirs


class _Path(Luck):
    """Follows the branches `taken`. Past them it takes each first one, and adds the rest to `untried`."""

    def __init__(self, taken: tuple[int, ...], untried: list[tuple[int, ...]]) -> None:
        self._taken, self._untried, self._depth, self.chance = taken, untried, 0, 1.0

    def _branch(self, results: Sequence[tuple[T, float]]) -> T:
        if self._depth == len(self._taken):
            self._untried += [(*self._taken, n) for n in range(1, len(results))]
            self._taken += (0,)
        result, share = results[self._taken[self._depth]]
        self._depth += 1
        self.chance *= share
        return result

    def roll(self, purpose: str, sides: int, who: int | None = None, plus: int = 0) -> int:
        return self._branch([(face + plus, 1 / sides) for face in range(1, sides + 1)])

    def pick(self, among: Sequence[int]) -> int:
        return self._branch([(one, 1 / len(among)) for one in among])

    def roll_off(self, sides: int, who: int | None, other: int | None) -> bool:
        return self._branch([(True, 0.5), (False, 0.5)])

    def contest(self, rule: Callable[Concatenate[Luck, P], T], /, *terms: P.args, **named: P.kwargs) -> T:
        results: Sequence[tuple[T, float]] = spread(rule, *terms, **named)  # type: ignore[arg-type]
        return self._branch(results)


def every_way(play: Callable[[Luck], T]) -> dict[T, float]:
    """The chance of each result."""
    results: dict[T, float] = defaultdict(float)
    untried: list[tuple[int, ...]] = [()]
    while untried:
        path = _Path(untried.pop(), untried)
        result = play(path)
        results[result] += path.chance
    return results


@cache
def spread(rule: Callable[..., T], *terms: Hashable, **named: Hashable) -> tuple[tuple[T, float], ...]:
    """The results of a contest, with their chances."""
    return tuple(every_way(lambda luck: rule(luck, *terms, **named)).items())

"""Dice that live in the state, so that a retried step rolls the same faces."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")


@dataclass(slots=True)
class Dice:
    """`loaded` faces come up first on `roll`, so a rule case can script its dice. Shuffles ignore them."""

    seed: str = ""
    count: int = 0
    loaded: list[int] = field(default_factory=list)

    def roll(self, sides: int) -> int:
        if not self.loaded:
            return 1 + self.below(sides)
        face = self.loaded.pop(0)
        if not 1 <= face <= sides:
            raise ValueError(f"a d{sides} has no face {face}")
        return face

    def below(self, limit: int) -> int:
        self.count += 1
        digest = blake2b(f"{self.seed}:{self.count}".encode(), digest_size=8).digest()
        return int.from_bytes(digest) % limit

    def chance(self, per_cent: int) -> bool:
        return self.below(100) < per_cent

    def pick(self, among: Sequence[T]) -> T:
        return among[self.below(len(among))]

    def weighted(self, weights: Mapping[T, int]) -> T:
        point = self.below(sum(weights.values()))
        for value, weight in weights.items():
            point -= weight
            if point < 0:
                return value
        raise AssertionError("the point lies within the total")

    def ordered(self, purpose: str, names: Iterable[str]) -> list[str]:
        """A shuffle that is the same whenever the campaign asks for it, and throws no die."""
        return sorted(names, key=lambda name: blake2b(f"{self.seed}:{purpose}:{name}".encode()).digest())

    def scale(self, count: int, per_cent: int) -> int:
        """Multiplies, and rounds by chance so that the mean is exact."""
        whole, rest = divmod(count * per_cent, 100)
        return whole + (rest > 0 and self.chance(rest))

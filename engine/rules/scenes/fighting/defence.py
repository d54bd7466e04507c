"""The arithmetic of a raid. The real night and its odds both go through here."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from engine.rules.scenes.fighting import weapons
from engine.rules.state.character import WORST, Character
from engine.rules.state.stakes import per_cent
from engine.rules.state.world import World

# What an axe's or a shotgun's 3 is worth: more than any raid.
ROUT = 1000


class Guard(NamedTuple):
    """A guard's dice. `weapon` is what they fight with: fists, if their gun has no rounds."""

    who: int
    weapon: str
    table: str
    dice: int
    rerolls: int

    @property
    def rounds(self) -> int:
        return self.dice if self.weapon in weapons.GUNS else 0

    @property
    def hit_chance(self) -> int:
        """In per cent, that at least one die hits."""
        return per_cent(1 - points_of(self.table, self.dice, self.rerolls)[0])


def muster(world: World, armed: Iterable[tuple[Character, str]]) -> list[Guard]:
    """Every gun gets a round before a rifle gets its second. A guard who is asleep rolls nothing."""
    awake = [(who, weapon or "fists") for who, weapon in armed if not who.asleep]
    ammo = world.shelter.stock.get("ammo", 0)
    loaded = [who.id for who, weapon in awake if weapon in weapons.GUNS][:ammo]
    twice = [who.id for who, weapon in awake if weapon == "rifle"][: ammo - len(loaded)]
    door = sum(world.content.fittings[name].prowess for name in world.shelter.fittings)
    guards = []
    for who, held in awake:
        weapon = "fists" if held in weapons.GUNS and who.id not in loaded else held
        table = weapons.table_for(who, weapon)
        guards.append(Guard(who.id, weapon, table, 1 + (who.id in twice), who.sheet.prowess + door))
    return guards


def points(table: str, face: int) -> int:
    """How much of a raid the face cancels. A face that cancels nothing is a miss."""
    return ROUT if weapons.read(table, face) == "special" else weapons.damage(table, face)


@cache
def points_of(table: str, dice: int, rerolls: int) -> Mapping[int, float]:
    """The chance of each sum of a guard's dice, when misses are rerolled."""
    if not dice:
        return {0: 1.0}
    sums: dict[int, float] = defaultdict(float)
    for face in range(1, 7):
        worth = points(table, face)
        again = not worth and rerolls > 0
        for rest, chance in points_of(table, dice - (not again), rerolls - again).items():
            sums[min(ROUT, worth + rest)] += chance / 6
    return dict(sums)


@lru_cache(maxsize=1024)
def points_together(guards: tuple[Guard, ...]) -> Mapping[int, float]:
    if not guards:
        return {0: 1.0}
    first, sums = guards[0], defaultdict[int, float](float)
    for worth, chance in points_of(first.table, first.dice, first.rerolls).items():
        for rest, other in points_together(guards[1:]).items():
            sums[min(ROUT, worth + rest)] += chance * other
    return dict(sums)


def left_of(theft: int, wounds: int, cancelled: int, protect: str) -> tuple[int, int]:
    """The theft and the wounds that get through."""
    if protect == "stock":
        return max(0, theft - cancelled), max(0, wounds - max(0, cancelled - theft))
    return max(0, theft - max(0, cancelled - wounds)), max(0, wounds - cancelled)


def share(wounds: int, victims: Sequence[Character]) -> dict[int, int]:
    """Each wound goes to whoever is least hurt; among equals, to the first."""
    levels = {who.id: who.states["wounds"] for who in victims}
    for _ in range(wounds if victims else 0):
        least = min(levels, key=levels.__getitem__)
        levels[least] = min(WORST, levels[least] + 1)
    return {who.id: n for who in victims if (n := levels[who.id] - who.states["wounds"])}


def wakeable(sleepers: Iterable[Character]) -> list[Character]:
    """Nothing wakes someone at fatigue 4."""
    return [who for who in sleepers if not who.asleep]


def victims(guards: Sequence[Character], sleepers: Sequence[Character], protect: str) -> list[Character]:
    if not guards:
        return list(sleepers)
    return [*guards, *(wakeable(sleepers) if protect == "wake" else ())]


def default_order(
    wounds: int, rolled: Mapping[int, float], guards: Sequence[Character], sleepers: Sequence[Character]
) -> str:
    """The house is woken if a guard could get a fourth wound, and waking it should cost fewer lives.

    `wounds` are those that get past the boards, and `rolled` is the chance of each sum of the guards' dice.
    """

    def toll(people: Sequence[Character]) -> float:
        return sum(chance * _toll(wounds - points, people) for points, chance in rolled.items())

    alone = toll(guards)
    return "wake" if alone and toll(victims(guards, sleepers, "wake")) < alone else "people"


def _toll(wounds: int, people: Sequence[Character]) -> int:
    """A life counts as two story points."""
    hurt = share(wounds, people)
    fallen = (who for who in people if who.id in hurt and who.states["wounds"] + hurt[who.id] >= WORST)
    return sum(1 if who.story_points else 2 for who in fallen)

"""What a fight, or running from one, is likely to cost the party."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache

from engine.rules.scenes.fighting import blows, weapons
from engine.rules.state import goods
from engine.rules.state.character import WORST
from engine.rules.state.frames import Foe
from engine.rules.state.site import Site
from engine.simulation.careful.worth import Prices, harm

# A wound that there is a bandage for is gone by the dawn, at the price of the bandage.
_BANDAGED, _UNTREATED = 0.75, 1.1
_LONGEST_FIGHT = 6
# The chance of 0, 1, 2... points, where the last place stands for that many or more.
Spread = tuple[float, ...]


def _added(before: Spread, blow: Sequence[tuple[int, float]]) -> Spread:
    after = [0.0] * len(before)
    for points, chance in enumerate(before):
        for more, share in blow:
            after[min(len(before) - 1, points + more)] += chance * share
    return tuple(after)


def _die(table: str, rerolls: int = 0) -> list[tuple[int, float]]:
    hits = [dealt for face in blows.FACES if (dealt := blows.harm(table, face))]
    miss = (1 - len(hits) / len(blows.FACES)) ** (1 + rerolls)
    return [(0, miss), *((dealt, (1 - miss) / len(hits)) for dealt in hits)]


@cache
def _wounds(foes: tuple[str, ...], rounds: int, party: int) -> Spread:
    """What one of the party takes while the foes attack so many times each."""
    spread: Spread = (1.0, *[0.0] * WORST)
    for table in foes * rounds:
        spread = _added(spread, [(0, 1 - 1 / party), *((n, share / party) for n, share in _die(table))])
    return spread


@cache
def _length(fighters: tuple[tuple[str, int], ...], endurance: int) -> Spread:
    """The chance that the fight is won in each round. A point of prowess is a reroll for one round."""
    dealt: Spread = (1.0, *[0.0] * endurance)
    won = [0.0]
    for round_ in range(_LONGEST_FIGHT - 1):
        for table, prowess in fighters:
            dealt = _added(dealt, _die(table, int(prowess > round_)))
        won.append(dealt[-1] - sum(won))
    return (*won, 1 - sum(won))


def _fighters(site: Site) -> tuple[tuple[str, int], ...]:
    loaded = "ammo" in site.items
    usable = (weapon for weapon in weapons.BEST_FIRST if loaded or weapon in weapons.BLADES)
    arms = [weapon for weapon in usable for _ in range(site.items.get(weapon, 0))]
    return tuple(
        (weapons.table_for(who, weapon), who.sheet.prowess)
        for who, weapon in zip(site.present, arms + ["fists"] * len(site.present), strict=False)
    )


def _to_fell(foes: Sequence[Foe]) -> list[Foe]:
    """The rest fall back at half losses."""
    standing = [foe for foe in foes if not foe.down]
    return standing[: (len(foes) + 1) // 2 - (len(foes) - len(standing))]


def _cost(site: Site, prices: Prices, foes: Sequence[Foe], rounds: int) -> float:
    tables = tuple(blows.table_of(foe) for foe in foes if not foe.down)
    spread = _wounds(tables, rounds, len(site.present))
    care = _BANDAGED if prices.spare("bandage") + site.items.get("bandage", 0) > 0 else _UNTREATED
    return sum(
        chance * harm(who, "wounds", taken) * (care if who.states["wounds"] + taken < WORST else _UNTREATED)
        for who in site.present
        for taken, chance in enumerate(spread)
    )


def cost_of_running(site: Site, prices: Prices, foes: Sequence[Foe], unseen: bool) -> float:
    return 0.0 if unseen else _cost(site, prices, foes, 1)


def cost_of_winning(site: Site, prices: Prices, foes: Sequence[Foe], ambush: bool) -> float:
    endurance = sum(blows.endurance(_to_fell(foes)))
    return sum(
        chance * _cost(site, prices, foes, rounds - ambush)
        for rounds, chance in enumerate(_length(_fighters(site), endurance))
        if chance
    )


def prize(foes: Sequence[Foe], carried: Mapping[str, int]) -> goods.Heap:
    """What the foes carry, and the weapons of those who will have fallen."""
    fallen = [*(foe for foe in foes if foe.down), *_to_fell(foes)]
    return dict(Counter(carried) | Counter(foe.arms for foe in fallen if foe.arms != "fists"))

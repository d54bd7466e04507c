"""The load that is proposed for the way home: what the house lacks comes before what would sell."""

from collections.abc import Mapping

from engine.rules.household import requests
from engine.rules.state import goods
from engine.rules.state.site import Site
from engine.rules.state.world import World

_GEAR_WORTH, _WATER_WORTH, _BULK_WORTH, _FOOD_BONUS = 100, 11, 2.5, 2
# Water for the day after, as far as the house can hold it.
_SPARE_WATER_WORTH = 9
# Wood for two boards. Its first piece is worth this much, and each further one a little less.
_WOOD_IN_HAND, _WOOD_WORTH = 8, 6.5
# Beyond this many, an item that is not used up daily is worth ever less.
_ENOUGH = 2
# What somebody has asked for goes after a meal and the first water, and before the rest.
_ASKED_WORTH = 10.5
# What the chapter's goal still lacks comes next.
_GOAL_WORTH = 10
# For each point of cold: the wood that burns it off, and what it adds to the worth of that wood.
_WOOD_A_DEGREE, _WORTH_A_DEGREE = 2, 2
# The first of a material that the house has none of, and needs to build a fitting or to use one.
_MISSING_WORTH = 7
# Of these one is enough, since use does not spend them.
_LASTING = ("shovel", "guitar")
# What cannot be used as it is counts for this share of its price.
_SPARE = 1 / 3


def _needed_to_build(site: Site, name: str) -> bool:
    shelter = site.world.shelter
    return any(
        name in fitting.cost and what not in shelter.fittings and not (fitting.research or fitting.upgrades)
        for what, fitting in site.world.content.fittings.items()
    )


def _needed_to_work(site: Site, name: str) -> bool:
    """As the apothecary's table needs a filter, which it does not spend."""
    fittings = site.world.shelter.fittings
    return any(
        name in recipe.needs and recipe.fitting in fittings for recipe in site.world.content.recipes.values()
    )


def _for_the_goal(world: World) -> goods.Heap:
    """The goods to hand over and the parts of the fitting to build, but not what the cellar gives."""
    if world.aim is None:
        return {}
    shelter, need = world.shelter, world.content.goals[world.aim.card].need
    wanted = {} if world.aim.handed else dict(need.has)
    if need.fitting and need.fitting not in shelter.fittings:
        parts = goods.without(world.content.fittings[need.fitting].cost, shelter.begun.get(need.fitting, {}))
        wanted = goods.merged(
            wanted, {item: n for item, n in parts.items() if world.content.items[item].value}
        )
    return goods.without(wanted, shelter.stock)


def _worth(site: Site, name: str, nth: int) -> float:
    """Of one more of the item when `nth` are in the bag, for each unit of its weight."""
    world, item = site.world, site.world.content.items[name]
    held, cold = world.shelter.stock.get(name, 0) + nth, world.shelter.cold
    if nth < site.away.gear.get(name, 0) and item.group in ("weapon", "tool"):
        return _GEAR_WORTH
    if name == "water" and held < len(world.household):
        return _WATER_WORTH - nth
    if name == "water":
        return _SPARE_WATER_WORTH
    if name == "wood" and held < max(_WOOD_IN_HAND, _WOOD_A_DEGREE * cold):
        for_the_fire = _BULK_WORTH + _WORTH_A_DEGREE * cold * (held < _WOOD_A_DEGREE * cold)
        return max(_WOOD_WORTH - held / 4, for_the_fire - nth / 100)
    if item.value and held >= _ENOUGH and item.group not in ("food", "medicine"):
        return item.value / held / max(1, item.weight)
    worth = (item.value or _BULK_WORTH - held / 100) + _FOOD_BONUS * (item.group == "food")
    if item.value and not held and (_needed_to_build(site, name) or _needed_to_work(site, name)):
        worth = max(worth, _MISSING_WORTH * max(1, item.weight))
    spare = name.startswith("broken_") or (name in _LASTING and held > 0)
    return worth * (_SPARE if spare else 1) / max(1, item.weight)


def best_load(site: Site, offer: Mapping[str, int], room: int) -> goods.Heap:
    items, load = site.world.content.items, goods.Heap()
    units = [(name, nth) for name, count in offer.items() for nth in range(count)]
    asked, lacking = requests.wanted(site.world), _for_the_goal(site.world)

    def rank(unit: tuple[str, int]) -> float:
        name, nth = unit
        return max(
            _worth(site, *unit),
            _ASKED_WORTH * (nth < asked[name]),
            _GOAL_WORTH * (nth < lacking.get(name, 0)),
        )

    for name, _ in sorted(units, key=rank, reverse=True):
        if items[name].weight <= room:
            room -= items[name].weight
            goods.put(load, name, 1)
    return load

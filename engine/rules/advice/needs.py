"""How badly the house needs each thing. A point is about a seventh of one person's day of hunger."""

from collections.abc import Mapping

from engine.content.terms import Condition, State
from engine.rules.household import shares
from engine.rules.phases import goals
from engine.rules.phases.dawn import AILMENTS
from engine.rules.scenes.fighting import weapons
from engine.rules.state.advice import Why
from engine.rules.state.world import World

# The days of hunger that each food keeps off.
_MEALS = {food: shares.FEEDS[shares.NONE] - shares.FEEDS[food] for food in shares.NEEDS["food"]}
_CURES = {cure for ailment in AILMENTS for cure in shares.NEEDS[ailment]}
_SHORT, _ENOUGH = 7.0, 3.0
# Thirst brings hunger or depression, and depression does not pass with the next meal.
_THIRST = 10.0
_A_CURE, _A_SPARE_CURE = 16.0, 7.0
# Of a point that a raid does not get through, each night.
A_RAID_POINT = 5.0
# What goods fetch from a trader, as a share of their price.
_RESALE = 0.4
LAST_CHAPTER = 3
_NO_GOAL = Condition()


def days_left(world: World) -> int:
    """Whole days after this one."""
    return world.setup.days - world.day


def goal_of(world: World) -> Condition:
    return world.content.goals[world.aim.card].need if world.aim else _NO_GOAL


def deeds_due(world: World) -> dict[str, int]:
    """What the chapter's goal still counts."""
    done = goals.counted(world, world.aim) if world.aim else {}
    return {deed: n - done[deed] for deed, n in goal_of(world).tally.items() if n > done[deed]}


class Needs:
    def __init__(self, world: World) -> None:
        people, stock = world.household, world.shelter.stock
        self._content, self._stock = world.content, stock
        self.days, self.mouths = days_left(world), len(people)
        self.gloom = sum(who.states["depression"] for who in people) / max(1, self.mouths)
        # By the square, since one person about to walk out is worse than three sad ones.
        self.despair = sum(who.states["depression"] ** 2 for who in people)
        self._called_for = world.content.scenario.calls_for
        self._ailing = {ailment: sum(who.states[ailment] for who in people) for ailment in AILMENTS}
        # What is grown for the cures that the house can make.
        grown = {recipe.later.item for recipe in world.content.recipes.values() if recipe.later}
        self._herbs = {
            item
            for recipe in world.content.recipes.values()
            if recipe.fitting in world.shelter.fittings and not _CURES.isdisjoint(recipe.gives)
            for item in grown.intersection(recipe.takes)
        }
        meals = sum(stock.get(food, 0) * days for food, days in _MEALS.items())
        self._a_meal = _SHORT if meals < self.mouths * min(3, self.days + 1) else _ENOUGH

    def of(self, item: str) -> tuple[float, Why]:
        """The worth of one more, and what makes it so."""
        stock = self._stock
        if item == "water":
            return _THIRST, Why.WATER
        if item in _MEALS:
            return self._a_meal * _MEALS[item], Why.FOOD
        if item in _CURES:
            return max(self._cure(item, ailment) for ailment in AILMENTS), Why.CURES
        if item in self._herbs and stock.get(item, 0) < self._ailing["illness"]:
            return _A_CURE / 2, Why.CURES
        resale = _RESALE * (self._content.items[item].value or 0)
        if item in weapons.BEST_FIRST:
            kind = weapons.BLADES if item in weapons.BLADES else weapons.GUNS
            held = sum(stock.get(weapon, 0) for weapon in kind)
            usable = item in weapons.BLADES or "ammo" in stock or "shell" in stock
            defence = usable * A_RAID_POINT / 2 * (self.days + 1) / (1 + 2 * held)
            # A spare gun still buys several meals, while there is a night left to trade it.
            sold = item in weapons.GUNS and self.days > 0 and resale > defence
            return (resale, Why.TRADE) if sold else (defence, Why.RAIDS)
        if item == "ammo" and (item in self._called_for or not stock.keys().isdisjoint(weapons.GUNS)):
            return 2 * A_RAID_POINT / (1 + stock.get(item, 0)), Why.RAIDS
        if item in shares.NEEDS["drink"] and self.gloom >= 1:
            return max(resale, _ENOUGH * self.gloom), Why.GLOOM
        return resale, Why.TRADE

    def _cure(self, item: str, ailment: State) -> float:
        """Herbs do half as well as the real thing. One a head is kept in reserve, or two if warned."""
        cures = shares.NEEDS[ailment]
        ahead = self.mouths * min(self.days, 1 + (cures[0] in self._called_for))
        short = sum(self._stock.get(cure, 0) for cure in cures) < self._ailing[ailment] + ahead
        return (_A_CURE if short else _A_SPARE_CURE) / (1 + cures.index(item)) if item in cures else 0

    def loss(self, heap: Mapping[str, int]) -> float:
        """Of spending these. Herbs are for spending, and water beyond tonight's is less missed."""
        spare = self._stock.get("water", 0) > self.mouths
        return sum(
            count * (_ENOUGH if item == "water" and spare else self.of(item)[0])
            for item, count in heap.items()
            if item not in self._herbs
        )

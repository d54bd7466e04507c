"""What each fitting, and each use of one, would return for the goods and the actions that it takes."""

from collections.abc import Iterator
from functools import cached_property
from math import ceil
from statistics import fmean
from typing import NamedTuple

from engine.content.rulebook import Recipe
from engine.rules.phases.work import JOBS, crafting
from engine.rules.phases.work.job import Task
from engine.rules.scenes.begun import left_to_build
from engine.rules.state import goods
from engine.rules.state.world import Shelter, World
from engine.simulation.careful.lore import MEALS, rough_worth
from engine.simulation.careful.worth import Prices, days_left, harm

# What an action would bring from the cellar.
ACTION = 6.0
# What a board or a guard's hit saves in a raid that is strong enough to need it.
_A_POINT = 7.0
_FIRST_BED, _SECOND_BED_A_HEAD = 8.0, 1.0
# The cellar, the bench and the sorties give enough of these for any recipe.
_PLENTY = ("wood", "component", "water")
_A_BATCH = 3
# Of the bench's recipes, these are made only when a fitting needs them.
_ON_DEMAND = ("make_parts", "make_filters")


class Undertaking(NamedTuple):
    """`yields` is what it returns for each point that it takes. `idea` must be studied first."""

    yields: float
    task: Task
    idea: str = ""


class Workshop:
    def __init__(self, view: World, prices: Prices) -> None:
        self.view, self.prices, self.shelter, self.lore = view, prices, view.shelter, prices.lore
        self.content, self.days = view.content, days_left(view)
        self._benefits: dict[str, float] = {}

    def uses(self) -> Iterator[Undertaking]:
        """Each recipe that the stock allows, in the amount that pays best."""
        shelter, stock = self.shelter, self.shelter.stock
        if "workbench" in shelter.fittings:
            board = Task("use", "board_up")
            yield Undertaking(
                self._board(self.days + 1) / self._price(board) + 2 * self._goal_wants_boards, board
            )
        for name, recipe in self.content.recipes.items():
            if recipe.fitting not in shelter.fittings or recipe.effect or name in _ON_DEMAND:
                continue
            inputs = [item for item in recipe.takes if item not in ("wood", "component")]
            most = min(
                [_A_BATCH * 2 if recipe.many else 1, *(stock.get(i, 0) // recipe.takes[i] for i in inputs)]
            )
            rated = [self._rated(Task("use", name, units)) for units in range(1, most + 1)]
            if rated:
                gain, price, task = max(rated, key=lambda each: each[0] - each[1])
                yield Undertaking(gain / price, task)

    def builds(self) -> Iterator[Undertaking]:
        """A base counts together with an upgrade, where the two pay better than it does alone."""
        built = self.shelter.fittings
        for name, fitting in self.content.fittings.items():
            if name in built or (benefit := self.benefit(name)) <= 0:
                continue
            base = fitting.upgrades or fitting.copy_of
            if base and base not in built:
                both = (benefit + self.benefit(base)) / (self.cost(name) + self.cost(base))
                yield Undertaking(both, Task("build", base))
            else:
                unknown = fitting.research and name not in self.shelter.ideas
                yield Undertaking(benefit / self.cost(name), Task("build", name), name if unknown else "")

    def cost(self, name: str) -> float:
        """At steady prices, so that today's heap of wood does not reorder the plan."""
        unknown = self.content.fittings[name].research and name not in self.shelter.ideas
        return _materials(left_to_build(self.shelter, name)) + ACTION * (1 + unknown / 2)

    def head_start(self, name: str, materials: goods.Heap) -> float:
        """What a half-built fitting is worth: its materials, or what finishing it would then leave over."""
        if name in self.shelter.fittings:
            return self.prices.gained(materials)
        saved, base = _materials(materials), self.content.fittings[name].upgrades
        missing = (
            min(0, self.benefit(base) - self.cost(base)) if base and base not in self.shelter.fittings else 0
        )
        return max(0, min(saved, self.benefit(name) - self.cost(name) + missing + saved))

    def benefit(self, name: str) -> float:
        """From now to the ceasefire, beyond the goods and the actions that using it takes."""
        if name not in self._benefits:
            own = self._comfort(name) + self._production(name) + self.lore.favours.get(name, 0) * self.days
            self._benefits[name] = own + self._for_the_goal(name)
        return self._benefits[name]

    def _for_the_goal(self, name: str) -> float:
        goal = self.view.aim and self.content.goals[self.view.aim.card]
        if not goal or goal.need.fitting != name:
            return 0
        return rough_worth(goal.reward) - rough_worth(goal.price)

    @cached_property
    def _goal_wants_boards(self) -> bool:
        aim = self.view.aim
        return aim is not None and len(self.shelter.boarded) < self.content.goals[aim.card].need.boards

    def _comfort(self, name: str) -> float:
        """Of the fittings that make no goods."""
        days, people, lore = self.days, self.view.household, self.lore
        ahead = range(self.view.day + 1, self.view.day + days + 1)
        to_burn = self.shelter.cold + sum(lore.cold[self.view.chapter_of(day)] for day in ahead)
        to_burn = max(0, to_burn - len(self.shelter.boarded))
        match name:
            case "workbench":
                boards = min(_A_BATCH, len(self.shelter.open_holes))
                return boards * max(0, self._board(days) - 20) + 5 * days + 20 * self._goal_wants_boards
            case "heater":
                return 5 * to_burn if self.view.day >= 3 else 0
            case "economical_heater":
                return 4.5 * to_burn
            case "bed":
                return _FIRST_BED * days * len(people) / 4
            case "second_bed":
                return _SECOND_BED_A_HEAD * days * len(people)
            case "chair":
                low = [who for who in people if who.states["depression"]]
                return len(low) * (days - 3) * (2 * len(low) > len(people)) - sum(
                    harm(who, "depression", -1) for who in low
                )
            case "reinforced_door":
                return (days + 1) * self.prices.raid / 7
            case "radio":
                return days * sum(who.states["depression"] for who in people) / 3
        return 0

    def _board(self, nights: int) -> float:
        return nights * min(_A_POINT, self.prices.raid / 5) + 8 * (self.shelter.cold > 0)

    def _production(self, name: str) -> float:
        with_it = self.shelter.copy()
        with_it.fittings |= dict.fromkeys(filter(None, (name, self.content.fittings[name].upgrades)), "")
        total = 0.0
        for key, recipe in self.content.recipes.items():
            if recipe.effect or key in _ON_DEMAND:
                continue
            if recipe.fitting == name:
                total += self._net(with_it, key)
            elif recipe.boost and recipe.boost.fitting == name:
                total += self._net(with_it, key) - self._net(self.shelter, key)
        return total

    def _net(self, shelter: Shelter, key: str) -> float:
        """Of all the uses of a recipe that the days and the supplies allow."""
        recipe, task = self.content.recipes[key], Task("use", key)
        takes, (item, each) = JOBS["use"].cost(shelter, task), _product(shelter, task)
        if any(self._supply(tool) < 1 for tool in recipe.needs):
            return 0
        days = self.days // recipe.later.days if recipe.later else self.days
        units = min(
            [days * (_A_BATCH if recipe.many else 1), *(self._supply(i) / n for i, n in takes.items())]
        )
        price = self.prices.spent(takes) + ACTION / (_A_BATCH if recipe.many else 1)
        if item in MEALS or item == "water":
            # These are used up as they come, so the last is worth as much as the first.
            return max(0, units * (each * self.prices.steady(item) - price))
        gains = (each * self.prices.of(item, round(nth * each)) - price for nth in range(ceil(units)))
        return sum(max(0, gain) * min(1, units - nth) for nth, gain in enumerate(gains))

    def _supply(self, item: str) -> float:
        """What there is, what the sorties may find, and what the house's fittings can make of either."""
        shelter = self.shelter
        if item in _PLENTY or (item == "filter" and "workbench" in shelter.fittings):
            return 99
        made = (
            _mean_yield(recipe, item) * min(self.days / 2, *(self._supply(one) for one in recipe.takes))
            for recipe in self.content.recipes.values()
            if recipe.takes and item not in recipe.takes and _mean_yield(recipe, item)
            if recipe.fitting in shelter.fittings or recipe.fitting in shelter.begun
        )
        found = shelter.stock.get(item, 0) + self.lore.finds.get(item, 0) * max(0, self.days - 1)
        # A kitchen that gives back more than it takes needs only the first portion.
        return (self.days * min(1, found) / 2 if item == "raw_food" else found) + sum(made)

    def _rated(self, task: Task) -> tuple[float, float, Task]:
        item, count = _product(self.shelter, task)
        whole = int(count)
        gain = self.prices.gained({item: whole}) + (count - whole) * self.prices.of(item, whole)
        if item in MEALS:
            gain = count * self.prices.of(item)
        either = self.content.recipes[task.target].either
        if either and either.other == "book" and self.shelter.stock.get("book", 0) >= task.units:
            task = task._replace(variant=task.units)
        return gain + ACTION * self._goal_wants_crafts, self._price(task), task

    @cached_property
    def _goal_wants_crafts(self) -> bool:
        aim = self.view.aim
        wanted = self.content.goals[aim.card].need.tally.get("crafted", 0) if aim else 0
        return aim is not None and self.view.tally("crafted") - aim.tally.get("crafted", 0) < wanted

    def _price(self, task: Task) -> float:
        return self.prices.spent(JOBS["use"].cost(self.shelter, task)) + ACTION


def _materials(heap: goods.Heap) -> float:
    return sum(count * (3.5 if item in _PLENTY else 5) for item, count in heap.items())


def _mean_yield(recipe: Recipe, item: str) -> float:
    return (
        fmean(recipe.later.faces) if recipe.later and recipe.later.item == item else recipe.gives.get(item, 0)
    )


def _product(shelter: Shelter, task: Task) -> tuple[str, float]:
    """What a use gives, and how much on the whole."""
    recipe = shelter.content.recipes[task.target]
    if recipe.later:
        return recipe.later.item, fmean(crafting.harvests(shelter, recipe))
    return next(iter(crafting.products(shelter, task).items()))

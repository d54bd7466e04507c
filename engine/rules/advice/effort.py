"""What a task still takes, in day actions: itself, its materials, and whatever must come before it."""

from collections.abc import Mapping
from math import inf

from engine.content.rulebook import Recipe
from engine.rules.phases.work import JOBS
from engine.rules.phases.work.crafting import mixed
from engine.rules.phases.work.job import Task
from engine.rules.phases.work.searching import cellar_yield
from engine.rules.state.world import Shelter

# What the cellar gives without end, and how much of it for one action.
BULK = ("wood", "component")
A_SEARCH = sum(map(cellar_yield, range(1, 11))) / 10


def making(shelter: Shelter, item: str, count: int) -> Task | None:
    """The recipe that turns other things into the item."""
    for name, recipe in shelter.content.recipes.items():
        either = recipe.either if recipe.either and recipe.either.gives else None
        units = batch(shelter, recipe, count)
        if either and item in (either.usual, either.other):
            return Task("use", name, units, mixed(shelter, recipe, units) * (item == either.other))
        if item not in recipe.takes and (
            item in recipe.gives or (recipe.later and recipe.later.item == item)
        ):
            return Task("use", name, units)
    return None


def batch(shelter: Shelter, recipe: Recipe, wanted: int) -> int:
    """How many to make in one action. What is good for nothing else is all worked up at once."""
    if not recipe.many:
        return 1
    content = shelter.content
    others = (one for one in content.recipes.values() if one is not recipe)
    rivals = (*(one.takes for one in others), *(fitting.cost for fitting in content.fittings.values()))
    if recipe.either or any(item in heap for heap in rivals for item in recipe.takes):
        return wanted
    return max(wanted, min(shelter.stock.get(item, 0) // n for item, n in recipe.takes.items()))


class Effort:
    """Infinite where something can neither be found at home nor made."""

    def __init__(self, shelter: Shelter) -> None:
        self._shelter = shelter
        self._fittings: dict[str, float] = dict.fromkeys(shelter.fittings, 0)
        self._items: dict[str, float] = dict.fromkeys(BULK, 1 / A_SEARCH)

    def to_have(self, name: str) -> float:
        """A fitting."""
        if name not in self._fittings:
            # Whatever needs the fitting in order to be built is out of reach.
            self._fittings[name] = inf
            shelter, fitting = self._shelter, self._shelter.content.fittings[name]
            base = fitting.upgrades or fitting.copy_of
            ready = len(shelter.boarded) >= fitting.boards
            self._fittings[name] = (
                (1 if ready else inf)
                + (fitting.research and name not in shelter.ideas)
                + (self.to_have(base) if base else 0)
                + self._to_get(JOBS["build"].cost(shelter, Task("build", name)))
            )
        return self._fittings[name]

    def to_use(self, task: Task) -> float:
        """A recipe, once its fitting stands."""
        needs = self._shelter.content.recipes[task.target].needs
        return 1 + self._to_get(JOBS["use"].cost(self._shelter, task)) + self._to_get(needs)

    def within_reach(self, recipe: Recipe) -> bool:
        stock = self._shelter.stock
        had = (item in stock or self._to_make(item) < inf for item in (*recipe.takes, *recipe.needs))
        return all(had) and self.to_have(recipe.fitting) < inf

    def _to_get(self, heap: Mapping[str, int]) -> float:
        """Wood and components count even if they are in stock, since everything competes for them."""
        total, stock = 0.0, self._shelter.stock
        for item, count in heap.items():
            if (missing := count if item in BULK else count - stock.get(item, 0)) > 0:
                total += missing * self._to_make(item)
        return total

    def _to_make(self, item: str) -> float:
        """A workshop that has still to be built serves other ends too, so half of it counts."""
        if item not in self._items:
            self._items[item] = inf
            if task := making(self._shelter, item, 1):
                recipe = self._shelter.content.recipes[task.target]
                if not (recipe.later and recipe.later.item == "water"):
                    self._items[item] = self.to_use(task) + self.to_have(recipe.fitting) / 2
        return self._items[item]

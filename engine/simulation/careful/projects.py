"""What is worth making, most useful first."""

from collections.abc import Iterator

from engine.content.terms import Condition
from engine.rules.phases.work import JOBS
from engine.rules.phases.work.job import Task
from engine.rules.state.world import World
from engine.simulation.careful.worth import days_left, meals_in


def gloom(view: World) -> float:
    return sum(who.states["depression"] for who in view.household) / len(view.household)


def study(view: World) -> Task | None:
    """The ideas that the household has come to need, if there are days enough to use them."""
    shelter = view.shelter
    if days_left(view) < 2:
        return None
    if "chair" not in shelter.ideas:
        needed = gloom(view) >= 1 or ("heater" in shelter.fittings and view.day >= 3)
        return Task("study", "chair+economical_heater") if needed else None
    crowded = "bed" in shelter.fittings and len(view.household) > 5
    needed = crowded or len(shelter.boarded) >= 3
    return (
        Task("study", "second_bed+reinforced_door") if needed and "second_bed" not in shelter.ideas else None
    )


def _goal(view: World) -> Condition:
    return view.content.goals[view.aim.card].need if view.aim else Condition()


def _possible(view: World, tasks: Iterator[Task]) -> Iterator[Task]:
    """Those that nothing but a shortage could stop."""
    anyone = view.household[0]
    return (t for t in dict.fromkeys(tasks) if not JOBS[t.kind].obstacle(view, view.shelter, anyone, t))


def pressing(view: World) -> Iterator[Task]:
    """What comes even before a nap."""
    return _possible(view, _pressing(view))


def planned(view: World) -> Iterator[Task]:
    return _possible(view, _planned(view))


def _pressing(view: World) -> Iterator[Task]:
    shelter = view.shelter
    bearable = len(shelter.boarded)
    if view.aim and view.aim.last_day == view.day:
        bearable = min(bearable, _goal(view).warm)
    if shelter.cold > bearable:
        yield (
            _fire(view, shelter.cold - bearable) if "heater" in shelter.fittings else Task("build", "heater")
        )
    if days_left(view):
        yield Task("use", "collect_water")


def _fire(view: World, degrees: int) -> Task:
    """In the first round it waits for enough fuel; later it burns what there is, books last."""
    stock = view.shelter.stock
    each = 1 if "economical_heater" in view.shelter.fittings else 2
    wood, books = stock.get("wood", 0), stock.get("book", 0)
    if view.round > 1:
        degrees = max(1, min(degrees, (wood + books) // each))
    return Task("use", "light_fire", degrees, max(0, min(books, each * degrees - wood)))


def _planned(view: World) -> Iterator[Task]:
    stock, days, goal = view.shelter.stock, days_left(view), _goal(view)
    mouths = len(view.household)
    hungry = meals_in(stock) < mouths * min(3, days + 1)
    if hungry and "raw_food" in stock:
        yield Task("use", "cook_food")
    if days:
        yield Task("use", "set_trap")
    if gloom(view) >= 1:
        yield Task("build", "chair")
    yield Task("build", "workbench")
    if len(view.shelter.boarded) < goal.boards:
        yield Task("use", "board_up")
    if days >= 3:
        yield Task("build", "rain_collector")
    if goal.fitting:
        yield Task("build", goal.fitting)
    if days >= 2:
        yield from (Task("build", "bed"), Task("build", "economical_heater"))
    if stock.get("moonshine", 0) < goal.has.get("moonshine", 0) and "sugar" in stock:
        yield from (Task("build", "still"), Task("use", "brew"))
    yield Task("use", "board_up")
    if view.day >= 3:
        yield Task("build", "heater")
    yield from _arms(view)
    if days >= 2:
        yield from _comforts(view)


def _arms(view: World) -> Iterator[Task]:
    stock = view.shelter.stock
    parts, blades = stock.get("weapon_part", 0), stock.get("knife", 0) + stock.get("axe", 0)
    recipe = "make_axe" if parts >= 2 and "axe" not in stock else "make_knife" if parts and blades < 2 else ""
    if recipe and days_left(view):
        yield from (Task("build", "metal_bench"), Task("use", recipe))
    if "broken_guitar" in stock and any("guitar" in t for who in view.household for t in who.sheet.traits):
        yield Task("use", "mend_guitar")


def _comforts(view: World) -> Iterator[Task]:
    stock = view.shelter.stock
    yield Task("build", "second_bed")
    if stock.get("reagent", 0) >= 2:
        yield Task("build", "trap")
    if "raw_food" in stock:
        yield Task("build", "stove")
    yield Task("build", "reinforced_door")
    if "sugar" in stock and gloom(view) >= 1:
        yield from (Task("build", "still"), Task("use", "brew"))

"""What is worth making: whatever the recipes and fittings offer for the house's needs, by gain for effort."""

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from engine.content.rulebook import Recipe
from engine.rules.advice.effort import A_SEARCH, BULK, Effort, batch, making
from engine.rules.advice.needs import A_RAID_POINT, Needs, days_left, deeds_due, goal_of
from engine.rules.household.cold import cold_matters
from engine.rules.phases import roster
from engine.rules.phases.work import JOBS
from engine.rules.phases.work.building import walled_in
from engine.rules.phases.work.crafting import FIRE, mixed, products
from engine.rules.phases.work.job import Task
from engine.rules.state import goods
from engine.rules.state.advice import Tip, Why
from engine.rules.state.world import Shelter, World

# Points for an action: better than adding to a full store, worth gathering for, unable to wait,
# and more pressing even than a fire.
_PASSABLE, WORTHWHILE, URGENT, VITAL = 1.5, 3.5, 12.0, 30.0
_A_GOAL, _A_DEGREE, _A_BED_A_DAY, _A_DESPAIR = 45.0, 5.0, 3.5, 2.5
# For each night. A board never misses, and it stops the wounds first.
_A_BOARD = 9.0
_AN_ACTION = 3.0
# What a siege leaves half built is what its callers and its troubles will ask for.
_BEGUN_A_DAY, _CALLED_FOR_A_DAY = 5.0, 6.0


class Project(NamedTuple):
    """A recipe to use or a fitting to build. `worth` is in points for each action that it takes."""

    task: Task
    why: Why
    worth: float


class _Gain(NamedTuple):
    task: Task
    why: Why
    points: float
    times: int = 1


def ranked(world: World) -> list[Project]:
    """Best first. The fire is not among them: see `degrees`."""
    shelter, needs = world.shelter, Needs(world)
    effort, best = Effort(shelter), dict[Task, Project]()
    gains = (*_uses(world, needs, effort), *_buildings(world, needs), *_for_the_goal(world))
    for task, why, points, times in (
        gain for gain in gains if gain.points > 0 and _has_room(world, gain.task)
    ):
        if task.kind == "build":
            actions = effort.to_have(task.target) or inf
        else:
            actions = effort.to_have(world.content.recipes[task.target].fitting) + times * effort.to_use(task)
        own, other = Project(task, why, points * times / actions), best.get(task)
        best[task] = max(own, other, key=_as_reason)._replace(worth=own.worth + other.worth) if other else own
    return sorted((one for one in best.values() if one.worth >= _PASSABLE), key=_worth, reverse=True)


def _as_reason(project: Project) -> tuple[bool, float]:
    """That it is begun or called for is the reason only for want of any other."""
    return project.why not in (Why.BEGUN, Why.FORESEEN), project.worth


def _has_room(world: World, task: Task) -> bool:
    """Whether the task's fitting can stand, and leave a cell for the one that the goal asks for."""
    shelter, asked = world.shelter, goal_of(world).fitting
    name = task.target if task.kind == "build" else world.content.recipes[task.target].fitting
    if name not in world.content.fittings:
        return True
    robs = asked and not walled_in(shelter, asked) and walled_in(shelter, asked, after=name)
    return not (robs or walled_in(shelter, name))


def _worth(project: Project) -> float:
    return project.worth


def degrees(world: World, shelter: Shelter) -> tuple[int, Why]:
    """How large a fire the day calls for. The goal's warmth is only needed for its verdict."""
    if (exposed := shelter.cold - len(shelter.boarded)) > 0 or world.aim is None:
        why, wanted = Why.COLD, max(0, exposed)
    else:
        why, wanted = Why.GOAL, 0
    if world.aim and world.aim.last_day == world.day:
        unlit = "fires" in deeds_due(world) and shelter.cold == world.shelter.cold
        wanted = max(roster.harmful_cold(world, shelter), unlit)
    return wanted, why


def _uses(world: World, needs: Needs, effort: Effort) -> Iterator[_Gain]:
    shelter = world.shelter
    for name, recipe in world.content.recipes.items():
        if recipe.effect == "board" and (holes := min(3, len(shelter.open_holes))):
            warmth = _A_DEGREE * 2 * (shelter.cold > 0)
            why = Why.COLD if shelter.cold > len(shelter.boarded) else Why.RAIDS
            yield _Gain(Task("use", name), why, _A_BOARD * (needs.days + 1) + warmth, holes)
        elif (
            not recipe.effect
            and effort.within_reach(recipe)
            and (gain := _product(shelter, needs, name, recipe))
        ):
            yield gain


def _product(shelter: Shelter, needs: Needs, name: str, recipe: Recipe) -> _Gain | None:
    """As often as there are days and ingredients for it."""
    stock, later = shelter.stock, recipe.later
    made = later.item if later else next(iter(recipe.gives), "")
    if not made or (shelter.content.group_of(made) == "material" and not later):
        return None
    task = Task("use", name)
    taken = JOBS["use"].cost(shelter, task)
    spent = {item: n for item, n in taken.items() if item not in BULK}
    worth, why = needs.of(made)
    count = sum(later.faces) / len(later.faces) if later else products(shelter, task)[made]
    supplied = (stock.get(item, 0) // n for item, n in spent.items() if item not in (made, "water"))
    days = needs.days // later.days if later else needs.days + 1
    times = min([days, *(max(1, n) for n in supplied)])
    if (units := batch(shelter, recipe, times)) > 1:
        return _Gain(task._replace(units=units), why, times * (worth * count - needs.loss(spent)))
    lasting = shelter.content.group_of(made) in ("weapon", "tool")
    return _Gain(task, why, worth * count - needs.loss(spent), 1 if lasting else times) if times else None


def _buildings(world: World, needs: Needs) -> Iterator[_Gain]:
    """The fittings that are of use by just standing there, or by improving another."""
    shelter, content, nights = world.shelter, world.content, needs.days + 1
    fire = content.recipes[FIRE]
    beds = {recipe.fitting for recipe in content.recipes.values() if recipe.effect == "nap"}
    for name, fitting in content.fittings.items():
        task = Task("build", name)
        if name in shelter.fittings:
            continue
        if name in shelter.begun:
            yield _Gain(task, Why.BEGUN, _BEGUN_A_DAY * needs.days)
        if name in content.scenario.calls_for:
            yield _Gain(task, Why.FORESEEN, _CALLED_FOR_A_DAY * needs.days)
        if (fitting.copy_of or name) in beds:
            sleepers = min(1.5, needs.mouths / 4 / (1 + shelter.beds))
            yield _Gain(task, Why.REST, _A_BED_A_DAY * sleepers * needs.days)
        if fitting.cheers:
            yield _Gain(task, Why.GLOOM, _A_DESPAIR * needs.despair * fitting.cheers)
        if fitting.prowess:
            yield _Gain(task, Why.RAIDS, A_RAID_POINT * fitting.prowess * nights)
        if name == fire.fitting and _cold_threatens(shelter):
            yield _Gain(task, Why.COLD, _A_DEGREE * min(shelter.cold, 2) * needs.days / 2)
        if fire.boost and name == fire.boost.fitting and fire.fitting in shelter.fittings:
            a_day = max(0, shelter.cold - len(shelter.boarded))
            yield _Gain(task, Why.FUEL, _AN_ACTION * fire.boost.saves * a_day * nights / A_SEARCH)
    for recipe in content.recipes.values():
        boost, made = recipe.boost, recipe.later.item if recipe.later else next(iter(recipe.gives), "")
        if boost and made and recipe.fitting in shelter.fittings:
            worth, why = needs.of(made)
            more = boost.gives + boost.roll / 5
            yield _Gain(Task("build", boost.fitting), why, worth * more * needs.days / 3)


def _cold_threatens(shelter: Shelter) -> bool:
    """A cold that the boards keep out is a warning only when the year is turning colder."""
    thaw = shelter.content.scenario.season in ("spring", "summer")
    return shelter.cold > thaw * len(shelter.boarded)


def _for_the_goal(world: World) -> Iterator[_Gain]:
    if world.aim is None:
        return
    shelter, goal, content = world.shelter, goal_of(world), world.content
    if goal.fitting:
        yield _Gain(Task("build", goal.fitting), Why.GOAL, _A_GOAL)
    if (holes := goal.boards - len(shelter.boarded)) > 0:
        boarding = (name for name, recipe in content.recipes.items() if recipe.effect == "board")
        yield from (_Gain(Task("use", name), Why.GOAL, _A_GOAL / holes) for name in boarding)
    for item, count in {} if world.aim.handed else goal.has.items():
        if (missing := count - shelter.stock.get(item, 0)) > 0 and (task := making(shelter, item, missing)):
            later = content.recipes[task.target].later
            if not later or world.day + later.days <= world.aim.last_day:
                yield _Gain(task, Why.GOAL, _A_GOAL)


def fire_of(shelter: Shelter, units: int) -> Task:
    """Books burn only where the wood runs out."""
    recipe = shelter.content.recipes[FIRE]
    assert recipe.either is not None
    short = mixed(shelter, recipe, units) - shelter.stock.get(recipe.either.usual, 0)
    return Task("use", FIRE, units, max(0, min(short, shelter.stock.get(recipe.either.other, 0))))


def to_build(world: World, shelter: Shelter) -> dict[str, Tip]:
    """The fittings that the projects call for, best first, of those that `shelter` does not have yet."""
    content, wanted = world.content, dict[str, Tip]()
    units, why = degrees(world, world.shelter)
    in_time = days_left(world) > 0 or roster.workers(world, world.round + 1)
    fire = [Project(Task("use", FIRE), why, URGENT)] if units and in_time else []
    for task, why, _ in (*fire, *(one for one in ranked(world) if one.worth >= WORTHWHILE)):
        name = task.target if task.kind == "build" else content.recipes[task.target].fitting
        if name not in shelter.fittings:
            missing = goods.without(JOBS["build"].cost(shelter, Task("build", name)), shelter.stock)
            parts = filter(None, (making(shelter, item, 1) for item in missing))
            fitting = content.fittings[name]
            for first in (*(content.recipes[part.target].fitting for part in parts), fitting.upgrades):
                if first and first not in (name, *shelter.fittings):
                    wanted.setdefault(first, Tip(first, why))
            wanted.setdefault(name, Tip(name, why))
    return wanted


def out_of_season(world: World) -> set[str]:
    """The heater and its upgrade, where there is no cold to fear."""
    fire = world.content.recipes[FIRE]
    return set() if cold_matters(world) else {fire.fitting, *([fire.boost.fitting] if fire.boost else [])}

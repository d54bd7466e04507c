"""What is worth making, most useful first."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from engine.rules.phases.work import JOBS, building, crafting
from engine.rules.phases.work.job import Task
from engine.rules.state.world import World
from engine.simulation.careful.workshop import Undertaking, Workshop
from engine.simulation.careful.worth import Prices, days_left

# A fitting is built for less than its price, since spare hands have only the cellar to go to.
_WORTH_BUILDING, _WORTH_USING = 0.8, 1.0
# An idea is studied when no more than this many fittings come before it.
_STUDY_AHEAD = 2
# What a fitting of a forced order is taken to return for each point that it takes.
_FORCED = 2.0


class Projects:
    """With an `order`, those fittings are built in turn and no others, but for a heater in the cold."""

    def __init__(self, view: World, order: Sequence[str] = ()) -> None:
        self.view, self.order = view, order

    def pressing(self) -> Iterator[Task]:
        """What comes even before a nap."""
        return self._possible(_pressing(self.view))

    def planned(self) -> Iterator[Task]:
        return self._possible(project.task for project in self._ranked if not project.idea)

    def study(self) -> Task | None:
        """The idea that is about to be wanted, with the likeliest of the others."""
        builds = [project for project in self._ranked if project.task.kind == "build"]
        if not any(project.idea for project in builds[: _STUDY_AHEAD + 1]):
            return None
        shop, ideas = self._workshop, building.open_ideas(self.view.shelter)
        wanted = [project.idea for project in builds if project.idea]
        later = [name for name in self.order if name in ideas]
        rest = sorted(ideas, key=lambda name: -shop.benefit(name) / shop.cost(name))
        chosen = list(dict.fromkeys([*wanted, *later, *rest]))[: building.IDEAS_A_STUDY]
        return Task("study", "+".join(name for name in ideas if name in chosen))

    @cached_property
    def _workshop(self) -> Workshop:
        return Workshop(self.view, Prices(self.view))

    @cached_property
    def _ranked(self) -> list[Undertaking]:
        builds = self._forced() if self.order else self._workshop.builds()
        worthy = [
            *(use for use in self._workshop.uses() if use.yields >= _WORTH_USING),
            *(build for build in builds if build.yields >= _WORTH_BUILDING and self._has_room(build)),
        ]
        return sorted(worthy, key=lambda project: -project.yields)

    def _forced(self) -> Iterator[Undertaking]:
        shelter = self.view.shelter
        for name in self.order if days_left(self.view) >= 2 else ():
            if name not in shelter.fittings:
                unknown = name in building.open_ideas(shelter)
                yield Undertaking(_FORCED, Task("build", name), name if unknown else "")

    def _has_room(self, project: Undertaking) -> bool:
        """Whether an idea could be built once it is studied."""
        if not project.idea:
            return True
        view, studied = self.view, self.view.shelter.copy()
        studied.ideas.append(project.idea)
        return not JOBS["build"].obstacle(view, studied, view.household[0], project.task)

    def _possible(self, tasks: Iterable[Task]) -> Iterator[Task]:
        """Those that nothing but a shortage could stop."""
        view, anyone = self.view, self.view.household[0]
        return (t for t in dict.fromkeys(tasks) if not JOBS[t.kind].obstacle(view, view.shelter, anyone, t))


def _pressing(view: World) -> Iterator[Task]:
    shelter = view.shelter
    bearable = len(shelter.boarded)
    if view.aim and view.aim.last_day == view.day:
        bearable = min(bearable, view.content.goals[view.aim.card].need.warm)
    if shelter.cold > bearable:
        yield (
            _fire(view, shelter.cold - bearable) if "heater" in shelter.fittings else Task("build", "heater")
        )
    if days_left(view):
        yield Task("use", "collect_water")


def _fire(view: World, degrees: int) -> Task:
    """In the first round it waits for enough fuel; later it burns what there is, books last."""
    stock = view.shelter.stock
    each = crafting.mixed(view.shelter, view.content.recipes[crafting.FIRE], 1)
    wood, books = stock.get("wood", 0), stock.get("book", 0)
    if view.round > 1:
        degrees = max(1, min(degrees, (wood + books) // each))
    return Task("use", crafting.FIRE, degrees, max(0, min(books, each * degrees - wood)))

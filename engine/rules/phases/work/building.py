"""Building fittings, choosing where they stand, and researching the ones that must be thought of first."""

from collections.abc import Collection, Iterable
from itertools import combinations

from engine.content.houses import OBSTACLES, PILES
from engine.rules.phases.work.job import Job, Shift, Task
from engine.rules.scenes.begun import left_to_build
from engine.rules.state.character import Character
from engine.rules.state.events.household import Worked
from engine.rules.state.goods import Heap
from engine.rules.state.moves import Refusal
from engine.rules.state.reasons import Reason
from engine.rules.state.world import Shelter, World

IDEAS_A_STUDY = 2


def _unbuilt(shelter: Shelter) -> list[str]:
    """Cells that can hold a fitting, now or once they are cleared."""
    taken = set(shelter.fittings.values())
    cells = shelter.map.cells.items()
    return [
        n
        for n, cell in cells
        if cell.kind not in ("entrance", "cellar") and not cell.stairs and n not in taken
    ]


def _free(shelter: Shelter, name: str, unbuilt: list[str]) -> list[str]:
    house, fitting, reached = shelter.map, shelter.content.fittings[name], shelter.reached
    if fitting.on_entrance:
        return [house.entrance]
    free = [
        n
        for n in unbuilt
        if n in reached and (house.cells[n].kind not in PILES + OBSTACLES or n in shelter.cleared)
    ]
    if fitting.upgrades:
        return [cell for cell in free if cell in house.beside[shelter.fittings[fitting.upgrades]]]
    return free


def places_for(shelter: Shelter, name: str) -> list[str]:
    """Where the fitting can stand, best first: the proposal keeps room beside whatever can be upgraded."""
    house, fittings, unbuilt = shelter.map, shelter.content.fittings, _unbuilt(shelter)
    awaited = [other.upgrades for n, other in fittings.items() if n not in shelter.fittings and n != name]

    def room(cell: str) -> int:
        return sum(near in unbuilt for near in house.beside[cell])

    def crowding(cell: str) -> tuple[int, int, int]:
        bases = (base for base, at in shelter.fittings.items() if cell in house.beside[at])
        robbed = sum(room(shelter.fittings[base]) <= awaited.count(base) for base in bases)
        return robbed, max(0, awaited.count(name) - room(cell)), room(cell)

    return sorted(_free(shelter, name, unbuilt), key=crowding)


def walled_in(shelter: Shelter, name: str, after: str = "") -> bool:
    """Whether an upgrade will never have a cell beside its base, once the upgrade `after` has taken one."""
    fittings = shelter.content.fittings
    base = fittings[name].upgrades
    if not base or base not in shelter.fittings or name in shelter.fittings:
        return False
    room = set(_unbuilt(shelter)).intersection(shelter.map.beside[shelter.fittings[base]])
    rival = after not in ("", name, *shelter.fittings) and fittings[after].upgrades == base
    return len(room) <= rival


def at_cell(shelter: Shelter, name: str, cell: str) -> Task:
    return Task("build", name, variant=1 + list(shelter.map.cells).index(cell))


def named_cell(shelter: Shelter, task: Task) -> str | None:
    cells = list(shelter.map.cells)
    return cells[task.variant - 1] if task.kind == "build" and 0 < task.variant <= len(cells) else None


def place_of(shelter: Shelter, task: Task, asked_for: Collection[str] = ()) -> str | None:
    """An order that names no cell takes one that others have `asked_for` only if it must."""
    return _first(shelter, task, sorted(places_for(shelter, task.target), key=asked_for.__contains__))


def _first(shelter: Shelter, task: Task, places: list[str]) -> str | None:
    named = named_cell(shelter, task)
    return next((cell for cell in places if not task.variant or cell == named), None)


class Build(Job):
    def tasks(self, shelter: Shelter, who: Character) -> Iterable[Task]:
        known = (
            name
            for name, fitting in shelter.content.fittings.items()
            if not fitting.research or name in shelter.ideas or name in shelter.begun
        )
        return [Task("build", name) for name in known if name not in shelter.fittings]

    def knows(self, shelter: Shelter, who: Character, task: Task) -> bool:
        return task.target in shelter.content.fittings and task.units == 1

    def obstacle(self, world: World, shelter: Shelter, who: Character, task: Task) -> Refusal | None:
        fitting = world.content.fittings[task.target]
        if task.target in shelter.fittings:
            return Refusal(Reason.ALREADY_BUILT)
        if fitting.research and task.target not in shelter.ideas:
            return Refusal(Reason.NOT_STUDIED)
        if (base := fitting.upgrades or fitting.copy_of) and base not in shelter.fittings:
            return Refusal(Reason.NOT_BUILT, what=base)
        if len(shelter.boarded) < fitting.boards:
            return Refusal(Reason.NEEDS_BOARDS, n=fitting.boards)
        if _first(shelter, task, _free(shelter, task.target, _unbuilt(shelter))) is None:
            return (
                Refusal(Reason.NO_ROOM_BESIDE, what=fitting.upgrades)
                if fitting.upgrades
                else Refusal(Reason.NO_ROOM)
            )
        return None

    def cost(self, shelter: Shelter, task: Task) -> Heap:
        return left_to_build(shelter, task.target)

    def claim(self, shelter: Shelter, task: Task) -> tuple[str, int]:
        return f"build.{task.target}", 1

    def foresee(self, shelter: Shelter, shift: Shift) -> None:
        shelter.fittings[shift.task.target] = shift.cell
        shelter.begun.pop(shift.task.target, None)

    def perform(self, world: World, shift: Shift, event: Worked) -> None:
        self.foresee(world.shelter, shift)
        shift.worker.credit("built")
        for character in world.household:
            world.change(character, "depression", -world.content.fittings[shift.task.target].cheers)


def open_ideas(shelter: Shelter) -> list[str]:
    return [
        name
        for name, fitting in shelter.content.fittings.items()
        if fitting.research and name not in shelter.ideas
    ]


def ideas_of(task: Task) -> list[str]:
    return task.target.split("+")


class Study(Job):
    def tasks(self, shelter: Shelter, who: Character) -> Iterable[Task]:
        ideas = open_ideas(shelter)
        pairs = combinations(ideas, min(IDEAS_A_STUDY, len(ideas))) if ideas else ()
        return [Task("study", "+".join(pair)) for pair in pairs]

    def knows(self, shelter: Shelter, who: Character, task: Task) -> bool:
        ideas = ideas_of(task)
        known = [name for name in open_ideas(Shelter(content=shelter.content)) if name in ideas]
        return len(known) == len(ideas) <= IDEAS_A_STUDY and task == Task("study", task.target)

    def obstacle(self, world: World, shelter: Shelter, who: Character, task: Task) -> Refusal | None:
        return Refusal(Reason.ALREADY_STUDIED) if set(ideas_of(task)) <= set(shelter.ideas) else None

    def claim(self, shelter: Shelter, task: Task) -> tuple[str, int]:
        return f"study.{'+'.join(sorted(ideas_of(task)))}", 1

    def foresee(self, shelter: Shelter, shift: Shift) -> None:
        shelter.ideas += [idea for idea in ideas_of(shift.task) if idea not in shelter.ideas]

    def perform(self, world: World, shift: Shift, event: Worked) -> None:
        self.foresee(world.shelter, shift)

"""One round of the advice: who takes which task, with no two counting on the same goods."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from engine.content.houses import PILES
from engine.content.terms import State
from engine.rules.advice.effort import A_SEARCH, BULK, making
from engine.rules.advice.needs import days_left, deeds_due
from engine.rules.advice.projects import URGENT, VITAL, WORTHWHILE, Project, degrees, fire_of
from engine.rules.phases import roster
from engine.rules.phases.work import JOBS, building
from engine.rules.phases.work.clearing import is_rubble
from engine.rules.phases.work.crafting import FIRE, largest_fire
from engine.rules.phases.work.job import Task
from engine.rules.state import goods
from engine.rules.state.advice import Tip, Why
from engine.rules.state.character import Character
from engine.rules.state.reasons import Reason

_EASED_BY = {"fatigue": (("nap",), Why.REST), "depression": (("sit", "music"), Why.GLOOM)}
# How many steps ahead of a project its materials and workshops are followed.
_DEPTH = 4
# The rounds that it takes to build a workshop, make a part in it and use the part.
_A_DETOUR = 3
# So much of wood and of components builds any two fittings.
_PLENTY = 10
_A_SEARCH, _TOP = Task("cellar", BULK[0]), 99


class Crew:
    """Adds to `granted`, which holds the round's orders. `earlier` is the advice that was last shown.

    `given` is what each has been advised in the day's earlier rounds.
    """

    def __init__(
        self,
        granted: roster.Roster,
        free: Sequence[Character],
        earlier: Mapping[int, Tip],
        given: Mapping[int, Mapping[int, Tip]],
    ) -> None:
        self.tips: dict[int, Tip] = {}
        self._granted, self._world, self._shelter = granted, granted.world, granted.shelter
        self._free, self._earlier, self._given = list(free), earlier, given
        self._left = goods.without(self._shelter.stock, granted.reserved)
        # What is missing of wood and components, most pressing first: the item, how many, and what for.
        self._short: list[tuple[str, float, Tip]] = []
        self._pursued: set[tuple[str, str]] = set()
        self._later = roster.orders_from(self._world, granted.round + 1)
        self._rounds_left = max(who.actions for who in self._world.household) - granted.round + 1

    def share_out(self, projects: Sequence[Project], last: bool, orders_first: bool) -> None:
        """In the `last` round a fire is lit with what there is.

        Without `orders_first`, advice that was shown may keep goods which a later order counts on.
        """
        ordered = [*self._later, *(shift.task for shift in self._granted.shifts)]
        self._pursued.update(task[:2] for task in ordered)
        if orders_first:
            self._provide_for_orders()
        self._take_up(project for project in projects if project.worth >= VITAL)
        self._heat(last)
        self._take_up(project for project in projects if URGENT <= project.worth < VITAL)
        self._keep_earlier()
        if not orders_first:
            self._provide_for_orders()
        self._fetch([lack for lack in self._short if lack[2].why == Why.COLD])
        self._ease("fatigue", 3)
        self._ease("depression", 3)
        self._open_up()
        self._take_up(project for project in projects if WORTHWHILE <= project.worth < URGENT)
        self._ease("fatigue", 2)
        self._ease("depression", 2)
        self._fetch(self._short)
        if days_left(self._world):
            self._ease("fatigue", 1)
        if all(self._left.get(item, 0) >= _PLENTY for item in BULK):
            self._take_up(project for project in projects if project.worth < WORTHWHILE)
            self._ease("depression", 1)
            self._dig_by_hand(Why.FINDS)
        self._stock_up()

    def _take_up(self, projects: Iterable[Project]) -> None:
        for project in projects:
            if self._free:
                self._pursue(project.task, Tip("", project.why))

    def _provide_for_orders(self) -> None:
        for task in self._later:
            why = Why.COLD if task.target == FIRE else Why.MATERIALS
            self._set_aside(JOBS[task.kind].cost(self._shelter, task), _towards(task, Tip("", why)), _DEPTH)

    def _heat(self, last: bool) -> None:
        units, why = degrees(self._world, self._shelter)
        if units:
            short = largest_fire(self._shelter, self._left, units) if last else None
            self._pursue(short or fire_of(self._shelter, units), Tip("", why))

    def _keep_earlier(self) -> None:
        """All but the fire, whose size is worked out anew, and what somebody has since ordered for later."""
        for who in list(self._free):
            tip = self._earlier.get(who.id)
            if not tip or not (task := Task.parse(tip.what)) or task.target == FIRE:
                continue
            if not (self._is_done_once(task) and task[:2] in self._pursued) and self._assign(
                task, tip, [who]
            ):
                self._pursued.add(task[:2])

    def _is_done_once(self, task: Task) -> bool:
        if task.kind == "use":
            return self._world.content.recipes[task.target].later is not None
        return task.kind in ("build", "study", "clear") and not is_rubble(self._shelter, task)

    def _ease(self, state: State, level: int) -> None:
        """Once a day each, from that level on, the worst off first."""
        needy = [who for who in self._free if who.states[state] >= level]
        effects, why = _EASED_BY[state]
        for name, recipe in self._world.content.recipes.items() if needy else ():
            if recipe.effect in effects and recipe.fitting in self._shelter.fittings:
                task = Task("use", name)
                for who in sorted(needy, key=lambda who: -who.states[state]):
                    done = [*who.plan.orders.values(), *(tip.what for tip in self._given[who.id].values())]
                    if task.code not in done and who.id not in self.tips:
                        self._assign(task, Tip("", why), [who])

    def _pursue(self, task: Task, tip: Tip, depth: int = 0) -> None:
        """Does the task, or else what must come before it. What it will need is kept for it meanwhile."""
        if task[:2] in self._pursued or depth > _DEPTH or not self._free:
            return
        self._pursued.add(task[:2])
        job, anyone = JOBS[task.kind], self._free[0]
        obstacle = job.obstacle(self._world, self._shelter, anyone, task)
        if obstacle and self._rounds_left <= 1 and not days_left(self._world):
            return
        if obstacle and obstacle.reason == Reason.NOT_BUILT:
            self._pursue(Task("build", obstacle.what), _towards(task, tip), depth + 1)
        elif obstacle and obstacle.reason == Reason.NOT_STUDIED:
            self._study(task.target, _towards(task, tip))
        elif obstacle:
            return
        needed = goods.merged(job.cost(self._shelter, task), job.tools(self._shelter, anyone, task))
        if task.kind == "build" and (self._rounds_left >= _A_DETOUR or self._can_wait(tip.why)):
            self._spare_the_last_part(needed, _towards(task, tip), depth)
        if obstacle or goods.without(needed, self._left) or not self._assign(task, tip):
            self._set_aside(needed, _towards(task, tip), depth)

    def _can_wait(self, why: Why) -> bool:
        """Whether a project that the day is too short to finish by way of a workshop can be put off."""
        world = self._world
        thirsty = self._shelter.stock.get("water", 0) < len(world.household)
        if why == Why.WATER and thirsty and self._rounds_left <= 1:
            return False
        return world.day < (world.aim.last_day if why == Why.GOAL and world.aim else world.setup.days)

    def _spare_the_last_part(self, needed: goods.Heap, tip: Tip, depth: int) -> None:
        """A part that it takes to build the workshop which makes such parts goes into that workshop first."""
        shelter = self._shelter
        for item, count in needed.items():
            if item not in BULK and self._left.get(item) == count and (part := making(shelter, item, 1)):
                workshop = Task("build", shelter.content.recipes[part.target].fitting)
                if workshop.target not in shelter.fittings and item in JOBS["build"].cost(shelter, workshop):
                    self._pursue(workshop, tip, depth + 1)

    def _set_aside(self, needed: goods.Heap, tip: Tip, depth: int) -> None:
        """A part that has to be made has the first call on the wood and components."""
        for item, count in goods.without(needed, self._left).items():
            if item not in (*BULK, "water") and (task := making(self._shelter, item, count)):
                self._pursue(task, tip, depth + 1)
        missing = goods.without(needed, self._left)
        self._short += [(item, missing[item], tip) for item in BULK if item in missing]
        self._left = goods.without(self._left, needed)

    def _study(self, idea: str, tip: Tip) -> None:
        """The second idea is one whose base already stands, if there is any."""
        shelter, fittings = self._shelter, self._world.content.fittings
        if any(task.kind == "study" and idea in building.ideas_of(task) for task in self._later):
            return
        ideas = building.open_ideas(shelter)
        others = sorted(
            (name for name in ideas if name != idea),
            key=lambda name: (name not in shelter.begun, fittings[name].upgrades not in shelter.fittings),
        )
        pair = {idea, *others[: building.IDEAS_A_STUDY - 1]}
        if all(shift.task.kind != "study" for shift in self._granted.shifts):
            self._assign(Task("study", "+".join(name for name in ideas if name in pair)), tip)

    def _to_clear(self, piles: bool) -> list[Task]:
        """Nothing behind a lock that may yet hold."""
        shelter, opened = self._shelter, self._world.shelter.cleared
        if not self._free:
            return []
        sure = shelter.map.reach(
            [c for c in shelter.cleared if c in opened or shelter.map.cells[c].kind != "lock"]
        )
        tasks = (task for task in JOBS["clear"].tasks(shelter, self._free[0]) if task.target in sure)
        return [
            task
            for task in tasks
            if (shelter.map.cells[task.target].kind in PILES) == piles
            and (
                task[:2] not in self._pursued or (is_rubble(shelter, task) and task.target not in shelter.dug)
            )
        ]

    def _open_up(self) -> None:
        """Piles, and whatever there is a tool for. Two dig by hand if the cellar is out of reach."""
        shelter = self._shelter
        why = Why.GOAL if "cleared" in deeds_due(self._world) else Why.FINDS
        shut = self._to_clear(piles=False)
        shut.sort(key=self._hardship)
        for task in (*self._to_clear(piles=True), *shut):
            self._assign(task, Tip("", why))
        if self._free and JOBS["cellar"].obstacle(self._world, shelter, self._free[0], _A_SEARCH):
            self._dig_by_hand(why)

    def _dig_by_hand(self, why: Why) -> None:
        for task in sorted(self._to_clear(piles=False), key=self._hardship):
            pair = self._free[:2]
            if is_rubble(self._shelter, task) and len(pair) == 2 and not self._granted.grant(pair, task):
                self.tips |= {who.id: Tip(task.code, why) for who in pair}
                self._free = self._free[2:]

    def _hardship(self, task: Task) -> tuple[bool, bool, int]:
        """Rubble that was begun comes before other rubble; then the way to the cellar, and other stairs."""
        cell = self._shelter.map.cells[task.target]
        return (
            cell.kind == "rubble",
            task.target not in self._shelter.dug,
            cell.floor if cell.stairs else _TOP,
        )

    def _fetch(self, lacks: Sequence[tuple[str, float, Tip]]) -> None:
        """A pile gives both wood and components, and more than the cellar."""
        piles = self._to_clear(piles=True) if lacks else []
        coming = self._likely_extra()
        for item, count, tip in lacks:
            while self._free and coming[item] < count:
                coming[item] += A_SEARCH
                task = piles.pop(0) if piles else Task("cellar", item)
                if self._assign(task, tip) and task.kind == "clear":
                    self._pursued.add(task[:2])
            coming[item] -= count

    def _likely_extra(self) -> dict[str, float]:
        """What this round's searches should bring, and the earlier ones beyond the least that is counted."""
        now = Counter(shift.task.code for shift in self._granted.shifts)
        before = Counter(tip.what for tips in self._given.values() for tip in tips.values())
        codes = {item: Task("cellar", item).code for item in BULK}
        return {item: A_SEARCH * now[code] + (A_SEARCH - 1) * before[code] for item, code in codes.items()}

    def _stock_up(self) -> None:
        """On the last day there is nothing to lay in for."""
        coming = self._likely_extra() if self._free else {}
        for who in list(self._free):
            item = min(BULK, key=lambda item: self._left.get(item, 0) + coming[item])
            coming[item] += A_SEARCH
            if not (
                days_left(self._world) and self._assign(Task("cellar", item), Tip("", Why.MATERIALS), [who])
            ):
                self._assign(Task("rest"), Tip("", Why.REST), [who])

    def _assign(self, task: Task, tip: Tip, among: Sequence[Character] | None = None) -> bool:
        """To whoever had the task before, or else to the one whose advice matters least."""
        if not self._free:
            return False
        who = min(among or self._free, key=lambda who: self._reluctance(who, task))
        job = JOBS[task.kind]
        cost = job.cost(self._shelter, task)
        if goods.without(cost, self._left) or self._granted.grant([who], task):
            return False
        self._left = goods.without(self._left, cost)
        self._free = [other for other in self._free if other is not who]
        self.tips[who.id] = Tip(task.code, tip.why, tip.towards)
        return True

    def _reluctance(self, who: Character, task: Task) -> tuple[int, int]:
        had = self._earlier[who.id].what.split(".")[:2] if who.id in self._earlier else ["cellar"]
        busy = 0 if had == [task.kind, task.target] else 1 if had[0] in ("cellar", "clear") else 2
        return busy, who.states["fatigue"]


def _towards(task: Task, tip: Tip) -> Tip:
    """The reason for what comes before the task."""
    return tip._replace(towards=task.target) if task.kind == "build" else tip

"""One round of the day: what the house needs most, and who does it."""

from collections.abc import Iterator, Sequence

from engine.content.houses import PILES
from engine.rules.phases import roster
from engine.rules.phases.work import JOBS, crafting
from engine.rules.phases.work.job import Task
from engine.rules.state import goods
from engine.rules.state.character import Character
from engine.rules.state.verbs import VerbName
from engine.rules.state.world import World
from engine.simulation.careful.projects import Projects
from engine.simulation.careful.worth import days_left
from engine.simulation.table import Table

_BULK = ("wood", "component")
_MADE_AT_THE_BENCH = ("mechanical_part", "electrical_part", "filter")


class Foreman:
    """Hands out the round's orders, keeping count of the goods that earlier ones have claimed."""

    def __init__(self, table: Table, view: World, sociable: bool, order: Sequence[str] = ()) -> None:
        self.table, self.view, self.sociable = table, view, sociable
        self.shelter, self.projects = view.shelter, Projects(view, order)
        self.free = sorted(roster.workers(view, view.round), key=lambda who: who.states["fatigue"])
        self.left = dict(view.shelter.stock)
        self.short: goods.Heap = {}
        self.busy: set[str] = set()

    def give_orders(self) -> None:
        if not self.free:
            return
        for task in self.projects.pressing():
            self._attempt(task)
        self._rest()
        if self.free:
            for task in self.projects.planned():
                self._attempt(task)
            self._spare_hands()

    def _assign(self, task: Task, among: list[Character] | None = None) -> bool:
        for who in self.free[:1] if among is None else among:
            if self.table.tell(who, VerbName.ORDER, task.code, self.view.round):
                self.free = [other for other in self.free if other is not who]
                return True
        return False

    def _attempt(self, task: Task) -> None:
        """What cannot be afforded yet keeps its claim on the goods, and says what to look for."""
        if not self.free:
            return
        job = JOBS[task.kind]
        claim = job.claim(self.shelter, task)
        cost = job.cost(self.shelter, task)
        missing = goods.without(goods.merged(cost, job.tools(self.shelter, self.free[0], task)), self.left)
        if not missing:
            if (claim and claim[0] in self.busy) or not self._assign(task):
                return
            self.busy.update(claim[:1] if claim else ())
        elif any(item not in _BULK + _MADE_AT_THE_BENCH for item in missing):
            return
        self.left = goods.without(self.left, cost)
        if missing and sum(self.short.values()) < 2 * len(self.free):
            self._make(missing)
            self.short = goods.merged(self.short, {item: missing[item] for item in _BULK if item in missing})

    def _make(self, missing: goods.Heap) -> None:
        if "workbench" not in self.shelter.fittings:
            return
        electrical = missing.get("electrical_part", 0)
        if parts := missing.get("mechanical_part", 0) + electrical:
            self._attempt(Task("use", "make_parts", parts, electrical))
        if "filter" in missing:
            self._attempt(Task("use", "make_filters"))

    def _rest(self) -> None:
        tired = [who for who in reversed(self.free) if who.states["fatigue"] >= 2]
        for who in tired[: self.shelter.beds]:
            self._assign(Task("use", "nap"), [who])
        gloomy = [who for who in self.free if who.states["depression"] >= 2]
        for fitting, recipe, level in (("chair", "sit", 2), ("radio", "hear_music", 3)):
            gloomy.sort(key=lambda who: who.states["depression"])
            if gloomy and fitting in self.shelter.fittings and gloomy[-1].states["depression"] >= level:
                self._assign(Task("use", recipe), [gloomy.pop()])

    def _spare_hands(self) -> None:
        clearing = self._clearing()
        if self.free and (study := self.projects.study()):
            self._assign(study)
        if self.sociable and not self.view.today("guest"):
            self._assign(Task("outside"), [who for who in self.free if not who.states["wounds"]])
        for task in clearing:
            if not self.free:
                return
            self._assign(task)
        if self._wants_news():
            self._assign(Task("use", "hear_news", variant=crafting.NEWS_OF_RAID))
        self._assign(Task("forage"), [who for who in self.free if who.foraged_on != self.view.day])
        while self.free:
            item = max(_BULK, key=lambda item: (self.short.get(item, 0), -self.left.get(item, 0)))
            self.short = goods.without(self.short, {item: 2})
            self.left = goods.merged(self.left, {item: 2})
            if not self._assign(Task("cellar", item)):
                return

    def _wants_news(self) -> bool:
        """Knowing the raid tells how many must stay awake. It is worth a hand that no building waits for."""
        view = self.view
        return (
            "radio" in self.shelter.fittings and not (view.night.card or self.short) and days_left(view) > 0
        )

    def _clearing(self) -> Iterator[Task]:
        """Piles, then the doors that there are tools for, then as much rubble as the shovel can take."""
        shelter, stock = self.shelter, self.shelter.stock
        kinds = {c: shelter.map.cells[c].kind for c in shelter.reached if c not in shelter.cleared}
        rubble = sorted((c for c in kinds if kinds[c] == "rubble"), key=lambda c: c not in shelter.dug)
        piles = [cell for cell, kind in kinds.items() if kind in PILES]
        doors = [
            cell
            for kind, tool in (("lock", "lockpick"), ("bars", "hacksaw"))
            for cell in [cell for cell in kinds if kinds[cell] == kind][: stock.get(tool, 0)]
        ]
        # Rubble takes two rounds, so it is begun before the piles run out.
        dig = rubble[: min(1, stock.get("shovel", 0))]
        order = [*piles, *doors, *dig] if self.view.day == 1 else [*doors, *piles[:1], *dig, *piles[1:]]
        return (Task("clear", cell) for cell in order)


def pastime(view: World) -> str:
    """For someone who cannot get up."""
    return "talk" if any(who.states["depression"] >= 2 for who in view.household) else "listen"


def wants_guests(view: World) -> bool:
    return view.aim is not None and "guests" in view.content.goals[view.aim.card].need.tally

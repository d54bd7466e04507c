"""Opening up the house: furniture, rubbish, rubble, locked doors and bars."""

from collections.abc import Iterable
from dataclasses import replace

from engine.content.houses import OBSTACLES, PILES
from engine.rules.phases.work.job import Job, Shift, Task
from engine.rules.scenes.common import locks
from engine.rules.state import goods
from engine.rules.state.character import Character
from engine.rules.state.events.household import Worked
from engine.rules.state.moves import Refusal
from engine.rules.state.reasons import Reason
from engine.rules.state.site import Site
from engine.rules.state.stakes import Stakes, Yield
from engine.rules.state.world import Shelter, World

# The least and the most of each, besides what the house's map and one random find add.
_IN_A_PILE = (Yield("component", 1, 3), Yield("wood", 1, 2))
_SURE_IN_A_PILE = {usual.item: usual.least for usual in _IN_A_PILE}
RUBBLE_ACTIONS = 2


def is_rubble(shelter: Shelter, task: Task) -> bool:
    return task.kind == "clear" and shelter.map.cells[task.target].kind == "rubble"


def stock_piles(world: World) -> None:
    """Hides the house's goods. The first piles hold enough for a workbench and a first evening."""
    dice, house = world.dice, world.shelter.map
    piles = {name: dict(cell.holds) for name, cell in house.cells.items() if cell.kind in PILES + OBSTACLES}
    for name in piles:
        if house.cells[name].kind in PILES:
            usual = {item: least + dice.below(most - least + 1) for item, least, most in _IN_A_PILE}
            piles[name] = goods.merged(piles[name], usual, {dice.weighted(house.finds): 1})
    extra = len(world.characters) - 4
    promised = ["mechanical_part", "canned_food", *["water"] * (2 + extra), *["raw_food"] * extra]
    open_piles = [name for name in house.reach(()) if house.cells[name].kind in PILES]
    for item in promised:
        goods.put(piles[dice.pick(open_piles)], item, 1)
    world.decks.piles = {name: heap for name, heap in piles.items() if heap}


class Clear(Job):
    def tasks(self, shelter: Shelter, who: Character) -> Iterable[Task]:
        cells = shelter.map.cells
        blocked = (name for name in shelter.reached if cells[name].kind in PILES + OBSTACLES)
        return [Task("clear", name) for name in blocked if name not in shelter.cleared]

    def knows(self, shelter: Shelter, who: Character, task: Task) -> bool:
        cell = shelter.map.cells.get(task.target)
        return cell is not None and cell.kind in PILES + OBSTACLES and task == Task("clear", task.target)

    def obstacle(self, world: World, shelter: Shelter, who: Character, task: Task) -> Refusal | None:
        if task.target in shelter.cleared:
            return Refusal(Reason.ALREADY_CLEARED)
        return None if task.target in shelter.reached else Refusal(Reason.NO_ACCESS)

    def cost(self, shelter: Shelter, task: Task) -> goods.Heap:
        return {"hacksaw": 1} if shelter.map.cells[task.target].kind == "bars" else {}

    def tools(self, shelter: Shelter, who: Character, task: Task) -> goods.Heap:
        """Rubble takes a shovel or a second pair of hands, which the round's roster settles."""
        return {locks.tool(shelter.stock, who): 1} if shelter.map.cells[task.target].kind == "lock" else {}

    def claim(self, shelter: Shelter, task: Task) -> tuple[str, int]:
        return f"cell.{task.target}", 1

    def stakes(self, shelter: Shelter, who: Character, task: Task) -> Stakes:
        """What a pile holds is a secret, so it promises nothing."""
        stakes = super().stakes(shelter, who, task)
        if self.may_fail(shelter, task):
            spent = tuple(self.most_spent(shelter, who, task))
            return replace(stakes, odds=(locks.chance(who),), uses_up=spent)
        if is_rubble(shelter, task):
            return replace(stakes, actions=RUBBLE_ACTIONS - (task.target in shelter.dug))
        return stakes

    def most_spent(self, shelter: Shelter, who: Character, task: Task) -> goods.Heap:
        tools = self.tools(shelter, who, task)
        return tools if "lockpick" in tools else self.cost(shelter, task)

    def may_fail(self, shelter: Shelter, task: Task) -> bool:
        return shelter.map.cells[task.target].kind == "lock"

    def foresee(self, shelter: Shelter, shift: Shift) -> None:
        if self._advance(shelter, shift.task) and shelter.map.cells[shift.task.target].kind in PILES:
            shelter.stock = goods.merged(shelter.stock, _SURE_IN_A_PILE)

    def _advance(self, shelter: Shelter, task: Task) -> bool:
        if is_rubble(shelter, task) and task.target not in shelter.dug:
            shelter.dug.append(task.target)
            return False
        shelter.cleared.append(task.target)
        return True

    def perform(self, world: World, shift: Shift, event: Worked) -> None:
        site, cell = Site(world), shift.task.target
        if world.shelter.map.cells[cell].kind == "lock":
            (tool,) = shift.tools
            if not locks.pick(site, shift.worker, tool):
                event.result = "held"
                return
        done = self._advance(world.shelter, shift.task)
        event.result = "done" if done else "begun"
        if done:
            site.gain(world.decks.piles.pop(cell, {}))
            shift.worker.credit("cleared")

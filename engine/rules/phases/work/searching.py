"""The day's repeatable actions: the cellar, the street, foraging, and doing nothing."""

from collections.abc import Iterable

from engine.content.cards import SceneCard
from engine.content.deck import part
from engine.rules.dealing import decks
from engine.rules.phases.work.job import Job, Shift, Task
from engine.rules.seats import newcomers
from engine.rules.state import goods
from engine.rules.state.character import Character
from engine.rules.state.events.household import Worked
from engine.rules.state.moves import Refusal
from engine.rules.state.reasons import Reason
from engine.rules.state.site import Site
from engine.rules.state.world import Shelter, World, at_least

# The cellar gives one item, and one more at each of these totals.
CELLAR_STEPS = (5, 7, 9)
SNIPER_HITS_ON = 1
HANDYMAN_BONUS, FORAGES_ON, SNIPER_WOUNDS = 3, 6, 2


class _Listed(Job):
    def knows(self, shelter: Shelter, who: Character, task: Task) -> bool:
        return task in self.tasks(shelter, who)


class Cellar(_Listed):
    def tasks(self, shelter: Shelter, who: Character) -> Iterable[Task]:
        return [Task("cellar", "wood"), Task("cellar", "component")]

    def obstacle(self, world: World, shelter: Shelter, who: Character, task: Task) -> Refusal | None:
        cells = shelter.map.cells
        return (
            None
            if any(cells[name].kind == "cellar" for name in shelter.reached)
            else Refusal(Reason.NO_CELLAR)
        )

    def foresee(self, shelter: Shelter, shift: Shift) -> None:
        goods.put(shelter.stock, shift.task.target, 1)

    def perform(self, world: World, shift: Shift, event: Worked) -> None:
        who = shift.worker
        total = world.roll("cellar", who=who.id)
        if who.sheet.skill == "handyman":
            total += HANDYMAN_BONUS
            who.reveal("handyman")
            event.bonus = HANDYMAN_BONUS
        Site(world).gain({shift.task.target: 1 + sum(total >= step for step in CELLAR_STEPS)})


class Outside(_Listed):
    def tasks(self, shelter: Shelter, who: Character) -> Iterable[Task]:
        return [Task("outside")]

    def obstacle(self, world: World, shelter: Shelter, who: Character, task: Task) -> Refusal | None:
        return Refusal(Reason.GUEST_CAME) if world.today("guest") else None

    def perform(self, world: World, shift: Shift, event: Worked) -> None:
        who = shift.worker
        safe = world.test("street", at_least(SNIPER_HITS_ON + 1), who.id)
        event.result = "safe" if safe else "shot"
        world.change(who, "wounds", 0 if safe else SNIPER_WOUNDS)
        if world.today("guest"):
            return
        world.latest["guest"] = world.day
        room = newcomers.has_room(world)
        deck = part(world.content.guests, lambda card: room or not _asks_to_stay(card))
        if dealt := decks.deal(Site(world), deck, [who]):
            who.credit("guests")
            # A guest waits for the morning's trial to be settled.
            world.home.frames.insert(0, dealt.frame())


def _asks_to_stay(card: SceneCard) -> bool:
    return any(node.do.recruit for node in card.nodes.values())


class Forage(_Listed):
    def tasks(self, shelter: Shelter, who: Character) -> Iterable[Task]:
        return [Task("forage")] if who.sheet.skill == "forager" else []

    def obstacle(self, world: World, shelter: Shelter, who: Character, task: Task) -> Refusal | None:
        return Refusal(Reason.ONCE_A_DAY) if who.foraged_on == world.day else None

    def perform(self, world: World, shift: Shift, event: Worked) -> None:
        who = shift.worker
        who.foraged_on = world.day
        who.reveal("forager")
        found = world.test("forage", at_least(FORAGES_ON), who.id)
        event.result = "found" if found else "nothing"
        Site(world).gain({"vegetable": int(found)})


class Rest(_Listed):
    def tasks(self, shelter: Shelter, who: Character) -> Iterable[Task]:
        return [Task("rest")]

    def perform(self, world: World, shift: Shift, event: Worked) -> None:
        """Only a bed takes fatigue off."""


class Private(Rest):
    """How the others see both resting and foraging in secret. Nobody can order it."""

    def tasks(self, shelter: Shelter, who: Character) -> Iterable[Task]:
        return []

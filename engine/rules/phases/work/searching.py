"""The day's repeatable actions: the cellar, the street, foraging, and doing nothing."""

from collections.abc import Iterable
from dataclasses import replace

from engine.content.cards import SceneCard
from engine.content.deck import part
from engine.rules.dealing import decks
from engine.rules.household import deaths
from engine.rules.phases.work.job import Job, Shift, Task, odds
from engine.rules.seats import newcomers
from engine.rules.state import goods
from engine.rules.state.character import Character
from engine.rules.state.events.household import Worked
from engine.rules.state.moves import Refusal
from engine.rules.state.reasons import Reason
from engine.rules.state.site import Site
from engine.rules.state.stakes import Injury, Risk, Stakes, Yield
from engine.rules.state.world import Shelter, World, at_least

# The cellar gives one item, and one more at each of these totals.
CELLAR_STEPS = (5, 7, 9)
SNIPER_HITS_ON = 1
HANDYMAN_BONUS, FORAGES_ON, SNIPER_WOUNDS = 3, 6, 2
_MISSED_ON = at_least(SNIPER_HITS_ON + 1)


def cellar_yield(total: int) -> int:
    return 1 + sum(total >= step for step in CELLAR_STEPS)


def _cellar_bonus(who: Character) -> int:
    return HANDYMAN_BONUS if who.has_skill("handyman") else 0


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

    def stakes(self, shelter: Shelter, who: Character, task: Task) -> Stakes:
        least, most = (cellar_yield(face + _cellar_bonus(who)) for face in (1, 10))
        return Stakes(gives=(Yield(task.target, least, most),))

    def foresee(self, shelter: Shelter, shift: Shift) -> None:
        goods.put(shelter.stock, shift.task.target, cellar_yield(1))

    def perform(self, world: World, shift: Shift, event: Worked) -> None:
        who = shift.worker
        face = world.roll("cellar", who=who.id)
        if bonus := _cellar_bonus(who):
            who.reveal("handyman")
            event.bonus = bonus
        Site(world).gain({shift.task.target: cellar_yield(face + bonus)})


class Outside(_Listed):
    def tasks(self, shelter: Shelter, who: Character) -> Iterable[Task]:
        return [Task("outside")]

    def obstacle(self, world: World, shelter: Shelter, who: Character, task: Task) -> Refusal | None:
        return Refusal(Reason.GUEST_CAME) if world.today("guest") else None

    def stakes(self, shelter: Shelter, who: Character, task: Task) -> Stakes:
        shot = Injury(100 - odds(_MISSED_ON), SNIPER_WOUNDS)
        after = dict(who.states)
        after["wounds"] += shot.wounds
        risk = (Risk(who.id, shot.chance),) if "wounds" in deaths.fatal(after) else ()
        if deaths.past_saving(after, who.story_points):
            return Stakes(injury=shot, deaths=risk)
        return Stakes(injury=shot, brinks=risk)

    def perform(self, world: World, shift: Shift, event: Worked) -> None:
        who = shift.worker
        safe = world.test("street", _MISSED_ON, who.id)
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
        return [Task("forage")] if who.has_skill("forager") else []

    def obstacle(self, world: World, shelter: Shelter, who: Character, task: Task) -> Refusal | None:
        return Refusal(Reason.ONCE_A_DAY) if who.foraged_on == world.day else None

    def good_faces(self, shelter: Shelter, task: Task) -> range:
        return at_least(FORAGES_ON)

    def stakes(self, shelter: Shelter, who: Character, task: Task) -> Stakes:
        return replace(super().stakes(shelter, who, task), gives=(Yield("vegetable", 1, 1),))

    def perform(self, world: World, shift: Shift, event: Worked) -> None:
        who = shift.worker
        who.foraged_on = world.day
        who.reveal("forager")
        found = world.test("forage", shift.good, who.id)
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

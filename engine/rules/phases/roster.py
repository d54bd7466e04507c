"""Who gets to do what in one round: orders first, as far as goods and room allow, then safe chores."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property

from engine.content.houses import PILES
from engine.rules.phases.work import JOBS, why_not
from engine.rules.phases.work.building import named_cell, place_of
from engine.rules.phases.work.clearing import is_rubble
from engine.rules.phases.work.crafting import FIRE, largest_fire, products
from engine.rules.phases.work.job import Shift, Task
from engine.rules.state import goods
from engine.rules.state.character import Character
from engine.rules.state.moves import Refusal
from engine.rules.state.reasons import Reason
from engine.rules.state.world import ROUNDS, Shelter, World

AS_PROPOSED = "chore"
_SHOVEL = {"shovel": 1}


def last_round(who: Character) -> int:
    """The morning's number of actions can fall during the day, but not rise."""
    return min(who.actions, who.action_cap, ROUNDS)


def workers(world: World, round_: int) -> list[Character]:
    return [who for who in world.household if last_round(who) >= round_]


def order_of(who: Character, round_: int) -> Task | None:
    code = who.plan.orders.get(round_, AS_PROPOSED)
    return None if code == AS_PROPOSED else Task.parse(code)


def _agreed_chore(who: Character, round_: int) -> Task | None:
    """The proposal that the player was ready for. It gives way to orders, but not to other proposals."""
    code = who.plan.agreed.get(f"chore.{round_}")
    return Task.parse(code) if code else None


def orders_from(world: World, first: int) -> list[Task]:
    """Everybody's, for that round and the later ones."""
    return [
        task
        for who in world.household
        for round_ in who.plan.orders
        if first <= round_ <= last_round(who) and (task := order_of(who, round_))
    ]


def wants(shelter: Shelter, who: Character, task: Task) -> set[str]:
    """Whatever another order could take from this one."""
    job = JOBS[task.kind]
    things = {*job.cost(shelter, task), *job.tools(shelter, who, task)}
    if claim := job.claim(shelter, task):
        things.add(claim[0])
    if is_rubble(shelter, task):
        things.add("shovel")
    if task.kind == "build":
        things.add("room")
    return things


def harmful_cold(world: World, shelter: Shelter) -> int:
    """What the boards do not keep out, or the chapter's goal does not allow."""
    allowed = [world.content.goals[world.aim.card].need.warm] if world.aim else []
    return max(0, shelter.cold - min([len(shelter.boarded), *allowed]))


def spare(world: World, shelter: Shelter, round_: int) -> goods.Heap:
    """The stock that no order for a later round counts on."""
    costs = (JOBS[task.kind].cost(shelter, task) for task in orders_from(world, round_ + 1))
    return goods.without(shelter.stock, goods.merged(*costs))


def _to_clear(shelter: Shelter, who: Character) -> tuple[list[Task], list[Task]]:
    """The piles, and the rubble with what has been begun first. They are the same for everyone."""
    clearing = list(JOBS["clear"].tasks(shelter, who))
    piles = [task for task in clearing if shelter.map.cells[task.target].kind in PILES]
    rubble = (task for task in clearing if is_rubble(shelter, task))
    return piles, sorted(rubble, key=lambda task: task.target not in shelter.dug)


class Roster:
    """Changes neither the world nor `shelter`, so it serves the forecast as well as the real round."""

    def __init__(self, world: World, shelter: Shelter, round_: int, queue: Sequence[Character]) -> None:
        self.world, self.shelter, self.round = world, shelter, round_
        self.shifts: list[Shift] = []
        self.refused: dict[int, Refusal] = {}
        self._manned: dict[int, Shift] = {}
        self._left = shelter.copy()
        self._to_clear: tuple[list[Task], list[Task]] | None = None
        self._users: Counter[str] = Counter()
        orders = {who.id: task for who in queue if (task := order_of(who, round_))}
        agreed = {who.id: task for who in queue if (task := _agreed_chore(who, round_))}
        idle = sorted((who for who in queue if who.id not in orders), key=lambda who: who.id in agreed)
        for who in queue:
            if who.id in orders and not self.shift_of(who):
                mates = [mate for mate in queue if mate is not who and orders.get(mate.id) == orders[who.id]]
                if refusal := self._grant(who, orders[who.id], mates, idle):
                    self.refused[who.id] = refusal
        for who in idle:
            if who.id in agreed and not self.shift_of(who) and self._still_proposed(who, agreed[who.id]):
                mates = [mate for mate in idle if mate is not who and agreed.get(mate.id) == agreed[who.id]]
                self._grant(who, agreed[who.id], mates, idle)
        for who in queue:
            if not self.shift_of(who):
                next(task for task in self._chores(who) if not self._grant(who, task, [], idle))

    def shift_of(self, who: Character) -> Shift | None:
        return self._manned.get(who.id)

    def grant(self, crew: Sequence[Character], task: Task) -> Refusal | None:
        """Adds a shift for people who were not in the queue, from what the others have left."""
        return self._grant(crew[0], task, list(crew[1:]), [])

    def outcome(self) -> Shelter:
        """The shelter after the round, if every lock opens and every find is the smallest."""
        after = self.shelter.copy()
        spent = (JOBS[s.task.kind].most_spent(self.shelter, s.worker, s.task) for s in self.shifts)
        after.stock = goods.without(after.stock, goods.merged(*spent))
        for shift in self.shifts:
            JOBS[shift.task.kind].foresee(after, shift)
        return after

    @property
    def reserved(self) -> goods.Heap:
        return goods.merged(*(shift.cost for shift in self.shifts))

    @property
    def contested(self) -> bool:
        return any(refusal.reason == Reason.OUTBID for refusal in self.refused.values())

    def _grant(
        self, who: Character, task: Task, mates: list[Character], idle: list[Character]
    ) -> Refusal | None:
        if refusal := why_not(self.world, self.shelter, who, task):
            return refusal
        job = JOBS[task.kind]
        shift = Shift(task, [who], job.cost(self.shelter, task), job.tools(self.shelter, who, task))
        claim = job.claim(self.shelter, task)
        shift.good = job.good_faces(self.shelter, task)
        if task.kind == "build":
            named = (named_cell(self.shelter, order) for order in orders_from(self.world, self.round))
            shift.cell = place_of(self._left, task, set(filter(None, named))) or ""
        if task.kind == "use":
            shift.products = products(self.shelter, task)
        if is_rubble(self.shelter, task) and not self._man_the_rubble(shift, mates, idle):
            return Refusal(Reason.OUTBID if "shovel" in self.shelter.stock else Reason.NEEDS_PARTNER)
        needed = goods.merged(shift.cost, shift.tools)
        occupied = claim and self._users[claim[0]] >= claim[1]
        if occupied or goods.without(needed, self._left.stock) or (task.kind == "build" and not shift.cell):
            return Refusal(Reason.OUTBID)
        if needed:
            self._left.stock = goods.without(self._left.stock, needed)
        if claim:
            self._users[claim[0]] += 1
        if shift.cell:
            self._left.fittings[task.target] = shift.cell
        self.shifts.append(shift)
        self._manned.update((member.id, shift) for member in shift.crew)
        return None

    def _man_the_rubble(self, shift: Shift, mates: list[Character], idle: list[Character]) -> bool:
        """Two who chose the same rubble dig by hand; one alone takes the shovel, or else somebody idle."""
        helpers = mates + ([] if "shovel" in self._left.stock else idle)
        partner = next((one for one in helpers if one is not shift.worker and not self.shift_of(one)), None)
        if partner:
            shift.crew.append(partner)
        elif "shovel" in self._left.stock:
            shift.tools = dict(_SHOVEL)
        return len(shift.crew) > 1 or bool(shift.tools)

    def _chores(self, who: Character) -> Iterator[Task]:
        """Safe work, most useful first. It never builds or goes outside, and spends only on a fire."""
        shelter = self.shelter
        if fire := self._fire(who):
            yield fire
        if self._to_clear is None:
            self._to_clear = _to_clear(shelter, who)
        piles, rubble = self._to_clear
        yield from self._unclaimed(piles)
        if who.states["fatigue"] >= 2:
            yield Task("use", "nap")
        yield from self._unclaimed(rubble)
        sought = Counter(shift.task.target for shift in self.shifts if shift.task.kind == "cellar")
        yield Task(
            "cellar", min(("wood", "component"), key=lambda i: shelter.stock.get(i, 0) + 2 * sought[i])
        )
        yield Task("rest")

    @cached_property
    def _ordered_later(self) -> list[Task]:
        return [task for task in orders_from(self.world, self.round + 1) if not is_rubble(self.shelter, task)]

    def _unclaimed(self, tasks: list[Task]) -> list[Task]:
        """What is ordered for a later round is left to whoever ordered it."""
        taken = {*(shift.task for shift in self.shifts), *self._ordered_later}
        return [task for task in tasks if task not in taken]

    def _still_proposed(self, who: Character, task: Task) -> bool:
        """An agreed fire must not burn more than is needed and spare by now."""
        if task.target != FIRE:
            return True
        fire, fuel = self._fire(who), spare(self.world, self._left, self.round)
        affordable = not goods.without(JOBS["use"].cost(self.shelter, task), fuel)
        return fire is not None and task.units <= fire.units and affordable

    def _fire(self, who: Character) -> Task | None:
        """It waits for the character's last action, so that players have the first call on the wood."""
        world = self.world
        if "heater" not in self.shelter.fittings or self.round != last_round(who):
            return None
        if any(task.target == FIRE for task in orders_from(world, self.round + 1)):
            return None
        fuel = spare(world, self._left, self.round)
        return largest_fire(self.shelter, fuel, harmful_cold(world, self.shelter))


def forecast(world: World, last: int = ROUNDS) -> Iterator[Roster]:
    """The rosters from the open round on, each starting from the outcome of the one before."""
    shelter = world.shelter
    for round_ in range(world.round, last + 1):
        roster = Roster(world, shelter, round_, workers(world, round_))
        yield roster
        shelter = roster.outcome()


def before_proposed_fires(shelter: Shelter, earlier: Sequence[Roster]) -> Shelter:
    """A proposed fire gives way to any later order, so a new order may count on its fuel."""
    shelter = shelter.copy()
    for granted in earlier:
        for shift in granted.shifts:
            if shift.task.target == FIRE and shift.task != order_of(shift.worker, granted.round):
                shelter.stock = goods.merged(shelter.stock, shift.cost)
                shelter.cold += shift.task.units
    return shelter


def prospect(world: World, round_: int) -> Shelter:
    """The shelter that an order for that round may hope to find."""
    earlier = list(forecast(world, round_ - 1))
    return before_proposed_fires(earlier[-1].outcome(), earlier) if earlier else world.shelter

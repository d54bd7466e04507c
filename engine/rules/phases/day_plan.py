"""The rest of the day as the orders stand: what is planned, and how much of it is sure."""

from dataclasses import dataclass, field

from engine.rules.phases import day, roster
from engine.rules.phases.work import JOBS, building, why_not
from engine.rules.phases.work.crafting import FIRE, mixed
from engine.rules.phases.work.job import Shift, Task
from engine.rules.state import goods
from engine.rules.state.character import Character
from engine.rules.state.moves import Move, Option
from engine.rules.state.reasons import Reason
from engine.rules.state.verbs import VerbName
from engine.rules.state.world import ROUNDS, Shelter, World


@dataclass(frozen=True, slots=True)
class _Worst:
    """The start of a round, with the worst dice in the rounds before it."""

    shelter: Shelter
    # Who may have been shot, and so have lost their actions.
    exposed: frozenset[int] = field(default_factory=frozenset)
    # Whether the same cells have been cleared whatever the dice, so that the chores are known.
    steady: bool = True


class DayPlan:
    """Each round is worked out once, when it is first asked for. The world must not change meanwhile."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._rosters: dict[int, roster.Roster] = {}
        self._hoped: dict[int, Shelter] = {}
        self._worst = {world.round: _Worst(world.shelter)}
        self._options: dict[tuple[int, Task, int], Option] = {}

    def granted(self, round_: int) -> roster.Roster:
        """If every lock opens and every find is the smallest."""
        if round_ not in self._rosters:
            world = self._world
            shelter = self.granted(round_ - 1).outcome() if round_ > world.round else world.shelter
            self._rosters[round_] = roster.Roster(world, shelter, round_, roster.workers(world, round_))
        return self._rosters[round_]

    def hoped(self, round_: int) -> Shelter:
        """The shelter that an order for the round is checked against."""
        if round_ not in self._hoped:
            self._hoped[round_] = self._for_a_new_order(self.granted(round_).shelter, round_)
        return self._hoped[round_]

    def at_dusk(self) -> Shelter:
        """The shelter once every order is carried out, without the fires that are only proposed."""
        return self._for_a_new_order(self.granted(ROUNDS).outcome(), ROUNDS + 1)

    def least(self, round_: int) -> Shelter:
        """What the round is sure to find, whatever the dice, unless a card takes something."""
        return self._start(round_).shelter

    def option(self, who: Character, task: Task, round_: int) -> Option:
        key = who.id, task, round_
        if key not in self._options:
            move = Move(VerbName.ORDER, task.code, round_, who.id, self._world.turn, sure=True)
            self._options[key] = day.order_option(self._world, self.hoped(round_), who, move)
        return self._options[key]

    def needs_luck(self, who: Character, task: Task, round_: int) -> bool:
        """Whether an order that is allowed depends on how the rounds before it turn out."""
        if round_ == self._world.round:
            return False
        start = self._start(round_)
        if who.id in start.exposed or (task.kind == "outside" and start.exposed):
            return True
        standing = task == roster.order_of(who, round_)
        shelter = start.shelter if standing else self._for_a_new_order(start.shelter, round_)
        return why_not(self._world, shelter, who, task) is not None

    def in_doubt(self, who: Character, round_: int) -> bool:
        """Whether the character's order for the round may fall through."""
        return not self.granted(round_).shift_of(who) or who.id in self._doubtful(round_)

    def cells(self, who: Character, fitting: str, round_: int) -> list[str]:
        """Where the character can put the fitting without taking another builder's place."""
        taken = {shift.cell for shift in self.granted(round_).shifts if shift.worker is not who}
        shelter = self.hoped(round_)
        later = (building.named_cell(shelter, task) for task in roster.orders_from(self._world, round_ + 1))
        taken.update(filter(None, later))
        return [cell for cell in building.places_for(shelter, fitting) if cell not in taken]

    def _for_a_new_order(self, shelter: Shelter, round_: int) -> Shelter:
        earlier = [self.granted(n) for n in range(self._world.round, round_)]
        return roster.before_proposed_fires(shelter, earlier)

    def _orders(self, round_: int) -> list[tuple[Character, Task]]:
        workers = roster.workers(self._world, round_)
        return [(who, task) for who in workers if (task := roster.order_of(who, round_))]

    def _doubtful(self, round_: int) -> set[int]:
        """Those whose orders may be refused, and their rivals, since a die decides between them."""
        orders, planned = self._orders(round_), self.granted(round_)
        doubtful = {who.id for who, task in orders if self.needs_luck(who, task, round_)}
        if round_ == self._world.round:
            contenders = {who for who, why in planned.refused.items() if why.reason == Reason.OUTBID}
        else:
            poorest = self._poorest(round_)
            contenders = doubtful | {*planned.refused, *poorest.refused}
            exposed = self._start(round_).exposed
            crews = ({member.id for member in shift.crew} for shift in poorest.shifts)
            doubtful.update(*(crew for crew in crews if crew & exposed))
        if contenders:
            wants = {who.id: roster.wants(planned.shelter, who, task) for who, task in orders}
            wanted = set().union(*(wants[who] for who in contenders))
            doubtful |= contenders | {who for who, things in wants.items() if things & wanted}
        return doubtful | set(planned.refused)

    def _poorest(self, round_: int) -> roster.Roster:
        world = self._world
        if round_ == world.round:
            return self.granted(round_)
        return roster.Roster(world, self.least(round_), round_, roster.workers(world, round_))

    def _start(self, round_: int) -> _Worst:
        if round_ not in self._worst:
            self._worst[round_] = self._end(round_ - 1)
        return self._worst[round_]

    def _end(self, round_: int) -> _Worst:
        """Every order may spend its goods, and only a sure one brings any."""
        start, orders, doubtful = self._start(round_), self._orders(round_), self._doubtful(round_)
        before, after = start.shelter, start.shelter.copy()
        spent = (JOBS[task.kind].most_spent(before, who, task) for who, task in orders)
        after.stock = goods.without(after.stock, goods.merged(*spent))
        ordered, shifts = {who.id for who, _ in orders}, self._poorest(round_).shifts
        sure = [shift for shift in shifts if shift.worker.id in ordered - doubtful]
        chores = [shift for shift in shifts if shift.worker.id not in ordered]
        steady = start.steady and not any(who.id in doubtful for who, _ in orders)
        if steady and round_ == self._world.round:
            after.stock = goods.without(after.stock, goods.merged(*(shift.cost for shift in chores)))
            sure += chores
        elif (chores or not steady) and self._may_burn(after, round_):
            steady = False
        elif steady:
            # What the cellar is searched for depends on the finds so far.
            sure += [shift for shift in chores if shift.task.kind != "cellar"]
        chancy = [shift for shift in sure if _may_fail(before, shift)]
        for shift in sure:
            if shift not in chancy:
                JOBS[shift.task.kind].foresee(after, shift)
        going_out = {who.id for who, task in orders if task.kind == "outside"}
        return _Worst(after, start.exposed | going_out, steady and not chancy and not going_out)

    def _may_burn(self, shelter: Shelter, round_: int) -> bool:
        """Takes out the fuel of the largest fire that a chore could light, and says whether there is one."""
        world = self._world
        recipe, cold = world.content.recipes[FIRE], roster.harmful_cold(world, shelter)
        building_it = any(task.target == recipe.fitting for task in roster.orders_from(world, world.round))
        if not cold or not (recipe.fitting in shelter.fittings or building_it):
            return False
        assert recipe.either is not None
        spare, most = roster.spare(world, shelter, round_), mixed(shelter, recipe, cold)
        fuel = {item: min(most, spare.get(item, 0)) for item in (recipe.either.usual, recipe.either.other)}
        shelter.stock = goods.without(shelter.stock, fuel)
        return True


def _may_fail(shelter: Shelter, shift: Shift) -> bool:
    return JOBS[shift.task.kind].may_fail(shelter, shift.task)

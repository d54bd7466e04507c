"""The day: three rounds, each resolved for everyone at once."""

from collections import Counter
from collections.abc import Iterable

from engine.rules.household.risk import going_out
from engine.rules.phases import roster
from engine.rules.phases.work import JOBS, why_not
from engine.rules.phases.work.clearing import is_rubble
from engine.rules.phases.work.job import Task
from engine.rules.state import goods
from engine.rules.state.character import ACTION_CAPS, Character
from engine.rules.state.events import Change
from engine.rules.state.events.household import InitiativeRolled, OrderReplaced, Worked
from engine.rules.state.moves import Move, Option, Refusal, Verb
from engine.rules.state.reasons import Reason
from engine.rules.state.sight import public_order
from engine.rules.state.stakes import NO_STAKES
from engine.rules.state.verbs import VerbName
from engine.rules.state.world import ROUNDS, Shelter, World

_LIFE_SAVING = {"food": ("hunger",), "medicine": ("wounds", "illness")}


def rounds_left(world: World, who: Character) -> range:
    return range(world.round, roster.last_round(who) + 1) if who.at_home else range(0)


def order_refusal(world: World, shelter: Shelter, who: Character, move: Move) -> Refusal | None:
    """`shelter` is the prospect for the move's round, which a menu works out once for all its lines."""
    if move.n < world.round:
        return Refusal(Reason.STALE)
    if move.n not in rounds_left(world, who):
        return Refusal(Reason.NO_ACTIONS, who=who.id, n=roster.last_round(who))
    if (task := Task.parse(move.what)) is None or move.what == roster.AS_PROPOSED:
        return None
    if refusal := why_not(world, shelter, who, task):
        return refusal
    if is_rubble(shelter, task) and "shovel" not in shelter.stock and len(roster.workers(world, move.n)) < 2:
        return Refusal(Reason.NEEDS_PARTNER)
    if task.kind == "forage" and any(
        code == move.what and n != move.n for n, code in who.plan.orders.items()
    ):
        return Refusal(Reason.ONCE_A_DAY)
    return going_out(who, move) if task.kind == "outside" else None


def order_option(world: World, shelter: Shelter, who: Character, move: Move) -> Option:
    task = None if move.what == roster.AS_PROPOSED else Task.parse(move.what)
    stakes = JOBS[task.kind].stakes(shelter, who, task) if task else NO_STAKES
    return Option(move, order_refusal(world, shelter, who, move), stakes)


def tasks_for(shelter: Shelter, who: Character) -> list[Task]:
    return [task for job in JOBS.values() for task in job.tasks(shelter, who)]


class Order(Verb[Character]):
    """`what` is a task's code, and `n` its round. Two may order the same thing: the round settles it."""

    name, stages = VerbName.ORDER, ("day",)

    def is_current(self, world: World, stamp: int) -> bool:
        """A menu opened in any round of the day serves for the rounds still ahead."""
        return world.morning_turn <= stamp <= world.turn

    def choices(self, world: World, subject: Character) -> Iterable[tuple[str, int]]:
        for round_ in rounds_left(world, subject):
            yield roster.AS_PROPOSED, round_
            yield from ((task.code, round_) for task in tasks_for(roster.prospect(world, round_), subject))

    def knows(self, world: World, subject: Character, move: Move) -> bool:
        task = Task.parse(move.what)
        if task is None or task.code != move.what or not 1 <= move.n <= ROUNDS:
            return False
        job = JOBS.get(task.kind)
        return move.what == roster.AS_PROPOSED or (
            job is not None and job.knows(world.shelter, subject, task)
        )

    def refusal(self, world: World, subject: Character, move: Move) -> Refusal | None:
        return order_refusal(world, roster.prospect(world, move.n), subject, move)

    def options(self, world: World, subject: Character, moves: Iterable[Move]) -> list[Option]:
        prospects = {round_: roster.prospect(world, round_) for round_ in rounds_left(world, subject)}
        return [order_option(world, prospects[move.n], subject, move) for move in moves]

    def apply(self, world: World, subject: Character, move: Move, player: int) -> None:
        subject.plan.orders[move.n] = move.what


def resolve_round(world: World) -> None:
    """Costs leave the stock as the round starts, and products appear as it ends."""
    queue = roster.workers(world, world.round)
    granted = roster.Roster(world, world.shelter, world.round, queue)
    if granted.contested:
        granted = roster.Roster(world, world.shelter, world.round, _by_initiative(world, queue))
    for who in queue:
        if refusal := granted.refused.get(who.id):
            _tell_replaced(world, who, world.round, refusal)
    world.shelter.stock = goods.without(world.shelter.stock, granted.reserved)
    for shift in sorted(granted.shifts, key=lambda shift: shift.worker.id):
        crew = [member.id for member in shift.crew]
        event = world.tell(Worked(who=shift.worker.id, task=shift.task.code, crew=crew, round=world.round))
        for item, count in shift.cost.items():
            world.note(Change("item", item, -count))
        JOBS[shift.task.kind].perform(world, shift, event)
    for who in world.household:
        who.actions = roster.last_round(who)
        _drop_lost_orders(world, who, world.round + (who in queue))


def _drop_lost_orders(world: World, who: Character, first: int) -> None:
    """Those from the `first` round on that the character no longer has the strength for."""
    for round_ in range(max(first, who.actions + 1), ROUNDS + 1):
        if roster.order_of(who, round_):
            state = min(who.states, key=lambda state: ACTION_CAPS[state][who.states[state]])
            _tell_replaced(world, who, round_, Refusal(Reason.NO_ACTIONS, what=state, n=who.actions))
            del who.plan.orders[round_]


def _tell_replaced(world: World, who: Character, round_: int, refusal: Refusal) -> None:
    world.tell(
        OrderReplaced(
            who=who.id,
            task=public_order(world, who, who.plan.orders[round_]),
            reason=Reason(refusal.reason),
            items=dict(refusal.items),
            what=refusal.what,
            n=refusal.n,
        )
    )


def _by_initiative(world: World, queue: list[Character]) -> list[Character]:
    """A life-saving order goes first; the other claimants roll a d10, and ties roll again."""
    orders = _rival_orders(world, queue)
    world.tell(InitiativeRolled())

    def ranked(group: list[Character]) -> list[Character]:
        if len(group) < 2:
            return group
        faces = {who.id: world.roll("initiative", who=who.id) for who in group}
        tiers = sorted(set(faces.values()), reverse=True)
        return [who for face in tiers for who in ranked([who for who in group if faces[who.id] == face])]

    urgent = [who for who in queue if who.id in orders and _saves_a_life(world, orders[who.id])]
    others = [who for who in queue if who.id in orders and who not in urgent]
    return ranked(urgent) + ranked(others) + [who for who in queue if who.id not in orders]


def _rival_orders(world: World, queue: list[Character]) -> dict[int, Task]:
    """The orders that want something which another order wants too."""
    orders = {who.id: task for who in queue if (task := roster.order_of(who, world.round))}
    wants = {who: roster.wants(world.shelter, world.characters[who], task) for who, task in orders.items()}
    wanted = Counter(thing for things in wants.values() for thing in things)
    return {who: task for who, task in orders.items() if any(wanted[thing] > 1 for thing in wants[who])}


def _saves_a_life(world: World, task: Task) -> bool:
    made = world.content.recipes[task.target].gives if task.kind == "use" else {}
    states = {state for item in made for state in _LIFE_SAVING.get(world.content.group_of(item), ())}
    return any(
        level >= 3 and state in states for who in world.household for state, level in who.states.items()
    )

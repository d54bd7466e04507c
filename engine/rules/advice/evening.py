"""Who should go out tonight, and what else the evening is for. Each still has to say so."""

from engine.rules.advice.needs import LAST_CHAPTER, days_left, deeds_due
from engine.rules.household import wants
from engine.rules.household.risk import BADLY_HURT, GRAVELY_ILL, frail
from engine.rules.phases import evening, goals, roster
from engine.rules.phases.wishes import RELIEF, Fulfil
from engine.rules.state.advice import Tip, Why
from engine.rules.state.character import Character
from engine.rules.state.moves import Move
from engine.rules.state.verbs import VerbName
from engine.rules.state.world import World

WHY_WANTED = {
    "water": Why.WATER,
    "food": Why.FOOD,
    "bandages": Why.CURES,
    "medicine": Why.CURES,
    "wood": Why.FUEL,
}
_TOO_TIRED = 3


def duties(world: World) -> dict[int, Tip]:
    """For those who should take another role than the one they would get by saying nothing.

    Up to half the house goes out, but never the last who can keep watch. On the last night everybody guards.
    """
    if world.stage != "evening":
        return {}
    roles, people = evening.roles(world), evening.staying(world)
    undecided = [who for who in people if _may_be_asked(world, who)]
    settled = [roles[who.id] for who in people if who not in undecided]
    going, posted = settled.count("sortie"), settled.count("guard")
    room = max(1, len(people) // 2) - going if days_left(world) else 0
    scouts = sorted((who for who in undecided if _fit_to_go(who)), key=_fitness, reverse=True)[: max(0, room)]
    watch = [who for who in undecided if who not in scouts and _can_guard(who)]
    if scouts and not (watch or posted) and len(scouts) + going > 1:
        watch.append(scouts.pop())
    if not (watch or posted):
        # With no guard the sleepers take every wound, so even the weakest is better off at the door.
        weak = (who for who in undecided if who not in scouts and not who.asleep)
        watch = sorted(weak, key=evening.weariness)[:1]
    watch.sort(key=evening.weariness)
    why = _errand(world)
    tips = {who.id: Tip("sortie", why) for who in scouts}
    tips |= {who.id: Tip("guard", Why.RAIDS) for who in watch[: max(0, _guards(world, watch) - posted)]}
    return {who: tip for who, tip in tips.items() if tip.what != roles[who]}


def _errand(world: World) -> Why:
    """The first lack that tonight's places can meet. Water comes last while the store is full of it."""
    rumoured = {want for place in world.offer for want in wants.rumours(world.content, place)}
    full = world.shelter.stock.get("water", 0) >= world.water_cap
    lacks = sorted(wants.lacking(world), key=lambda want: full and want == "water")
    return next((WHY_WANTED[want] for want in lacks if want in rumoured), Why.FINDS)


def _guards(world: World, fit: list[Character]) -> int:
    """Raids grow with each chapter, and a watch costs the next day's strength."""
    foretold = world.content.raids.get(world.night.card) if world.today("raid_foretold") else None
    if foretold and foretold.quiet:
        return 0
    if not days_left(world):
        return world.living
    if world.chapter == LAST_CHAPTER:
        return max(1, sum(who.states["fatigue"] < _TOO_TIRED for who in fit))
    rested = sum(who.states["fatigue"] <= 1 for who in fit)
    return max(1, min(rested, (len(world.household) + 2 * world.chapter - 2) // 4))


def wish_is_due(world: World, who: Character) -> bool:
    """For the character's own player: it would do its full good, and the house can pay for it."""
    if world.stage != "evening" or who.wish is None or who.wish.granted or who.states["depression"] < RELIEF:
        return False
    return Fulfil().objection(world, who, Move(VerbName.WISH)) is None


def goods_are_due(world: World) -> bool:
    """Whether the goal is met, so that its goods should be handed over before the night can take them."""
    if world.stage != "evening" or world.aim is None or not goals.owed(world):
        return False
    return goals.standing(world, world.aim) != goals.Standing.UNMET


def guest_wanted(world: World) -> bool:
    """Whether the goal counts guests, and nobody is about to fetch today's."""
    if world.stage != "day" or world.aim is None or world.today("guest") or "guests" not in deeds_due(world):
        return False
    return all(task.kind != "outside" for task in roster.orders_from(world, world.round))


def _may_be_asked(world: World, who: Character) -> bool:
    seat = world.seat(who.player)
    return seat is not None and seat.presence == "here" and not seat.ready and not who.plan.role


def _can_guard(who: Character) -> bool:
    """A hurt guard still rolls, and can wake the house."""
    return who.states["wounds"] <= BADLY_HURT and who.states["illness"] < GRAVELY_ILL and not who.asleep


def _fit_to_go(who: Character) -> bool:
    return not frail(who) and who.states["fatigue"] < _TOO_TIRED


def _fitness(who: Character) -> float:
    """The tired have little of tomorrow's work to lose, so weariness does not count against a scout."""
    return who.sheet.inventory - who.states["wounds"] + who.states["fatigue"] / 2

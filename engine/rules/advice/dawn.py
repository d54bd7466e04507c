"""Who should drink or write at dawn. The shares propose neither, since both cost the day's strength."""

from collections import Counter

from engine.rules.household import shares
from engine.rules.household.steps import HANGOVER
from engine.rules.phases.dawn import can_drink, diary_room
from engine.rules.state import goods
from engine.rules.state.advice import Tip, Why
from engine.rules.state.character import WORST, Character, headroom
from engine.rules.state.world import World

_DESPERATE = WORST - 1


def drinks(world: World) -> dict[int, Tip]:
    """For those one step from walking out who have not chosen yet, from what nobody else has asked for."""
    people = [
        who
        for who in (world.household if world.stage == "dawn" else ())
        if who.states["depression"] >= _DESPERATE and can_drink(who.states) and "drink" not in who.plan.shares
    ]
    if not people:
        return {}
    left, tips = goods.without(world.shelter.stock, Counter(shares.proposal(world).values())), {}
    for who in people:
        seat = world.seat(world.runner(who))
        item = next((item for item in HANGOVER if item in left), None)
        if item and seat and seat.presence == "here" and not seat.ready:
            goods.put(left, item, -1)
            tips[who.id] = Tip(f"drink.{item}", Why.GLOOM)
    return tips


def diary(who: Character) -> int:
    """How much to write: as much as leaves the writer awake."""
    return min(diary_room(who), headroom(who.states["fatigue"])) if who.states["depression"] > 1 else 0

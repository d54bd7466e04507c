"""Dusk: everyone drinks, then everyone eats."""

from engine.rules.household import shares
from engine.rules.household.shares import FEEDS
from engine.rules.state.events import Roll
from engine.rules.state.events.household import Supped
from engine.rules.state.site import Site
from engine.rules.state.world import World

THIRST_IS_HUNGER = 5


def resolve(world: World) -> None:
    site, given = Site(world), shares.proposal(world)
    for who in world.household:
        water, food = given[who.id, "water"], given[who.id, "food"]
        event = world.tell(Supped(who=who.id, water=water, food=food))
        site.lose({item: 1 for item in (water, food) if item != shares.NONE})
        if water == shares.NONE:
            face = world.dice.roll(10)
            event.rolls.append(Roll("thirst", 10, face, who.id))
            world.change(who, "hunger" if face <= THIRST_IS_HUNGER else "depression", 1)
        world.change(who, "hunger", FEEDS[food])

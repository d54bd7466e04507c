"""Dusk: everyone drinks, then everyone eats."""

from engine.rules.household import shares, steps
from engine.rules.state.events.household import Supped
from engine.rules.state.site import Site
from engine.rules.state.world import World


def resolve(world: World) -> None:
    site, given = Site(world), shares.proposal(world)
    shares.tell_withheld(world, given)
    for who in world.household:
        water, food = given[who.id, "water"], given[who.id, "food"]
        world.tell(Supped(who=who.id, water=water, food=food))
        site.lose({item: 1 for item in (water, food) if item != shares.NONE})
        steps.take(world, who, *steps.supper(water, food))

"""A state at 4, checked when a phase ends: a story point, a death or a walking out; and the grief after."""

from engine.rules.state.character import FATAL, WORST, Character
from engine.rules.state.events.household import Gone, Grieved, Spared
from engine.rules.state.site import Site
from engine.rules.state.world import World


def doomed(who: Character) -> bool:
    """A story point answers one fatal state, so it is no help against two at once."""
    return sum(who.states[state] >= WORST for state in FATAL) > who.story_points


def check(world: World) -> None:
    for who in world.household:
        fatal = [state for state in FATAL if who.states[state] >= WORST]
        if fatal and doomed(who):
            who.fate, who.gone_on, who.role = fatal[0], world.day, None
            world.tell(Gone(who=who.id, cause=fatal[0]))
            Site(world).spill()
            continue
        for state in fatal:
            who.story_points -= 1
            who.states[state] = WORST - 1
            who.scars.append(state)
            world.tell(Spared(who=who.id, state=state))


def died(who: Character) -> bool:
    return who.fate not in ("alive", "depression")


def grieve(world: World) -> None:
    """One empathy test a dawn, however many died since the last."""
    dead = sum(map(died, world.characters))
    if dead > world.mourned and world.household:
        world.tell(Grieved())
        for who in world.household:
            Site(world).test_empathy(who)
        check(world)
    world.mourned = dead

"""A state at 4, checked when a phase ends: a story point, a death or a walking out; and the grief after."""

from collections.abc import Mapping

from engine.content.terms import State
from engine.rules.household import steps
from engine.rules.state.character import FATAL, WORST, Character, FatalState
from engine.rules.state.events import Event
from engine.rules.state.events.household import Gone, Grieved, Harm, Spared, Supped
from engine.rules.state.site import Site
from engine.rules.state.world import World

_HARMS: dict[str, Harm] = {
    "treatment": "untreated",
    "chill": "chill",
    "trait": "trait",
    "grief": "grief",
    "raid_resolved": "raid",
    "sortie_told": "sortie",
    "work": "street",
}


def fatal(states: Mapping[State, int]) -> list[FatalState]:
    return [state for state in FATAL if states[state] >= WORST]


def past_saving(states: Mapping[State, int], story_points: int) -> bool:
    """A story point answers one fatal state, so it is no help against two at once."""
    return len(fatal(states)) > story_points


def doomed(who: Character) -> bool:
    return past_saving(who.states, who.story_points)


def check(world: World) -> None:
    for who in world.characters:
        if who.alive and doomed(who):
            _lose(world, who)
        for state in fatal(who.states) if who.alive else ():
            who.story_points -= 1
            who.states[state] = WORST - 1
            who.scars.append(state)
            world.tell(Spared(who=who.id, state=state))


def _lose(world: World, who: Character) -> None:
    states = fatal(who.states)
    harms = [harm for event in world.news for harm in _harms(event, who, states)]
    who.fate, who.gone_on, who.role = states[0], world.nights + 1, None
    who.errand_days = who.errand_ends = 0
    spent = who.scars or "deflections" in who.deeds
    world.tell(
        Gone(
            who=who.id,
            cause=states[0],
            harms=list(dict.fromkeys(harms)) or ["card"],
            also=list(states[1:]),
            point="outmatched" if who.story_points else "spent" if spent else "none",
        )
    )
    Site(world).spill()


def _harms(event: Event, who: Character, states: list[FatalState]) -> list[Harm]:
    """How the event raised any of those states. The party's return sums up a sortie's events."""
    raised = {c.what for c in event.changes if c.who == who.id and c.by > 0 and c.what in states}
    if not raised or event.to:
        return []
    if not isinstance(event, Supped):
        return [_HARMS.get(event.kind, "card")]
    return [
        step.harm
        for step in steps.supper(event.water, event.food)
        for state, by in [step.faces[event.rolls[0].face - 1 if step.roll else 0]]
        if step.harm and by > 0 and state in states
    ]


def died(who: Character) -> bool:
    return who.fate not in ("alive", "depression")


def unmourned(world: World) -> bool:
    return sum(map(died, world.characters)) > world.mourned


def grieve(world: World) -> None:
    """One empathy test a dawn, however many died since the last."""
    dead = sum(map(died, world.characters))
    if unmourned(world) and world.household:
        world.tell(Grieved())
        for who in world.household:
            steps.take(world, who, steps.grief(who.sheet.empathy))
        check(world)
    world.mourned = dead

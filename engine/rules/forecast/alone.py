"""The part of the dawn that a person goes through alone: the diary, treatment, a drink, the cold, own traits.

It depends on few values, and its results are remembered. They are not to be changed.
"""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from engine.content.rulebook import Trait
from engine.content.terms import STATES, State
from engine.rules.forecast.body import AT, REMEMBERED, Body, after, forgetting
from engine.rules.forecast.spread import Spread, chance_that, gathered
from engine.rules.household import steps, traits
from engine.rules.household.shares import NONE
from engine.rules.household.steps import Step
from engine.rules.phases import dawn
from engine.rules.state.character import WORST
from engine.rules.state.events.household import Harm

FIRES = 1 / traits.ONE_IN
Harms = dict[tuple[State, Harm], None]


class Care(NamedTuple):
    """`medicines` go by `dawn.AILMENTS`. With `robbed`, there would be more of them but for the raid."""

    medicines: tuple[str, ...]
    slept: bool
    robbed: bool = False
    diary: int = 0
    drink: str = NONE


@dataclass(frozen=True)
class Urge:
    """A trait, with the chances that the stock lets it change its owner and that somebody else stirs it."""

    name: str
    trait: Trait = field(compare=False)
    supplied: float = 1
    prompted: float = 1


def harms_of(*taken: Step) -> Harms:
    return {(state, step.harm): None for step in taken if step.harm for state, by in step.faces if by > 0}


@lru_cache(REMEMBERED)
def tended(body: Body, care: Care, chill: int) -> tuple[Spread[Body], Harms]:
    body = body._replace(risen=(0,) * len(STATES))
    if care.diary:
        (body,) = after({body: 1}, *steps.diary(care.diary))
    ahead = [
        steps.treatment(ailment, item, care.slept)
        for ailment, item in zip(dawn.AILMENTS, care.medicines, strict=True)
        if body.levels[AT[ailment]]
    ]
    if care.robbed:
        ahead = [step._replace(harm=step.harm and "theft") for step in ahead]
    if care.drink != NONE and dawn.can_drink(body.states):
        ahead += steps.drink(care.drink)
    if chill:
        ahead.append(steps.chill(chill))
    return after({body: 1}, *ahead), harms_of(*ahead)


@lru_cache(REMEMBERED)
def stirs_another(urge: Urge, body: Body, care: Care) -> float:
    """The cold is left out, as no trait answers somebody else's illness."""
    levels = urge.trait.anyone or urge.trait.another
    return chance_that(tended(body, care, 0)[0], lambda one: traits.meets(levels, one.states))


@lru_cache(REMEMBERED)
def lived(
    body: Body, care: Care, chill: int, cold: int, urges: tuple[Urge, ...]
) -> tuple[Spread[Body], Harms]:
    bodies, harms = tended(body, care, chill)
    harms, outcomes = dict(harms), list[tuple[Body, float]]()
    for one, chance in bodies.items():
        fired, states = {one: chance}, one.states
        for urge in urges:
            if urge.supplied and traits.stirs(urge.trait, states, care.medicines, cold):
                stirred = 1 if traits.meets(urge.trait.anyone, states) else urge.prompted
                change = [steps.sure(state, by, "trait") for state, by in urge.trait.change.items()]
                fired = after(fired, *change, chance=FIRES * urge.supplied * stirred)
                harms |= harms_of(*change) if stirred else {}
        outcomes += fired.items()
    return gathered([(_what_is_left(one), chance) for one, chance in outcomes]), harms


@lru_cache(REMEMBERED)
def _what_is_left(body: Body) -> Body:
    """From here on only grief raises a state, and only by 1."""
    harmless = (state for state, level in body.states.items() if level + (state == "depression") < WORST)
    return forgetting(body, frozenset(harmless))

"""The vitality check of «Странники»: someone exhausted who goes another day without sleep may stay up."""

from functools import cache

from engine.rules.household import steps
from engine.rules.state.character import WORST, Character
from engine.rules.state.world import World, at_least

EXHAUSTED = WORST - 1
HOLDS_ON, STRONG_HOLDS_ON = 6, 4
_STRONG = "strong_as_ox"


def holds_on(world: World, who: Character) -> int | None:
    """The lowest face that passes. The rulebook has no such check."""
    if world.setup.combat != "wanderers":
        return None
    return STRONG_HOLDS_ON if _STRONG in who.sheet.traits else HOLDS_ON


@cache
def night(fatigue: int, by: int, lowest: int | None) -> steps.Step:
    """What a night that changes fatigue `by` so much does."""
    if lowest is None or by <= 0 or fatigue != EXHAUSTED:
        return steps.sure("fatigue", by)
    good = at_least(lowest)
    return steps.Step(
        tuple(("fatigue", by * (face not in good)) for face in range(1, 11)), None, "vitality", good
    )


def pass_night(world: World, who: Character, by: int) -> None:
    """A face that only the strong would pass on gives the trait away."""
    step = night(who.states["fatigue"], by, holds_on(world, who))
    steps.take(world, who, step)
    if step.roll and (roll := world.news[-1].rolls[-1]).good and roll.face < HOLDS_ON:
        who.reveal(_STRONG)

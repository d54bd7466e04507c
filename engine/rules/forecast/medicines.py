"""Who will be given which medicine at dawn, after a raid that wounds some people and steals some of it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from math import prod
from typing import NamedTuple

from engine.rules.forecast import theft
from engine.rules.forecast.answered import Answered
from engine.rules.forecast.body import Body, checked
from engine.rules.forecast.spread import Spread, gathered
from engine.rules.household import shares
from engine.rules.phases.dawn import AILMENTS
from engine.rules.phases.night_odds import RaidLoss
from engine.rules.state import goods
from engine.rules.state.character import Character
from engine.rules.state.world import World

_TREATS = {
    item: [ailment for ailment in AILMENTS if item in shares.NEEDS[ailment]]
    for need in AILMENTS
    for item in shares.NEEDS[need]
}


class Aftermath(NamedTuple):
    """The theft shows only in what is `given`, and `unrobbed` is what would be given without it."""

    raid: RaidLoss
    unrobbed: shares.Shares
    given: shares.Shares
    chance: float


def aftermaths(
    world: World, stock: goods.Heap, raids: Spread[RaidLoss], answered: Answered
) -> list[Aftermath]:
    thefts: dict[RaidLoss, Spread[int]] = {}
    for raid, chance in raids.items():
        thefts.setdefault(RaidLoss(0, raid.wounds, raid.woken), {})[raid.theft] = chance
    if stock.keys().isdisjoint(_TREATS):
        return [Aftermath(raid, {}, {}, sum(spread.values())) for raid, spread in thefts.items()]
    morning = replace(world, stage="dawn", nights=world.nights + 1, shelter=world.shelter.copy())
    found: list[Aftermath] = []
    for raid, spread in thefts.items():
        taken = dict(raid.wounds)
        morning.characters = [_wounded(who, taken.get(who.id, 0), answered) for who in world.characters]
        found += _handouts(morning, raid, stock, spread, answered.items)
    return found


def _handouts(
    morning: World, raid: RaidLoss, stock: goods.Heap, thefts: Spread[int], then: Counter[str]
) -> Iterator[Aftermath]:
    wanted = {
        item: sum([who.states[ailment] > 0 for who in morning.household for ailment in ailments])
        for item, ailments in _TREATS.items()
        if item in stock
    }

    def chests(points: int) -> Iterator[tuple[tuple[int, ...], float]]:
        """More of a kind than there are people who need it changes nothing."""
        kinds = (
            gathered(
                (min(count, most), chance)
                for count, chance in theft.left(stock, item, points, then[item]).items()
            )
            for item, most in wanted.items()
        )
        for chest in product(*(spread.items() for spread in kinds)):
            yield tuple(count for count, _ in chest), prod(chance for _, chance in chest)

    def handed(chest: tuple[int, ...]) -> shares.Shares:
        morning.shelter.stock = {item: count for item, count in zip(wanted, chest, strict=True) if count}
        return shares.proposal(morning) if any(chest) else {}

    whole = tuple(min(max(0, stock[item] + then[item]), most) for item, most in wanted.items())
    unrobbed = handed(whole)
    left = gathered((chest, p * q) for points, p in thefts.items() for chest, q in chests(points))
    for chest, chance in left.items():
        yield Aftermath(raid, unrobbed, unrobbed if chest == whole else handed(chest), chance)


def _wounded(who: Character, wounds: int, answered: Answered) -> Character:
    """Only depression is left to a die in a private scene, and it decides nothing about medicine."""
    if not wounds and not who.errand_days and not answered.steps[who.id]:
        return who
    body = next(iter(answered.woken(who.id, checked(Body.of(who).changed("wounds", wounds)))))
    return replace(
        who,
        states=body.states,
        story_points=body.story_points,
        fate="wounds" if body.gone else who.fate,
        errand_ends=who.errand_ends or who.errand_days,
    )

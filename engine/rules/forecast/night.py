"""From now until the dawn: supper, the raid and the rest, and the medicine that will then be handed out."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache
from itertools import product
from math import prod
from typing import NamedTuple

from engine.content.terms import State
from engine.rules.forecast import theft
from engine.rules.forecast.body import Body, after, checked
from engine.rules.forecast.spread import Spread, gathered
from engine.rules.household import shares, steps
from engine.rules.household.shares import NONE
from engine.rules.phases import dawn, evening, night, night_odds
from engine.rules.phases.night_odds import RaidLoss
from engine.rules.state import goods
from engine.rules.state.character import MOST_A_DAWN, WORST, Character, Role
from engine.rules.state.world import World

Wounds = tuple[tuple[int, int], ...]
_MEDICINES = tuple(dict.fromkeys(item for ailment in dawn.AILMENTS for item in shares.NEEDS[ailment]))
_RISE_AT_DAWN: tuple[State, ...] = (*dawn.AILMENTS, "depression")


class Care(NamedTuple):
    """`medicines` go by `dawn.AILMENTS`. With `robbed`, there would be more of them but for the raid."""

    medicines: tuple[str, ...]
    slept: bool
    robbed: bool = False
    diary: int = 0
    drink: str = NONE


class Daybreak(NamedTuple):
    """How everyone may meet the dawn. Only the `exposed` can reach a 4. `stock` is before the theft."""

    people: dict[int, Spread[tuple[Body, Care]]]
    exposed: list[int]
    stock: goods.Heap
    thefts: Spread[int]

    def left(self, item: str) -> Spread[int]:
        return gathered(
            (count, chance * share)
            for points, chance in self.thefts.items()
            for count, share in theft.left(self.stock, item, points).items()
        )


def at_dawn(world: World) -> Daybreak:
    given, people = shares.proposal(world), {}
    for who in _living(world):
        diary, drink = min(who.plan.diary, dawn.diary_room(who)), given.get((who.id, "drink"), NONE)
        care = Care(_medicines(given, who.id), dawn.slept(who.role), False, diary, drink)
        people[who.id] = {(Body.of(who), care): 1.0}
    exposed = [who.id for who in _living(world) if _exposed(Body.of(who))]
    return Daybreak(people, exposed, goods.without(world.shelter.stock, Counter(given.values())), {0: 1.0})


def overnight(world: World, with_raid: bool) -> Daybreak:
    bodies, stock = _supper(world)
    starved = [who for who, spread in bodies.items() if all(body.gone for body in spread)]
    if starved:
        people = [replace(who, fate="hunger") if who.id in starved else who for who in world.characters]
        world = replace(world, characters=people)
    raids = night_odds.tonight(world) if with_raid else {RaidLoss(0, ()): 1.0}
    if world.stage == "evening" and with_raid:
        stock = goods.without(stock, Counter(evening.arms(world, evening.roles(world)).values()))
    most = dict(sorted(pair for raid in raids for pair in raid.wounds))
    exposed = [
        who for who, spread in bodies.items() if any(_exposed(one, most.get(who, 0)) for one in spread)
    ]
    thefts = gathered((raid.theft, chance) for raid, chance in raids.items())
    if not exposed:
        return Daybreak({}, [], stock, thefts)
    roles = {who.id: who.role for who in world.household} if world.stage == "night" else evening.roles(world)
    aftermaths = _aftermaths(world, stock, raids, roles)
    arrivals = {
        who: gathered(
            ((_rested(body, wounds, roles.get(who)), care), chance * share)
            for (wounds, care), chance in aftermaths[who].items()
            for body, share in spread.items()
        )
        for who, spread in bodies.items()
    }
    return Daybreak(arrivals, exposed, stock, thefts)


def _living(world: World) -> list[Character]:
    return [who for who in world.characters if who.alive]


def _exposed(body: Body, wounds: int = 0) -> bool:
    levels = (body.level(state) + (state == "wounds") * wounds for state in _RISE_AT_DAWN)
    return bool(body.brink) or max(levels) + MOST_A_DAWN >= WORST


def _medicines(given: shares.Shares, who: int) -> tuple[str, ...]:
    return tuple(given.get((who, ailment), NONE) for ailment in dawn.AILMENTS)


def _supper(world: World) -> tuple[dict[int, Spread[Body]], goods.Heap]:
    given = shares.proposal(world)
    bodies = {who.id: {Body.of(who): 1.0} for who in _living(world)}
    for who in world.household if given else ():
        fed = after(Body.of(who), *steps.supper(given[who.id, "water"], given[who.id, "food"]))
        bodies[who.id] = gathered((checked(body), chance) for body, chance in fed.items())
    return bodies, goods.without(world.shelter.stock, Counter(given.values()))


def _rested(body: Body, wounds: int, role: Role | None) -> Body:
    body = body.changed("wounds", wounds, "raid") if wounds else body
    return checked(body.changed("fatigue", night.FATIGUE[role], None) if role else body)


def _aftermaths(
    world: World, stock: goods.Heap, raids: Spread[RaidLoss], roles: Mapping[int, Role | None]
) -> dict[int, Spread[tuple[int, Care]]]:
    """Each person's wounds from the raid, with the care that the dawn will propose after it."""
    by_wounds: dict[Wounds, Spread[int]] = {}
    for raid, chance in raids.items():
        by_wounds.setdefault(raid.wounds, {})[raid.theft] = chance
    found: dict[int, list[tuple[tuple[int, Care], float]]] = {who: [] for who in range(len(world.characters))}
    for wounds, thefts in by_wounds.items():
        taken = dict(wounds)
        for whole, given, chance in _handouts(world, taken, stock, thefts):
            for who, outcomes in found.items():
                medicines = _medicines(given, who)
                robbed = whole is not given and medicines.count(NONE) > _medicines(whole, who).count(NONE)
                care = Care(medicines, dawn.slept(roles.get(who)), robbed)
                outcomes.append(((taken.get(who, 0), care), chance))
    return {who: gathered(outcomes) for who, outcomes in found.items()}


def _handouts(
    world: World, wounds: dict[int, int], stock: goods.Heap, thefts: Spread[int]
) -> Iterator[tuple[shares.Shares, shares.Shares, float]]:
    """The dawn's shares if nothing is stolen; and as they may be after the theft, with their chance."""
    kinds = [item for item in _MEDICINES if item in stock]
    people = [_wounded(who, wounds.get(who.id, 0)) for who in world.characters] if kinds else []
    wanted = {
        item: sum(
            who.states[need] > 0 for need in dawn.AILMENTS if item in shares.NEEDS[need] for who in people
        )
        for item in kinds
    }
    morning = replace(
        world, stage="dawn", nights=world.nights + 1, characters=people, shelter=world.shelter.copy()
    )

    @cache
    def handed(counts: tuple[int, ...]) -> shares.Shares:
        morning.shelter.stock = {item: count for item, count in zip(kinds, counts, strict=True) if count}
        return shares.proposal(morning) if any(counts) else {}

    def chests(points: int) -> Iterator[tuple[tuple[int, ...], float]]:
        each = (
            gathered((min(n, wanted[item]), chance) for n, chance in theft.left(stock, item, points).items())
            for item in kinds
        )
        for chest in product(*(spread.items() for spread in each)):
            yield tuple(count for count, _ in chest), prod(chance for _, chance in chest)

    whole = handed(next(chests(0))[0])
    possible = (
        (chest, chance * share) for points, chance in thefts.items() for chest, share in chests(points)
    )
    for chest, chance in gathered(possible).items():
        yield whole, handed(chest), chance


def _wounded(who: Character, wounds: int) -> Character:
    if not wounds and not who.errand_days:
        return who
    body = checked(Body.of(who).changed("wounds", wounds, None))
    return replace(
        who,
        states=body.states,
        story_points=body.story_points,
        fate="wounds" if body.gone else who.fate,
        errand_ends=who.errand_ends or who.errand_days,
    )

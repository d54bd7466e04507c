"""The forecast itself. It is given the world as a reader sees it, and so counts nothing secret from them.

It assumes that the plans stand, and leaves out the sortie and every undealt card but the raid's.
"""

from collections import defaultdict
from dataclasses import replace
from itertools import islice, product
from math import prod
from typing import NamedTuple

from engine.rules.forecast.alone import Harms
from engine.rules.forecast.body import Body
from engine.rules.forecast.daybreak import Daybreak
from engine.rules.forecast.night import Overnight
from engine.rules.forecast.spread import Spread, chance_that, gathered
from engine.rules.household import shares
from engine.rules.phases.day_plan import DayPlan
from engine.rules.state.character import Character, FatalState
from engine.rules.state.events.household import Harm
from engine.rules.state.moves import Move
from engine.rules.state.stakes import per_cent
from engine.rules.state.verbs import VerbName
from engine.rules.state.world import World

# Each one doubles the work. Any more are taken to be at their posts.
_MOST_DOUBTFUL = 3


class Peril(NamedTuple):
    """In per cent: `loss` is dying or walking out, and `spared` is staying at the cost of a story point.

    `state` is the likeliest to reach 4, and `harms` are what can raise it tonight.
    """

    who: int
    loss: int
    spared: int
    state: FatalState
    harms: tuple[Harm, ...]

    @property
    def gravity(self) -> tuple[int, int]:
        return self.loss, self.spared


def risks(world: World, plan: DayPlan | None = None) -> list[Peril]:
    """By day they are those of a house that does as ordered, finds nothing and is not raided.

    `plan` is the world's own, from a caller who has worked some of it out already.
    """
    if world.stage not in ("day", "evening", "night", "dawn"):
        return []
    with_raid = world.stage in ("evening", "night")
    if world.stage == "day":
        ordered = any(who.plan.orders for who in world.household)
        shelter = (plan or DayPlan(world)).at_dusk() if ordered else world.shelter
        world = replace(world, stage="evening", shelter=shelter)
    return _perils(_nights(world, with_raid))


def risk_after(world: World, who: Character, move: Move) -> Peril | None:
    """If the share or the diary were as the move asks. A vote is taken to pass."""
    plan, people = replace(who.plan, diary=move.n), world.characters
    if move.verb == VerbName.SHARE:
        need, _, item = move.what.partition(".")
        voters, given = shares.voters(world), shares.proposal(world)
        against = voters if item == shares.NONE else []
        plan = replace(
            who.plan, shares=who.plan.shares | {need: item}, withhold=who.plan.withhold | {need: against}
        )
        if item != given[who.id, need]:
            plan.backing = shares.backing_without(who, need, voters)
        if shares.takes_a_vote(world, who, need, item, given):
            plan.backing[move.what] = voters
            people = [
                replace(one, plan=replace(one.plan, backing=shares.backing_without(one, need, voters)))
                for one in people
            ]
    people = [replace(one, plan=plan) if one.id == who.id else one for one in people]
    nights = _nights(replace(world, characters=people), with_raid=world.stage == "evening")
    exposed = {night: chance for night, chance in nights.items() if who.id in night.exposed}
    return next((peril for peril in _perils(exposed) if peril.who == who.id), None)


def _nights(world: World, with_raid: bool) -> Spread[Overnight]:
    return {
        case: chance * share
        for night, chance in _by_defenders(world, with_raid).items()
        for case, share in night.by_mourners_losses().items()
    }


def _by_defenders(world: World, with_raid: bool) -> Spread[Overnight]:
    """One for each set of defenders that supper may leave."""
    night = Overnight(world, with_raid)
    doubtful = dict(islice(night.doubtful_defenders().items(), _MOST_DOUBTFUL))
    if not doubtful:
        return {night: 1}
    cases = (dict(zip(doubtful, lost, strict=True)) for lost in product((False, True), repeat=len(doubtful)))
    return {
        Overnight(world, with_raid, lost): prod(p if lost[who] else 1 - p for who, p in doubtful.items())
        for lost in cases
    }


def _perils(nights: Spread[Overnight]) -> list[Peril]:
    outcomes: dict[int, list[tuple[Body, float]]] = defaultdict(list)
    harms: dict[int, Harms] = defaultdict(dict)
    for night, share in nights.items():
        dawn = Daybreak(night)
        for who, bodies in dawn.bodies.items():
            outcomes[who] += [(body, chance * share) for body, chance in bodies.items()]
            harms[who] |= dawn.harms[who]
    return [peril for who in sorted(outcomes) if (peril := _summed(who, gathered(outcomes[who]), harms[who]))]


def _summed(who: int, bodies: Spread[Body], harms: Harms) -> Peril | None:
    perils = {body: chance for body, chance in bodies.items() if body.brink and per_cent(chance)}
    if not perils:
        return None
    states = gathered((body.brink[0], chance) for body, chance in perils.items())
    likeliest = max(states, key=states.__getitem__)
    return Peril(
        who,
        loss=per_cent(chance_that(perils, lambda body: body.gone)),
        spared=per_cent(chance_that(perils, lambda body: not body.gone)),
        state=likeliest,
        harms=tuple(harm for state, harm in harms if state == likeliest),
    )

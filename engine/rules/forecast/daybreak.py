"""The dawn, in the order of `phases/dawn.py`.

Each person is followed alone. What they owe to the others (a shared cigarette, a comfort, a death to grieve)
enters as a chance, as if the others' dice had nothing to do with their own.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial

from engine.content.rulebook import Trait
from engine.content.terms import STATES, States
from engine.rules.forecast.body import REMEMBERED, Body, after, checked, maybe
from engine.rules.forecast.night import Care, Daybreak
from engine.rules.forecast.spread import Spread, chance_that, fewer_than, gathered, then
from engine.rules.household import deaths, steps, traits
from engine.rules.household.shares import NONE
from engine.rules.phases import dawn
from engine.rules.state.character import WORST, Character
from engine.rules.state.world import World

Bodies = dict[int, Spread[Body]]
_FIRES = 1 / traits.ONE_IN


class DawnForecast:
    def __init__(self, world: World, start: Daybreak) -> None:
        self.world, self.start = world, start
        self.home = [who for who in world.household if not who.errand_days]
        self.exposed = [who for who in self.home if who.id in start.exposed]
        chill = dawn.chill_up_to(world)
        self.bodies: Bodies = {
            who: gathered(
                (later, chance * share)
                for (body, care), chance in arrivals.items()
                for later, share in (
                    _tended(body, care, chill) if who in start.exposed else {body: 1}
                ).items()
            )
            for who, arrivals in start.people.items()
        }

    def outcome(self) -> Bodies:
        """Of those who are exposed."""
        self._everyone(self._own_traits)
        for comforter in self.home:
            for trait in self._traits(comforter):
                if trait.comfort:
                    self._everyone(partial(self._comforted, comforter, trait))
        self._everyone(self._nightcap)
        for who in self.start.exposed:
            self.bodies[who] = _checked(self.bodies[who])
        self._everyone(self._grief)
        return {who: self.bodies[who] for who in self.start.exposed}

    def _everyone(self, step: Callable[[Character], Spread[Body]]) -> None:
        self.bodies |= {who.id: step(who) for who in self.exposed}

    def _traits(self, who: Character) -> list[Trait]:
        content = self.world.content
        return [content.traits[name] for name in traits.in_order(content, who)] if who.sheet.traits else []

    def _others(self, who: Character) -> Iterator[Character]:
        return (other for other in self.home if other is not who)

    def _stocked(self, item: str) -> float:
        return 1 - self.start.left(item).get(0, 0) if item else 1

    def _own_traits(self, who: Character) -> Spread[Body]:
        own = [(trait, *self._outside(who, trait)) for trait in self._traits(who) if trait.change]

        def fired(body: Body) -> Spread[Body]:
            bodies, states = {body: 1.0}, body.states
            for trait, supplied, prompted in own:
                if traits.stirs(trait, states, body.treated, self.world.shelter.cold):
                    chance = _FIRES * supplied * (1 if traits.meets(trait.anyone, states) else prompted)
                    change = [steps.sure(state, by, "trait") for state, by in trait.change.items()]
                    bodies = then(bodies, partial(maybe, change, chance))
            return bodies

        return then(self.bodies[who.id], fired) if own else self.bodies[who.id]

    def _outside(self, who: Character, trait: Trait) -> tuple[float, float]:
        """The chances that the stock lets the trait change its owner, and that somebody else stirs it."""
        supplied = self._stocked(trait.stocked)
        if trait.craves:
            earlier = [
                _FIRES
                for other in self._others(who)
                if other.id < who.id and any(one.craves == trait.craves for one in self._traits(other))
            ]
            left = self.start.left(trait.craves)
            supplied *= sum(chance * (1 - fewer_than(count, earlier)) for count, chance in left.items())
        levels = trait.anyone or trait.another
        stirring = (chance_that(self.bodies[other.id], partial(_at, levels)) for other in self._others(who))
        return supplied, 1 - fewer_than(1, stirring) if levels else 1

    def _turn_comes(self, who: Character, rivals: list[Character], places: Spread[int]) -> list[float]:
        """By level of depression, the chance that the places do not all go to rivals who are gloomier."""
        glooms = {
            other.id: gathered(
                (body.level("depression"), chance)
                for body, chance in self.bodies[other.id].items()
                if not body.gone
            )
            for other in rivals
        }

        def ahead(level: int) -> list[float]:
            return [
                sum(chance for theirs, chance in gloom.items() if (theirs, who.id) > (level, other))
                for other, gloom in glooms.items()
            ]

        return [
            sum(chance * fewer_than(count, ahead(level)) for count, chance in places.items())
            for level in range(WORST + 1)
        ]

    def _comforted(self, comforter: Character, trait: Trait, who: Character) -> Spread[Body]:
        assert trait.comfort is not None
        if not _may_despair(self.bodies[who.id]):
            return self.bodies[who.id]
        there = 1 if comforter is who else chance_that(self.bodies[comforter.id], lambda body: not body.gone)
        fires, relief = (
            _FIRES * there * self._stocked(trait.stocked),
            [steps.sure("depression", -trait.comfort.by)],
        )
        turn = self._turn_comes(who, list(self._others(who)), {trait.comfort.people: 1})
        return then(
            self.bodies[who.id], lambda body: maybe(relief, fires * turn[body.level("depression")], body)
        )

    def _nightcap(self, who: Character) -> Spread[Body]:
        if not who.nightcap or not _may_despair(self.bodies[who.id]):
            return self.bodies[who.id]
        spirits, home_brew = map(self.start.left, steps.HANGOVER)
        bottles = gathered((a + b, p * q) for a, p in spirits.items() for b, q in home_brew.items())
        turn = self._turn_comes(who, [other for other in self._others(who) if other.nightcap], bottles)

        def drunk(body: Body) -> Spread[Body]:
            chance = dawn.wants_nightcap(who, body.states) * turn[body.level("depression")]
            return maybe(steps.drink("alcohol"), chance, body)

        return then(self.bodies[who.id], drunk)

    def _grief(self, who: Character) -> Spread[Body]:
        if not _may_despair(self.bodies[who.id]):
            return self.bodies[who.id]
        dying = (chance_that(self.bodies[other], _dead) for other in self.start.exposed if other != who.id)
        chance = 1 if deaths.unmourned(self.world) else 1 - fewer_than(1, dying)
        return _checked(then(self.bodies[who.id], partial(maybe, [steps.grief(who.sheet.empathy)], chance)))


@lru_cache(REMEMBERED)
def _tended(body: Body, care: Care, chill: int) -> Spread[Body]:
    """The diary, the treatment, the first drink and the cold."""
    body = body._replace(risen=(0,) * len(STATES), treated=care.medicines)
    (body,) = after(body, *steps.diary(care.diary))
    ahead = [
        steps.treatment(ailment, item, care.slept)
        for ailment, item in zip(dawn.AILMENTS, care.medicines, strict=True)
        if body.level(ailment)
    ]
    if care.robbed:
        ahead = [step._replace(harm=step.harm and "theft") for step in ahead]
    if care.drink != NONE and dawn.can_drink(body.states):
        ahead += steps.drink(care.drink)
    return after(body, *ahead, steps.chill(chill))


def _checked(bodies: Spread[Body]) -> Spread[Body]:
    return gathered((checked(body), chance) for body, chance in bodies.items())


def _may_despair(bodies: Spread[Body]) -> bool:
    return any(body.level("depression") >= WORST - 1 for body in bodies)


def _at(levels: States, body: Body) -> bool:
    return not body.gone and traits.meets(levels, body.states)


def _dead(body: Body) -> bool:
    return body.gone and body.brink[0] != "depression"

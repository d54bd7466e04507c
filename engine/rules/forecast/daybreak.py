"""The dawn, in the order of `phases/dawn.py`.

What a person owes to the others (a shared cigarette, a comfort, a death to grieve) enters as a chance, as if
the others' dice had nothing to do with their own.
"""

from collections.abc import Callable

from engine.content.rulebook import Trait
from engine.content.terms import STATES, State
from engine.rules.forecast import alone
from engine.rules.forecast.alone import FIRES, Urge
from engine.rules.forecast.body import AT, Body, after, all_checked, forgetting
from engine.rules.forecast.night import Overnight
from engine.rules.forecast.spread import Spread, chance_that, fewer_than, gathered
from engine.rules.household import deaths, steps, traits
from engine.rules.household.steps import Step
from engine.rules.phases import dawn
from engine.rules.state.character import WORST, Character

_GLOOM = AT["depression"]
_DESPAIR = (WORST - 1, WORST)


class Daybreak:
    """`bodies` and `harms` are those of the people exposed, as the dawn ends."""

    def __init__(self, night: Overnight) -> None:
        self.night, self.world = night, night.world
        self.home = [who for who in self.world.household if not who.errand_days]
        self.bodies: dict[int, Spread[Body]] = {}
        self.harms = night.harms
        for who, threatened in night.exposed.items():
            self._live(self.world.characters[who], threatened)
        self.gloomy = [
            who for who in self.home if any(body.levels[_GLOOM] for body in self.bodies.get(who.id, ()))
        ]
        if self.gloomy:
            self._comfort()
            self._nightcaps()
        self.bodies = {who: all_checked(bodies) for who, bodies in self.bodies.items()}
        if self.gloomy:
            self._grieve()

    def _traits(self, who: Character) -> list[Trait]:
        return [self.world.content.traits[name] for name in who.sheet.traits]

    def _stocked(self, item: str) -> float:
        return 1 - self.night.left(item).get(0, 0) if item else 1

    def _live(self, who: Character, threatened: set[State]) -> None:
        """Follows only the threatened states, and those that can stir a trait which changes them."""
        content, cold = self.world.content, self.world.shelter.cold
        names = [] if who.errand_days else traits.in_order(content, who)
        urges = tuple(
            [self._urge(who, name) for name in names if threatened & set(content.traits[name].change)]
        )
        followed = threatened.union(*[(*urge.trait.own, *urge.trait.anyone) for urge in urges])
        if "depression" in threatened and (who.nightcap or self.world.stage == "dawn"):
            followed.add("fatigue")
        idle, chill = frozenset(STATES) - followed, self.night.chill if "illness" in followed else 0
        arrivals = self.night.arrivals(who).items()
        outcomes = []
        for (body, care), chance in gathered(((forgetting(b, idle), c), p) for (b, c), p in arrivals).items():
            bodies, harms = alone.lived(body, care, chill, cold, urges)
            outcomes += [(later, chance * share) for later, share in bodies.items()]
            self.harms[who.id] |= harms
        self.bodies[who.id] = gathered(outcomes)

    def _urge(self, who: Character, name: str) -> Urge:
        trait, prompted = self.world.content.traits[name], 1.0
        supplied = self._stocked(trait.stocked)
        if trait.craves in self.night.stock:
            earlier = [
                FIRES
                for other in self.home
                if other.id < who.id and any(one.craves == trait.craves for one in self._traits(other))
            ]
            left = self.night.left(trait.craves)
            supplied *= sum(chance * (1 - fewer_than(count, earlier)) for count, chance in left.items())
        if supplied and (levels := trait.anyone or trait.another):
            bare = Urge(name, trait)
            others = [other for other in self.home if other is not who and self.night.may_meet(other, levels)]
            prompted -= fewer_than(1, [self._stirs(bare, other) for other in others])
        return Urge(name, trait, supplied, prompted)

    def _stirs(self, urge: Urge, other: Character) -> float:
        arrivals = self.night.arrivals(other).items()
        return sum([chance * alone.stirs_another(urge, *arrival) for arrival, chance in arrivals])

    def _comfort(self) -> None:
        for comforter in self.home:
            for trait in self._traits(comforter):
                if trait.comfort and (stocked := self._stocked(trait.stocked)):
                    arrivals = self.night.arrivals(comforter)
                    fires = FIRES * stocked * chance_that(arrivals, lambda arrival: not arrival[0].gone)
                    relief = steps.sure("depression", -trait.comfort.by)
                    self._gloomiest_first(self.gloomy, {trait.comfort.people: fires}, (relief,))

    def _nightcaps(self) -> None:
        """Which bottle it is changes only the fatigue, which can no longer matter."""
        drinkers = [who for who in self.gloomy if who.nightcap]
        if drinkers and any(item in self.night.stock for item in steps.HANGOVER):
            first, second = map(self.night.left, steps.HANGOVER)
            bottles = gathered((a + b, p * q) for a, p in first.items() for b, q in second.items())
            self._gloomiest_first(
                drinkers,
                bottles,
                steps.drink("alcohol"),
                lambda who, body: dawn.wants_nightcap(who, body.states),
            )

    def _gloomiest_first(
        self,
        people: list[Character],
        places: Spread[int],
        relief: tuple[Step, ...],
        takes: Callable[[Character, Body], bool] = lambda who, body: True,
    ) -> None:
        """Gives the relief to so many of the people. Below depression 3 it no longer matters who gets it."""
        claims = {
            (level, who.id): {
                body: chance
                for body, chance in self.bodies[who.id].items()
                if body.levels[_GLOOM] == level and takes(who, body)
            }
            for level in reversed(_DESPAIR)
            for who in people
        }
        ahead = dict.fromkeys((who.id for who in people), 0.0)
        for (_, claimant), bodies in claims.items():
            if bodies:
                rivals = [chance for other, chance in ahead.items() if other != claimant]
                turn = sum([chance * fewer_than(count, rivals) for count, chance in places.items()])
                rest = [(one, p - bodies.get(one, 0)) for one, p in self.bodies[claimant].items()]
                self.bodies[claimant] = gathered([*rest, *after(bodies, *relief, chance=turn).items()])
                ahead[claimant] += sum(bodies.values())

    def _grieve(self) -> None:
        dying = {who: chance_that(bodies, _dead) for who, bodies in self.bodies.items()}
        certain = deaths.unmourned(self.world)
        for who in self.gloomy:
            others = [chance for other, chance in dying.items() if other != who.id]
            if chance := 1 if certain else 1 - fewer_than(1, others):
                grief = steps.grief(who.sheet.empathy)
                self.bodies[who.id] = all_checked(after(self.bodies[who.id], grief, chance=chance))
                self.harms[who.id] |= alone.harms_of(grief)


def _dead(body: Body) -> bool:
    return body.gone and body.brink[0] != "depression"

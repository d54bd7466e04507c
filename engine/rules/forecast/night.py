"""From now until the dawn: supper, the raid and the rest."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property, lru_cache, partial

from engine.content.terms import State, States
from engine.rules.forecast import theft
from engine.rules.forecast.alone import Care, Harms, harms_of
from engine.rules.forecast.answered import Answered
from engine.rules.forecast.body import AT, REMEMBERED, Body, after, all_checked
from engine.rules.forecast.medicines import Aftermath, aftermaths
from engine.rules.forecast.spread import Spread, chance_that, gathered
from engine.rules.household import shares, steps, vitality
from engine.rules.household.shares import NONE
from engine.rules.phases import dawn, evening, night, night_odds
from engine.rules.scenes.effects import cold_after
from engine.rules.state import goods
from engine.rules.state.character import WORST, Character, Role
from engine.rules.state.world import World

_QUIET = {night_odds.RaidLoss(0, ()): 1.0}
# Each one multiplies the work.
_MOST_MOURNERS = 2


class Overnight:
    """How everyone may meet the dawn. `stock` is before the theft, with a 0 for what is gained after it.

    Only the `exposed` can reach a 4: at supper, or later in the states listed for them. `lost` says of some
    people whether they are lost at supper. With `raids`, only those outcomes of the raid are followed.
    """

    def __init__(
        self,
        world: World,
        with_raid: bool,
        lost: Mapping[int, bool] | None = None,
        raids: Spread[night_odds.RaidLoss] | None = None,
    ) -> None:
        self._anew = partial(Overnight, world, with_raid, lost)
        self._answered = Answered(world)
        if self._answered.cold:
            world = replace(world, shelter=world.shelter.copy())
            world.shelter.cold = cold_after(world.shelter.cold, self._answered.cold)
        self.world, self.chill, self._given = world, dawn.chill_up_to(world), shares.proposal(world)
        living = [who for who in world.characters if who.alive]
        self._fed: dict[int, Spread[Body]] = {}
        self._arrivals: dict[int, Spread[tuple[Body, Care]]] = {}
        self.harms: dict[int, Harms] = {}
        for who in living:
            water, food = self._given.get((who.id, "water")), self._given.get((who.id, "food"))
            self._fed[who.id], harms = _supped(Body.of(who), water, food)
            self.harms[who.id] = dict(harms)
            if lost and who.id in lost:
                self._fed[who.id] = _given_that(self._fed[who.id], lost[who.id])
        if starved := [who for who, bodies in self._fed.items() if all(body.gone for body in bodies)]:
            people = [replace(who, fate="hunger") if who.id in starved else who for who in world.characters]
            self._after_supper = replace(world, characters=people)
        else:
            self._after_supper = world
        self._raids = raids or (night_odds.tonight(self._after_supper) if with_raid else _QUIET)
        self._raid_wounds = dict(sorted({pair for raid in self._raids for pair in raid.wounds}))
        for hurt in self._raid_wounds:
            self.harms[hurt]["wounds", "raid"] = None
        threatened = {who.id: self._threatened(who) for who in living}
        self.exposed = {
            who: states
            for who, states in threatened.items()
            if states or any(body.brink for body in self._fed[who])
        }

    def doubtful_defenders(self) -> dict[int, float]:
        """The chance of being lost at supper, for those without whom the raid would go otherwise.

        They are the guards, and the sleepers too if they may be woken or no guard is sure to be there.
        """
        gone = {who: chance_that(bodies, lambda body: body.gone) for who, bodies in self._fed.items()}
        if self._raids is _QUIET or not any(gone.values()):
            return {}
        guards = [who for who, role in self._roles.items() if role == "guard"]
        sleepers = [who for who, role in self._roles.items() if dawn.slept(role)]
        may_share = all(gone[who] for who in guards) or any(raid.woken for raid in self._raids)
        people = guards + sleepers if may_share else guards
        return {who: gone[who] for who in people if gone[who]}

    def by_mourners_losses(self) -> Spread["Overnight"]:
        """The raid that wounds somebody, or takes their bottle, is likelier to give them a death to grieve.

        So where both could bring one person to a 4, there is a night for each number of their wounds,
        with a theft and without.
        """
        hurt = [who for who in self._raid_wounds if "wounds" in self.exposed.get(who, ())]
        gloomy = [who for who, states in self.exposed.items() if "depression" in states and set(hurt) - {who}]
        mourners = [who for who in gloomy if who in hurt][:_MOST_MOURNERS]
        robbed = any(self._leans_on_the_stock(self.world.characters[who]) for who in gloomy)
        if not mourners and not robbed:
            return {self: 1}
        cases: dict[tuple[int, ...], dict[night_odds.RaidLoss, float]] = defaultdict(dict)
        for raid, chance in self._raids.items():
            if chance:
                wounds = (dict(raid.wounds).get(who, 0) for who in mourners)
                cases[robbed and raid.theft > 0, *wounds][raid] = chance
        totals = ((raids, sum(raids.values())) for raids in cases.values())
        return {self._anew({raid: p / total for raid, p in raids.items()}): total for raids, total in totals}

    def _leans_on_the_stock(self, who: Character) -> bool:
        cravings = [self.world.content.traits[name].craves for name in who.sheet.traits]
        return not self.stock.keys().isdisjoint([*cravings, *(steps.HANGOVER if who.nightcap else ())])

    @cached_property
    def stock(self) -> goods.Heap:
        taken = list(self._given.values())
        if self.world.stage == "evening" and self._raids is not _QUIET:
            taken += evening.arms(self._after_supper, evening.roles(self._after_supper)).values()
        return dict.fromkeys(+self._answered.items, 0) | goods.without(
            self.world.shelter.stock, Counter(taken)
        )

    def left(self, item: str) -> Spread[int]:
        if item not in self.stock:
            return {0: 1}
        return gathered(
            (count, chance * share)
            for points, chance in self._thefts.items()
            for count, share in theft.left(self.stock, item, points, self._answered.items[item]).items()
        )

    def arrivals(self, who: Character) -> Spread[tuple[Body, Care]]:
        if who.id not in self._arrivals:
            self._arrivals[who.id] = self._at_dawn(who) if self.world.stage == "dawn" else self._slept(who)
        return self._arrivals[who.id]

    def may_meet(self, who: Character, levels: States) -> bool:
        """Whether any of the levels is within reach by the time that the traits are judged."""
        rise = {"wounds": self._raid_wounds.get(who.id, 0) + 1, "illness": 1, "fatigue": WORST}
        return any(
            body.levels[AT[state]] + rise.get(state, 0) + self._answered.rise(who.id, state) >= level
            for state, level in levels.items()
            for body in self._fed[who.id]
        )

    def _threatened(self, who: Character) -> set[State]:
        """The dawn adds 1 to a state, untreated or by grief. A second needs the cold or a trait."""
        changes = [self.world.content.traits[name].change for name in who.sheet.traits]
        twice = {state for change in changes for state, by in change.items() if by > 0}
        reach: dict[State, int] = {
            "wounds": self._raid_wounds.get(who.id, 0) + 1 + ("wounds" in twice),
            "illness": 1 + ("illness" in twice or self.chill > 0),
            "depression": 1 + ("depression" in twice),
        }
        fed = self._fed[who.id]
        return {
            state
            for state, rise in reach.items()
            for body in fed
            if body.levels[AT[state]] + rise + self._answered.rise(who.id, state) >= WORST
        }

    def _at_dawn(self, who: Character) -> Spread[tuple[Body, Care]]:
        diary, drink = min(who.plan.diary, dawn.diary_room(who)), self._given.get((who.id, "drink"), NONE)
        care = Care(_medicines(self._given, who), dawn.slept(who.role), False, diary, drink)
        return {(Body.of(who), care): 1}

    def _slept(self, who: Character) -> Spread[tuple[Body, Care]]:
        role, holds_on = self._roles.get(who.id), vitality.holds_on(self.world, who)
        slept, lots = dawn.slept(role), gathered([(_lot(one, who), one.chance) for one in self._aftermaths])
        return gathered(
            ((later, Care(medicines, slept, robbed)), chance * p * q * r)
            for (wounds, woken, medicines, robbed), chance in lots.items()
            for body, p in self._fed[who.id].items()
            for rested, r in _rested(body, wounds, None if woken else role, holds_on).items()
            for later, q in self._answered.woken(who.id, rested).items()
        )

    @cached_property
    def _thefts(self) -> Spread[int]:
        return gathered((raid.theft, chance) for raid, chance in self._raids.items())

    @cached_property
    def _roles(self) -> Mapping[int, Role | None]:
        world = self._after_supper
        return (
            {who.id: who.role for who in world.household} if world.stage == "night" else evening.roles(world)
        )

    @cached_property
    def _aftermaths(self) -> list[Aftermath]:
        return aftermaths(self._after_supper, self.stock, self._raids, self._answered)


def _lot(aftermath: Aftermath, who: Character) -> tuple[int, bool, tuple[str, ...], bool]:
    """One person's wounds, whether they are woken, their medicines, and whether the theft cost them any."""
    raid, unrobbed, given, _ = aftermath
    medicines = _medicines(given, who)
    robbed = given is not unrobbed and medicines.count(NONE) > _medicines(unrobbed, who).count(NONE)
    return dict(raid.wounds).get(who.id, 0), who.id in raid.woken, medicines, robbed


def _medicines(given: shares.Shares, who: Character) -> tuple[str, ...]:
    return tuple([given.get((who.id, ailment), NONE) for ailment in dawn.AILMENTS])


def _given_that(bodies: Spread[Body], gone: bool) -> Spread[Body]:
    share = chance_that(bodies, lambda body: body.gone == gone)
    return {body: chance / share for body, chance in bodies.items() if body.gone == gone}


@lru_cache(REMEMBERED)
def _supped(body: Body, water: str | None, food: str | None) -> tuple[Spread[Body], Harms]:
    supper = steps.supper(water, food) if water and food else ()
    return all_checked(after({body: 1}, *supper)), harms_of(*supper)


@lru_cache(REMEMBERED)
def _rested(body: Body, wounds: int, role: Role | None, holds_on: int | None) -> Spread[Body]:
    step = vitality.night(body.levels[AT["fatigue"]], night.FATIGUE[role] if role else 0, holds_on)
    return all_checked(after({body.changed("wounds", wounds): 1}, step))

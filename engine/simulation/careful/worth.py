"""What things are worth to the household, in points: a day's hunger of one person is about 7."""

from collections.abc import Mapping

from engine.content.terms import State
from engine.rules.scenes.fighting import weapons
from engine.rules.state.character import WORST, Character
from engine.rules.state.world import World
from engine.simulation.careful.lore import MEALS, RAID_WOUND, STOLEN, lore_of

# What it costs to be at each level of each state.
_HARM: dict[State, tuple[int, ...]] = {
    "hunger": (0, 5, 12, 24, 70),
    "illness": (0, 9, 22, 42, 100),
    "depression": (0, 4, 10, 22, 70),
    "wounds": (0, 10, 24, 45, 100),
    "fatigue": (0, 2, 5, 8, 14),
}
# The worth of the first of an item, and the share of it that each further one keeps.
_USES = {
    "wood": (4.0, 0.93),
    "component": (3.5, 0.88),
    "mechanical_part": (5.0, 0.7),
    "electrical_part": (3.5, 0.5),
    "weapon_part": (3.0, 0.7),
    "filter": (2.0, 0.2),
    "book": (2.0, 0.95),
    "cigarette": (2.0, 0.75),
    "coffee": (1.6, 0.7),
    "lockpick": (6.0, 0.6),
    "hacksaw": (6.0, 0.5),
    "shovel": (4.0, 0.1),
    "ammo": (2.0, 0.9),
    "alcohol": (6.0, 0.9),
    "moonshine": (3.5, 0.8),
}
_CURES: dict[str, tuple[float, tuple[State, ...]]] = {
    "bandage": (10.0, ("wounds",)),
    "medicine": (9.0, ("illness",)),
    "herbal_medicine": (6.0, ("wounds", "illness")),
}
# The same for a material, in a house that has built or begun the fitting which works it up.
_MATERIALS = {
    "reagent": {
        "trap": (4.0, 0.7),
        "apothecary": (4.0, 0.8),
        "vegetable_box": (3.0, 0.7),
        "gun_bench": (3.0, 0.2),
    },
    "herb": {"herb_box": (2.5, 0.85), "apothecary": (5.0, 0.85)},
    "filter": {"apothecary": (4.0, 0.7)},
    "sugar": {"still": (4.0, 0.7)},
    "moonshine": {"rectifier": (5.0, 0.9)},
    "alcohol": {"herb_box": (14.0, 0.2)},
    "weapon_part": {"metal_bench": (7.0, 0.8)},
    "shell": {"gun_bench": (2.0, 0.9)},
    **{f"broken_{gun}": {"gun_bench": (10.0, 0.5)} for gun in weapons.GUNS},
}
# What each weapon is worth for a night, under usual raids.
_WEAPONS = {"knife": 2.2, "axe": 4.5, "pistol": 2.8, "rifle": 4.5, "shotgun": 5.0}
_USUAL_RAID, _A_ROUND, _ROUNDS_ENOUGH = 55, 4.0, 4
_A_DRINK, _A_MEAL, _USUAL_ILLNESS, _MANY_AILMENTS = 6.5, 5.5, 0.3, 30
_RESALE, _FOR_THE_GOAL = 0.45, 12


def harm(who: Character, state: State, by: int) -> float:
    """What the change would cost the character; relief is negative."""
    now = who.states[state]
    return _HARM[state][max(0, min(WORST, now + by))] - _HARM[state][now]


def meals_in(stock: Mapping[str, int]) -> int:
    return sum(meals * stock.get(food, 0) for food, meals in MEALS.items())


def days_left(view: World) -> int:
    """Whole days after this one."""
    return view.setup.days - view.day


class Prices:
    """The household's needs as a phase opens, and the worth of items in their light."""

    def __init__(self, view: World) -> None:
        shelter, self.content, self.lore = view.shelter, view.content, lore_of(view)
        self.stock = dict(shelter.stock)
        self._people, self._days = view.household, days_left(view)
        self._mouths = max(1, len(self._people))
        self._hunger = sum(who.states["hunger"] for who in self._people) / self._mouths
        self._collecting = "rain_collector" in shelter.fittings
        self._benches = {*shelter.fittings, *shelter.begun}
        self._wanted = view.content.goals[view.aim.card].need.has if view.aim and not view.aim.handed else {}
        self._known: dict[tuple[str, int], float] = {}
        # The nights ahead are like those halfway to the ceasefire.
        self._chapter = view.chapter_of(view.day + self._days // 2)

    @property
    def raid(self) -> float:
        """What a night's raid would cost a house with no boards and no guard."""
        return STOLEN * self.lore.theft[self._chapter] + RAID_WOUND * self.lore.wounds[self._chapter]

    def of(self, item: str, extra: int = 0) -> float:
        """The worth of one more, when `extra` have already been added to the stock or taken from it."""
        if (worth := self._known.get((item, extra))) is None:
            held = max(0, self.stock.get(item, 0) + extra)
            worth = self._known[item, extra] = max(self._as_it_is(item, extra), self._to_work_up(item, held))
        return worth

    def gained(self, items: Mapping[str, int]) -> float:
        return sum(self.of(item, nth) for item, count in items.items() for nth in range(count))

    def lost(self, items: Mapping[str, int]) -> float:
        return sum(self.of(item, -nth - 1) for item, count in items.items() for nth in range(count))

    def spent(self, items: Mapping[str, int]) -> float:
        """On a recipe, which is what its materials were being kept for."""
        return sum(self._as_it_is(item, -nth - 1) for item, count in items.items() for nth in range(count))

    def steady(self, item: str) -> float:
        """The worth of food or water that comes a little every day."""
        return _A_DRINK if item == "water" else max(self.of(item), _A_MEAL * MEALS[item])

    def spare(self, cure: str) -> int:
        """How many are left once everybody's present ailments have been treated."""
        ailing = sum(who.states[ailment] for who in self._people for ailment in _CURES[cure][1])
        return self.stock.get(cure, 0) - ailing

    def _as_it_is(self, item: str, extra: int) -> float:
        held = max(0, self.stock.get(item, 0) + extra)
        resale = _RESALE * (self.content.items[item].value or 0) * 0.9**held
        goal = _FOR_THE_GOAL if held < self._wanted.get(item, 0) else 0
        return max(resale, self._use(item, held, extra), self._to_a_buyer(item, held)) + goal

    def _to_a_buyer(self, item: str, held: int) -> float:
        """What callers give for one, by the chance that they ask for so many in the days that are left."""
        if not (daily := self.lore.asked.get(item)):
            return 0
        asked = daily * self._days
        return self.lore.paid[item] / daily * (asked / (1 + asked)) ** (held + 1)

    def _to_work_up(self, item: str, held: int) -> float:
        uses = _MATERIALS.get(item, {}) if self._days > 1 else {}
        return max(
            (first * keeps**held for at, (first, keeps) in uses.items() if at in self._benches), default=0
        )

    def _use(self, item: str, held: int, extra: int) -> float:
        if item in MEALS:
            days = (meals_in(self.stock) + extra * MEALS[item]) / self._mouths + 2 - self._hunger
            return MEALS[item] * (1.5 if days > self._days + 1 else max(3.0, 8 - 1.2 * days))
        if item == "water":
            spare = held + 2 * self._collecting - self._mouths
            return 8.0 if spare < 0 else 4.5 if spare < 2 else 2.0
        if item in _CURES:
            return self._cure(item, self.spare(item) + held - self.stock.get(item, 0))
        if item in _WEAPONS:
            return self._weapon(item, extra)
        if item == "ammo" and any(gun in self.stock for gun in weapons.GUNS):
            return _A_ROUND * 0.85**held
        first, keeps = _USES.get(item, (0.5, 0.8))
        return first * keeps**held

    def _cure(self, item: str, spare: int) -> float:
        """A spare one keeps more of its worth the more wounds or illness there are still to come."""
        worth, ailments = _CURES[item]
        daily = {"wounds": self.lore.wounds[self._chapter] / 2, "illness": _USUAL_ILLNESS + self.lore.illness}
        ahead = (self._days + 1) * sum(daily[ailment] for ailment in ailments)
        sure_of_use = 1 + min(0.5, ahead / _MANY_AILMENTS)
        return worth * (1.5 if spare < 0 else sure_of_use * (1 - 1 / (2 + ahead)) ** spare)

    def _weapon(self, item: str, extra: int) -> float:
        """By the nights that are left, and by how many as good the house has already."""
        loaded = min(1, (1 + self.stock.get("ammo", 0) + self.stock.get("shell", 0) / 2) / _ROUNDS_ENOUGH)

        def nightly(name: str) -> float:
            return _WEAPONS[name] * (loaded if name in weapons.GUNS else 1)

        rivals = extra + sum(
            self.stock.get(name, 0) * min(1, nightly(name) / nightly(item)) for name in _WEAPONS
        )
        return nightly(item) * (self._days + 2) * self.raid / _USUAL_RAID * 0.6 ** max(0, rivals)

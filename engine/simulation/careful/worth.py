"""What things are worth to the household, in points: a day's hunger of one person is about 7."""

from collections.abc import Mapping

from engine.content.terms import State
from engine.rules.scenes.fighting import weapons
from engine.rules.state.character import WORST, Character
from engine.rules.state.world import World

# What it costs to be at each level of each state.
_HARM: dict[State, tuple[int, ...]] = {
    "hunger": (0, 5, 12, 24, 70),
    "illness": (0, 9, 22, 42, 100),
    "depression": (0, 4, 10, 22, 70),
    "wounds": (0, 10, 24, 45, 100),
    "fatigue": (0, 2, 5, 8, 14),
}
# The days of hunger that each food keeps off.
MEALS = {"vegetable": 1, "raw_food": 2, "canned_food": 3}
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
_WEAPONS = {"knife": 14.0, "axe": 24.0, "pistol": 12.0, "rifle": 14.0, "shotgun": 18.0}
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
        self.stock = dict(view.shelter.stock)
        self._people, self._days = view.household, days_left(view)
        self._mouths = max(1, len(self._people))
        self._hunger = sum(who.states["hunger"] for who in self._people) / self._mouths
        self._collecting = "rain_collector" in view.shelter.fittings
        self.content = view.content
        self._wanted = view.content.goals[view.aim.card].need.has if view.aim and not view.aim.handed else {}
        self._known: dict[tuple[str, int], float] = {}

    def of(self, item: str, extra: int = 0) -> float:
        """The worth of one more, when `extra` have already been added to the stock or taken from it."""
        if (worth := self._known.get((item, extra))) is None:
            held = max(0, self.stock.get(item, 0) + extra)
            resale = _RESALE * (self.content.items[item].value or 0) * 0.9**held
            goal = _FOR_THE_GOAL if held < self._wanted.get(item, 0) else 0
            worth = self._known[item, extra] = max(resale, self._use(item, held, extra)) + goal
        return worth

    def gained(self, items: Mapping[str, int]) -> float:
        return sum(self.of(item, nth) for item, count in items.items() for nth in range(count))

    def lost(self, items: Mapping[str, int]) -> float:
        return sum(self.of(item, -nth - 1) for item, count in items.items() for nth in range(count))

    def spare(self, cure: str) -> int:
        """How many are left once everybody's present ailments have been treated."""
        ailing = sum(who.states[ailment] for who in self._people for ailment in _CURES[cure][1])
        return self.stock.get(cure, 0) - ailing

    def _use(self, item: str, held: int, extra: int) -> float:
        if item in MEALS:
            days = (meals_in(self.stock) + extra * MEALS[item]) / self._mouths + 2 - self._hunger
            return MEALS[item] * (1.5 if days > self._days + 1 else max(3.0, 8 - 1.2 * days))
        if item == "water":
            spare = held + 2 * self._collecting - self._mouths
            return 8.0 if spare < 0 else 4.5 if spare < 2 else 2.0
        if item in _CURES:
            spare = self.spare(item) + held - self.stock.get(item, 0)
            return _CURES[item][0] * (1.5 if spare < 0 else 0.8**spare)
        if item in _WEAPONS:
            armed = extra + sum(self.stock.get(blade, 0) for blade in weapons.BLADES)
            return _WEAPONS[item] * 0.6 ** max(0, armed)
        first, keeps = _USES.get(item, (0.5, 0.8))
        return first * keeps**held

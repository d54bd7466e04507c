"""How the house is doing, as the dealer sees it. Nothing secret counts, so a card gives nothing away."""

from engine.content.terms import Fortune, State, Trouble
from engine.rules.household.shares import FEEDS
from engine.rules.state.character import Character
from engine.rules.state.world import USUAL, World

# The level a head, beyond what the stock can mend, from which a state is a trouble of the whole house.
_AILING: dict[Trouble, tuple[State, float]] = {
    "wounds": ("wounds", 1),
    "illness": ("illness", 1),
    "hunger": ("hunger", 1.5),
    "despair": ("depression", 1.5),
    "exhaustion": ("fatigue", 2),
}
_BITING_COLD = 3
# A trouble of this many times its threshold sinks a house by itself, unless a night or a fire mends it.
_GRAVE, _PASSING = 1.6, ("exhaustion", "cold")
# Day actions a head. Every house slows down as the siege goes on, so it takes fewer to sink one later.
_MANY_ACTIONS, _FEW_ACTIONS, _FEW_ACTIONS_LATER, _HARDLY_ANY_ACTIONS = 1.5, 0.75, 0.5, 0.25
_EARLY_DAYS = 4
# The points from which careful play wins no more often than the worst last throw, by the nights left.
_PAST_HOPE, _PAST_HOPE_FAR_OFF = {2: 8, 3: 5}, 4
_A_STORY_POINT = 2


def troubles(world: World) -> dict[Trouble, float]:
    """The worst first, each as a multiple of the level at which it becomes one."""
    people, stock = world.household, world.shelter.stock
    if not people:
        return {}
    mended: dict[State, int] = {
        "wounds": stock.get("bandage", 0),
        "illness": stock.get("medicine", 0),
        "hunger": -sum(by * stock.get(food, 0) for food, by in FEEDS.items()),
    }
    levels = {
        trouble: (sum(who.states[state] for who in people) - mended.get(state, 0)) / len(people) / threshold
        for trouble, (state, threshold) in _AILING.items()
    }
    dry = "water" not in stock and "rain_collector" not in world.shelter.fittings
    bare = not any(world.content.group_of(item) in ("food", "medicine") for item in stock)
    levels["cold"] = (world.shelter.cold - len(world.shelter.boarded)) / _BITING_COLD
    levels["thirst"] = dry * (1 + max(0, levels["hunger"], levels["despair"]) / 2)
    levels["want"] = bare * (1 + max(0, levels["hunger"]) / 2)
    return {
        name: levels[name] for name in sorted(levels, key=lambda name: -levels[name]) if levels[name] >= 1
    }


def of(world: World) -> Fortune:
    people, ills = world.household, troubles(world)
    actions = sum(who.action_cap for who in people) / max(1, len(people))
    if actions <= _FEW_ACTIONS and _past_hope(world, actions):
        return "lost"
    few = _FEW_ACTIONS if world.day <= _EARLY_DAYS else _FEW_ACTIONS_LATER
    if actions <= few or any(level >= _GRAVE for trouble, level in ills.items() if trouble not in _PASSING):
        return "sinking"
    whole = world.survivors == len(world.founders)
    thrives = whole and not ills and actions >= _MANY_ACTIONS and world.day >= _EARLY_DAYS
    return "thriving" if thrives else "holding"


def _past_hope(world: World, actions: float) -> bool:
    """Never on the last day, which ends the campaign anyway. A secret length counts as the usual one."""
    nights = (USUAL if world.setup.secret else world.setup.days) - world.nights
    fittest = min((_burden(who) for who in world.founders if who.alive), default=0)
    signs = ("cold" in troubles(world), world.survivors < len(world.founders), actions <= _HARDLY_ANY_ACTIONS)
    return nights > 1 and fittest + sum(signs) >= _PAST_HOPE.get(nights, _PAST_HOPE_FAR_OFF)


def _burden(who: Character) -> int:
    states = who.states
    slow = max(0, states["hunger"] - 1) + max(0, states["depression"] - 1)
    return states["wounds"] + states["illness"] + slow - _A_STORY_POINT * who.story_points

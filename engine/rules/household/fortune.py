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
# A trouble of this many times its threshold sinks a house by itself.
_GRAVE = 1.6
# Day actions a head: the most that a sinking house has, by chapter, and the least that a thriving one has.
_FEW_ACTIONS, _MANY_ACTIONS = (1, 0.75, 0.75), 1.5
_THRIVES_FROM_DAY = 4
# A founder is past hope when the burden, with a point for each night still to come, is this much.
_PAST_HOPE, _A_STORY_POINT = 8, 2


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
    levels["thirst"] = dry * (1 + min(1, max(0, levels["hunger"], levels["despair"])) * 0.6)
    levels["want"] = bare * (1 + min(1, max(0, levels["hunger"])) * 0.7)
    return {
        name: levels[name] for name in sorted(levels, key=lambda name: -levels[name]) if levels[name] >= 1
    }


def of(world: World) -> Fortune:
    people, ills = world.household, troubles(world)
    actions = sum(who.action_cap for who in people) / max(1, len(people))
    if actions <= _FEW_ACTIONS[world.chapter - 1]:
        return "lost" if _past_hope(world) else "sinking"
    # A fire mends the cold in one action, so it sinks nobody who can still work.
    if any(level >= _GRAVE for trouble, level in ills.items() if trouble != "cold"):
        return "sinking"
    whole = world.survivors == len(world.founders)
    thrives = whole and not ills and actions >= _MANY_ACTIONS and world.day >= _THRIVES_FROM_DAY
    return "thriving" if thrives else "holding"


def _past_hope(world: World) -> bool:
    """A secret length counts as the usual one."""
    nights = (USUAL if world.setup.secret else world.setup.days) - world.nights
    fittest = min((_burden(who) for who in world.founders if who.alive), default=0)
    return nights > 1 and fittest + min(nights, 4) >= _PAST_HOPE


def _burden(who: Character) -> int:
    states = who.states
    slow = max(0, states["hunger"] - 1) + max(0, states["depression"] - 1)
    return states["wounds"] + states["illness"] + slow - _A_STORY_POINT * who.story_points

"""What each character is about to do in the open phase, and what in that could kill."""

from collections import Counter
from collections.abc import Iterator

from engine.content.terms import State
from engine.rules.household import shares
from engine.rules.phases import bedside, evening, roster
from engine.rules.scenes import raid
from engine.rules.state import goods
from engine.rules.state.character import WORST, Character
from engine.rules.state.world import ROUNDS, World
from locales import Html, html, plain
from tgbot.text import words
from tgbot.views.common import tasks
from tgbot.views.common.viewer import Viewer


def doing(viewer: Viewer, ahead: bool = True) -> dict[int, str]:
    """Without `ahead`, a day's plan stops at the open round."""
    world = viewer.world
    if world.stage == "day":
        return _day(world, ROUNDS if ahead else world.round)
    return {"evening": _evening, "night": _night, "dawn": _dawn}[world.stage](world)


def _day(world: World, last: int) -> dict[int, str]:
    """A proposed chore stands in brackets; an order that may fall through has a question mark."""
    steps: dict[int, list[str]] = {who.id: [] for who in world.household}
    for round_, granted in enumerate(roster.forecast(world, last), world.round):
        for who in world.household:
            if order := roster.order_of(who, round_):
                doubt = "❓" if who.id in granted.refused or not granted.shift_of(who) else ""
                steps[who.id].append(tasks.title(world.shelter, order) + doubt)
            elif shift := granted.shift_of(who):
                steps[who.id].append(f"({tasks.title(world.shelter, shift.task).lower()})")
    return {who.id: " → ".join(steps[who.id]) or _idle(who) for who in world.household}


def _idle(who: Character) -> str:
    if who.plan.bedside:
        return plain(f"bedside-{who.plan.bedside}")
    return plain("plan-asleep" if who.asleep else "plan-bedridden" if bedside.bedridden(who) else "plan-done")


def _duty(role: str, weapon: str) -> str:
    return plain(f"role-{role}") + (f" {words.icon(weapon)}" if weapon else "")


def _evening(world: World) -> dict[int, str]:
    duties, given = evening.roles(world), shares.proposal(world)
    held = evening.arms(world, duties)
    return {
        who.id: words.DOT.join(
            [
                _duty(duties[who.id], held.get(who.id, "")) if who.id in duties else plain("plan-errand"),
                ration(given[who.id, "water"], given[who.id, "food"]),
            ]
        )
        for who in world.household
    }


def ration(water: str, food: str) -> str:
    served = " ".join(words.icon(item) for item in (water, food) if item != shares.NONE)
    lack = plain("plan-lack", water=int(water != shares.NONE), food=int(food != shares.NONE))
    return ", ".join(filter(None, (served, lack)))


def _night(world: World) -> dict[int, str]:
    return {who.id: _duty(who.role, who.weapon) for who in world.household if who.role}


def _dawn(world: World) -> dict[int, str]:
    given = shares.proposal(world)

    def care(who: Character, need: str) -> str:
        item = given[who.id, need]
        if item == shares.NONE:
            return "" if need == "drink" else plain(f"plan-untreated-{need}")
        return f"{words.icon(item)} {plain(f'item-{item}').lower()}"

    return {
        who.id: words.DOT.join(filter(None, (care(who, need) for need in shares.needs_of(world, who))))
        for who in world.household
    }


def warnings(viewer: Viewer) -> Html:
    return words.join(_warnings(viewer))


def _warnings(viewer: Viewer) -> Iterator[Html]:
    world = viewer.world
    given = shares.proposal(world)
    perils: dict[str, list[int]] = {}
    for who in world.household:
        if peril := _peril(world, who, given):
            perils.setdefault(peril, []).append(who.id)
    for peril, threatened in perils.items():
        yield html(f"warning-{peril}", names=viewer.listed(threatened), n=len(threatened))
    if world.stage == "evening":
        yield from _night_warnings(world, given)
    if world.stage == "night" and any(raid.threat(world)) and not raid.guards(world):
        yield html("warning-unguarded")


def _night_warnings(world: World, given: shares.Shares) -> Iterator[Html]:
    duties = evening.roles(world).values()
    if "guard" not in duties:
        yield html("warning-no-guard")
    left = goods.without(world.shelter.stock, Counter(given.values()))
    water, food = (int(any(item in left for item in shares.NEEDS[need])) for need in ("water", "food"))
    if "sortie" not in duties and not (water and food) and world.day < world.setup.days:
        yield html("warning-no-sortie", water=water, food=food)


def _peril(world: World, who: Character, given: shares.Shares) -> str:
    def unstocked(need: State) -> bool:
        relief = shares.NEEDS["food" if need == "hunger" else need]
        return who.states[need] >= WORST - 1 and not any(item in world.shelter.stock for item in relief)

    if world.stage == "dawn":
        untreated = (need for (one, need), item in given.items() if one == who.id and item == shares.NONE)
        return "untreated" if any(shares.life_saving(who, need) for need in untreated) else ""
    if world.stage == "evening":
        hunger, fed = who.states["hunger"], shares.FEEDS[given[who.id, "food"]]
        if hunger + fed >= WORST:
            return "spared" if who.story_points else "starves"
        parched = min(WORST, hunger + 1) + fed >= WORST or who.states["depression"] >= WORST - 1
        if parched and given[who.id, "water"] == shares.NONE:
            return "thirst"
    if world.stage == "day" and unstocked("hunger"):
        return "no-food"
    return "no-medicine" if world.stage != "night" and (unstocked("wounds") or unstocked("illness")) else ""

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
from locales import Html
from tgbot.text import words
from tgbot.text.texts import Texts
from tgbot.views.boards import watch
from tgbot.views.common import tasks
from tgbot.views.common.viewer import Viewer


def doing(viewer: Viewer, ahead: bool = True) -> dict[int, str]:
    """Without `ahead`, a day's plan stops at the open round."""
    world = viewer.world
    if world.stage == "day":
        return _day(viewer.texts, world, ROUNDS if ahead else world.round)
    if world.stage == "dawn":
        return _dawn(viewer.texts, world)
    return _evening(viewer) if world.stage == "evening" else _night(viewer)


def _day(texts: Texts, world: World, last: int) -> dict[int, str]:
    """A proposed chore stands in brackets; an order that may fall through has a question mark."""
    steps: dict[int, list[str]] = {who.id: [] for who in world.household}
    for round_, granted in enumerate(roster.forecast(world, last), world.round):
        for who in world.household:
            if order := roster.order_of(who, round_):
                doubt = "❓" if who.id in granted.refused or not granted.shift_of(who) else ""
                steps[who.id].append(tasks.title(texts, world.shelter, order) + doubt)
            elif shift := granted.shift_of(who):
                steps[who.id].append(f"({tasks.title(texts, world.shelter, shift.task).lower()})")
    return {who.id: " → ".join(steps[who.id]) or _idle(texts, who) for who in world.household}


def _idle(texts: Texts, who: Character) -> str:
    if who.plan.bedside:
        return texts.plain(f"bedside-{who.plan.bedside}")
    return texts.plain(
        "plan-asleep" if who.asleep else "plan-bedridden" if bedside.bedridden(who) else "plan-done"
    )


def _evening(viewer: Viewer) -> dict[int, str]:
    texts, world = viewer.texts, viewer.world
    roles, given = evening.roles(world), shares.proposal(world)
    duties = watch.duties(viewer, roles, evening.arms(world, roles))
    return {
        who.id: words.DOT.join(
            [
                duties.get(who.id) or texts.plain("plan-errand"),
                ration(texts, given[who.id, "water"], given[who.id, "food"]),
            ]
        )
        for who in world.household
    }


def ration(texts: Texts, water: str, food: str) -> str:
    served = " ".join(words.icon(texts, item) for item in (water, food) if item != shares.NONE)
    lack = texts.plain("plan-lack", water=int(water != shares.NONE), food=int(food != shares.NONE))
    return ", ".join(filter(None, (served, lack)))


def _night(viewer: Viewer) -> dict[int, str]:
    people = viewer.world.household
    roles = {who.id: who.role for who in people if who.role}
    return watch.duties(viewer, roles, {who.id: who.weapon for who in people})


def _dawn(texts: Texts, world: World) -> dict[int, str]:
    given = shares.proposal(world)

    def care(who: Character, need: str) -> str:
        item = given[who.id, need]
        if item == shares.NONE:
            return "" if need == "drink" else texts.plain(f"plan-untreated-{need}")
        return f"{words.icon(texts, item)} {texts.plain(f'item-{item}').lower()}"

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
        yield viewer.texts.html(f"warning-{peril}", names=viewer.listed(threatened), n=len(threatened))
    if world.stage == "evening":
        yield from _night_warnings(viewer.texts, world, given)
    if world.stage == "night" and any(raid.threat(world)) and not raid.guards(world):
        yield viewer.texts.html("warning-unguarded")


def _night_warnings(texts: Texts, world: World, given: shares.Shares) -> Iterator[Html]:
    duties = evening.roles(world).values()
    if "guard" not in duties:
        yield texts.html("warning-no-guard")
    left = goods.without(world.shelter.stock, Counter(given.values()))
    water, food = (int(any(item in left for item in shares.NEEDS[need])) for need in ("water", "food"))
    if "sortie" not in duties and not (water and food) and world.day < world.setup.days:
        yield texts.html("warning-no-sortie", water=water, food=food)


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

"""What each character is about to do in the open phase."""

from engine.rules.household import shares
from engine.rules.phases import bedside, evening, roster
from engine.rules.state.character import Character
from engine.rules.state.world import ROUNDS
from tgbot.text import words
from tgbot.text.texts import Texts
from tgbot.views.boards import watch
from tgbot.views.common import tasks
from tgbot.views.common.viewer import Viewer


def doing(viewer: Viewer, ahead: bool = True) -> dict[int, str]:
    """Without `ahead`, a day's plan stops at the open round."""
    world = viewer.world
    if world.stage == "day":
        return {who.id: day_of(viewer, who, ROUNDS if ahead else world.round) for who in world.household}
    if world.stage == "dawn":
        return _dawn(viewer)
    return _evening(viewer) if world.stage == "evening" else _night(viewer)


def day_of(viewer: Viewer, who: Character, last: int = ROUNDS) -> str:
    """A proposed chore stands in brackets; an order that may fall through has a question mark."""
    texts, world, plan, steps = viewer.texts, viewer.world, viewer.rules.day_plan, []
    for round_ in range(world.round, last + 1):
        if order := roster.order_of(who, round_):
            doubt = "❓" if plan.in_doubt(who, round_) else ""
            steps.append(tasks.title(texts, world.shelter, order) + doubt)
        elif shift := plan.granted(round_).shift_of(who):
            steps.append(f"({tasks.title(texts, world.shelter, shift.task).lower()})")
    return " → ".join(steps) or _idle(texts, who)


def _idle(texts: Texts, who: Character) -> str:
    if who.plan.bedside:
        return texts.plain(f"bedside-{who.plan.bedside}")
    return texts.plain(
        "plan-asleep" if who.asleep else "plan-bedridden" if bedside.bedridden(who) else "plan-done"
    )


def _evening(viewer: Viewer) -> dict[int, str]:
    texts, world = viewer.texts, viewer.world
    roles, given = viewer.rules.roles, viewer.rules.proposal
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


def _dawn(viewer: Viewer) -> dict[int, str]:
    texts, world, given = viewer.texts, viewer.world, viewer.rules.proposal

    def care(who: Character, need: str) -> str:
        item = given[who.id, need]
        if item == shares.NONE:
            return "" if need == "drink" else texts.plain(f"plan-untreated-{need}")
        return f"{words.icon(texts, item)} {texts.plain(f'item-{item}').lower()}"

    return {
        who.id: words.DOT.join(filter(None, (care(who, need) for need in shares.needs_of(world, who))))
        for who in world.household
    }

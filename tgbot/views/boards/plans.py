"""What each character is about to do in the open phase."""

from collections.abc import Iterator

from engine.rules.advice import perks
from engine.rules.advice.dawn import drinks
from engine.rules.advice.day import ALL_DAY
from engine.rules.advice.evening import duties as advised_duties
from engine.rules.household import shares
from engine.rules.phases import bedside, evening, roster
from engine.rules.state.advice import Tip
from engine.rules.state.character import Character
from engine.rules.state.site import Site
from engine.rules.state.world import ROUNDS
from tgbot.text import words
from tgbot.text.texts import Texts
from tgbot.views.boards import watch
from tgbot.views.common import tasks, tips
from tgbot.views.common.viewer import Viewer


def doing(viewer: Viewer, ahead: bool = True) -> dict[int, str]:
    """Without `ahead`, a day's plan stops at the open round, or at the last advice that spends anything."""
    world = viewer.world
    if world.stage == "day":
        return {who.id: day_of(viewer, who) if ahead else _briefly(viewer, who) for who in world.household}
    if world.stage == "dawn":
        return _dawn(viewer)
    return _evening(viewer) if world.stage == "evening" else _night(viewer)


def _briefly(viewer: Viewer, who: Character) -> str:
    spending = (round_ for round_, tip in tips.of_the_day(viewer, who).items() if tips.spends(tip))
    return day_of(viewer, who, max(spending, default=viewer.world.round), reasons=1)


def day_of(viewer: Viewer, who: Character, last: int = ROUNDS, reasons: int = ROUNDS) -> str:
    """Advice has its mark, a chore stands in brackets, and a doubtful order has a question mark.

    So many `reasons` are given at most: none twice, and none for routine work but the first of a full plan.
    """
    texts, world, plan, steps = viewer.texts, viewer.world, viewer.rules.day_plan, list[str]()
    advised, given = tips.of_the_day(viewer, who), list[str]()
    for round_ in (ALL_DAY, *range(world.round, min(last, roster.last_round(who)) + 1)):
        if tip := advised.get(round_):
            title, why = tips.title(viewer, round_, tip), tips.why(texts, tip)
            obvious = tip.why in tips.ROUTINE and (bool(steps) or reasons < ROUNDS)
            if not obvious and why not in given and len(given) < reasons:
                title = texts.plain("tip-step", task=title, why=why)
                given.append(why)
            steps.append(tips.marked(title, round_ - 1 not in advised))
        elif order := roster.order_of(who, round_):
            doubt = "❓" if plan.in_doubt(who, round_) else ""
            steps.append(tasks.title(texts, world.shelter, order) + doubt)
        elif round_ != ALL_DAY and (shift := plan.granted(round_).shift_of(who)):
            steps.append(f"({tasks.title(texts, world.shelter, shift.task).lower()})")
    if ALL_DAY in advised:
        return words.DOT.join([_idle(texts, who), *steps])
    return " → ".join(steps) or _idle(texts, who)


def _idle(texts: Texts, who: Character) -> str:
    if who.plan.bedside:
        return texts.plain(f"bedside-{who.plan.bedside}")
    if bedside.bedridden(who):
        # A day's actions are counted in the morning, and a cure after that brings none back.
        return texts.plain("plan-recovering" if who.action_cap else "plan-bedridden")
    return texts.plain("plan-asleep" if who.asleep else "plan-done")


def _evening(viewer: Viewer) -> dict[int, str]:
    texts, world = viewer.texts, viewer.world
    roles, given = viewer.rules.roles, viewer.rules.proposal
    duties, advised = watch.duties(viewer, roles, evening.arms(world, roles)), advised_duties(world)
    return {
        who.id: words.DOT.join(
            [
                duties.get(who.id) or texts.plain("plan-errand"),
                ration(texts, given[who.id, "water"], given[who.id, "food"]),
                *_evening_tips(viewer, who, advised.get(who.id)),
            ]
        )
        for who in world.household
    }


def _evening_tips(viewer: Viewer, who: Character, duty: Tip | None) -> Iterator[str]:
    if duty:
        yield tips.marked(viewer.texts.plain("tip-duty", role=duty.what, why=duty.why))
    seat = viewer.world.seat(viewer.world.runner(who))
    if who.perks and seat and seat.presence == "here" and perks.ripe(Site(viewer.world), who):
        yield tips.marked(viewer.texts.plain("tip-perk"))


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
    drinkers = drinks(world)

    def care(who: Character, need: str) -> str:
        item = given[who.id, need]
        if item == shares.NONE and need == "drink":
            return tips.marked(texts.plain("tip-drink")) if who.id in drinkers else ""
        if item == shares.NONE:
            return texts.plain(f"plan-untreated-{need}")
        key = f"shares-herbs-{need}" if item == "herbal_medicine" else f"item-{item}"
        return f"{words.icon(texts, item)} {texts.plain(key).lower()}"

    return {
        who.id: words.DOT.join(filter(None, (care(who, need) for need in shares.needs_of(world, who))))
        for who in world.household
    }

"""The advice in words."""

from engine.rules.advice import day
from engine.rules.phases.work.job import Task
from engine.rules.state.advice import Tip, Why
from engine.rules.state.character import Character
from locales import Html
from tgbot.text import words
from tgbot.text.texts import Texts
from tgbot.views.common import tasks
from tgbot.views.common.viewer import Viewer

MARK = "💡"
# Work that is advised for want of anything more pressing.
ROUTINE = (Why.FINDS, Why.MATERIALS)


def marked(label: str, advised: bool = True) -> str:
    return f"{MARK} {label}" if advised else label


def why(texts: Texts, tip: Tip) -> str:
    if tip.towards:
        return texts.plain("why-towards", what=texts.plain(f"fitting-{tip.towards}.object"))
    return texts.plain(f"why-{tip.why}")


def of_the_day(viewer: Viewer, who: Character) -> dict[int, Tip]:
    """By round, what the character's player has not taken or overruled yet."""
    tips = viewer.rules.advice.tips.get(who.id)
    return {round_: tips[round_] for round_ in day.open_rounds(viewer.world, who)} if tips else {}


def title(viewer: Viewer, round_: int, tip: Tip) -> str:
    if round_ == day.ALL_DAY:
        return viewer.texts.plain(f"bedside-{tip.what}")
    return tasks.title_of(viewer.texts, viewer.world.shelter, tip.what)


def spends(tip: Tip) -> bool:
    return tip.what.startswith(("build", "use"))


def in_full(viewer: Viewer, who: Character) -> Html:
    """For the player's own screen: each step with its reason, and what silence would mean instead."""
    texts, world = viewer.texts, viewer.world
    tips = {round_: tip for round_, tip in of_the_day(viewer, who).items() if round_ != day.ALL_DAY}
    if not tips:
        return Html("")
    shift = viewer.rules.day_plan.granted(min(tips)).shift_of(who)
    chore = tasks.title(texts, world.shelter, shift.task if shift else Task("rest")).lower()
    steps = (
        texts.html("me-tip", n=round_, task=title(viewer, round_, tip), why=why(texts, tip))
        for round_, tip in tips.items()
    )
    return words.join([*steps, texts.html("me-tip-terms", chore=chore)])

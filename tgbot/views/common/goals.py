"""The chapter's goal in words: how it stands, what it brings and what failing it costs."""

from collections.abc import Iterator

from engine.content.terms import Effects, States
from engine.rules.phases import goals
from engine.rules.state.world import Aim
from locales import Html
from tgbot.text import words
from tgbot.text.texts import Texts
from tgbot.views.common import tasks
from tgbot.views.common.viewer import Viewer


def line(viewer: Viewer, aim: Aim) -> Html:
    world = viewer.world
    return viewer.texts.html(
        "goal-line",
        task=" ".join([viewer.texts.cards.plain(f"{aim.card}.task"), *_progress(viewer, aim)]),
        standing=goals.outlook(world, aim),
        handed=int(aim.handed),
        day=aim.last_day,
        now=int(world.day > aim.last_day),
    )


def _progress(viewer: Viewer, aim: Aim) -> Iterator[str]:
    """Of what is begun and not finished."""
    asked = viewer.world.content.goals[aim.card].need.tally
    for deed, done in goals.counted(viewer.world, aim).items():
        if 0 < done < asked[deed]:
            yield viewer.texts.plain("goal-progress", deed=deed, done=done, asked=asked[deed])


def stakes(viewer: Viewer, card: str) -> Html:
    """What is handed over is in the goal's task, so the reward leaves it out."""
    goal, texts = viewer.world.content.goals[card], viewer.texts
    reward, price = (
        ", ".join(filter(None, _effects(viewer, do))) or texts.plain("goal-effect.nothing")
        for do in (goals.reward(goal, handed=True), goal.price)
    )
    return texts.html("goal-stakes", reward=reward, price=price)


def _effects(viewer: Viewer, do: Effects) -> Iterator[str]:
    texts = viewer.texts
    yield from (f"{words.item_label(texts, item)} {words.signed(-n)}" for item, n in do.lose.items())
    yield from (tasks.amount(texts, gain) for gain in goals.gains(viewer.world, do.gain))
    yield from (words.begun(texts, fitting) for fitting in do.start)
    people = {"actor": do.actor, "everyone": do.everyone, "someone": do.someone, "neediest": do.neediest}
    for whom, states in people.items():
        yield texts.plain(f"goal-effect.{whom}", what=_states(texts, states)) if states else ""
    numbers = {"cold": do.cold, "boards": do.boards}
    if do.raid:
        numbers |= {"raid-theft": do.raid.theft, "raid-wounds": do.raid.wounds}
    yield from (f"{texts.plain(f'change-{what}')} {words.signed(by)}" for what, by in numbers.items() if by)
    for name in ("steal", "empathy", "fire_trait", "perk", "recruit", "trade"):
        yield texts.plain(f"goal-effect.{name}", n=do.steal) if getattr(do, name) else ""


def _states(texts: Texts, states: States) -> str:
    changes = (f"{words.state_label(texts, state)} {words.signed(by)}" for state, by in states.items())
    return words.listing(texts, map(words.unbroken, changes))

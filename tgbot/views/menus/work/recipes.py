"""What to make on a fitting, and how much of it."""

from bisect import bisect_left
from functools import partial

from engine.rules.phases.work import JOBS, crafting
from engine.rules.phases.work.job import Task
from locales import Html
from tgbot.buttons import Page
from tgbot.screen import InlineButton, Screen
from tgbot.text import words
from tgbot.views.common import tasks
from tgbot.views.common.refusals import aside
from tgbot.views.common.viewer import Row, rows, ticked
from tgbot.views.menus.work.bench import Bench, at_bench

_RECIPES_ON_A_PAGE = 8
_MOST_UNITS, _FEW_TAPS = 999, 2


@at_bench
def craft(bench: Bench) -> Screen:
    shelter, recipes = bench.shelter, bench.viewer.world.content.recipes
    offered = list(JOBS["use"].tasks(shelter, bench.who))
    fittings = list(dict.fromkeys(recipes[task.target].fitting for task in offered))
    if bench.tap.what in fittings:
        offered = [task for task in offered if recipes[task.target].fitting == bench.tap.what]
    elif len(offered) > _RECIPES_ON_A_PAGE:
        tabs = [bench.page(words.fitting_button(bench.texts, name), Page.CRAFT, name) for name in fittings]
        return bench.show([bench.texts.html("work-which-fitting")], rows(tabs))

    def button(task: Task) -> InlineButton:
        label = tasks.title(bench.texts, shelter, task)
        adjustable = recipes[task.target].many or crafting.mixed(shelter, recipes[task.target], 1)
        return bench.page(f"{label}…", Page.RECIPE, task.code) if adjustable else bench.order(task, label)

    text = bench.sorted_out(offered, partial(bench.described, brief=True)) or bench.texts.html(
        "work-nothing-built"
    )
    return bench.show(
        [text], [[button(task)] for task in offered], Page.CRAFT if bench.tap.what else Page.PLAN
    )


@at_bench
def recipe(bench: Bench) -> Screen | None:
    """How many, and of which item. The draft lives in the buttons until it is ordered."""
    task, shelter = Task.parse(bench.tap.what), bench.shelter
    if (
        task is None
        or task.kind != "use"
        or not JOBS["use"].knows(shelter, bench.who, task._replace(variant=0))
    ):
        return None
    made = bench.viewer.world.content.recipes[task.target]

    def changed(units: int, variant: int) -> Task:
        units = max(1, min(units, _MOST_UNITS))
        return Task("use", task.target, units, max(0, min(variant, crafting.mixed(shelter, made, units))))

    draft = changed(task.units, task.variant)

    def to(label: str, units: int, variant: int) -> InlineButton:
        return bench.page(label, Page.RECIPE, changed(draft.units + units, draft.variant + variant).code)

    steppers: list[Row] = []
    limit = Html("")
    if made.many:
        # One more may take the other item, once the usual one has run out.
        spread = range(crafting.mixed(shelter, made, 1) + 1)
        larger = [changed(draft.units + 1, draft.variant + extra) for extra in spread]
        more = next((one for one in larger if not bench.refusal(one)), draft)
        if more == draft and not bench.refusal(draft) and (why := bench.refusal(larger[0])):
            limit = bench.texts.html("work-no-more", why=aside(why, bench.viewer))
        up = bench.page(
            bench.texts.plain("work-more.barred" if more == draft else "work-more"),
            Page.RECIPE,
            more.code,
        )
        steppers.append([to(bench.texts.plain("work-fewer"), -1, 0), up])
        most = draft.units if made.either else _largest(bench, draft)
        if most > draft.units + _FEW_TAPS:
            steppers.append([to(bench.texts.plain("work-most", n=most), most - draft.units, 0)])
    if made.either:
        usual, other = (
            f"{words.icon(bench.texts, i)} {bench.texts.plain(f'item-{i}.short')}"
            for i in (made.either.usual, made.either.other)
        )
        steppers.append([to(f"+ {usual}", 0, -1), to(f"+ {other}", 0, 1)])
    elif made.effect == "news":
        news = {
            crafting.NEWS_OF_EVENTS: bench.texts.plain("work-news.events"),
            crafting.NEWS_OF_RAID: bench.texts.plain("work-news.raid"),
        }
        steppers.append(
            [to(ticked(label, n == draft.variant), 0, n - draft.variant) for n, label in news.items()]
        )
    return bench.show(
        [bench.described(draft), limit],
        [*steppers, [bench.order(draft, bench.texts.plain("work-order"), "success")]],
        Page.CRAFT,
    )


def _largest(bench: Bench, draft: Task) -> int:
    more = range(draft.units + 1, _MOST_UNITS + 1)
    return draft.units + bisect_left(
        more, True, key=lambda units: bool(bench.refusal(draft._replace(units=units)))
    )

"""What to build and where, and what to study."""

from itertools import islice

from engine.rules.advice.projects import out_of_season, to_build
from engine.rules.household.cold import needless
from engine.rules.phases.work import JOBS, building
from engine.rules.phases.work.job import Task
from engine.rules.state.reasons import Reason
from locales import Html
from tgbot.buttons import Page
from tgbot.screen import InlineButton, Screen
from tgbot.text import words
from tgbot.views.common import tasks, tips
from tgbot.views.common.viewer import rows, ticked
from tgbot.views.menus.work.bench import Bench, at_bench

_LEADING = 3


def _price(bench: Bench, name: str) -> str:
    price = tasks.price(bench.texts, JOBS["build"].cost(bench.shelter, Task("build", name)))
    return bench.texts.plain("work-begun", price=price or "none") if name in bench.shelter.begun else price


@at_bench
def build(bench: Bench) -> Screen:
    """What matters now comes first, whether or not it can be afforded yet."""
    texts, tasks = bench.texts, JOBS["build"].tasks(bench.shelter, bench.who)
    known = [task for task in tasks if not needless(bench.viewer.world, task.target)]
    wanted = dict(islice(to_build(bench.viewer.world, bench.shelter).items(), _LEADING))
    first = [Task("build", name) for name in wanted]
    rest, useless = [task for task in known if task not in first], out_of_season(bench.viewer.world)
    rest.sort(key=lambda task: (task.target in useless, bench.refusal(task) is not None))

    def line(task: Task) -> Html:
        name = task.target
        about = f"{_price(bench, name)}: {texts.plain(f'fitting-{name}.about')}"
        return bench.line(task, texts.plain(f"fitting-{name}"), about)

    def leading(task: Task) -> Html:
        why = tips.why(texts, wanted[task.target]).capitalize()
        return texts.html("tip-build.line", why=why, line=line(task))

    buttons = [
        bench.order(task, words.fitting_button(texts, task.target))
        for task in (*first, *rest)
        if task in known
    ]
    refusals = [bench.refusal(task) for task in known]
    reasons = {refusal.reason for refusal in refusals if refusal}
    stuck = "work-no-room" if Reason.NO_ROOM in reasons else "work-nothing-affordable"
    parts = [
        words.join([texts.html("tip-build"), *map(leading, first)]) if first else "",
        words.join([texts.html(stuck) if all(refusals) else "", bench.sorted_out(rest, line)]),
    ]
    return bench.show(parts, rows([*buttons, bench.page(texts.plain("key-study"), Page.STUDY)]))


@at_bench
def place(bench: Bench) -> Screen | None:
    name, shelter = bench.tap.what, bench.shelter
    if name not in bench.viewer.world.content.fittings or bench.refusal(Task("build", name)):
        return None
    shift = bench.plan.granted(bench.round).shift_of(bench.who)
    # An order that names no place still has one, and it is ticked like a chosen one.
    implied = shift.cell if shift and shift.task == Task("build", name) else None
    cells = [
        bench.order(
            building.at_cell(shelter, name, cell),
            ticked(bench.texts.cards.plain(f"{shelter.house}-{cell}"), cell == implied),
        )
        for cell in bench.plan.cells(bench.who, name, bench.round)
    ]
    return bench.show(
        [bench.texts.html("work-where", what=bench.texts.plain(f"fitting-{name}"))], rows(cells)
    )


@at_bench
def study(bench: Bench) -> Screen:
    """Two ideas for one action: the first is kept in the button, and the second gives the order."""
    every = building.open_ideas(bench.shelter)
    useful = [idea for idea in every if not needless(bench.viewer.world, idea)]
    # A study takes two ideas while there are two.
    ideas = useful if len(useful) > 1 else every
    first = bench.tap.what if bench.tap.what in ideas else ""

    def button(idea: str) -> InlineButton:
        label = words.fitting_button(bench.texts, idea)
        if idea == first:
            return bench.page(ticked(label, True), Page.STUDY)
        if first or len(ideas) == 1:
            return bench.order(
                Task("study", "+".join(name for name in ideas if name in (first, idea))), label
            )
        return bench.page(label, Page.STUDY, idea)

    wanted, useless = to_build(bench.viewer.world, bench.shelter), out_of_season(bench.viewer.world)
    listed = sorted(ideas, key=lambda idea: (idea not in wanted, idea in useless))
    about = (
        bench.texts.html(
            "work-idea",
            title=bench.texts.plain(f"fitting-{i}"),
            price=_price(bench, i),
            about=bench.texts.plain(f"fitting-{i}.about"),
        )
        for i in listed
    )
    ask = bench.texts.html("work-study-ask", chosen=int(bool(first)), left=len(ideas))
    return bench.show(
        [words.join([ask, words.folded(about)])], rows([button(idea) for idea in listed]), Page.BUILD
    )

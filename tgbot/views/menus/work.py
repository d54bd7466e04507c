"""The day's menus: a plan for three rounds, building, research and the fittings' recipes."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from engine.rules.phases import day, roster
from engine.rules.phases.work import JOBS, building, crafting
from engine.rules.phases.work.job import Task
from engine.rules.state.character import Character
from engine.rules.state.moves import Move, Refusal
from engine.rules.state.verbs import VerbName
from engine.rules.state.world import Shelter
from locales import Html
from tgbot.buttons import Page, PageTap
from tgbot.screen import InlineButton, Screen, Style
from tgbot.text import words
from tgbot.text.texts import Texts
from tgbot.views.boards import keys, plans
from tgbot.views.common import tasks
from tgbot.views.common.refusals import aside
from tgbot.views.common.viewer import PageView, Row, Viewer, rows, ticked
from tgbot.views.menus.frame import back, during, menu

_RECIPES_ON_A_PAGE = 8


@dataclass(frozen=True)
class Bench:
    """One character's orders for one round, and the house as that round will find it."""

    viewer: Viewer
    tap: PageTap
    who: Character
    round: int

    @property
    def texts(self) -> Texts:
        return self.viewer.texts

    @cached_property
    def shelter(self) -> Shelter:
        return self.viewer.rules.prospect(self.round)

    def refusal(self, task: Task) -> Refusal | None:
        move = Move(VerbName.ORDER, task.code, self.round, self.who.id, sure=True)
        return self.viewer.rules.order_refusal(self.shelter, self.who, move)

    def line(self, task: Task, title: str, about: str) -> Html:
        why = aside(refusal, self.viewer) if (refusal := self.refusal(task)) else ""
        return self.texts.html("work-option", title=title, about=about, why=why, barred=int(bool(why)))

    def sorted_out(self, offered: Sequence[Task], line: Callable[[Task], Html]) -> Html:
        """What can be done stands in the open, and the rest is folded with its reasons."""
        unable = [task for task in offered if self.refusal(task)]
        return words.join([*(line(t) for t in offered if t not in unable), words.folded(map(line, unable))])

    def order(self, task: Task, label: str, style: Style = "primary") -> InlineButton:
        return keys.order(
            self.viewer, self.who, task, self.round, label, None if self.refusal(task) else style
        )

    def page(self, label: str, page: Page, what: str = "") -> InlineButton:
        return self.viewer.page(label, page, what, self.round, self.who.id)

    def show(self, parts: Iterable[str], own_keys: Iterable[Row], up: Page = Page.PLAN) -> Screen:
        viewer, who = self.viewer, self.who
        tabs = [
            viewer.page(
                ticked(viewer.texts.plain("work-round", n=n), n == self.round),
                self.tap.page,
                self.tap.what,
                n,
                who.id,
            )
            for n in day.rounds_left(viewer.world, who)
        ]
        heading = viewer.texts.html(
            "work-heading", n=self.round, plan=plans.doing(viewer)[who.id], **viewer.who(who.id)
        )
        stock = viewer.texts.html(
            "work-stock",
            items=words.tallied(viewer.texts, self.shelter.stock),
            later=int(self.round > viewer.world.round),
        )
        # Under a draft, a green button would be taken for its confirmation, and the draft would be lost.
        done = [] if self.tap.page in (Page.RECIPE, Page.STUDY) else [keys.ready(viewer)]
        footer = [back(viewer, who, up, n=self.round), *done]
        return menu(
            viewer, [words.join([heading, stock]), *parts], [tabs if len(tabs) > 1 else [], *own_keys, footer]
        )


def _at_bench(draw: Callable[[Bench], Screen | None]) -> PageView:
    @during("day")
    def page(viewer: Viewer, tap: PageTap, who: Character) -> Screen | None:
        left = day.rounds_left(viewer.world, who)
        return draw(Bench(viewer, tap, who, tap.n if tap.n in left else left[0])) if left else None

    return page


@_at_bench
def plan(bench: Bench) -> Screen:
    shelter, who = bench.shelter, bench.who
    plain_tasks = [
        task for task in day.tasks_for(shelter, who) if task.kind in ("clear", "cellar", "outside", "forage")
    ]
    about = (
        bench.line(
            task,
            tasks.title(bench.texts, shelter, task),
            tasks.terms(bench.texts, shelter, who, task),
        )
        for task in plain_tasks
    )
    extra = [keys.order(bench.viewer, who, Task("rest"), bench.round, bench.texts.plain("task-rest"))]
    if order := roster.order_of(who, bench.round):
        cancel = Move(VerbName.ORDER, roster.AS_PROPOSED, bench.round, who.id)
        extra.append(bench.viewer.move(bench.texts.plain("work-cancel"), cancel, "danger"))
        if (
            order.kind == "build"
            and not bench.refusal(order)
            and len(building.places_for(shelter, order.target)) > 1
        ):
            extra.append(bench.page(bench.texts.plain("work-elsewhere"), Page.PLACE, order.target))
    buttons = keys.task_buttons(bench.viewer, who, shelter, bench.round)
    return bench.show([words.folded(about)], rows([*buttons, *extra]), Page.ME)


@_at_bench
def build(bench: Bench) -> Screen:
    offered = list(JOBS["build"].tasks(bench.shelter, bench.who))
    offered.sort(key=lambda task: bench.refusal(task) is not None)

    def line(task: Task) -> Html:
        name = task.target
        price = tasks.price(bench.texts, bench.viewer.world.content.fittings[name].cost)
        about = f"{price}: {bench.texts.plain(f'fitting-{name}.about')}"
        return bench.line(task, bench.texts.plain(f"fitting-{name}"), about)

    buttons = [bench.order(task, words.fitting_button(bench.texts, task.target)) for task in offered]
    broke = not offered or bench.refusal(offered[0])
    parts = [
        words.join(
            [
                bench.texts.html("work-nothing-affordable") if broke else "",
                bench.sorted_out(offered, line),
            ]
        )
    ]
    return bench.show(parts, rows([*buttons, bench.page(bench.texts.plain("key-study"), Page.STUDY)]))


@_at_bench
def place(bench: Bench) -> Screen | None:
    name, shelter = bench.tap.what, bench.shelter
    if name not in bench.viewer.world.content.fittings or bench.refusal(Task("build", name)):
        return None
    order = roster.order_of(bench.who, bench.round)
    # An order that names no place still has one, and it is ticked like a chosen one.
    implied = building.place_of(shelter, order) if order and order == Task("build", name) else None
    cells = [
        bench.order(
            building.at_cell(shelter, name, cell),
            ticked(bench.texts.cards.plain(f"{shelter.house}-{cell}"), cell == implied),
        )
        for cell in building.places_for(shelter, name)
    ]
    return bench.show(
        [bench.texts.html("work-where", what=bench.texts.plain(f"fitting-{name}"))], rows(cells)
    )


@_at_bench
def study(bench: Bench) -> Screen:
    """Two ideas for one action: the first is kept in the button, and the second gives the order."""
    ideas, fittings = building.open_ideas(bench.shelter), bench.viewer.world.content.fittings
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

    about = (
        bench.texts.html(
            "work-idea",
            title=bench.texts.plain(f"fitting-{i}"),
            price=tasks.price(bench.texts, fittings[i].cost),
            about=bench.texts.plain(f"fitting-{i}.about"),
        )
        for i in ideas
    )
    ask = bench.texts.html("work-study-ask", chosen=int(bool(first)), left=len(ideas))
    return bench.show(
        [words.join([ask, words.folded(about)])], rows([button(idea) for idea in ideas]), Page.BUILD
    )


@_at_bench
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

    def line(task: Task) -> Html:
        return bench.line(
            task,
            tasks.title(bench.texts, shelter, task),
            tasks.terms(bench.texts, shelter, bench.who, task, brief=True),
        )

    text = bench.sorted_out(offered, line) or bench.texts.html("work-nothing-built")
    return bench.show(
        [text], [[button(task)] for task in offered], Page.CRAFT if bench.tap.what else Page.PLAN
    )


@_at_bench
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
        units = max(1, min(units, 999))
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
    text = bench.line(
        draft,
        tasks.title(bench.texts, shelter, draft),
        tasks.terms(bench.texts, shelter, bench.who, draft),
    )
    return bench.show(
        [text, limit],
        [*steppers, [bench.order(draft, bench.texts.plain("work-order"), "success")]],
        Page.CRAFT,
    )

"""What the day's menus share: one character, one round, and the house as that round will find it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from engine.rules.phases import day
from engine.rules.phases.day_plan import DayPlan
from engine.rules.phases.work.job import Task
from engine.rules.state.character import Character
from engine.rules.state.moves import Option, Refusal
from engine.rules.state.world import Shelter
from locales import Html
from tgbot.buttons import Page, PageTap
from tgbot.screen import InlineButton, Screen, Style
from tgbot.text import words
from tgbot.text.texts import Texts
from tgbot.views.boards import keys, plans
from tgbot.views.common import tasks
from tgbot.views.common.refusals import aside
from tgbot.views.common.viewer import PageView, Row, Viewer, ticked
from tgbot.views.menus.frame import back, during, menu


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

    @property
    def plan(self) -> DayPlan:
        return self.viewer.rules.day_plan

    @property
    def shelter(self) -> Shelter:
        return self.plan.hoped(self.round)

    def option(self, task: Task) -> Option:
        return self.plan.option(self.who, task, self.round)

    def refusal(self, task: Task) -> Refusal | None:
        return self.option(task).refusal

    def line(self, task: Task, title: str, about: str) -> Html:
        why = ""
        if refusal := self.refusal(task):
            why = aside(refusal, self.viewer)
        elif self.plan.needs_luck(self.who, task, self.round):
            why = self.texts.plain("work-needs-luck")
        return self.texts.html("work-option", title=title, about=about, why=why, barred=int(bool(why)))

    def described(self, task: Task, brief: bool = False) -> Html:
        terms = tasks.terms(self.texts, self.shelter, task, self.option(task).stakes, brief)
        return self.line(task, tasks.title(self.texts, self.shelter, task), terms)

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
            "work-heading", n=self.round, plan=plans.day_of(viewer, who), **viewer.who(who.id)
        )
        stock = viewer.texts.html(
            "work-stock",
            items=words.tallied(viewer.texts, self.plan.least(self.round).stock)
            or viewer.texts.plain("work-stock.empty"),
            later=int(self.round > viewer.world.round),
        )
        # Under a draft, a green button would be taken for its confirmation, and the draft would be lost.
        done = [] if self.tap.page in (Page.RECIPE, Page.STUDY) else [keys.ready(viewer)]
        footer = [back(viewer, who, up, n=self.round), *done]
        return menu(
            viewer, [words.join([heading, stock]), *parts], [tabs if len(tabs) > 1 else [], *own_keys, footer]
        )


def at_bench(draw: Callable[[Bench], Screen | None]) -> PageView:
    @during("day")
    def page(viewer: Viewer, tap: PageTap, who: Character) -> Screen | None:
        left = day.rounds_left(viewer.world, who)
        return draw(Bench(viewer, tap, who, tap.n if tap.n in left else left[0])) if left else None

    return page

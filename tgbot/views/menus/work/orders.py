"""The plan for three rounds, with the tasks that need no menu of their own."""

from engine.rules.phases import day, roster
from engine.rules.phases.work.job import Task
from engine.rules.state.moves import Move
from engine.rules.state.verbs import VerbName
from tgbot.buttons import Page
from tgbot.screen import Screen
from tgbot.text import words
from tgbot.views.boards import keys
from tgbot.views.common.viewer import rows
from tgbot.views.menus.work.bench import Bench, at_bench


@at_bench
def plan(bench: Bench) -> Screen:
    shelter, who = bench.shelter, bench.who
    plain_tasks = [
        task for task in day.tasks_for(shelter, who) if task.kind in ("clear", "cellar", "outside", "forage")
    ]
    extra = [keys.order(bench.viewer, who, Task("rest"), bench.round, bench.texts.plain("task-rest"))]
    if order := roster.order_of(who, bench.round):
        cancel = Move(VerbName.ORDER, roster.AS_PROPOSED, bench.round, who.id)
        extra.append(bench.viewer.move(bench.texts.plain("work-cancel"), cancel, "danger"))
        if (
            order.kind == "build"
            and not bench.refusal(order)
            and len(bench.plan.cells(who, order.target, bench.round)) > 1
        ):
            extra.append(bench.page(bench.texts.plain("work-elsewhere"), Page.PLACE, order.target))
    buttons = keys.task_buttons(bench.viewer, who, shelter, bench.round)
    return bench.show([words.folded(map(bench.described, plain_tasks))], rows([*buttons, *extra]), Page.ME)

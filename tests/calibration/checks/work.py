"""The day: each task's odds and yield, a later round's "at least", and the goal."""

import re

from engine.content.terms import Condition
from engine.rules.state.frames import Stack
from engine.rules.state.moves import Move
from tests.calibration.checks import reads
from tests.calibration.promises import always, between, chance
from tests.calibration.replay import Replay, Run, change
from tests.texts import CONTENT, RU
from tgbot.buttons import Page
from tgbot.text import words

_ITEMS = {words.unbroken(words.item_label(RU, item)): item for item in CONTENT.items}


def until_round(run, round_):
    run.close_until(lambda: run.world.stage != "day" or run.world.round >= round_)


def until(run, kind, **fields):
    run.close_until(lambda: run.first(kind, **fields))


def until_harvest(run, recipe):
    for who in run.world.characters:
        who.story_points = 9
    until(run, "harvest", recipe=recipe)


def until_verdict(run):
    until(run, "goal_judged")


def _ordered(shown, move):
    """The board's buttons are for anybody, so they are tapped by somebody with no skill."""
    run = Run(shown.known(), [])
    run.world.home = Stack()
    for who in run.world.household:
        player, order = shown.player or run.world.runner(who), move._replace(who=who.id)
        if move.who in (None, who.id) and player and run.allows(player, order):
            who.sheet.skill = who.sheet.skill if shown.player else ""
            run.play(player, order)
            return run.world, order
    return None, None


def _work(order, read):
    def happened(run):
        event = run.first("work", who=order.who, task=order.what, round=order.n)
        return event and read(event)

    return happened


def succeeded(event):
    return event.result in ("done", "found") if event.result else any(roll.good for roll in event.rolls)


def _offers(shown):
    """Each text that describes an order, and that order."""
    orders = [(one.label, one.move) for one in shown.buttons if one.move.verb == "order"]
    yield from ((label, move) for label, move in orders if "%" in label)
    for label, tap in shown.buttons:
        if getattr(tap, "page", None) == Page.RECIPE and shown.name == "craft":
            orders.append((label, Move("order", tap.what, tap.n, tap.who)))
    for line in shown.said("work-option"):
        title = line.arguments["title"]
        named = [move for label, move in orders if re.search(rf"{re.escape(title)}(…| ·.*| \d+%)?$", label)]
        for move in [orders[-1][1]] if shown.name == "recipe" else named[:1]:
            yield line.text, move


@reads(
    "cell-lock", "cell-lock.button", "task-chance", "task-range", "task-outside.about", "task-outside.button"
)
def tasks(shown):
    for text, move in _offers(shown):
        odds = shown.said("cell-lock", "cell-lock.button", "task-chance", within=text)
        street = shown.said("task-outside.about", "task-outside.button", within=text)
        ranges = shown.said("task-range", within=text)
        world, order = _ordered(shown, move) if odds or street or ranges else (None, None)
        if order is None:
            continue
        replay, about = Replay(world, until_round, order.n + 1), f"{shown.names[order.who]}: {text}"
        for phrase in odds:
            kind = phrase.key.removesuffix(".button")
            yield chance(kind, phrase.per_cents, replay, _work(order, succeeded), about)
        for phrase in street:
            yield from _street(shown, phrase, world, order, about)
        for phrase in ranges:
            yield from _yield(phrase, world, order, about)


def _street(shown, phrase, world, order, about):
    for who in world.household:
        who.plan.orders = {order.n: order.what} if who.id == order.who else {}
    replay = Replay(world, until_round, 4)
    shot = _work(order, lambda event: change([event], "wounds", order.who) > 0)
    yield chance("task-outside", phrase.per_cents, replay, shot, about)
    if shown.player and not any(level >= 4 for level in world.characters[order.who].states.values()):
        fatal = "☠" in phrase.text or "смерть" in phrase.text

        def as_told(run):
            return bool(run.first("gone", who=order.who)) == fatal if shot(run) else None

        yield always("death in the street", replay, as_told, about)


def _yield(phrase, world, order, about):
    kind, _, target = order.what.partition(".")
    if kind == "cellar":
        found = _work(order, lambda event: change([event], target))
        yield from between("task-range", *phrase.span, Replay(world, until_round, order.n + 1), found, about)
        return
    recipe = target.partition(".")[0]

    def harvest(run):
        event = run.first("work", who=order.who, task=order.what) and run.first("harvest", recipe=recipe)
        return event and event.count

    yield from between("a batch's range", *phrase.span, Replay(world, until_harvest, recipe), harvest, about)


@reads("bedside-talk.button")
def bedside(shown):
    for phrase in shown.said("bedside-talk.button"):
        move, run = (
            next(one.move for one in shown.buttons if phrase.text in one.label),
            Run(shown.known(), []),
        )
        run.play(shown.player, move)

        def comforted(run, who=move.who):
            event = run.first("bedside", who=who)
            return event and event.rolls[0].good

        yield chance(
            "bedside-talk", phrase.per_cents, Replay(run.world, until_round, 4), comforted, phrase.text
        )


def tally(text):
    return {_ITEMS[label]: int(n) for label, n in re.findall(rf"({'|'.join(_ITEMS)})\xa0(\d+)", text)}


@reads("work-stock")
def at_least(shown):
    """While the orders stand and nothing is given away."""
    for phrase in shown.said("work-stock"):
        world, floor = shown.known(), tally(phrase.text)
        world.home, round_ = Stack(), shown.said("work-heading")[0].arguments["n"]

        def held(run, floor=floor):
            stock = run.world.shelter.stock
            return all(stock.get(item, 0) >= n for item, n in floor.items())

        if round_ > world.round:
            yield always("work-stock", Replay(world, until_round, round_), held, f"round {round_}: {floor}")


def _won(run):
    verdict = run.first("goal_judged")
    return verdict and verdict.won


@reads("goal-line")
def tick(shown):
    for line in shown.said("goal-line"):
        if "✓" in line.text:
            yield always("a goal's ✓", Replay(shown.real(), until_verdict), _won, line.text)


@reads()
def reward(shown):
    """The goal is made one that cannot fail, and judged at once."""
    aim = shown.world.aim
    for line in shown.said("goal-stakes") if aim and shown.world.stage == "dawn" else ():
        content = shown.world.content
        goal = content.goals[aim.card]
        goals = content.goals | {aim.card: goal.model_copy(update={"need": Condition()})}
        world = shown.real()
        world.aim.last_day = 0
        replay = Replay(world, until_verdict, content=content.model_copy(update={"goals": goals}))
        for phrase in shown.said("task-range", within=line.arguments["reward"]):
            for item in goal.reward.gain:
                if phrase.text.endswith(words.count(RU, item, phrase.span[1])):

                    def gained(run, item=item):
                        changes = [one for event in run.all("goal_judged") for one in event.changes]
                        return sum(max(0, one.by) for one in changes if one.what == item) if changes else None

                    yield from between("a goal's reward", *phrase.span, replay, gained, line.text)

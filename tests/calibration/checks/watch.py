"""The guards' odds, their weapons, and what the raid may do under each of their orders."""

import re

from engine.rules.scenes.fighting.weapons import GUNS
from tests.calibration.checks import reads
from tests.calibration.checks.overnight import without_happenstance
from tests.calibration.promises import always, between, chance
from tests.calibration.replay import Replay, Run

_RANGES = [f"weapon-{name}.about" for name in ("fists", "knife", "axe", "pistol", "rifle", "shotgun")]


def through_the_night(run):
    run.close_until(lambda: run.world.stage == "sleep")


def _raided(world):
    """A guard's odds are for a night on which somebody comes, and on which all have lived through supper."""
    world.night.theft += 9
    for who in world.household:
        who.story_points = 2
    return Replay(without_happenstance(world), through_the_night)


def _hits(who):
    def happened(run):
        raid = run.first("raid_resolved")
        return (
            any(roll.good for roll in raid.rolls if roll.who == who) if raid and who in raid.guards else None
        )

    return happened


@reads("watch-odds")
def guards(shown):
    for odds in shown.said("watch-odds"):
        for place in re.finditer(rf"(?m)^(?!▫️).*?{re.escape(odds.text)}(?! попасть)", shown.text):
            who = shown.named(shown.text[: place.end()])[-1]
            yield chance("watch-odds", odds.per_cents, _raided(shown.known()), _hits(who), shown.names[who])


def _one_hit(run):
    raid = run.first("raid_resolved")
    single = raid and raid.outcome != "routed" and sum(bool(roll.good) for roll in raid.rolls) == 1
    return raid.hits if single else None


@reads("weapons-line", "weapons-one-round", *_RANGES)
def weapons(shown):
    for line in shown.said("weapons-line", "weapons-line.off"):
        move = next(one.move for one in shown.buttons if one.label.endswith(line.arguments["title"]))
        run, about = Run(shown.known(), []), f"{shown.names[move.who]}: {line.text}"
        if not run.allows(shown.player, move):
            continue
        run.play(shown.player, move)
        if line.per_cents:
            yield chance("weapons-line", line.per_cents, _raided(run.world), _hits(move.who), about)
        if line.span:
            for who in run.world.household:
                who.plan.role, who.states["fatigue"] = "guard" if who.id == move.who else "floor", 0
            run.world.shelter.stock["ammo"] = 2
            yield from between("a weapon's damage", *line.span, _raided(run.world), _one_hit, about)


def _stolen(run):
    """Each gun's rounds are the first things to leave the stock."""
    raid = run.first("raid_resolved")
    guns = {roll.who for roll in raid.rolls if roll.purpose in GUNS}
    return sum(one.kind == "item" for one in raid.changes) - len(guns)


def _wounds(run):
    return {one.who: one.by for one in run.first("raid_resolved").changes if one.what == "wounds"}


def _within(extent):
    stolen, wounds = ([int(n) for n in re.findall(r"\d+", part)] or [0] for part in extent.split(", "))
    return lambda run: (
        stolen[0] <= _stolen(run) <= stolen[-1] and max([0, *_wounds(run).values()]) <= wounds[0]
    )


@reads("watch-risk", "watch-extent", "question-watch")
def orders(shown):
    def fourth_wound(run):
        return any(shown.world.characters[who].states["wounds"] + n >= 4 for who, n in _wounds(run).items())

    for line in shown.said("watch-risk"):
        order = next(one.move.what for one in shown.buttons if line.arguments["label"] in one.label)
        run = Run(without_happenstance(shown.known()), [])
        run.world.home.prompt.answers.clear()
        # A guard whom nobody plays gives no answer.
        run.world.home.prompt.default = order
        for who in list(run.world.home.prompt.asked):
            run.answer(who, order, away=False)
        replay = Replay(run.world, through_the_night)
        outcomes = {"theft": _stolen, "wounds": _wounds, "a fourth wound": fourth_wound}
        for (what, happened), figure in zip(outcomes.items(), [*line.per_cents, 0], strict=False):
            yield chance("watch-risk", figure, replay, happened, f"{what} in «{line.text}»")
        extent = shown.text.partition(line.text)[2].splitlines()[1]
        yield always("watch-extent", replay, _within(extent), f"«{extent}» under {order}")
        for threat in shown.said("question-watch"):
            *theft, wounds = threat.numbers

            def within(run, theft=theft, wounds=wounds):
                return _stolen(run) <= sum(theft) and sum(_wounds(run).values()) <= wounds

            yield always("question-watch", replay, within, f"at most {threat.numbers} under {order}")

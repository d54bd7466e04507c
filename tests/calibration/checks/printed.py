"""Odds that are the same in every campaign: those of /rules, of descriptions, and of the dice's captions."""

import re
from functools import cache

from engine.content.cards import START
from engine.rules.state.frames import SceneFrame, Stack
from engine.rules.state.moves import Move
from engine.rules.state.world import Batch
from tests.calibration.checks import reads
from tests.calibration.checks.overnight import NO_FATE
from tests.calibration.checks.work import succeeded, until, until_round
from tests.calibration.moments import HOSTILE, plain_house, plain_sortie
from tests.calibration.promises import between, chance
from tests.calibration.replay import Replay, Run, change
from tests.texts import CONTENT

_WOUNDING = next(
    (name, node)
    for name, card in CONTENT.exploration.items()
    for node, step in card.nodes.items()
    if step.do.actor.get("wounds", 0) > 0
)


def _dawn(event, state, by, stock=(), cold=0, **states):
    world = plain_house("dawn", stock, **states)
    world.shelter.cold = cold
    world.characters[0].plan.shares = dict.fromkeys([state], *stock) if stock else {}
    return Replay(
        world, until, "morning", content=NO_FATE["winter"]
    ), lambda run: change(run.all(event), state, 0) == by


def _trait():
    """Behind two others, which must not change its chance."""
    world = plain_house("dawn")
    world.characters[0].sheet.traits = ["coffee_lover", "big_eater", "heavy_smoker"]
    return Replay(world, until, "morning", content=NO_FATE["winter"]), lambda run: bool(
        run.first("trait", trait="heavy_smoker")
    )


def _thirst(state):
    replay = Replay(plain_house("evening", ["vegetable"], hunger=1), until, "nightfall")
    return replay, lambda run: change(run.all("supper"), state, 0) == 1


def _task(task, read=succeeded, skill=""):
    world = plain_house("day", ["lockpick", "guitar"], depression=1)
    shelter = world.shelter
    cells = shelter.map.cells
    lock = next(name for name, cell in cells.items() if cell.kind == "lock")
    shelter.cleared, world.home = [name for name in cells if name != lock or task != "lock"], Stack()
    shelter.fittings["radio"], world.characters[0].sheet.skill = shelter.cleared[0], skill
    Run(world, []).play(1, Move("order", f"clear.{lock}" if task == "lock" else task, 1, 0))
    return Replay(world, until_round, 2), lambda run: read(run.first("work", who=0))


def _harvest(fitting):
    world = plain_house("dawn")
    recipe = next(name for name, one in CONTENT.recipes.items() if one.fitting == fitting and one.later)
    world.shelter.batches[fitting] = Batch(recipe, world.day)
    return Replay(world, until, "harvest"), lambda run: run.first("harvest").count


def _vitality():
    world = plain_house("night", fatigue=3)
    world.setup.combat, world.characters[0].role = "wanderers", "guard"
    return Replay(world, until, "rested"), lambda run: not change(run.all("rested"), "fatigue", 0)


def hide(run):
    run.go_on()
    run.answer(run.world.sortie.stack.prompt.asked[0], "hide", away=True)


def _sortie(how):
    world = plain_sortie()
    trip = world.sortie
    trip.alarm = how == "warn"
    if how == "hide":
        trip.stack.frames.append(SceneFrame(HOSTILE, START, trip.leader))
        return Replay(world, hide), lambda run: run.first("hiding").hidden
    trip.turns.assists = dict.fromkeys(trip.party, how)
    trip.stack.frames += [SceneFrame(*_WOUNDING, trip.leader)] * (how == "cover")
    return Replay(world, Run.go_on), lambda run: run.first("assist").worked


_CASES = {
    "herbs on wounds": lambda: _dawn("treatment", "wounds", -1, ["herbal_medicine"], wounds=2),
    "herbs on illness": lambda: _dawn("treatment", "illness", -1, ["herbal_medicine"], illness=2),
    "wounds worsen": lambda: _dawn("treatment", "wounds", 1, wounds=1),
    "illness worsens": lambda: _dawn("treatment", "illness", 1, illness=1),
    "a sleeper mends": lambda: _dawn("treatment", "illness", -1, illness=1),
    "cold 1": lambda: _dawn("chill", "illness", 1, cold=1),
    "a trait": _trait,
    "thirst starves": lambda: _thirst("hunger"),
    "thirst depresses": lambda: _thirst("depression"),
    "a lock": lambda: _task("lock"),
    "the sniper": lambda: _task("outside", lambda event: change([event], "wounds", 0) > 0),
    "the cellar": lambda: _task("cellar.wood", lambda event: change([event], "wood")),
    "foraging": lambda: _task("forage", skill="forager"),
    "music": lambda: _task(f"use.{next(n for n, one in CONTENT.recipes.items() if one.effect == 'music')}"),
    "rain": lambda: _harvest("rain_collector"),
    "vegetables": lambda: _harvest("vegetable_box"),
    "vitality": _vitality,
    "hiding": lambda: _sortie("hide"),
    "a lookout": lambda: _sortie("warn"),
    "cover": lambda: _sortie("cover"),
}


@cache
def _case(name):
    return _CASES[name]()


def _per_cent(figure):
    return figure


def _one_in(n):
    return round(100 / n)


def _up_to(face):
    return 10 * face


def _from(face):
    return 10 * (11 - face)


_FROM = r"(\d+)\+", _from
_RANGE = r"(\d+)–(\d+)", None
# For each message: where a figure stands in it, how it reads as a chance, and the case that it speaks of.
_PRINTED = {
    "shares-wounds": [
        (r"лечит с шансом (\d+)%", _per_cent, "herbs on wounds"),
        (r"(\d+)% станет хуже", _per_cent, "wounds worsen"),
    ],
    "shares-illness": [
        (r"лечит с шансом (\d+)%", _per_cent, "herbs on illness"),
        (r"(\d+)% станет хуже", _per_cent, "illness worsens"),
    ],
    "reference-dawn.text": [
        (r"лечит при (\d+)\+", _from, "herbs on wounds"),
        (r"до (\d+) становится хуже", _up_to, "wounds worsen"),
        (r"(\d+)\+ тому, кто спал", _from, "a sleeper mends"),
        (r"(\d+)% заболеть", _per_cent, "cold 1"),
    ],
    "reference-house.text": [
        (*_FROM, "a lock"),
        (r"от (\d+) до (\d+)", None, "the cellar"),
        (r"(\d+) из 10", _up_to, "the sniper"),
    ],
    "reference-supper.text": [(r"до (\d+) растёт голод", _up_to, "thirst starves")],
    "reference-conduct.text": [(*_FROM, "vitality")],
    "reference-traits": [(r"1 из (\d+)", _one_in, "a trait")],
    "making-traits.intro": [(r"1 из (\d+)", _one_in, "a trait")],
    "sheet-chance": [(r"1 из (\d+)", _one_in, "a trait")],
    "skill-forager.about": [(r"(\d+)%", _per_cent, "foraging")],
    "fitting-rain_collector.about": [(*_RANGE, "rain")],
    "fitting-vegetable_box.about": [(*_RANGE, "vegetables")],
    "assist-warn.about": [(r"(\d+)%", _per_cent, "a lookout")],
    "assist-cover.about": [(r"(\d+)%", _per_cent, "cover")],
    "assist-cover.ready": [(r"(\d+)%", _per_cent, "cover")],
    "roll-lock": [(*_FROM, "a lock")],
    "roll-hide": [(*_FROM, "hiding")],
    "roll-warn": [(*_FROM, "a lookout")],
    "roll-cover": [(*_FROM, "cover")],
    "roll-forage": [(*_FROM, "foraging")],
    "roll-music": [(*_FROM, "music")],
    "roll-herbs": [(*_FROM, "herbs on illness")],
    "roll-untreated": [(r"1–(\d+)", _up_to, "illness worsens")],
    "roll-thirst": [(r"1–(\d+) — голод", _up_to, "thirst starves"), (r"(\d+)–10", _from, "thirst depresses")],
}


@reads(*_PRINTED)
def printed(shown):
    for phrase in shown.said(*_PRINTED):
        for pattern, as_chance, case in _PRINTED[phrase.key]:
            found = re.search(pattern, phrase.text)
            assert found, f"{phrase.key} no longer says {pattern!r}"
            figures, about = map(int, found.groups()), f"{case}: «{found[0]}» in {phrase.key}"
            if as_chance:
                yield chance("printed odds", as_chance(*figures), *_case(case), about)
            else:
                yield from between("printed odds", *figures, *_case(case), about)

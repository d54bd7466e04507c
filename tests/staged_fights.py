"""Fights on their own, drawn from the shipped residents. As a module, it compares the ways to fight them:

python -m tests.staged_fights 500
"""

import sys
from collections import Counter
from functools import cache
from random import Random
from statistics import mean, quantiles

from engine.content.terms import Foes
from engine.rules.scenes.fighting import fight
from engine.rules.state.dice import Dice
from engine.rules.state.frames import Stack
from engine.rules.state.site import Site
from engine.simulation.careful.policy import Careful
from engine.simulation.careful.worth import Prices
from engine.simulation.table import Table
from tests.calibration.moments import plain_sortie
from tests.calibration.replay import Run, frozen, thawed
from tests.texts import CONTENT

_BAGS = (
    {},
    {"knife": 1},
    {"knife": 1},
    {"axe": 1, "knife": 1},
    {"pistol": 1, "ammo": 3},
    {"rifle": 1, "ammo": 4},
)
_HOSTILE = [resident for resident in CONTENT.residents.values() if resident.hostile]
CONDUCTS = ("burst", "preempt", "guard", "trip", "disarm", "cover", "talk", "flee")


@cache
def _arrived():
    world = plain_sortie()
    world.home = Stack()
    return frozen(world)


def stage(arms, bag=(), party=1, combat="wanderers", free=False, seed="fight", terms=(), **first):
    """Up to the first question. `first` are the first scavenger's wounds, story points and sheet.

    `hurt` gives each companion that many wounds.
    """
    world = thawed(_arrived())
    world.setup.combat, world.dice, trip = combat, Dice(str(seed)), world.sortie
    world.master.player, world.master.free_order = (99, True) if free else (None, False)
    trip.party, trip.leader, trip.bag = list(range(party)), 0, dict(bag)
    trip.left_as |= {who: dict(world.characters[who].states) for who in trip.party[2:]}
    who, hurt = world.characters[0], first.pop("hurt", 0)
    for companion in trip.party[1:]:
        world.characters[companion].states["wounds"] = hurt
    who.states["wounds"], who.story_points = first.pop("wounds", 0), first.pop("story_points", 1)
    for name, value in first.items():
        setattr(who.sheet, name, value)
    fight.start(Site(world, trip), arms if isinstance(arms, Foes) else Foes(arms=arms), **dict(terms))
    Run(world, []).go_on()
    return world


def drawn(seed, combat="wanderers", free=False):
    random = Random(seed)
    resident, bag, party = random.choice(_HOSTILE), random.choice(_BAGS), random.choice((1, 2))
    first = {"wounds": random.choice((0, 0, 1, 2)), "prowess": random.choice((0, 0, 1, 2))}
    return stage(resident.foes, bag, party, combat, free, seed, {"spoils": resident.carries}, **first)


def fight_out(world, seed, always=None):
    """The careful policy plays it, but for a conduct that is `always` taken when offered."""
    table, policy = Table(world), Careful(Random(seed))
    prices, taps, offered = Prices(table.look(1)), [], Counter()
    while world.sortie.stack.frames and world.sortie.stack.frames[-1].kind == "fight":
        question = table.question()
        offered.update(question.prompt.options)
        told = len(table.journal)
        if not (always and table.play(question.player, question.answer(always))):
            policy._answer(table, question, prices)
        taps.append((question.player, table.journal[told].option if table.journal[told:] else ""))
    return table.journal, taps, offered


def _row(name, count, combat="wanderers", free=False, always=None):
    ends, wounds, taps, chosen, offered = Counter(), [], [], Counter(), Counter()
    for seed in range(count):
        journal, answers, on_offer = fight_out(drawn(seed, combat, free), seed, always)
        ends.update({getattr(event, "outcome", event.kind) for event in journal})
        wounds.append(sum(one.by for event in journal for one in event.changes if one.what == "wounds"))
        taps += Counter(player for player, _ in answers).values()
        chosen.update(option for _, option in answers)
        offered += on_offer
    shares = " ".join(f"{end} {100 * ends[end] / count:3.0f}%" for end in ("won", "truce", "fled", "fell"))
    deciles, over = quantiles(taps, n=10), 100 * mean(n > 8 for n in taps)
    print(f"{name:15} {shares}  wounds {mean(wounds):.2f}  taps: median {deciles[4]:.0f}, over 8 {over:.0f}%")
    return {option: f"{100 * chosen[option] / n:.0f}%" for option, n in offered.most_common()}


if __name__ == "__main__":
    fights = int(sys.argv[1])
    _row("rulebook", fights, "rulebook")
    _row("free order", fights, free=True)
    print("Chosen when offered:", _row("in turns", fights))
    for conduct in CONDUCTS:
        _row(f"always {conduct}", fights, always=conduct)

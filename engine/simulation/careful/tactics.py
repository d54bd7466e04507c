"""How the careful group fights tactically: it looks one turn ahead, at its own prices."""

from random import Random

from engine.rules.advice import tactics
from engine.rules.scenes.fighting.tactics import options
from engine.rules.scenes.fighting.tactics.field import survey
from engine.rules.state.character import WORST
from engine.rules.state.frames import FightFrame
from engine.simulation.careful.judgement import Judge
from engine.simulation.careful.worth import harm
from engine.simulation.table import Question

# The standard deviation, in points, of the group's whims among close options.
_BLUR = 1.0
# Of the wounds short of the last, which bandages and time will mend.
_MENDED = 0.85


def ranked(question: Question, frame: FightFrame, judge: Judge, random: Random) -> list[str]:
    field = survey(question.site, frame)
    place = field.place_of(question.who.id)
    who = question.who
    costs = (
        harm(who, "wounds", level - who.states["wounds"]) - harm(who, "wounds", -WORST)
        for level in range(WORST + 1)
    )
    values = tactics.FightValues(
        wounds=tuple(cost * (_MENDED if level < WORST else 1) for level, cost in enumerate(costs)),
        victory=judge.spoils(frame),
        night=judge.rest_of_the_night,
        ammo=judge.prices.of("ammo"),
        bandage=judge.prices.of("bandage"),
    )
    offered = options.offered(field, place)
    return tactics.ranked(field, place, offered, values, lambda worth: random.gauss(worth, _BLUR))

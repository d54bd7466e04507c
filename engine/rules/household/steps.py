"""What supper and dawn do to one person, face by face. The dice play a step, and the forecast sums it."""

from functools import cache
from typing import NamedTuple

from engine.content.terms import State
from engine.rules.household.shares import FEEDS, NONE
from engine.rules.state.character import Character
from engine.rules.state.events.household import Harm
from engine.rules.state.world import World, at_least

THIRST_IS_HUNGER = 5
HERBS_HEAL_ON, WORSENS_UP_TO, MENDS_ON = 6, 3, 9
_D10 = range(1, 11)


class Step(NamedTuple):
    """Each face changes one state. A step of one face is not rolled; a roll with `good` faces is a test."""

    faces: tuple[tuple[State, int], ...]
    harm: Harm | None = None
    roll: str = ""
    good: range | None = None


def take(world: World, who: Character, *steps: Step) -> None:
    for step in steps:
        face = 1
        if step.good is not None:
            world.test(step.roll, step.good, who.id)
            face = world.news[-1].rolls[-1].face
        elif step.roll:
            face = world.roll(step.roll, who=who.id)
        world.change(who, *step.faces[face - 1])


def sure(state: State, by: int, harm: Harm | None = None) -> Step:
    return Step(((state, by),), harm)


@cache
def supper(water: str, food: str) -> tuple[Step, ...]:
    meal = sure("hunger", FEEDS[food], "fasting")
    faces = tuple[tuple[State, int], ...](
        ("hunger" if face <= THIRST_IS_HUNGER else "depression", 1) for face in _D10
    )
    return (Step(faces, "thirst", "thirst"), meal) if water == NONE else (meal,)


@cache
def treatment(ailment: State, item: str, slept: bool) -> Step:
    if item == NONE:
        faces = tuple((ailment, (face <= WORSENS_UP_TO) - (slept and face >= MENDS_ON)) for face in _D10)
        return Step(faces, "untreated", "untreated")
    if item == "herbal_medicine":
        heals = at_least(HERBS_HEAL_ON)
        return Step(tuple((ailment, -(face in heals)) for face in _D10), None, "herbs", heals)
    return sure(ailment, -1)


def diary(amount: int) -> tuple[Step, ...]:
    return sure("depression", -amount), sure("fatigue", amount)


HANGOVER = {"alcohol": 1, "moonshine": 2}


def drink(item: str) -> tuple[Step, ...]:
    return sure("depression", -1), sure("fatigue", HANGOVER[item])


@cache
def chill(up_to: int) -> Step:
    return _ordeal("illness", up_to, "chill", "chill")


@cache
def grief(empathy: int) -> Step:
    return _ordeal("depression", empathy, "grief", "empathy")


def _ordeal(state: State, up_to: int, harm: Harm, roll: str) -> Step:
    return Step(tuple((state, int(face <= up_to)) for face in _D10), harm, roll, at_least(up_to + 1))

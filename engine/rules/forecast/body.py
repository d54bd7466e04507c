"""One way that a character's night may have gone so far."""

from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from engine.content.terms import STATES, State
from engine.rules.forecast.spread import Spread, gathered
from engine.rules.household import deaths
from engine.rules.household.steps import Step
from engine.rules.state.character import FATAL, MOST_A_DAWN, WORST, Character, FatalState

REMEMBERED = 2048
AT = {state: place for place, state in enumerate(STATES)}
_LEVELS = itemgetter(*STATES)


class Body(NamedTuple):
    """`brink` is what has reached 4, the latest first. `risen` is kept only during the dawn."""

    levels: tuple[int, ...]
    story_points: int
    brink: tuple[FatalState, ...] = ()
    gone: bool = False
    risen: tuple[int, ...] = ()

    @classmethod
    def of(cls, who: Character) -> "Body":
        return cls(_LEVELS(who.states), who.story_points)

    @property
    def states(self) -> dict[State, int]:
        return dict(zip(STATES, self.levels, strict=True))

    def changed(self, state: State, by: int) -> "Body":
        at, (levels, story_points, brink, gone, risen) = AT[state], self
        if risen and state in FATAL:
            by = min(by, MOST_A_DAWN - risen[at])
        by = max(0, min(WORST, levels[at] + by)) - levels[at]
        if gone or not by:
            return self
        return Body(_added(levels, at, by), story_points, brink, gone, risen and _added(risen, at, by))


@lru_cache(REMEMBERED)
def forgetting(body: Body, states: frozenset[State]) -> Body:
    """Bodies that differ only in what no longer matters are summed as one."""
    levels, risen = list(body.levels), list(body.risen)
    for state in states:
        levels[AT[state]] = 0
        if risen:
            risen[AT[state]] = 0
    return Body(tuple(levels), body.story_points, body.brink, body.gone, tuple(risen))


def _added(numbers: tuple[int, ...], at: int, by: int) -> tuple[int, ...]:
    return (*numbers[:at], numbers[at] + by, *numbers[at + 1 :])


def after(bodies: Spread[Body], *steps: Step, chance: float = 1) -> Spread[Body]:
    """The steps are taken with that chance, all or none."""
    if not chance or not steps:
        return bodies
    taken = bodies
    for step in steps:
        before, taken = taken, {}
        for (state, by), share in _shares(step.faces):
            for body, weight in before.items():
                later = body.changed(state, by) if by else body
                taken[later] = taken.get(later, 0) + weight * share
    if chance == 1:
        return taken
    return gathered(
        [
            (body, weight * share)
            for part, share in ((bodies, 1 - chance), (taken, chance))
            for body, weight in part.items()
        ]
    )


@lru_cache(REMEMBERED)
def _shares(faces: tuple[tuple[State, int], ...]) -> list[tuple[tuple[State, int], float]]:
    return [(face, faces.count(face) / len(faces)) for face in dict.fromkeys(faces)]


@lru_cache(REMEMBERED)
def checked(body: Body) -> Body:
    """As a phase ends."""
    if body.gone or not (fatal := deaths.fatal(body.states)):
        return body
    brink = (*fatal, *body.brink)
    if deaths.past_saving(body.states, body.story_points):
        return Body((0,) * len(STATES), 0, brink, gone=True)
    levels = tuple(level - (state in fatal) for state, level in body.states.items())
    return Body(levels, body.story_points - len(fatal), brink, risen=body.risen)


def all_checked(bodies: Spread[Body]) -> Spread[Body]:
    return gathered([(checked(body), chance) for body, chance in bodies.items()])

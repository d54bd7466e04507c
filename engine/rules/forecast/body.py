"""One way that a character's night may have gone so far."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from engine.content.terms import STATES, State
from engine.rules.forecast.spread import Spread, gathered
from engine.rules.household import deaths
from engine.rules.household.steps import Step
from engine.rules.state.character import FATAL, MOST_A_DAWN, WORST, Character, FatalState
from engine.rules.state.events.household import Harm

REMEMBERED = 2048


class Body(NamedTuple):
    """`brink` is what has reached 4, and `risen` is kept only during the dawn."""

    levels: tuple[int, ...]
    story_points: int
    harms: frozenset[tuple[State, Harm]] = frozenset()
    brink: tuple[FatalState, ...] = ()
    gone: bool = False
    risen: tuple[int, ...] = ()
    treated: tuple[str, ...] = ()

    @classmethod
    def of(cls, who: Character) -> "Body":
        return cls(tuple(map(who.states.__getitem__, STATES)), who.story_points)

    @property
    def states(self) -> dict[State, int]:
        return dict(zip(STATES, self.levels, strict=True))

    def level(self, state: State) -> int:
        return self.levels[STATES.index(state)]

    def changed(self, state: State, by: int, harm: Harm | None) -> "Body":
        at, risen = STATES.index(state), self.risen
        if risen and state in FATAL:
            by = min(by, MOST_A_DAWN - risen[at])
        by = max(0, min(WORST, self.levels[at] + by)) - self.levels[at]
        if self.gone or not by:
            return self
        return self._replace(
            levels=_added(self.levels, at, by),
            risen=risen and _added(risen, at, by),
            harms=self.harms | {(state, harm)} if harm and by > 0 else self.harms,
        )


def _added(numbers: tuple[int, ...], at: int, by: int) -> tuple[int, ...]:
    return (*numbers[:at], numbers[at] + by, *numbers[at + 1 :])


@lru_cache(REMEMBERED)
def after(body: Body, *steps: Step) -> Spread[Body]:
    """Not to be changed."""
    bodies = {body: 1.0}
    for step in steps:
        faces = gathered((face, 1 / len(step.faces)) for face in step.faces)
        bodies = gathered(
            (one.changed(*face, step.harm), chance * share)
            for one, chance in bodies.items()
            for face, share in faces.items()
        )
    return bodies


def maybe(steps: Sequence[Step], chance: float, body: Body) -> Spread[Body]:
    if not chance:
        return {body: 1.0}
    taken = [(one, chance * share) for one, share in after(body, *steps).items()]
    return gathered([(body, 1 - chance), *taken])


def checked(body: Body) -> Body:
    """As a phase ends."""
    if body.gone or WORST not in body.levels or not (fatal := deaths.fatal(body.states)):
        return body
    if deaths.past_saving(body.states, body.story_points):
        return body._replace(brink=(*fatal, *body.brink), gone=True)
    levels = tuple(level - (state in fatal) for state, level in body.states.items())
    return body._replace(
        brink=(*fatal, *body.brink), levels=levels, story_points=body.story_points - len(fatal)
    )

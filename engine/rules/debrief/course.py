"""One pass through a journal: what the house had each night, and where each harm came from."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.content.terms import State
from engine.rules.debrief.moments import Setback
from engine.rules.household.shares import NEEDS, NONE
from engine.rules.phases.work.job import Task
from engine.rules.state.character import FATAL, WORST, Character
from engine.rules.state.events import Event
from engine.rules.state.events.household import Gone, Worked
from engine.rules.state.world import World

VITAL = frozenset(item for need, items in NEEDS.items() if need != "drink" for item in items)
_CAUSES: dict[str, Setback] = {
    "raid_resolved": "raid",
    "sortie_told": "sortie",
    "work": "street",
    "scene": "scene",
    "goal_judged": "goal",
    "supper": "fasting",
    "chill": "chill",
    "treatment": "untreated",
    "grief": "grief",
    "trait": "trait",
}
# The most of each state with which a debrief will say that somebody could have gone out, or stood guard.
_FIT: dict[State, int] = {"wounds": 1, "illness": 1, "fatigue": 2}


@dataclass(slots=True, eq=False)
class Hurt:
    """One level of a fatal state. `night` is the latest that had fallen; `loss` is a death that it led to."""

    cause: Setback | None
    event: Event
    who: int
    state: State
    night: int
    loss: Gone | None = None


class Evening(NamedTuple):
    """The house at nightfall. `fit` are the founders at home who could take a duty."""

    guards: Sequence[int]
    party: Sequence[int]
    fit: Sequence[int]
    stock: Counter[str]
    boards: int


class Course:
    def __init__(self, world: World, journal: Sequence[Event]) -> None:
        self.world, self.journal = world, journal
        self.hurts: list[Hurt] = []
        self.nights: dict[int, Evening] = {}
        self.built: dict[str, Worked] = {}
        self.losses: list[Gone] = []
        # What was left after each supper and each treatment, and the level that a treatment began at.
        self.left: dict[int, Counter[str]] = {}
        self.treated_at: dict[int, int] = {}
        self.stock = Counter(world.content.starting_stock)
        self._boards = 0
        self._absent: set[int] = set()
        self._levels = {who.id: Character(who.id, None, who.sheet).states for who in world.characters}
        self._unhealed: dict[tuple[int, str], list[Hurt]] = defaultdict(list)
        for event in journal:
            if not away(event):
                self._read(event)

    def uses(self, recipe: str) -> Iterator[Worked]:
        for event in self.journal:
            if event.kind == "work" and (task := Task.parse(event.task)) and task.target == recipe:
                yield event

    def _read(self, event: Event) -> None:
        if event.kind == "treatment":
            self.treated_at[event.seq] = self._levels[event.who][event.ailment]
        self._apply(event)
        match event.kind:
            case "nightfall":
                fit = [who.id for who in self.world.founders if self._fit(who.id)]
                self.nights[event.day] = Evening(event.guards, event.party, fit, +self.stock, self._boards)
            case "supper" | "treatment":
                self.left[event.seq] = +self.stock
            case "work" if (task := Task.parse(event.task)) and task.kind == "build":
                self.built.setdefault(task.target, event)
            case "errand_left":
                self._absent.add(event.who)
            case "errand_back" | "mission_back":
                self._absent.discard(event.who)
            case "spared":
                self._levels[event.who][event.state] = WORST - 1
            case "gone":
                self._absent.add(event.who)
                self.losses.append(event)
                for hurt in self._unhealed[event.who, event.cause]:
                    hurt.loss = event

    def _fit(self, who: int) -> bool:
        return who not in self._absent and all(self._levels[who][state] <= n for state, n in _FIT.items())

    def _apply(self, event: Event) -> None:
        """Healing takes the oldest levels first. A supper without water rolls its thirst before the meal."""
        thirsty = event.kind == "supper" and event.water == NONE
        for kind, what, by, who in event.changes:
            if kind == "item":
                self.stock[what] += by
            elif kind == "boards":
                self._boards += by
            elif kind == "state" and who is not None:
                state = next(name for name in self._levels[who] if name == what)
                self._levels[who][state] += by
                cause: Setback | None = "thirst" if thirsty else _CAUSES.get(event.kind)
                # The house can do nothing for somebody on an errand.
                cause, thirsty = None if who in self._absent else cause, False
                new = [Hurt(cause, event, who, state, len(self.nights)) for _ in range(by * (state in FATAL))]
                self.hurts += new
                unhealed = self._unhealed[who, state] + new
                self._unhealed[who, state] = unhealed[max(0, len(unhealed) - self._levels[who][state]) :]


def away(event: Event) -> bool:
    """Whether it happened on a sortie, which the party's return sums up."""
    if event.kind == "master":
        return event.away
    return event.to is not None and event.kind != "night_outcome"

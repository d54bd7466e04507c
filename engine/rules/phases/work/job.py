"""A task is what a character is told to do in one round; a job knows how to do every task of its kind."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from engine.rules.state.character import Character
from engine.rules.state.events.household import Worked
from engine.rules.state.goods import Heap
from engine.rules.state.moves import Refusal
from engine.rules.state.stakes import Stakes
from engine.rules.state.world import Shelter, World


class Task(NamedTuple):
    """`units` is the recipe's X. `variant` is the job's own: how much of the other item, or which cell."""

    kind: str
    target: str = ""
    units: int = 1
    variant: int = 0

    @property
    def code(self) -> str:
        if (self.units, self.variant) == (1, 0):
            return f"{self.kind}.{self.target}".rstrip(".")
        return f"{self.kind}.{self.target}.{self.units}.{self.variant}"

    @classmethod
    def parse(cls, code: str) -> "Task | None":
        kind, target, *numbers = code.split(".") if "." in code else (code, "")
        if len(numbers) not in (0, 2) or not all(n.isascii() and n.isdigit() and len(n) < 4 for n in numbers):
            return None
        return cls(kind, target, *map(int, numbers))


@dataclass(slots=True)
class Shift:
    """A task that has been granted for the round, with what was set aside for it."""

    task: Task
    crew: list[Character]
    cost: Heap = field(default_factory=dict)
    tools: Heap = field(default_factory=dict)
    products: Heap = field(default_factory=dict)
    cell: str = ""
    # The faces of its d10 that succeed, settled as the round starts.
    good: range = range(0)

    @property
    def worker(self) -> Character:
        return self.crew[0]


def odds(good: range) -> int:
    """Of a d10, in per cent."""
    return 10 * len(good)


class Job(ABC):
    @abstractmethod
    def tasks(self, shelter: Shelter, who: Character) -> Iterable[Task]:
        """What is worth showing, whether or not it can be afforded."""

    @abstractmethod
    def knows(self, shelter: Shelter, who: Character, task: Task) -> bool:
        """Whether the task makes sense at all."""

    def obstacle(self, world: World, shelter: Shelter, who: Character, task: Task) -> Refusal | None:
        return None

    def cost(self, shelter: Shelter, task: Task) -> Heap:
        return {}

    def tools(self, shelter: Shelter, who: Character, task: Task) -> Heap:
        """Needed for the round, and returned."""
        return {}

    def claim(self, shelter: Shelter, task: Task) -> tuple[str, int] | None:
        """The thing that the task occupies, and how many can use it at once."""
        return None

    def good_faces(self, shelter: Shelter, task: Task) -> range:
        """Of the one d10 that decides the task, if there is one."""
        return range(0)

    def stakes(self, shelter: Shelter, who: Character, task: Task) -> Stakes:
        good = self.good_faces(shelter, task)
        return Stakes(
            pay=self.cost(shelter, task),
            tools=tuple(self.tools(shelter, who, task)),
            odds=(odds(good),) if good else (),
        )

    def most_spent(self, shelter: Shelter, who: Character, task: Task) -> Heap:
        """The cost, and any tool that may not come back."""
        return self.cost(shelter, task)

    def may_fail(self, shelter: Shelter, task: Task) -> bool:
        """Whether the dice can undo what `foresee` applies."""
        return False

    def foresee(self, shelter: Shelter, shift: Shift) -> None:  # noqa: B027
        """Applies the least that the shift brings if it succeeds, so that later orders can count on it."""

    @abstractmethod
    def perform(self, world: World, shift: Shift, event: Worked) -> None:
        """The shift's event is already told, and its cost paid."""

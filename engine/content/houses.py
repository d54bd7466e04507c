"""A house is a grid of cells, seen in cross-section."""

from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache
from typing import Annotated, Literal

from pydantic import Field

from engine.content.cards import Seasonal
from engine.content.terms import Begun, Data, Id, Items

CellKind = Literal["entrance", "empty", "furniture", "rubbish", "rubble", "lock", "bars", "cellar"]
PILES = ("furniture", "rubbish")
OBSTACLES = ("rubble", "lock", "bars")


class Cell(Data):
    floor: Annotated[int, Field(ge=-1, le=2)]
    column: Annotated[int, Field(ge=0, le=4)]
    kind: CellKind
    stairs: bool = False
    wall: bool = False
    hole: bool = False
    holds: Items = {}


class House(Seasonal):
    cells: dict[Id, Cell]
    finds: Annotated[Items, Field(min_length=1)]
    start: Begun = {}

    @cached_property
    def entrance(self) -> str:
        return next(name for name, cell in self.cells.items() if cell.kind == "entrance")

    @cached_property
    def beside(self) -> dict[str, tuple[str, ...]]:
        """Neighbours on the same floor. A cell's `wall` stands on its right."""
        return {
            name: tuple(
                other for other, near in self.cells.items() if _touch(cell, near) or _touch(near, cell)
            )
            for name, cell in self.cells.items()
        }

    @cached_property
    def links(self) -> dict[str, tuple[str, ...]]:
        """Where one can walk from each cell. A cell's `stairs` lead to the cell above it."""
        return {
            name: self.beside[name]
            + tuple(other for other, near in self.cells.items() if _climb(cell, near) or _climb(near, cell))
            for name, cell in self.cells.items()
        }

    def reach(self, cleared: Iterable[str]) -> tuple[str, ...]:
        """The cells that can be worked on: an obstacle is reached, but not passed until cleared."""
        return self._walked(frozenset(cleared))

    @cached_property
    def _walked(self) -> Callable[[frozenset[str]], tuple[str, ...]]:
        return lru_cache(1024)(self._walk)

    def _walk(self, cleared: frozenset[str]) -> tuple[str, ...]:
        reached = [self.entrance]
        for name in reached:
            if self.cells[name].kind not in OBSTACLES or name in cleared:
                reached.extend(other for other in self.links[name] if other not in reached)
        return tuple(reached)


def _touch(left: Cell, right: Cell) -> bool:
    return left.floor == right.floor and left.column + 1 == right.column and not left.wall


def _climb(lower: Cell, upper: Cell) -> bool:
    return lower.stairs and lower.column == upper.column and lower.floor + 1 == upper.floor

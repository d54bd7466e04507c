"""The printed tables: items, traits, skills, fittings and what can be done on them."""

from typing import Annotated, Literal

from pydantic import Field, NonNegativeInt, PositiveInt

from engine.content.terms import Data, Items, States


class Item(Data):
    group: Literal["food", "supplies", "medicine", "weapon", "tool", "material", "goods"]
    weight: NonNegativeInt = 0
    value: PositiveInt | None = None


class Comfort(Data):
    people: int
    by: int


class Trait(Data):
    points: int
    family: str = ""
    # When it can fire. In `own`, `anyone` and `another`, one listed state at its level is enough.
    stocked: str = ""
    cold: int = 0
    own: States = {}
    anyone: States = {}
    another: States = {}
    unless_given: str = ""
    # What it does. Spending the `craves` item spares the character the `change`.
    craves: str = ""
    change: States = {}
    comfort: Comfort | None = None


class Skill(Data):
    points: int


class Fitting(Data):
    cost: Items
    research: bool = False
    upgrades: str = ""
    copy_of: str = ""
    boards: int = 0
    on_entrance: bool = False
    cheers: int = 0
    prowess: int = 0


class Either(Data):
    """A part of a recipe that may be either of two items, in any mix."""

    usual: str
    other: str
    takes: NonNegativeInt = 0
    gives: NonNegativeInt = 0


class Later(Data):
    """A yield that comes some mornings later: one count for each face of a die."""

    item: str
    days: PositiveInt
    faces: Annotated[tuple[NonNegativeInt, ...], Field(min_length=1)]


class Boost(Data):
    """An upgrade's help: to the die of a later yield, to the products, or off the fuel."""

    fitting: str
    roll: NonNegativeInt = 0
    gives: NonNegativeInt = 0
    saves: NonNegativeInt = 0


class Recipe(Data):
    fitting: str
    takes: Items = {}
    needs: Items = {}
    gives: Items = {}
    many: bool = False
    either: Either | None = None
    later: Later | None = None
    boost: Boost | None = None
    effect: Literal["board", "news", "music", "warm", "nap", "sit"] | None = None

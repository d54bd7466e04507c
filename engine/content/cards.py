"""The game master's decks."""

from typing import Annotated, Literal, get_args

from pydantic import Field, NonNegativeInt, PositiveInt

from engine.content.terms import EMPTY, Condition, Data, Effects, Foes, Gender, Id, Items, Setting, Trader

Distance = Literal["near", "middle", "far"]
Tone = Literal["kind", "plain", "grim"]
Chapter = Literal[1, 2, 3]
Season = Literal["winter", "spring", "summer", "autumn"]
Part = Literal["actor", "other"]
Stat = Literal["prowess", "inventory"]
START = "start"

# Shared, since pydantic would copy a plain default for each of thousands of nodes.
_NO_CONDITION, _NO_EFFECTS = Condition(), Effects()
_ALWAYS = Field(default_factory=lambda: _NO_CONDITION)
_NOTHING = Field(default_factory=lambda: _NO_EFFECTS)


class Seasonal(Data):
    seasons: Annotated[tuple[Season, ...], Field(min_length=1)] = get_args(Season)


class Card(Seasonal):
    chapters: Annotated[tuple[Chapter, ...], Field(min_length=1)] = (1, 2, 3)
    tone: Tone = "plain"
    weight: PositiveInt = 1
    when: Condition = _ALWAYS


class Choice(Data):
    """One button of a scene. With no `go` it ends the scene."""

    needs: Condition = _ALWAYS
    pay: Items = EMPTY
    time: Annotated[int, Field(ge=0, le=4)] = 0
    noise: Annotated[int, Field(ge=0, le=7)] = 0
    check: Literal["persuade", "lock", "luck", "prowess"] | None = None
    target: Annotated[int, Field(ge=2, le=10)] = 6
    go: str = ""
    fail: str = ""
    safe: bool = False
    # The foreign word on which its outcome hangs.
    guess: str = ""


class Node(Data):
    """A paragraph and its effects; then a choice, a d10 table, another node, or the end."""

    do: Effects = _NOTHING
    options: dict[Id, Choice] = EMPTY
    roll: dict[int, str] = EMPTY
    go: str = ""
    # Who answers, in a night scene for two.
    asks: Part = "actor"

    def exits(self) -> list[str]:
        chosen = [target for choice in self.options.values() for target in (choice.go, choice.fail)]
        return [target for target in (*chosen, *self.roll.values(), self.go) if target]


class SceneCard(Card):
    nodes: dict[Id, Node]
    # The foreign words that are spoken in it.
    speech: tuple[str, ...] = ()


class Trial(SceneCard):
    where: Literal["morning", "night", "sortie"]
    place: str = ""


class TurningPoint(Trial):
    """Dealt for how the house is doing. Everyone at home votes on it, and a sleeper is woken."""

    where: Literal["morning"] = "morning"


class WayOut(TurningPoint):
    chapters: Annotated[tuple[Chapter, ...], Field(min_length=1)] = (1, 2)


class Debt(TurningPoint):
    """Comes exactly `when.after` days after a way out has set `when.flag`."""


class LastThrow(TurningPoint):
    """Any answer but the safe one ends the campaign."""


class PrivateScene(SceneCard):
    """Nobody waits for its answer. With `other`, it needs a housemate who fits that condition."""

    other: Condition | None = None


class NightScene(PrivateScene):
    role: Literal["guard", "sleeper", "any"] = "sleeper"
    # Whether the housemate plays too.
    pair: bool = False


class Mission(PrivateScene):
    """The story of an errand. Whoever comes back has its `skill` or `trait`, and one more of its `stat`."""

    days: Literal[1, 2]
    skill: str = ""
    trait: str = ""
    stat: Stat | None = None


class Word(Data):
    """Of the foreign language. It is all in its texts."""


class Exploration(SceneCard):
    place: str = ""


class Resident(SceneCard):
    foes: Foes
    hostile: bool = False
    trader: Trader | None = None
    carries: Items = EMPTY
    place: str = ""


class EventCard(Card):
    cold: Annotated[int, Field(ge=0, le=3)]
    do: Effects = _NOTHING


class Raid(Card):
    theft: Annotated[int, Field(ge=0)]
    wounds: Annotated[int, Field(ge=0)]

    @property
    def quiet(self) -> bool:
        return not (self.theft or self.wounds)


class FateCard(Card):
    do: Effects


class Goal(Card):
    need: Condition
    reward: Effects
    price: Effects


class Perk(Seasonal):
    use: Literal["home", "sortie"]
    do: Effects


class Location(Seasonal):
    weight: PositiveInt = 1
    distance: Distance
    danger: Annotated[int, Field(ge=0, le=2)]
    settings: tuple[Setting, ...] = ()
    loot: Annotated[Items, Field(min_length=4)]
    supplies: dict[Literal["water", "wood", "component"], NonNegativeInt]
    look: str
    special: str
    special_time: Annotated[int, Field(ge=1, le=5)]


class WishCard(Seasonal):
    """What fulfilling it takes from the house. In `do`, the actor is whoever fulfils it."""

    when: Condition = _ALWAYS
    pay: Items = EMPTY
    do: Effects = Effects()


class Ending(Seasonal):
    priority: int
    when: Condition = _ALWAYS


class Preset(Data):
    gender: Gender
    calling: str
    prowess: Annotated[int, Field(ge=0, le=3)] = 0
    empathy: Annotated[int, Field(ge=2, le=9)] = 9
    inventory: Annotated[int, Field(ge=2, le=6)] = 2
    traits: Annotated[tuple[str, ...], Field(min_length=2, max_length=3)]
    skill: str = ""
    # Speaks only the foreign language, and teaches it to the house.
    foreign: bool = False

    @property
    def stat_points(self) -> int:
        return stat_points(self.prowess, self.empathy, self.inventory)


def stat_points(prowess: int, empathy: int, inventory: int) -> int:
    """What the three numbers cost above the starting 0, 9 and 2."""
    return 2 * prowess + (9 - empathy) + 2 * (inventory - 2)

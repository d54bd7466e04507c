"""The closed vocabulary that cards are written in: conditions and effects."""

from functools import cached_property
from typing import Annotated, Any, Literal, get_args

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt, PositiveInt

# Ids travel inside the 64 bytes of a button, so they are short.
Id = Annotated[str, Field(pattern=r"^[a-z][a-z0-9_]{0,27}$")]
Items = dict[str, PositiveInt]
# For each half-built fitting, those of its printed materials that are already in it.
Begun = dict[str, Annotated[Items, Field(min_length=1)]]
# The default of a table. pydantic would copy a plain `{}` for each field of thousands of nodes.
_NO_ENTRIES: dict[Any, Any] = {}
EMPTY: Any = Field(default_factory=lambda: _NO_ENTRIES)

State = Literal["hunger", "illness", "depression", "wounds", "fatigue"]
STATES: tuple[State, ...] = get_args(State)
States = dict[State, int]

Gender = Literal["m", "f"]
Fate = Literal["alive", "hunger", "illness", "wounds", "depression", "missing"]
Fortune = Literal["thriving", "holding", "sinking", "lost"]
Trouble = Literal["wounds", "illness", "hunger", "despair", "exhaustion", "thirst", "cold", "want"]
# Who gets out of the city by a last throw. "others" is all but the actor.
Escape = Literal["everyone", "others", "nobody"]
PlaceMark = Literal["visited", "robbed", "helped"]
Setting = Literal["building", "workplace", "public", "industry", "street", "grounds"]
Arms = Literal["fists", "knife", "axe", "pistol", "rifle", "shotgun"]
Deed = Literal[
    "sorties",
    "kills",
    "escapes",
    "deflections",
    "kind",
    "cruel",
    "trades",
    "built",
    "crafted",
    "fires",
    "cleared",
    "watches",
    "repelled",
    "guests",
    "goals",
]


class Data(BaseModel):
    """Content is read once and never changed, and a misspelt field is an error."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    @cached_property
    def given(self) -> tuple[str, ...]:
        """The fields that the author filled in, in the order they are declared."""
        return tuple(name for name in type(self).model_fields if name in self.model_fields_set)


class Condition(Data):
    """Every field that is given must hold."""

    # About the world.
    flag: str = ""
    after: int = 0
    no_flag: str = ""
    day: int = 0
    has: Items = EMPTY
    lacks: tuple[str, ...] = ()
    fitting: str = ""
    begun: str = ""
    unbuilt: str = ""
    boards: int = 0
    holes: int = 0
    cold: int = 0
    warm: int = 6
    well: States = EMPTY
    deaths: int = 0
    survivors: tuple[int, int] = (0, 8)
    company: int = 0
    # Whether the house can take in one more.
    room: bool = False
    # This recruit is at home, without becoming the actor.
    lodger: str = ""
    mark: PlaceMark | None = None
    setting: Setting | None = None
    tally: dict[Deed, PositiveInt] = EMPTY
    fortune: Fortune | None = None
    trouble: Trouble | None = None
    # The last throw that ended the campaign, or "any".
    throw: str = ""
    # About one character, who then becomes the card's actor.
    preset: str = ""
    calling: str = ""
    trait: str = ""
    skill: str = ""
    state: States = EMPTY
    chose: str = ""
    armed: bool = False
    deeds: dict[Deed, PositiveInt] = EMPTY
    fate: Fate | Literal["gone"] | None = None
    scarred: bool = False
    newcomer: bool = False
    # In a scene's `other`, these two are towards the actor; elsewhere, towards anybody.
    bond: NonNegativeInt = 0
    grudge: NonNegativeInt = 0
    wish: Literal["open", "granted"] | None = None
    # The housemate of the scene that set this flag.
    shared: str = ""

    @cached_property
    def personal(self) -> tuple[str, ...]:
        return tuple(name for name in self.given if name in _PERSONAL)

    @cached_property
    def worldly(self) -> tuple[str, ...]:
        return tuple(name for name in self.given if name not in _PERSONAL)

    @cached_property
    def recalls(self) -> str:
        """The earlier choice that this condition looks back to."""
        return self.flag or self.chose


_PERSONAL = frozenset(
    {"preset", "calling", "trait", "skill", "state", "chose", "armed", "deeds", "fate", "scarred", "newcomer"}
    | {"bond", "grudge", "wish", "shared"}
)


class Threat(Data):
    theft: int = 0
    wounds: int = 0


class Foes(Data):
    arms: Annotated[tuple[Arms, ...], Field(min_length=1, max_length=4)]
    soldiers: bool = False
    ambush: bool = False


class Trader(Data):
    goods: Annotated[Items, Field(min_length=4, max_length=6)]
    commission: Annotated[int, Field(ge=0, le=4)]


class Effects(Data):
    """What a card does. The fields that are given apply in this order."""

    lose: Items = EMPTY
    steal: NonNegativeInt = 0
    gain: Items = EMPTY
    start: Begun = EMPTY
    loot: NonNegativeInt = 0
    actor: States = EMPTY
    other: States = EMPTY
    bond: Annotated[int, Field(ge=-2, le=2)] = 0
    everyone: States = EMPTY
    someone: States = EMPTY
    neediest: States = EMPTY
    empathy: Literal["actor", "everyone"] | None = None
    fire_trait: bool = False
    cold: int = 0
    boards: int = 0
    raid: Threat | None = None
    time: int = 0
    noise: int = 0
    mark: PlaceMark | None = None
    remember: str = ""
    forget: str = ""
    deed: Literal["kind", "cruel"] | None = None
    perk: str = ""
    recruit: str = ""
    escape: Escape | None = None
    # At most one of these, since each takes over the scene.
    trade: Trader | None = None
    fight: Foes | None = None
    meet: str = ""
    leave: bool = False

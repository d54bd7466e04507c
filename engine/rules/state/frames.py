"""Paused play as data: a stack of frames that runs until it needs an answer."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Annotated, Literal, NamedTuple

from pydantic import Field


@dataclass(slots=True)
class SceneFrame:
    """`trophies` are the weapons of those who fell in the fight that the scene has just had."""

    card: str
    node: str
    actor: int
    recalled: int | None = None
    entered: bool = False
    trophies: dict[str, int] = field(default_factory=dict)
    # Those of the card's foreign words that somebody present knows.
    understood: tuple[str, ...] = ()
    kind: Literal["scene"] = "scene"


@dataclass(slots=True)
class Foe:
    arms: str
    endures: int
    wounds: int = 0
    empty: bool = False
    stumbled: bool = False
    acted: bool = False

    @property
    def down(self) -> bool:
        return self.wounds >= self.endures


@dataclass(slots=True)
class Throw:
    """One of the party's attack dice, which prowess may still reroll."""

    who: int
    weapon: str
    table: str
    faces: list[int]
    kept: bool = False

    @property
    def face(self) -> int:
        """The last result stands."""
        return self.faces[-1]


class Posture(NamedTuple):
    """How one fighter stands in a tactical fight. `aim` and `guard` are the places of foes."""

    initiative: int = 0
    rerolls: int = 0
    gone: bool = False
    held: str = "fists"
    aim: int | None = None
    # What has been declared, and is still to be done.
    claim: str = ""
    guard: int | None = None
    cover: int = 0
    edge: bool = False
    # What can be done only once: "cover" and "talk" in a fight, "initiative" in a round.
    # With it stands "fumble", if the reroll did not take the lead.
    spent: tuple[str, ...] = ()
    stumbled: bool = False
    dazed: bool = False
    disarmed: bool = False


class HeldBlow(NamedTuple):
    """A blow that will fell the character, unless a story point turns it aside."""

    who: int
    weapon: str
    damage: int


class Tactics(NamedTuple):
    """The state of a tactical fight. Fighters go by their place: the party first, then the foes."""

    free: bool = False
    round: int = 0
    postures: tuple[Posture, ...] = ()
    # By initiative, and those who have yet to act in this round.
    order: tuple[int, ...] = ()
    queue: tuple[int, ...] = ()
    # Those who are slower than a foe, and have yet to be asked before their first round.
    warned: tuple[int, ...] = ()
    held_blow: HeldBlow | None = None
    # Those for whom there is no room yet. They neither act nor can be struck.
    waiting: tuple[int, ...] = ()


@dataclass(slots=True)
class FightFrame:
    foes: list[Foe]
    rerolls: dict[int, int]
    ambush: bool = False
    murder: bool = False
    spoils: dict[str, int] = field(default_factory=dict)
    volley: Literal["", "guns", "melee"] = ""
    weapons: dict[int, str] = field(default_factory=dict)
    throws: list[Throw] = field(default_factory=list)
    # Those for whom a default answered last: their misses are rerolled without asking.
    absent: list[int] = field(default_factory=list)
    dropped: dict[int, str] = field(default_factory=dict)
    terms: bool = False
    # Without them, the fight follows the rulebook.
    tactics: Tactics | None = None
    kind: Literal["fight"] = "fight"


@dataclass(slots=True)
class TradeFrame:
    actor: int
    goods: dict[str, int]
    commission: int
    give: dict[str, int] = field(default_factory=dict)
    take: dict[str, int] = field(default_factory=dict)
    kind: Literal["trade"] = "trade"


@dataclass(slots=True)
class LoadFrame:
    """A bag being packed: at home before the sortie, or on the spot before the way back."""

    kind: Literal["pack", "haul"]
    draft: dict[str, int] = field(default_factory=dict)
    # Whether the draft has had its proposal, which must not undo the edits made since.
    proposed: bool = False


@dataclass(slots=True)
class PlainFrame:
    kind: Literal["route", "search", "watch"]


Frame = Annotated[SceneFrame | FightFrame | TradeFrame | LoadFrame | PlainFrame, Field(discriminator="kind")]


class Topic(StrEnum):
    """What a prompt asks about."""

    SCENE = auto()
    TRADE = auto()
    WATCH = auto()
    ROUTE = auto()
    PACK = auto()
    SEARCH = auto()
    ENCOUNTER = auto()
    FIGHT = auto()
    REROLL = auto()
    TERMS = auto()
    HAUL = auto()


PromptMode = Literal["lead", "vote", "each", "first"]


@dataclass(slots=True)
class Prompt:
    """One character answers a "lead", the majority a "vote", and everyone for themselves an "each".

    In a "first" everyone speaks for themselves too, but the first answer closes it.
    """

    id: int
    topic: Topic
    mode: PromptMode
    asked: list[int]
    options: list[str]
    default: str
    answers: dict[int, str] = field(default_factory=dict)


@dataclass(slots=True)
class Stack:
    """The last frame runs. `since` is the first journal entry after the latest answer."""

    frames: list[Frame] = field(default_factory=list)
    prompt: Prompt | None = None
    since: int = 0


Assist = Literal["help", "warn", "cover"]


@dataclass(slots=True)
class Turns:
    """How a party shares its sortie. The lists and `assists` are by character."""

    # The last stamp given out before the sortie.
    opened: int = 0
    # Whether the leader has taken a step, so that the next one is another's.
    over: bool = False
    # Those who have taken a step, the time kept for each player who has not, and all that is kept now.
    stepped: list[int] = field(default_factory=list)
    share: int = 0
    reserved: int = 0
    # Those who were not waited for, and are passed over until their player moves.
    silent: list[int] = field(default_factory=list)
    # Those who explore without being asked, and whether something has happened that they would stop for.
    onward: list[int] = field(default_factory=list)
    halted: bool = False
    assists: dict[int, Assist] = field(default_factory=dict)

"""The seat of a human game master, and what lies on the desk."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Literal, NamedTuple

from engine.content.terms import State
from engine.rules.state.events.master import Intervened, Opening, OptionKey
from engine.rules.state.typed import Typed

# In `MasterSeat.offered_to`: any member of the group.
ANYBODY = 0
CheckKind = Literal["luck", "prowess", "persuade"]
# Where a scene is played.
Venue = Literal["house", "private", "sortie"]


class DeskVerb(StrEnum):
    """What a master can ask for. The values are in buttons that have been sent."""

    # Editing a draft.
    WRITE = auto()
    UNPIC = auto()
    WHOM = auto()
    MARK = auto()
    ITEM = auto()
    STATE = auto()
    COLD = auto()
    ALL = auto()
    CHECK = auto()
    DISCARD = auto()
    REUSE = auto()
    TAKE_UP = auto()
    # Intervening.
    SEND = auto()
    SWAP = auto()
    INVITE = auto()
    HOLD = auto()
    RELEASE = auto()
    CLOSE = auto()
    UNDO = auto()
    OFFER = auto()
    POINT = auto()
    DECLINE = auto()
    FREE_ORDER = auto()


class MasterReason(StrEnum):
    """Why the seat or the desk refuses. The values are in the keys of texts."""

    IS_MASTER = auto()
    NOT_MASTER = auto()
    NOT_OFFERED = auto()
    NO_MASTER = auto()
    LAST_PLAYER = auto()
    DESK_STALE = auto()
    DESK_ASLEEP = auto()
    DESK_NOT_BEGUN = auto()
    DESK_EMPTY = auto()
    DESK_NO_EFFECT = auto()
    DESK_NO_SPEAKER = auto()
    DESK_NO_PICTURE = auto()
    DESK_ENOUGH = auto()  # n: the cap
    DESK_PICTURES = auto()  # n: the cap
    DESK_ITEMS = auto()  # n: the cap
    PARTY_BUSY = auto()
    CARD_FORETOLD = auto()
    CARD_DEALT = auto()
    CARD_UNFIT = auto()
    DOOR_BUSY = auto()
    ACTED_ON = auto()
    ONLY_BY_DAY = auto()
    LIFE_AT_STAKE = auto()
    SCENE_SHAPE = auto()  # n: the options found
    SCENE_STORY = auto()  # n: the cap
    SCENE_LABEL = auto()  # what: the option's number; n: the cap
    SCENE_OUTCOME = auto()  # what: the option's number; n: the cap
    SCENES_ENOUGH = auto()  # n: the cap
    NOBODY_TO_ASK = auto()
    PARTY_LEAVING = auto()
    CLAIM_GONE = auto()
    NOT_IN_SCENE = auto()
    IDEAS_ENOUGH = auto()  # n: the cap


class DeskMove(NamedTuple):
    """A target value, never a step. `slot` is "draft.part", as in "roll.success"."""

    verb: DeskVerb
    slot: str = ""
    what: str = ""
    n: int = 0
    typed: Typed | None = None


@dataclass(slots=True)
class Outcome:
    """Effects put together by buttons. States fall on the character concerned, unless on `everyone`."""

    items: dict[str, int] = field(default_factory=dict)
    states: dict[State, int] = field(default_factory=dict)
    cold: int = 0
    everyone: bool = False

    def __bool__(self) -> bool:
        return bool(self.items or self.states or self.cold)


@dataclass(slots=True)
class DeskCheck:
    """A card's roll. Persuasion goes by the character's empathy, and takes no notice of the `target`."""

    kind: CheckKind = "luck"
    target: int = 6


@dataclass(slots=True)
class DeskDraft:
    """Something that the master has not sent yet, with its parts by name. With no `who`, it is for all."""

    # Changes with every edit, so that what is sent is what was seen.
    stamp: int = 0
    who: int | None = None
    texts: dict[str, Typed] = field(default_factory=dict)
    outcomes: dict[str, Outcome] = field(default_factory=dict)
    checks: dict[str, DeskCheck] = field(default_factory=dict)
    # Any other choice made by a button.
    marks: dict[str, str] = field(default_factory=dict)


@dataclass(slots=True)
class Improvised:
    """A master's own scene, as it was dealt."""

    draft: DeskDraft
    venue: Venue


@dataclass(slots=True)
class Claim:
    """It waits for the master's word: an `idea` about an open `question`, or an `option` that was chosen."""

    who: int
    venue: Venue
    day: int
    question: int = 0
    # The private scene that it was made in.
    scene: int | None = None
    idea: Typed | None = None
    option: OptionKey | None = None
    # Whether the option's roll has failed.
    failed: bool = False
    id: int = 0


@dataclass(slots=True)
class Slip:
    """An intervention that can still be taken back. `replaced` are the cards that a swap took out."""

    event: Intervened
    turn: int
    replaced: list[str] = field(default_factory=list)


@dataclass(slots=True)
class Lineup:
    """The days whose event or raid the master has chosen, and the cards that wait for their opening."""

    event_days: list[int] = field(default_factory=list)
    raid_days: list[int] = field(default_factory=list)
    cards: dict[Opening, str] = field(default_factory=dict)


@dataclass(slots=True)
class MasterSeat:
    player: int | None = None
    offered_to: int | None = None
    # Whether the campaign has had a master since it began.
    used: bool = False
    # Whether tactical fights go in free order while there is a master, and not in turns.
    free_order: bool = False
    # The turn that is held open.
    held: int | None = None
    # Everybody who has had the seat, and those of them who know its secrets and have not come back to play.
    holders: list[int] = field(default_factory=list)
    informed: list[int] = field(default_factory=list)
    # By player, the characters that they gave up for the seat.
    given_up: dict[int, list[int]] = field(default_factory=dict)
    drafts: dict[str, DeskDraft] = field(default_factory=dict)
    stamps: int = 0
    slips: list[Slip] = field(default_factory=list)
    lineup: Lineup = field(default_factory=Lineup)
    # The keys of the pictures that were sent, and the interventions by day.
    pictures: list[str] = field(default_factory=list)
    made: dict[int, int] = field(default_factory=dict)
    # By card. They are kept to the end, since the journal is told in their words.
    scenes: dict[str, Improvised] = field(default_factory=dict)
    claims: list[Claim] = field(default_factory=list)
    # For the latest day on which there were any, whose each idea was.
    ideas: dict[int, list[int]] = field(default_factory=dict)

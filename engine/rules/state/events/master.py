"""What a human game master does."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from engine.rules.state.events.base import BaseEvent
from engine.rules.state.frames import Topic
from engine.rules.state.typed import Typed

MasterDeed = Literal[
    "seated",
    "unseated",
    "returned",
    "gave",
    "narrated",
    "spoke",
    "rolled",
    "swapped",
    "warned",
    "invited",
    "held",
    "released",
    "closed",
    "skipped",
    "free_order",
    "in_turns",
    "took_back",
    "improvised",
    # A claim is made, and then answered in one of these ways or not at all.
    "proposed",
    "referred",
    "ruled",
    "pointed",
    "advised",
    "declined",
    "lapsed",
    # What the house sees of a ruling in a private scene.
    "traced",
]
# Where a card can be swapped: a day's event or raid, the next guest, or the next trial of each kind.
Opening = Literal["event", "raid", "guest", "morning", "night", "sortie"]
CLAIMS = ("proposed", "referred")
ANSWERS = ("ruled", "pointed", "advised", "declined")
VERDICTS = (*ANSWERS, "lapsed")
_IN_OWN_MESSAGE = ("gave", "narrated", "spoke", "rolled", "skipped", "returned", *VERDICTS)
_ON_BOARD = ("warned", "invited", "closed")


class OptionKey(NamedTuple):
    """One option of one card's question."""

    topic: Topic
    card: str
    node: str
    name: str


@dataclass(slots=True, kw_only=True)
class Intervened(BaseEvent):
    """`who` is the character concerned. With an empty `to`, only the master knows."""

    kind: Literal["master"] = "master"
    deed: MasterDeed
    # Its author is the master, even where nothing was said.
    words: Typed
    # On a sortie.
    away: bool = False
    card: str = ""
    opening: Opening | None = None
    for_day: int | None = None
    # Who speaks, where it is not the person on the `card`.
    speaker: Typed | int | None = None
    # What a roll had to reach.
    target: int | None = None
    # The entry that is taken back.
    undoes: int | None = None
    # The characters whose players were ready, and are awaited again.
    awaited: list[int] = field(default_factory=list)
    # The private scene that it is about, and the claim that it makes.
    scene: int | None = None
    claim: int | None = None
    # What a player has put forward, and the option that was chosen or pointed to.
    idea: Typed | None = None
    option: OptionKey | None = None
    # Of a ruling: the words for the way that it went, and whether the scene is over with it.
    sequel: Typed | None = None
    ended: bool = False

    @property
    def in_own_message(self) -> bool:
        return self.to != () and bool(self.deed in _IN_OWN_MESSAGE or self.changes or self.awaited)

    @property
    def on_board(self) -> bool:
        return self.deed in _ON_BOARD and not self.in_own_message

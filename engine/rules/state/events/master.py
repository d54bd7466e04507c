"""What a human game master does."""

from dataclasses import dataclass, field
from typing import Literal

from engine.rules.state.events.base import BaseEvent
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
    "took_back",
]
# Where a card can be swapped: a day's event or raid, the next guest, or the next trial of each kind.
Opening = Literal["event", "raid", "guest", "morning", "night", "sortie"]
_IN_OWN_MESSAGE = ("gave", "narrated", "spoke", "rolled", "skipped", "returned")
_ON_BOARD = ("warned", "invited", "closed")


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

    @property
    def in_own_message(self) -> bool:
        return self.to != () and bool(self.deed in _IN_OWN_MESSAGE or self.changes or self.awaited)

    @property
    def on_board(self) -> bool:
        return self.deed in _ON_BOARD and not self.in_own_message

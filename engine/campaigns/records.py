"""What the service hands out. Moments are Unix seconds; times of day are minutes after local midnight."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from itertools import pairwise
from typing import Any, Literal, NamedTuple
from zoneinfo import ZoneInfo

from engine.content.balance import Difficulty
from engine.content.edition import Pack
from engine.rules.state.events import Event
from engine.rules.state.moves import Refusal, Refused
from engine.rules.state.reasons import Reason
from engine.rules.state.world import World

Status = Literal["lobby", "running", "paused", "finished"]
PauseReason = Literal["", "asked", "silence", "kicked"]
Motion = Literal[
    "pause",
    "resume",
    "extend",
    "end",
    "bench",
    "unbench",
    "begin",
    "master",
    "dismiss",
    "ease_normal",
    "ease_gentle",
]
# Each names the level that it leads to, so a second tap cannot go a step further.
EASINGS: Mapping[Motion, Difficulty] = {"ease_normal": "normal", "ease_gentle": "gentle"}
# Once the game has begun, the host decides every motion alone but these.
NEED_A_MAJORITY: tuple[Motion, ...] = (*EASINGS, "master")
Kind = Literal[
    "board",
    "report",
    "house",
    "city",
    "sortie",
    "scenes",
    "wish",
    "reminder",
    "farewell",
    "chronicle",
    "closing",
    "notice",
    "master",
]


# The text of a notice is `notice-KEY`. `name` is a Telegram name; `minutes` is the time lost.
NOTICES: Mapping[str, tuple[str, ...]] = {
    "silence": (),
    "outage": ("minutes",),
    "blocked": ("name",),
    "new-host": ("name",),
    "lobby-expired": (),
    "pause-expired": (),
    "joined": ("name",),
    "adopted": ("name",),
    "knocked": ("name",),
    "left": ("name",),
    "came-back": ("name",),
    "forgotten": (),
    "benched": ("name",),
    "removed": ("name",),
    "unbenched": ("name",),
    "carried": (),
    "master-seated": ("name",),
    "master-unseated": ("name",),
    "master-offered": ("name",),
    "master-forgotten": (),
    # To one person.
    "unfunded": (),
    "begun-without": (),
    "begun-unsaved": (),
    "master-unheard": ("name",),
}

DAY_MINUTES = 24 * 60
SHORTEST_GAP_MINUTES = 30
LONGEST_PHASE_SECONDS = 24 * 3600
MOST_EXTENSIONS = 10


class ServiceReason(StrEnum):
    """Why the service refuses, beside the reasons of the rules."""

    NO_CAMPAIGN = auto()  # no such campaign, or none that is live in this chat
    CHAT_BUSY = auto()  # the chat already has a live campaign
    TOO_MANY_LOBBIES = auto()  # n: the cap
    NOT_HOST = auto()
    NO_SUCH_PLAYER = auto()  # the target of a bench or an unbench has no seat that it would change
    NO_VOTE = auto()  # the player has none to withdraw
    NO_EASIER = auto()  # the difficulty is already that easy
    ALREADY_BEGUN = auto()
    NOT_BEGUN = auto()
    FINISHED = auto()
    PAUSED = auto()
    TOO_SOON = auto()
    NOT_PAUSED = auto()
    NOTHING_TO_EXTEND = auto()  # the household is asleep
    ALREADY_EXTENDED = auto()
    NO_EXTENSIONS_LEFT = auto()  # n: the cap
    NO_PACK = auto()
    PACK_WITHDRAWN = auto()  # the siege to be played again has a pack of someone who was forgotten
    TOO_MANY_PACKS = auto()  # n: the cap for one person
    TOO_MANY_PACKS_ON = auto()  # n: the cap for one chat
    PACKS_CLASH = auto()  # what: the name of the other pack


def refuse(reason: ServiceReason | Reason, n: int = 0) -> Refused:
    return Refused(Refusal(reason, n=n))


class Hours(NamedTuple):
    """When the night's report comes, and when each phase closes. The later ones may lie past midnight."""

    morning: int = 9 * 60
    dawn: int = 11 * 60
    round1: int = 14 * 60
    round2: int = 17 * 60
    round3: int = 19 * 60
    evening: int = 21 * 60
    night: int = 23 * 60 + 30


class Quiet(NamedTuple):
    """Hours in which a fixed pace's clock stands still."""

    start: int = 23 * 60
    end: int = 8 * 60


@dataclass(frozen=True, slots=True)
class Pace:
    """With no `phase_seconds`, one game day a calendar day. Raises ValueError if it cannot be kept."""

    phase_seconds: int | None = None
    zone: str = "Europe/Moscow"
    hours: Hours = field(default_factory=Hours)
    quiet: Quiet | None = None

    def __post_init__(self) -> None:
        if self.phase_seconds is not None and not 1 <= self.phase_seconds <= LONGEST_PHASE_SECONDS:
            raise ValueError("a phase lasts from a second to 24 hours")
        if not all(0 <= minute < DAY_MINUTES for minute in (*self.hours, *(self.quiet or ()))):
            raise ValueError("a time of day lies between 00:00 and 23:59")
        if self.quiet and self.quiet.start == self.quiet.end:
            raise ValueError("quiet hours cannot last all day")
        offsets = [(minute - self.hours.morning) % DAY_MINUTES for minute in self.hours]
        if any(b - a < SHORTEST_GAP_MINUTES for a, b in pairwise([*offsets, DAY_MINUTES])):
            raise ValueError("the day's hours come in order, at least half an hour apart")
        try:
            ZoneInfo(self.zone)
        except (KeyError, OSError, ValueError):
            raise ValueError(f"{self.zone!r} is not a time zone") from None

    @property
    def daily(self) -> bool:
        return self.phase_seconds is None


class Person(NamedTuple):
    id: int
    name: str


@dataclass(frozen=True, slots=True)
class Ballot:
    """A motion that still lacks its majority. `target` is the player whom it is about, or the seconds of
    an extension that is not the usual one."""

    motion: Motion
    target: int | None
    votes: tuple[int, ...]
    needed: int
    opened_at: float


@dataclass(frozen=True, slots=True)
class Snapshot:
    """A campaign as it was committed. `due_at` is None unless it is running; a lobby that was closed
    unplayed is finished with no `begun_at`. `host` is None once everybody has left."""

    id: int
    chat_id: int
    world: World
    thread_id: int | None = None
    title: str = ""
    host: int | None = None
    status: Status = "lobby"
    pause_reason: PauseReason = ""
    pace: Pace = field(default_factory=Pace)
    step: int = 0
    due_at: float | None = None
    extended: bool = False
    extensions_left: int = 0
    names: Mapping[int, str] = field(default_factory=dict)
    ballots: tuple[Ballot, ...] = ()
    begun_at: float | None = None
    finished_at: float | None = None
    # Of the people in `names` who have a language of their own.
    languages: Mapping[int, str] = field(default_factory=dict)

    @property
    def solo(self) -> bool:
        """Played in a private chat."""
        return self.chat_id > 0


class Played(NamedTuple):
    campaign: Snapshot
    events: Sequence[Event]


class Verdict(NamedTuple):
    """`ballot` is None when the motion was carried out."""

    campaign: Snapshot
    ballot: Ballot | None


@dataclass(frozen=True, slots=True)
class Posting:
    """One job of the outbox, fully loaded. With no `message_id` it is a new message, otherwise an edit.

    `attempts` counts the failed tries so far. `shown` is the digest that the sender gave for what the
    message shows now, so that it can skip an edit that changes nothing. `id`, `slot`, `lease` and `version`
    are the outbox's own. The chronicle and the closing picture come with `portraits`, by character.
    """

    kind: Kind
    campaign: Snapshot
    chat_id: int
    thread_id: int | None = None
    player: int | None = None
    message_id: int | None = None
    silent: bool = False
    report: Sequence[Event] = ()
    live: Sequence[Event] = ()
    portraits: Mapping[int, bytes] = field(default_factory=dict, repr=False)
    # A master's, by key.
    pictures: Mapping[str, bytes] = field(default_factory=dict, repr=False)
    key: str = ""
    args: Mapping[str, Any] = field(default_factory=dict)
    several: bool = False
    # A reply on a sortie, which its player is waiting for.
    urgent: bool = False
    # A board that opens a phase or a round, whose clock starts when it has been sent.
    awaited: bool = False
    # A live board whose story may go ahead of it in a message of its own.
    may_split: bool = False
    # A replaced board that has no part of the story left to keep.
    emptied: bool = False
    attempts: int = 0
    shown: str = ""
    id: int = 0
    slot: str | None = None
    lease: str = ""
    version: int = 0


class CheckedPack(NamedTuple):
    """A pack with no faults. `cards` counts its scenario too, and `names` are its ids and its flags."""

    pack: Pack
    cards: int
    scenario: bool
    names: Sequence[str]


class ListedPack(NamedTuple):
    """A pack on the shelf of its `owner`, or of the operator. `on` is about the chat that was asked for."""

    key: str
    owner: int | None
    name: str
    hash: str
    cards: int
    scenario: bool
    on: bool = False


class LanguageChoice(NamedTuple):
    """A person's own language and their table's. Either is empty if it was never chosen."""

    own: str = ""
    table: str = ""


class Asking(NamedTuple):
    """The text that a person has been asked to type next."""

    campaign: int
    what: str
    who: int | None = None


@dataclass(frozen=True, slots=True)
class Profile:
    id: int
    name: str = ""
    reminders: bool = True
    blocked: bool = False
    asking: Asking | None = None
    private_menus: bool = False


@dataclass(frozen=True, slots=True)
class HealthReport:
    """Ages are in seconds. `heartbeats` has the age of each role's last sign of life."""

    campaigns: Mapping[str, int]
    overdue: int
    lateness: float
    failing: Sequence[int]
    outbox: int
    outbox_age: float
    heartbeats: Mapping[str, float]

"""A campaign in memory, between its load and its save."""

from dataclasses import dataclass, field
from typing import Any, Literal

from engine.campaigns.db import formats
from engine.campaigns.records import MOST_EXTENSIONS, Ballot, Pace, PauseReason, Snapshot, Status
from engine.rules.state.events import Event
from engine.rules.state.world import World

DueAction = Literal["", "close", "night", "remind", "repay_outage", "expire"]


@dataclass(slots=True)
class CampaignRow:
    """The campaign's columns, but for its id and its world."""

    format: int
    chat_id: int
    thread_id: int | None
    title: str
    host: int | None
    status: Status = "lobby"
    pause_reason: PauseReason = ""
    pace: str = ""
    ballots: str = ""
    step: int = 0
    # When the phase opened; in the lobby, the latest sign of life.
    opened_at: float = 0
    due_at: float | None = None
    remind_at: float | None = None
    paused_at: float | None = None
    begun_at: float | None = None
    finished_at: float | None = None
    # Since when the board that shows the phase or round has been waiting in the outbox.
    waiting_since: float | None = None
    # The start of an outage that has not been made up for yet, and whether it was only the clock that moved.
    down_since: float | None = None
    clock_stepped: bool = False
    extended_step: int | None = None
    extensions: int = 0
    # The number of the live board, and the phase that it was posted for.
    board: int = 0
    board_phase: str = ""
    # The boards, pictures and stories that the group has had since the last night.
    posted_today: int = 0
    # While the household sleeps, the last journal entry that may be shown.
    visible_through: int | None = None
    # A bit for each character whose player has had a farewell.
    mourned: int = 0
    # What the workers do next, and when.
    due_action: DueAction = ""
    check_at: float | None = None
    failures: int = 0


@dataclass(slots=True)
class CampaignState:
    """The fields from `events` on are what the change in hand adds to the journal and the outbox."""

    id: int
    row: CampaignRow
    world: World
    names: dict[int, str] = field(default_factory=dict)
    languages: dict[int, str] = field(default_factory=dict)
    events: list[Event] = field(default_factory=list)
    notices: list[tuple[str, dict[str, Any]]] = field(default_factory=list)
    private_notices: list[tuple[int, str]] = field(default_factory=list)
    repost: bool = False
    # The player whose move has made the change.
    mover: int | None = None

    @property
    def pace(self) -> Pace:
        return formats.read_pace(self.row.pace)

    @pace.setter
    def pace(self, pace: Pace) -> None:
        self.row.pace = formats.write_pace(pace)

    @property
    def ballots(self) -> tuple[Ballot, ...]:
        return formats.read_ballots(self.row.ballots)

    @ballots.setter
    def ballots(self, ballots: tuple[Ballot, ...]) -> None:
        self.row.ballots = formats.write_ballots(ballots)

    @property
    def due_at(self) -> float:
        if self.row.due_at is None:
            raise ValueError(f"campaign {self.id} has no open phase")
        return self.row.due_at

    @property
    def phase(self) -> str:
        """Names what one board is posted for: a day's three rounds share it."""
        return f"{self.world.stage}:{self.world.nights}"

    @property
    def shown_to(self) -> int:
        return self.world.seq if self.row.visible_through is None else self.row.visible_through

    def members(self) -> dict[int, bool]:
        """Everybody who belongs to the campaign, and whether they still play."""
        master = self.world.master
        # A former master's words are still in the journal, where /forget must find them.
        members = dict.fromkeys(filter(None, (*master.holders, master.offered_to)), False)
        members |= {seat.player: seat.presence != "left" for seat in self.world.seats}
        return members | dict.fromkeys(filter(None, (self.row.host, master.player)), True)

    def party(self) -> set[int]:
        """The players who are out on the sortie."""
        sortie, characters = self.world.sortie, self.world.characters
        if sortie is None:
            return set()
        return {player for who in sortie.party if (player := characters[who].player) is not None}

    def notify(self, key: str, **args: Any) -> None:
        self.notices.append((key, args))

    def notify_of(self, player: int, key: str) -> None:
        """Tells the group about a player."""
        self.notify(key, name=self.names.get(player, ""), player=player)

    def snapshot(self) -> Snapshot:
        row = self.row
        return Snapshot(
            id=self.id,
            chat_id=row.chat_id,
            world=self.world,
            thread_id=row.thread_id,
            title=row.title,
            host=row.host,
            status=row.status,
            pause_reason=row.pause_reason,
            pace=self.pace,
            step=row.step,
            due_at=row.due_at if row.status == "running" else None,
            extended=row.extended_step == row.step,
            extensions_left=MOST_EXTENSIONS - row.extensions,
            names=self.names,
            languages=self.languages,
            ballots=self.ballots,
            begun_at=row.begun_at,
            finished_at=row.finished_at,
        )

"""What anybody may know of a campaign, apart from its world."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.campaigns.records import Ballot, Pace, PauseReason, Status


@dataclass(frozen=True, slots=True)
class CampaignFacts:
    """Each is the field of that name in the service's `Snapshot`. One that is not listed reaches no view."""

    id: int
    chat_id: int
    thread_id: int | None
    title: str
    solo: bool
    host: int | None
    status: Status
    pause_reason: PauseReason
    pace: Pace
    step: int
    due_at: float | None
    extended: bool
    extensions_left: int
    names: Mapping[int, str]
    ballots: tuple[Ballot, ...]
    begun_at: float | None
    finished_at: float | None

"""When a board is redrawn, and when a new one takes its place."""

from typing import Any

from engine.campaigns.clock import lifecycle, schedule
from engine.campaigns.db.models import OutboxMessage
from engine.campaigns.db.state import CampaignState
from engine.campaigns.db.statements import statement
from engine.campaigns.outbox import allowance, queries
from engine.campaigns.outbox.poster import Poster
from engine.campaigns.outbox.queries import Lane, Span


def announce(poster: Poster, changed: bool) -> None:
    campaign, row = poster.campaign, poster.campaign.row
    if campaign.phase != row.board_phase and _deserves_board(poster):
        if not row.board_phase.endswith(f":{campaign.world.nights}"):
            row.posted_today = 0
        row.board_phase = campaign.phase
        _open_phase(poster)
    elif campaign.repost:
        _new_board(poster, repeat=True)
    elif changed and not lifecycle.settled(campaign):  # which closes at once, and is redrawn then
        _redraw(poster)


def _redraw(poster: Poster) -> None:
    row = poster.campaign.row
    slot = queries.board_slot(row.board)
    poster.post("board", slot=slot, delay=poster.edit_delay, silent=True, lane=Lane.REDRAW)
    if row.waiting_since is not None:
        _promote_redraws(poster)


def _promote_redraws(poster: Poster) -> None:
    poster.db.write(_promote(poster.campaign.row.chat_id, int(poster.lane)))


def _deserves_board(poster: Poster) -> bool:
    """A lobby that is closed unplayed keeps its message, and a phase being passed over gets none."""
    row = poster.campaign.row
    if row.status == "finished":
        return row.begun_at is not None
    return poster.campaign.world.stage != "sleep" and not lifecycle.settled(poster.campaign)


def _open_phase(poster: Poster) -> None:
    row, world = poster.campaign.row, poster.campaign.world
    allowance.count(poster.campaign)
    _new_board(poster, repeat=False)
    _promote_redraws(poster)
    if row.status == "running":
        row.waiting_since = poster.now
    if world.stage == "over":
        poster.post("chronicle", silent=True)
        if world.ending:
            poster.post("closing", silent=True)


def _new_board(poster: Poster, repeat: bool) -> None:
    """With `repeat`, the same phase's board is brought to the bottom of the chat."""
    campaign, row = poster.campaign, poster.campaign.row
    after, reported = _retire_board(poster)
    row.board += 1
    morning = not repeat and campaign.world.stage == "day" and row.status == "running"
    # The picture leaves room for one story.
    if morning and allowance.spare(campaign, 2):
        allowance.count(campaign)
        poster.post("house", slot="house", silent=True)
    slot = queries.board_slot(row.board)
    poster.db.write(queries.put_panel(campaign.id, slot, after, reported if repeat else campaign.shown_to))
    # An ending at supper stands in for the night's board, and the day may have had its three sounds.
    at_supper = campaign.world.stage == "over" and any(event.kind == "supper" for event in campaign.events)
    stage = "night" if at_supper else campaign.world.stage
    poster.post("board", slot=slot, silent=repeat or not schedule.board_has_sound(campaign.pace, stage))


def _told_in_place(campaign: CampaignState) -> int:
    """The journal entry up to which the old board must keep the story, or 0 if the new one tells it.

    A day's events stand above the master's word that it has passed.
    """
    skips = (event.seq for event in campaign.events if event.kind == "master" and event.deed == "skipped")
    return campaign.shown_to if allowance.crowded(campaign) else next(skips, 0)


def _retire_board(poster: Poster) -> tuple[int, int]:
    """Returns where the next report starts and where this one ended. An unsent board hands its own on."""
    id, slot = poster.campaign.id, queries.board_slot(poster.campaign.row.board)
    found = poster.db.row(queries.panel(id, slot))
    if found is None:
        return 0, 0
    panel = Span(*found)
    reported = panel.upto or 0
    if panel.message_id is None and (
        poster.db.write(_withdraw(id, slot)) or not poster.db.row(_queued(id, slot))
    ):
        poster.db.write(queries.drop_panel(id, slot))
        return panel.after, reported
    if panel.message_id is not None and (told_to := _told_in_place(poster.campaign)):
        reported = told_to
        poster.db.write(queries.put_panel(id, slot, panel.after, reported))
    poster.db.write(_stop_waiting(id, slot, poster.now))
    # Anyone can ask for the board again and again, so that waits for the spare budget.
    poster.post("board", slot=slot, silent=True, lane=Lane.REDRAW)
    return reported, reported


@statement
def _promote(chat_id: int, lane: int) -> Any:
    """A new phase or round must not wait for the spare budget, nor behind what does."""
    return OutboxMessage.update(priority=lane).where(
        OutboxMessage.chat_id == chat_id, OutboxMessage.priority == Lane.REDRAW.value
    )


@statement
def _stop_waiting(campaign: int, slot: str, now: float) -> Any:
    """A redraw that was put off must not hold up the next phase's board."""
    return OutboxMessage.update(not_before=now).where(
        OutboxMessage.campaign_id == campaign,
        OutboxMessage.slot == slot,
        OutboxMessage.lease == "",
        OutboxMessage.attempts == 0,
    )


@statement
def _withdraw(campaign: int, slot: str) -> Any:
    return OutboxMessage.delete().where(
        OutboxMessage.campaign_id == campaign, OutboxMessage.slot == slot, OutboxMessage.lease == ""
    )


@statement
def _queued(campaign: int, slot: str) -> Any:
    return OutboxMessage.select(OutboxMessage.id).where(
        OutboxMessage.campaign_id == campaign, OutboxMessage.slot == slot
    )

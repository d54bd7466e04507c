"""The life of a campaign on the clock: phases opening and closing, pauses, outages and the end."""

from dataclasses import replace
from typing import Literal

from engine.campaigns.clock import schedule, wallclock
from engine.campaigns.db.state import CampaignState, DueAction
from engine.campaigns.records import Pace, PauseReason
from engine.rules import game
from engine.rules.phases import lobby

DAY = 24 * 3600
LOBBY_LIFE = 3 * DAY
PAUSE_LIFE = 14 * DAY
BALLOT_LIFE = DAY
ABOUT_THE_CLOCK = ("pause", "resume", "extend")
# How long past its deadline a phase waits for a board that has not been sent.
LONGEST_HOLD = PAUSE_LIFE
# A shorter outage gives its time back too, but the group is not troubled with it.
NOTICEABLE = 30
# Sorts before every real deadline, so that people who are waiting now go first.
AT_ONCE = 0.0


def next_action(campaign: CampaignState) -> tuple[DueAction, float | None]:
    row = campaign.row
    if row.status == "finished":
        return "", None
    if row.down_since is not None and not settled(campaign):
        return "repay_outage", AT_ONCE
    if row.status != "running":
        return "expire", _idle_since(campaign) + (LOBBY_LIFE if row.status == "lobby" else PAUSE_LIFE)
    closing: DueAction = "night" if campaign.world.stage == "night" else "close"
    if settled(campaign):
        return closing, AT_ONCE
    if row.waiting_since is not None:
        return closing, campaign.due_at + LONGEST_HOLD
    if row.remind_at is not None:
        return "remind", row.remind_at
    return closing, row.due_at


def _idle_since(campaign: CampaignState) -> float:
    return max(campaign.row.opened_at, campaign.row.paused_at or 0)


def settled(campaign: CampaignState) -> bool:
    world = campaign.world
    return campaign.row.status == "running" and world.stage != "sleep" and game.settled(world)


def begin(campaign: CampaignState, now: float) -> None:
    unfinished = [
        (s.player, "begun-unsaved" if s.sheet else "begun-without") for s in lobby.unfinished(campaign.world)
    ]
    campaign.events += game.begin(campaign.world)
    campaign.private_notices += unfinished
    campaign.row.status, campaign.row.begun_at = "running", now
    campaign.ballots = ()
    open_phase(campaign, now, None)


def settle_sortie(campaign: CampaignState, now: float) -> None:
    """The night stays open, as it does after a party that has come to the end by itself."""
    campaign.events += game.settle_sortie(campaign.world)


def close(campaign: CampaignState, now: float) -> None:
    """Closes the open phase, and each after it that has nothing to decide, but never passes over a night:
    that has a task of its own."""
    row, world = campaign.row, campaign.world
    # Only a phase that people were shown counts as a deadline.
    row.step += row.board_phase == campaign.phase
    while True:
        row.visible_through = world.seq if world.stage == "night" else None
        campaign.events += game.close(world)
        if world.stage == "over":
            finish(campaign, now)
            return
        open_phase(campaign, now, row.due_at)
        if game.silent(world):
            pause(campaign, now, "silence")
            campaign.notify("silence")
        if world.stage == "night" or not (settled(campaign) or campaign.due_at <= now):
            break
    if row.status == "running" and row.board_phase == campaign.phase:
        # A new round gets no board of its own, but waits in the same way for the old one to show it.
        row.waiting_since = now


def open_phase(campaign: CampaignState, now: float, previous: float | None) -> None:
    campaign.row.opened_at, campaign.row.waiting_since = now, None
    campaign.ballots = tuple(
        ballot
        for ballot in campaign.ballots
        if ballot.motion != "extend" and now - ballot.opened_at < BALLOT_LIFE
    )
    slot = schedule.slot_of(campaign.world)
    campaign.row.due_at = due_at = schedule.deadline(campaign.pace, slot, now, previous)
    campaign.row.remind_at = schedule.reminder(campaign.pace, slot, now, due_at)


def change_pace(campaign: CampaignState, now: float, pace: Pace) -> None:
    """The open phase starts afresh, with its extension and its votes. A fixed turn of the same length keeps
    the time that it had left, and so does one that was extended by more than usual."""
    repay_outage(campaign, now)
    row, old, old_due, ballots = campaign.row, campaign.pace, campaign.due_at, campaign.ballots
    left = wallclock.between(old, row.paused_at or now, old_due)
    if row.paused_at is not None:
        row.paused_at = now
    campaign.pace, same_length = pace, pace.phase_seconds == old.phase_seconds
    open_phase(campaign, now, None)
    campaign.ballots = ballots
    if same_length and not pace.daily:
        move_deadline(campaign, now, wallclock.after(pace, now, left))
    elif row.extended_step == row.step:
        slot = schedule.slot_of(campaign.world)
        extended = schedule.extended(pace, slot, campaign.due_at)
        usual = wallclock.between(old, now, schedule.extended(old, slot, schedule.deadline(old, slot, now)))
        if not old.daily and not pace.daily and left > usual + 1:
            extended = max(extended, wallclock.after(pace, now, left))
        move_deadline(campaign, now, max(extended, old_due) if same_length else extended)


def move_deadline(campaign: CampaignState, now: float, due_at: float) -> None:
    """A reminder that has gone out is not repeated."""
    campaign.row.due_at = due_at
    if campaign.row.remind_at is not None:
        campaign.row.remind_at = schedule.reminder_time(campaign.pace, now, due_at)


def make_due(campaign: CampaignState, due_at: float) -> None:
    row = campaign.row
    row.due_at = due_at
    row.remind_at = row.waiting_since = row.down_since = None


def extend(campaign: CampaignState, now: float, seconds: int | None) -> None:
    slot = schedule.slot_of(campaign.world)
    move_deadline(campaign, now, schedule.extended(campaign.pace, slot, max(now, campaign.due_at), seconds))
    campaign.row.extended_step = campaign.row.step
    campaign.row.extensions += 1


def give_back(campaign: CampaignState, since: float, now: float) -> bool:
    """Returns the time since `since` to the open phase, and says whether the deadline moved.

    The phase then counts as opened now, so that whoever notices the same gap later repays none of it.
    """
    if schedule.negligible(now - since, campaign.due_at, now):
        return False
    slot = schedule.slot_of(campaign.world)
    due_at = schedule.given_back(campaign.pace, slot, campaign.due_at, since, now)
    if due_at <= campaign.due_at:
        return False
    campaign.row.opened_at = now
    move_deadline(campaign, now, due_at)
    return True


def repay_outage(campaign: CampaignState, now: float) -> None:
    """Makes up for an outage or a step of the clock: neither counts towards any deadline or expiry.

    A settled phase is about to close, and keeps its claim in case a move makes it wait again.
    """
    row = campaign.row
    if row.down_since is None or settled(campaign):
        return
    since, stepped, lost = row.down_since, row.clock_stepped, now - row.down_since
    row.down_since, row.clock_stepped = None, False
    campaign.ballots = tuple(
        replace(ballot, opened_at=min(now, ballot.opened_at + lost)) for ballot in campaign.ballots
    )
    if row.status != "running":
        row.opened_at = min(now, _idle_since(campaign) + lost)
        return
    if lost < 0 and 0 <= now - row.opened_at < NOTICEABLE:
        # The phase opened after the step, by the new clock.
        return
    since = max(since, row.opened_at)
    if row.waiting_since is not None:
        since, row.waiting_since = min(since, row.waiting_since), now
    if lost < 0 or since - now > NOTICEABLE:
        slot, row.opened_at = schedule.slot_of(campaign.world), now
        move_deadline(campaign, now, schedule.given_back(campaign.pace, slot, campaign.due_at, since, now))
        return
    moved = give_back(campaign, since, now)
    if moved and lost >= NOTICEABLE and not stepped and campaign.world.stage != "sleep":
        campaign.notify("outage", minutes=max(1, round(lost / 60)))


def pause(campaign: CampaignState, now: float, reason: PauseReason) -> None:
    repay_outage(campaign, now)
    row = campaign.row
    row.status, row.pause_reason, row.paused_at = "paused", reason, now
    row.waiting_since = None
    _drop_ballots(campaign)


def resume(campaign: CampaignState, now: float) -> None:
    row = campaign.row
    campaign.events += game.wake(campaign.world)
    slot = schedule.slot_of(campaign.world)
    move_deadline(
        campaign, now, schedule.resumed(campaign.pace, slot, campaign.due_at, row.paused_at or now, now)
    )
    campaign.repost = row.pause_reason == "kicked"
    row.status, row.pause_reason, row.paused_at = "running", "", None
    row.opened_at = now
    _drop_ballots(campaign)


def _drop_ballots(campaign: CampaignState) -> None:
    kept = (ballot for ballot in campaign.ballots if ballot.motion not in ABOUT_THE_CLOCK)
    campaign.ballots = tuple(kept)


def finish(campaign: CampaignState, now: float) -> None:
    if campaign.world.stage != "over":
        campaign.events += game.abandon(campaign.world)
    row = campaign.row
    row.status, row.pause_reason, row.finished_at = "finished", "", now
    row.due_at = row.remind_at = row.paused_at = row.waiting_since = row.down_since = None
    row.visible_through = None
    campaign.ballots = ()


def expire(campaign: CampaignState, now: float) -> None:
    campaign.notify("lobby-expired" if campaign.row.status == "lobby" else "pause-expired")
    finish(campaign, now)


def may_leave(campaign: CampaignState, player: int) -> bool:
    """The benched stay benched: whoever has left may come back without a vote."""
    seat = campaign.world.seat(player)
    benched = seat is not None and seat.presence == "benched"
    return campaign.row.status != "finished" and campaign.members().get(player, False) and not benched


def unseat_master(campaign: CampaignState) -> None:
    if (player := campaign.world.master.player) is not None:
        campaign.notify_of(player, "master-unseated")
        campaign.events += game.seat_master(campaign.world, None)


def remove(campaign: CampaignState, player: int, presence: Literal["left", "benched"], now: float) -> None:
    """Takes a player out of play. The host's duties pass on, and a campaign with nobody left ends."""
    world, in_lobby = campaign.world, campaign.row.status == "lobby"
    if world.master.player == player:
        unseat_master(campaign)
    if world.master.offered_to == player:
        world.master.offered_to = None
    played = player in game.players(world)
    others = [other for other in game.players(world) if other != player]
    if (seat := world.seat(player)) and seat.presence not in ("benched", presence):
        campaign.events += game.set_presence(world, player, presence)
        if presence == "benched":
            campaign.notify_of(player, "removed" if in_lobby else "benched")
        elif others and played and not in_lobby:
            campaign.notify_of(player, "left")
        campaign.private_notices += [
            (other, "unfunded") for other in others if other not in game.players(world)
        ]
    if campaign.row.host != player:
        return
    away = {seat.player for seat in world.seats if seat.presence == "away"}
    heir = min(others, key=lambda other: other in away, default=None)
    campaign.row.host = heir
    if heir is None:
        finish(campaign, now)
    else:
        campaign.notify_of(heir, "new-host")

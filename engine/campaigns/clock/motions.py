"""What a group decides about its campaign: the host at once, anyone else by majority."""

from engine.campaigns.clock import lifecycle
from engine.campaigns.db.state import MOST_EXTENSIONS, CampaignState
from engine.campaigns.records import Ballot, Motion, ServiceReason, refuse
from engine.rules import game
from engine.rules.state.reasons import Reason


def ask(
    campaign: CampaignState, player: int, motion: Motion, target: int | None, admin: bool, now: float
) -> Ballot | None:
    """Carries the motion out, or returns its ballot with the player's vote added."""
    _check(campaign, motion, target)
    lifecycle.repay_outage(campaign, now)
    ballot = open_ballot(campaign, motion, target)
    campaign.ballots = others = tuple(other for other in campaign.ballots if other != ballot)
    if not _decides_alone(campaign, player, motion, admin):
        ballot = _vote(campaign, ballot or Ballot(motion, target, (), 0, now), player, now)
        if len(ballot.votes) < ballot.needed:
            campaign.ballots = (*others, ballot)
            return ballot
    _carry_out(campaign, motion, target, now)
    return None


def open_ballot(campaign: CampaignState, motion: Motion, target: int | None) -> Ballot | None:
    return next((each for each in campaign.ballots if (each.motion, each.target) == (motion, target)), None)


def _decides_alone(campaign: CampaignState, player: int, motion: Motion, admin: bool) -> bool:
    if player == campaign.row.host:
        return True
    if motion == "resume":
        return campaign.row.pause_reason != "asked"
    return admin and motion == "end"


def _vote(campaign: CampaignState, ballot: Ballot, player: int, now: float) -> Ballot:
    voters = game.players(campaign.world)
    if player not in voters:
        raise refuse(Reason.NOT_PLAYING)
    if ballot.motion in lifecycle.ABOUT_THE_CLOCK:
        # Players on autopilot do not count, or half a group that has vanished would stop the rest.
        here = {player, *(seat.player for seat in campaign.world.seats if seat.presence == "here")}
        voters = [voter for voter in voters if voter in here or voter in ballot.votes]
    fresh = now - ballot.opened_at < lifecycle.BALLOT_LIFE
    votes = tuple(voter for voter in voters if voter == player or (fresh and voter in ballot.votes))
    return Ballot(
        ballot.motion, ballot.target, votes, len(voters) // 2 + 1, ballot.opened_at if fresh else now
    )


def _check(campaign: CampaignState, motion: Motion, target: int | None) -> None:
    row = campaign.row
    if row.status == "lobby" and motion != "end":
        raise refuse(ServiceReason.NOT_BEGUN)
    if motion == "resume" and row.status != "paused":
        raise refuse(ServiceReason.NOT_PAUSED)
    if motion in ("pause", "extend") and row.status == "paused":
        raise refuse(ServiceReason.PAUSED)
    if motion == "extend":
        _check_extension(campaign)
    if motion in ("bench", "unbench"):
        seat = campaign.world.seat(target)
        if not seat or seat.presence not in (("here", "away") if motion == "bench" else ("benched",)):
            raise refuse(ServiceReason.NO_SUCH_PLAYER)


def _check_extension(campaign: CampaignState) -> None:
    if campaign.world.stage == "sleep":
        raise refuse(ServiceReason.NOTHING_TO_EXTEND)
    if campaign.row.extended_step == campaign.row.step:
        raise refuse(ServiceReason.ALREADY_EXTENDED)
    if campaign.row.extensions >= MOST_EXTENSIONS:
        raise refuse(ServiceReason.NO_EXTENSIONS_LEFT, MOST_EXTENSIONS)


def _carry_out(campaign: CampaignState, motion: Motion, target: int | None, now: float) -> None:
    match motion, target:
        case "pause", _:
            lifecycle.pause(campaign, now, "asked")
        case "resume", _:
            lifecycle.resume(campaign, now)
        case "extend", _:
            lifecycle.extend(campaign, now)
        case "end", _:
            lifecycle.finish(campaign, now)
        case "bench", int(player):
            lifecycle.remove(campaign, player, "benched", now)
        case "unbench", int(player):
            campaign.events += game.set_presence(campaign.world, player, "here")

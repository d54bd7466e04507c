"""What a group decides about its campaign: the host at once, anyone else by majority.

Easing the difficulty changes everybody's record, so it takes a majority of the host too.
"""

from dataclasses import replace

from engine.campaigns.clock import lifecycle, master, schedule
from engine.campaigns.db.state import CampaignState
from engine.campaigns.records import (
    EASINGS,
    MOST_EXTENSIONS,
    NEED_A_MAJORITY,
    Ballot,
    Motion,
    ServiceReason,
    refuse,
)
from engine.rules import game
from engine.rules.dealing import easing
from engine.rules.master.journal import refused
from engine.rules.state.master import MasterReason
from engine.rules.state.moves import Refused
from engine.rules.state.reasons import Reason


def ask(
    campaign: CampaignState, player: int, motion: Motion, target: int | None, admin: bool, now: float
) -> Ballot | None:
    """Carries the motion out, or returns its ballot with the player's vote added."""
    _check(campaign, motion, target)
    lifecycle.repay_outage(campaign, now)
    if motion == "extend":
        target = _length_voted_on(campaign, target, now)
        _drop_other_lengths(campaign, player, target)
    ballot = open_ballot(campaign, motion, target)
    if motion == "master" and ballot is None and player != target:
        raise refused(MasterReason.NOT_OFFERED)
    campaign.ballots = others = tuple(other for other in campaign.ballots if other != ballot)
    if not _decides_alone(campaign, player, motion, admin):
        ballot = _vote(campaign, ballot or Ballot(motion, target, (), 0, now), player, now)
        if len(ballot.votes) < ballot.needed:
            campaign.ballots = (*others, ballot)
            return ballot
    _carry_out(campaign, motion, target, now)
    return None


def withdraw(campaign: CampaignState, player: int, motion: Motion, target: int | None) -> None:
    ballot = open_ballot(campaign, motion, target)
    if ballot is None or player not in ballot.votes:
        raise refuse(ServiceReason.NO_VOTE)
    without = replace(ballot, votes=tuple(voter for voter in ballot.votes if voter != player))
    campaign.ballots = tuple(without if each == ballot else each for each in campaign.ballots)


def recount(campaign: CampaignState, now: float) -> None:
    """After any change: tallies follow who is still there, and what has its majority now is carried out."""
    counted = (_counted(campaign, ballot) for ballot in campaign.ballots)
    campaign.ballots = tuple(each for each in counted if each.votes and _in_order(campaign, each))
    for ballot in campaign.ballots:
        if len(ballot.votes) >= ballot.needed and now - ballot.opened_at < lifecycle.BALLOT_LIFE:
            campaign.ballots = tuple(other for other in campaign.ballots if other != ballot)
            campaign.notify("carried")
            _carry_out(campaign, ballot.motion, ballot.target, now)
            recount(campaign, now)
            return


def open_ballot(campaign: CampaignState, motion: Motion, target: int | None) -> Ballot | None:
    return next((each for each in campaign.ballots if (each.motion, each.target) == (motion, target)), None)


def _length_voted_on(campaign: CampaignState, asked: int | None, now: float) -> int | None:
    """Each length has a ballot of its own. It is cut to the limit before the vote, and None is the usual."""
    if open_ballot(campaign, "extend", asked):
        return asked
    phase = campaign.pace, schedule.slot_of(campaign.world), max(now, campaign.due_at)
    seconds = schedule.extension(*phase, asked)
    return None if seconds == schedule.extension(*phase) else seconds


def _drop_other_lengths(campaign: CampaignState, player: int, seconds: int | None) -> None:
    for ballot in campaign.ballots:
        if ballot.motion == "extend" and ballot.target != seconds and player in ballot.votes:
            withdraw(campaign, player, "extend", ballot.target)


def _decides_alone(campaign: CampaignState, player: int, motion: Motion, admin: bool) -> bool:
    if motion == "master":
        return campaign.row.status == "lobby"
    if player == campaign.row.host:
        return motion not in NEED_A_MAJORITY
    if motion == "resume":
        return campaign.row.pause_reason != "asked"
    return admin and motion in ("end", "begin")


def _vote(campaign: CampaignState, ballot: Ballot, player: int, now: float) -> Ballot:
    if player not in _voters(campaign, ballot):
        raise refuse(Reason.NOT_PLAYING)
    if now - ballot.opened_at >= lifecycle.BALLOT_LIFE:
        ballot = replace(ballot, votes=ballot.votes[: ballot.motion == "master"], opened_at=now)
    return _counted(campaign, replace(ballot, votes=(*ballot.votes, player)))


def _voters(campaign: CampaignState, ballot: Ballot) -> list[int]:
    """Whoever asks for the master's seat votes first, with a character or without."""
    players = game.players(campaign.world)
    return list(dict.fromkeys([ballot.target or 0, *players])) if ballot.motion == "master" else players


def _counted(campaign: CampaignState, ballot: Ballot) -> Ballot:
    voters = _voters(campaign, ballot)
    if ballot.motion in (*lifecycle.ABOUT_THE_CLOCK, *EASINGS):
        # Players on autopilot do not count, or half a group that has vanished would stop the rest.
        here = {seat.player for seat in campaign.world.seats if seat.presence == "here"}
        voters = [voter for voter in voters if voter in here or voter in ballot.votes]
    # A host counts with no character too, or the first to take one would be a majority.
    size = len({*voters, campaign.row.host}) if ballot.motion == "begin" else len(voters)
    # The master's own vote comes on top of a majority of the others.
    size += ballot.motion == "master"
    return replace(
        ballot, votes=tuple(voter for voter in voters if voter in ballot.votes), needed=size // 2 + 1
    )


def _in_order(campaign: CampaignState, ballot: Ballot) -> bool:
    try:
        _check(campaign, ballot.motion, ballot.target)
    except Refused:
        return False
    return ballot.motion != "master" or ballot.target in ballot.votes


def _check(campaign: CampaignState, motion: Motion, target: int | None) -> None:
    row = campaign.row
    if row.status == "lobby" and motion in (*lifecycle.ABOUT_THE_CLOCK, *EASINGS):
        raise refuse(ServiceReason.NOT_BEGUN)
    if motion in EASINGS and EASINGS[motion] not in easing.easier(campaign.world):
        raise refuse(ServiceReason.NO_EASIER)
    if row.status != "lobby" and motion == "begin":
        raise refuse(ServiceReason.ALREADY_BEGUN)
    if motion == "begin" and not game.players(campaign.world):
        raise refuse(Reason.NOBODY_SEATED)
    if motion == "resume" and row.status != "paused":
        raise refuse(ServiceReason.NOT_PAUSED)
    if motion in ("pause", "extend") and row.status == "paused":
        raise refuse(ServiceReason.PAUSED)
    if motion == "master":
        master.check_claim(campaign, target or 0)
    if motion == "dismiss" and campaign.world.master.player is None:
        raise refused(MasterReason.NO_MASTER)
    if motion == "extend":
        _check_extension(campaign)
    if motion in ("bench", "unbench"):
        # Whoever has left may come back at will, so leaving is no escape from the bench.
        seat = campaign.world.seat(target)
        if not seat or (seat.presence == "benched") == (motion == "bench"):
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
        case "begin", _:
            lifecycle.begin(campaign, now)
        case "pause", _:
            lifecycle.pause(campaign, now, "asked")
        case "resume", _:
            lifecycle.resume(campaign, now)
        case "extend", _:
            lifecycle.extend(campaign, now, target)
        case "end", _:
            lifecycle.finish(campaign, now)
        case "ease_normal" | "ease_gentle", _:
            campaign.events += game.ease(campaign.world, EASINGS[motion])
        case "master", int(player):
            master.take_seat(campaign, player)
        case "dismiss", _:
            lifecycle.unseat_master(campaign)
        case "bench", int(player):
            lifecycle.remove(campaign, player, "benched", now)
        case "unbench", int(player):
            campaign.events += game.set_presence(campaign.world, player, "here")
            campaign.notify_of(player, "unbenched")

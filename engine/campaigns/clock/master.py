"""What a master's seat and moves do to the campaign's clock and its notices."""

from engine.campaigns.clock import lifecycle, schedule, wallclock
from engine.campaigns.db.state import CampaignState
from engine.campaigns.records import ServiceReason, refuse
from engine.rules import game
from engine.rules.master import seat
from engine.rules.master.drafts import SCENE
from engine.rules.master.journal import refused
from engine.rules.state.events import Event
from engine.rules.state.master import DeskMove, DeskVerb, MasterReason
from engine.rules.state.reasons import Reason

# A hold lapses this long after it was last asked for, unless the phase had longer anyway.
HOLD_SECONDS = 600
_ABOUT_THE_CLOCK = (DeskVerb.HOLD, DeskVerb.RELEASE, DeskVerb.CLOSE)


def check_claim(campaign: CampaignState, player: int) -> None:
    """The seat is the host's to ask for, or whoever's it was offered to."""
    world = campaign.world
    if world.master.player == player:
        raise refused(MasterReason.IS_MASTER)
    if player != campaign.row.host and not seat.is_offered(world, player):
        raise refused(MasterReason.NOT_OFFERED)
    if (own := world.seat(player)) and own.presence == "benched":
        raise refused(Reason.BENCHED)
    if campaign.row.status != "lobby" and not set(game.players(world)) - {player}:
        raise refused(MasterReason.LAST_PLAYER)


def take_seat(campaign: CampaignState, player: int) -> None:
    others = [other for other in game.players(campaign.world) if other != player]
    campaign.events += game.seat_master(campaign.world, player)
    campaign.notify_of(player, "master-seated")
    campaign.private_notices += [
        (other, "unfunded") for other in others if other not in game.players(campaign.world)
    ]


def make_move(campaign: CampaignState, player: int, move: DeskMove, now: float) -> None:
    row, world = campaign.row, campaign.world
    seat.check(world, player)
    if row.status == "paused" and (move.verb in _ABOUT_THE_CLOCK or move[:2] == (DeskVerb.SEND, "skip")):
        raise refuse(ServiceReason.PAUSED)
    if move.verb == DeskVerb.CLOSE and row.status == "running" and campaign.due_at <= now:
        raise refused(MasterReason.DESK_STALE)
    turn, offered = world.turn, world.master.offered_to
    told = game.intervene(world, player, move)
    campaign.events += told
    # A scene is of no use on a board that the talk has pushed out of sight.
    campaign.repost |= move[:2] == (DeskVerb.SEND, SCENE) and told[0].to is None
    if world.master.offered_to not in (None, offered):
        campaign.notify_of(world.master.offered_to or 0, "master-offered")
    if world.stage == "over":
        lifecycle.finish(campaign, now)
    elif row.status != "running" or not told:
        return
    elif world.turn != turn:
        row.step += 1
        lifecycle.open_phase(campaign, now, None)
    elif move.verb == DeskVerb.HOLD:
        _hold(campaign, now)
    elif move.verb == DeskVerb.INVITE or any(map(_asks_anew, told)):
        # Those who are asked anew get the time that they would after a pause.
        slot = schedule.slot_of(world)
        least = schedule.resumed(campaign.pace, slot, campaign.due_at, now, now)
        lifecycle.move_deadline(campaign, now, max(campaign.due_at, least))


def _asks_anew(event: Event) -> bool:
    return event.kind == "master" and bool(event.awaited or (event.deed == "improvised" and event.to is None))


def _hold(campaign: CampaignState, now: float) -> None:
    pace, due_at = campaign.pace, campaign.due_at
    if not pace.daily:
        due_at = max(due_at, wallclock.after(pace, now, HOLD_SECONDS))
    elif due_at - now < HOLD_SECONDS:
        due_at = schedule.extended(pace, schedule.slot_of(campaign.world), max(now, due_at))
    lifecycle.move_deadline(campaign, now, due_at)

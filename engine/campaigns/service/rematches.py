"""What a new lobby takes over from a finished campaign."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from engine.campaigns.db import rows
from engine.campaigns.db.state import CampaignState
from engine.campaigns.records import ServiceReason, refuse
from engine.campaigns.service.store import Store
from engine.rules import game
from engine.rules.dealing import replays
from engine.rules.seats import company
from engine.rules.state.reasons import Reason
from engine.rules.state.world import USUAL


@dataclass(frozen=True)
class Rematch:
    """`present` are those of its people who are still in the group. A link brings nobody, nor the pace."""

    campaign: int
    present: Collection[int] = ()
    same_siege: bool = False
    by_link: bool = False


def earlier_of(store: Store, rematch: Rematch) -> CampaignState:
    """Under its lock, so that nobody is forgotten there while being seated here."""
    rows.take_lock(store.db, rematch.campaign)
    earlier = store.read(rematch.campaign)
    if earlier is None:
        raise refuse(ServiceReason.NO_CAMPAIGN)
    if earlier.row.status != "finished" or (rematch.same_siege and earlier.row.begun_at is None):
        raise refuse(Reason.STALE)
    return earlier


def take_over(store: Store, lobby: CampaignState, earlier: CampaignState, rematch: Rematch) -> None:
    world, old = lobby.world, earlier.world
    if rematch.same_siege:
        replay = replays.record(old, rows.journal(store.db, earlier.id, 0, old.seq), earlier.id)
        world.replay = replace(replay, by_link=replay.by_link or rematch.by_link)
    elif earlier.row.begun_at is None:
        # A lobby that expired opens again as it stood.
        world.replay = old.replay
    terms = world.replay.terms if world.replay and rematch.same_siege else replays.terms_of(old)
    world.setup = replace(old.setup, days=terms.days or USUAL, difficulty=terms.difficulty, eased_from=None)
    company.seat_again(world, old, rematch.present)
    if old.master.player in rematch.present:
        lobby.events += game.seat_master(world, old.master.player)

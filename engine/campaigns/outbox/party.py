"""Which scavengers a change to the sortie concerns, and how long each has been silent."""

import math
from typing import Any, NamedTuple

from engine.campaigns.db.database import Database
from engine.campaigns.db.models import Panel
from engine.campaigns.db.state import CampaignState
from engine.campaigns.db.statements import statement
from engine.campaigns.outbox import queries
from engine.rules.scenes import stack
from engine.rules.scenes.common import assists
from engine.rules.state.site import Site

# Seconds. A companion has this long to answer before another may go on alone.
PATIENCE = 20
# Whoever has moved this lately is taken to be looking at the screen.
ATTENTION = 30


class SortieFingerprint(NamedTuple):
    """What the party's private screens depend on, to tell whom a change concerns."""

    step: int
    players: set[int]
    # Those whose answer is waited for: on the sortie, and at home.
    asked: set[int]
    asked_at_home: set[int]
    clock: tuple[str, float | None]
    prompt: int | None
    state: str


def fingerprint(campaign: CampaignState) -> SortieFingerprint | None:
    row, world = campaign.row, campaign.world
    sortie, players = world.sortie, campaign.party()
    if sortie is None or row.status == "finished":
        return None
    away, home = (
        players & {world.runner(who) for who in stack.unanswered(site)}
        for site in (Site(world, sortie), Site(world))
    )
    prompt = sortie.stack.prompt.id if sortie.stack.prompt else None
    state = f"{world.consents} {sortie}"
    return SortieFingerprint(row.step, players, away, home, (row.status, row.due_at), prompt, state)


def concerned(before: SortieFingerprint | None, after: SortieFingerprint, mover: int | None) -> set[int]:
    """Those whose screens must be redrawn even if they are not looking."""
    if before is None or before.clock != after.clock or (before.prompt is None) != (after.prompt is None):
        return after.players
    called_home = before.asked_at_home ^ after.asked_at_home
    acting = before.asked | after.asked | {mover} if before.state != after.state else set()
    return after.players & (
        before.asked ^ after.asked | acting | called_home | after.players - before.players
    )


def worth_watching(campaign: CampaignState) -> bool:
    """Daily sorties all fall in the same hours, so there a companion sees only what they can help with."""
    return not campaign.pace.daily or assists.could_help(Site(campaign.world, campaign.world.sortie))


def silence(db: Database, campaign: CampaignState, player: int, now: float) -> float:
    """Seconds since the player last moved or was given the turn. A clock set back counts as a long time."""
    found = db.row(_active_at(campaign.id, queries.sortie_slot(campaign.row.step, player)))
    return now - found[0] if found and found[0] is not None and found[0] <= now else math.inf


def note_activity(db: Database, campaign: CampaignState, player: int, now: float) -> None:
    db.write(_set_active_at(campaign.id, queries.sortie_slot(campaign.row.step, player), now))


def patience_left(db: Database, campaign: CampaignState, player: int, now: float) -> int:
    """The seconds for which the player must still wait for the companions who are asked."""
    party = fingerprint(campaign)
    waited = party.asked - {player} if party else ()
    return math.ceil(PATIENCE - min([PATIENCE, *(silence(db, campaign, other, now) for other in waited)]))


@statement
def _active_at(campaign: int, slot: str) -> Any:
    return Panel.select(Panel.active_at).where(Panel.campaign_id == campaign, Panel.slot == slot)


@statement
def _set_active_at(campaign: int, slot: str, now: float) -> Any:
    return Panel.update(active_at=now).where(Panel.campaign_id == campaign, Panel.slot == slot)

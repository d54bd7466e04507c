"""Whose message with their night scenes or bedside scene a change concerns."""

from typing import Any

from engine.campaigns.db.models import Panel
from engine.campaigns.db.state import CampaignState
from engine.campaigns.db.statements import statement
from engine.campaigns.outbox import queries
from engine.campaigns.outbox.poster import Poster


def announce(poster: Poster) -> None:
    if any(event.kind == "nightfall" for event in poster.campaign.events):
        poster.db.write(end_panels(poster.campaign.id))
    improvised = any(
        event.kind == "master" and event.deed == "improvised" for event in poster.campaign.events
    )
    for slot, player in slots(poster.campaign).items():
        poster.db.write(queries.put_panel(poster.campaign.id, slot, 0, None))
        poster.post("scenes", slot=slot, player=player, silent=not improvised)


def slot(deal: int | str, player: int) -> str:
    return f"scenes:{deal}:{player}"


def slots(campaign: CampaignState) -> dict[str, int]:
    """By the slot of each message, its reader. Whoever has answered is shown the result by their own tap."""
    world = campaign.world
    moved = [
        event for event in campaign.events if event.kind == "night_scene" or event.kind == "night_choice"
    ]
    ids = {event.scene for event in moved}
    ids.update(event.scene or 0 for event in campaign.events if event.kind == "master" and event.ended)
    if not ids:
        return {}
    here = {seat.player for seat in world.active}
    if any(event.kind == "night_choice" for event in moved):
        here -= {campaign.mover}
    # A message leads through all of its reader's scenes, so a second would only repeat it.
    deals = {
        player: scene.deal
        for scene in world.private.scenes
        for who in (scene.players if scene.id in ids else ())
        if (player := world.runner(world.characters[who])) is not None and player in here
    }
    return {slot(deal, player): player for player, deal in deals.items()}


@statement
def open_slots(campaign: int, like: str) -> Any:
    return Panel.select(Panel.slot).where(
        Panel.campaign_id == campaign, Panel.slot.ilike(like), Panel.upto.is_null()
    )


@statement
def end_panels(campaign: int) -> Any:
    """Those of the scenes that have lapsed, so that they are pruned. Their messages are left as they are."""
    return Panel.update(upto=0).where(Panel.campaign_id == campaign, Panel.slot.startswith("scenes:"))

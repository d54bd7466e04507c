"""A campaign as plain data for operators' scripts. It holds secrets of the game, but never the dice."""

import json
from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial
from typing import Any

from engine.campaigns.db import formats, rows
from engine.campaigns.service.campaigns import Campaigns
from engine.rules.dealing import replays
from engine.rules.state.character import Character
from engine.rules.state.world import Stage, World

# A lobby lies before the first morning, and a finished campaign after its last dawn.
PHASES: dict[Stage, str] = {"lobby": "dawn", "sleep": "night", "over": "dawn"}


def export(campaigns: Campaigns, chat_id: int, name_of: Callable[[World, str], str]) -> dict[str, Any] | None:
    """The chat's latest campaign. `name_of` gives the name of a ready-made character."""
    campaign = campaigns.latest(chat_id)
    if campaign is None:
        return None
    world, pack_names = campaign.world, campaigns.pack_choice.names_in(campaign.id)
    replay = world.replay if campaign.begun_at is not None or replays.holds(world) else None
    journal = rows.journal(campaigns.db, campaign.id, 0, world.seq)
    return {
        "format": formats.current(),
        "id": campaign.id,
        "chat_id": campaign.chat_id,
        "host": campaign.host,
        "master": world.master.player,
        "status": campaign.status,
        "scenario": world.edition.scenario,
        "combat": world.setup.combat,
        "language": world.edition.language,
        "packs": [{"hash": each, "name": pack_names.get(each, "")} for each in world.edition.packs],
        "day": world.day,
        "phase": PHASES.get(world.stage, world.stage),
        "round": world.round if world.stage == "day" else None,
        "step": campaign.step,
        "phase_seconds": campaign.pace.phase_seconds,
        "zone": campaign.pace.zone,
        "due_at": None
        if campaign.due_at is None
        else datetime.fromtimestamp(campaign.due_at, UTC).isoformat(),
        "ending": world.ending or None,
        "last_throw": world.throw or None,
        "difficulty": world.setup.difficulty,
        "eased_from": world.setup.eased_from,
        "replay": replay and {"of": replay.origin, "by_link": replay.by_link},
        "stock": dict(world.shelter.stock),
        "characters": [_character(character, partial(name_of, world)) for character in world.characters],
        "journal": [json.loads(formats.write_event(event)) for event in journal],
    }


def _character(character: Character, name_of: Callable[[str], str]) -> dict[str, Any]:
    sheet = character.sheet
    return {
        "id": character.id,
        "name": sheet.name or name_of(sheet.preset),
        "player_id": character.player,
        "alive": character.alive,
        "fate": character.fate,
        **{str(state): level for state, level in character.states.items()},
    }

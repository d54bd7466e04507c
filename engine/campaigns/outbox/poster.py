"""Puts jobs into the outbox."""

import json
from collections.abc import Mapping
from typing import Any

from engine.campaigns.db.database import Database
from engine.campaigns.db.state import CampaignState
from engine.campaigns.outbox import queries
from engine.campaigns.outbox.queries import Lane, OutboxJob
from engine.campaigns.records import Kind


class Poster:
    """Posts for one campaign, under its lock. With `by_clock`, the change is a worker's."""

    def __init__(
        self, db: Database, campaign: CampaignState, now: float, edit_delay: float = 0, by_clock: bool = False
    ) -> None:
        self.lane = Lane.CLOCK if by_clock else Lane.ACTION
        self.db, self.campaign, self.now, self.edit_delay = db, campaign, now, edit_delay
        self.posted = False

    def post(
        self,
        kind: Kind,
        *,
        slot: str | None = None,
        player: int | None = None,
        key: str = "",
        args: Mapping[str, Any] | None = None,
        silent: bool = False,
        delay: float = 0,
        lane: Lane | None = None,
    ) -> None:
        """To the player's private chat, or else to the campaign's own."""
        chat_id = self.campaign.row.chat_id if player is None else player
        priority = int(self.lane if lane is None else lane)
        text, now = json.dumps(args) if args else "", self.now
        job = OutboxJob(
            self.campaign.id, slot, chat_id, kind, player, key, text, silent, priority, now + delay, now
        )
        self.db.write(queries.enqueue(*job))
        self.posted = True

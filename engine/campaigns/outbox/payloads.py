"""From a job's reference to all that is needed to draw it, as things stand when it is sent."""

import json
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from engine.campaigns.clock import schedule
from engine.campaigns.db import lookups, rows
from engine.campaigns.db.database import Database
from engine.campaigns.db.models import Portrait
from engine.campaigns.db.state import CampaignState
from engine.campaigns.db.statements import statement
from engine.campaigns.outbox import allowance, queries
from engine.campaigns.outbox.queries import Lane, OutboxJob, Span
from engine.campaigns.records import Posting
from engine.rules import game
from engine.rules.state.events import Event


def load(db: Database, campaign: CampaignState, job: OutboxJob, now: float) -> Posting | None:
    """None if the job is outdated, or its reader has blocked the bot."""
    if job.player is not None and db.row(lookups.blocked(job.player)):
        return None
    posting = Posting(
        kind=job.kind,
        campaign=campaign.snapshot(),
        chat_id=job.chat_id,
        thread_id=campaign.row.thread_id if job.player is None else None,
        player=job.player,
        silent=bool(job.silent) or schedule.is_night(campaign.pace, now),
        urgent=job.priority == Lane.SORTIE,
        key=job.key,
        args=json.loads(job.args) if job.args else {},
        several=job.player is not None and len(db.rows(lookups.live_of(job.player))) > 1,
    )
    match job.kind:
        case "board" | "sortie" | "scenes" | "master":
            row = db.row(queries.panel(campaign.id, job.slot))
            if row is None:
                return None
            panel = Span(*row)
            posting = replace(posting, message_id=panel.message_id, shown=panel.shown)
            if job.kind == "board":
                return _board(db, campaign, job, panel, posting, now)
            if job.kind == "master":
                told = rows.journal(db, campaign.id, panel.after, panel.after + 1)
                return replace(posting, live=told, pictures=_pictures(db, told), emptied=panel.upto == 0)
            return _sortie(db, campaign, job, panel, posting) if job.kind == "sortie" else posting
        case "house":
            return posting if campaign.world.stage == "day" else None
        case "city":
            return posting if campaign.world.sortie else None
        case "reminder":
            return posting if _still_awaited(campaign, posting, now) else None
        case "chronicle":
            journal = rows.journal(db, campaign.id, 0, campaign.shown_to)
            return replace(
                posting, report=journal, portraits=_portraits(db, campaign), pictures=_pictures(db, journal)
            )
        case "closing":
            return replace(posting, portraits=_portraits(db, campaign))
    return posting


def _portraits(db: Database, campaign: CampaignState) -> dict[int, bytes]:
    keys = {who.id: who.sheet.notes.get("portrait") for who in campaign.world.characters}
    return {who: bytes(row[0]) for who, key in keys.items() if key and (row := db.row(_portrait(key)))}


def _pictures(db: Database, events: Iterable[Event]) -> dict[str, bytes]:
    keys = {event.words.picture for event in events if event.kind == "master"}
    return {key: bytes(row[0]) for key in keys if key and (row := db.row(_portrait(key)))}


@statement
def _portrait(key: str) -> Any:
    return Portrait.select(Portrait.picture).where(Portrait.key == key)


def _board(
    db: Database, campaign: CampaignState, job: OutboxJob, panel: Span, posting: Posting, now: float
) -> Posting:
    reported = panel.upto or 0
    live = job.slot == queries.board_slot(campaign.row.board)
    events = rows.journal(db, campaign.id, panel.after, campaign.shown_to if live else reported)
    public = [event for event in events if event.to is None and (event.kind != "master" or event.on_board)]
    # At night a board that stands in the chat is only edited.
    quiet = panel.message_id is not None and schedule.is_night(campaign.pace, now)
    return replace(
        posting,
        may_split=live and not quiet and allowance.spare(campaign),
        emptied=not live and 0 < reported <= panel.after,
        kind="board" if live else "report",
        awaited=live and campaign.row.waiting_since is not None,
        report=[event for event in public if event.seq <= reported],
        live=[event for event in public if event.seq > reported],
    )


def _sortie(
    db: Database, campaign: CampaignState, job: OutboxJob, panel: Span, posting: Posting
) -> Posting | None:
    world = campaign.world
    if world.sortie is not None and job.slot != queries.sortie_slot(campaign.row.step, job.chat_id):
        return None
    own = {character.id for character in world.characters if character.player == job.player}
    events = rows.journal(db, campaign.id, panel.after, world.seq if panel.upto is None else panel.upto)
    if job.player == world.master.player:
        return replace(posting, live=events)
    return replace(posting, live=[event for event in events if event.to and own.intersection(event.to)])


def _still_awaited(campaign: CampaignState, posting: Posting, now: float) -> bool:
    row = campaign.row
    unchanged = row.status == "running" and row.down_since is None and row.due_at == posting.args["due_at"]
    return unchanged and now < campaign.due_at and posting.player in game.awaited(campaign.world)

"""Which scavengers are sent their sortie, as an edit or as a new message."""

from typing import Any

from engine.campaigns.db.models import OutboxMessage, Panel
from engine.campaigns.db.statements import statement
from engine.campaigns.outbox import party, queries
from engine.campaigns.outbox.party import SortieFingerprint
from engine.campaigns.outbox.poster import Poster
from engine.campaigns.outbox.queries import Lane, Span


def announce(poster: Poster, before: SortieFingerprint | None) -> None:
    campaign, now = poster.campaign, party.fingerprint(poster.campaign)
    if now == before:
        return
    if before:
        for player in before.players - (now.players if now else set()):
            if poster.db.write(
                _end_panel(campaign.id, queries.sortie_slot(before.step, player), campaign.world.seq)
            ):
                refresh(poster, before.step, player)
    if now:
        members = campaign.members()
        for player in filter(members.get, sorted(now.players)):
            _scavenger(poster, player, before, now)


def refresh(poster: Poster, step: int, player: int) -> None:
    """All daily sorties open in the same minute, and a move's answer must not wait behind them."""
    poster.post("sortie", slot=queries.sortie_slot(step, player), player=player)
    if poster.lane is Lane.ACTION:
        poster.db.write(_hurry(player))


def repost(poster: Poster, player: int) -> int | None:
    """Sends the player's sortie anew. Returns the id of the message that it replaces, if one was sent."""
    id, step = poster.campaign.id, poster.campaign.row.step
    slot, sortie = queries.sortie_slot(step, player), poster.campaign.world.sortie
    assert sortie is not None
    found = poster.db.row(queries.panel(id, slot))
    poster.db.write(queries.put_panel(id, slot, sortie.stack.since - 1, None))
    poster.db.write(queries.set_message(id, slot, None, ""))
    refresh(poster, step, player)
    return Span(*found).message_id if found else None


def _scavenger(poster: Poster, player: int, before: SortieFingerprint | None, now: SortieFingerprint) -> None:
    """An edit makes no sound, so the turn of one who is not looking comes as a new message."""
    campaign, sortie = poster.campaign, poster.campaign.world.sortie
    assert sortie is not None
    moved = player == campaign.mover
    looking = moved or party.silence(poster.db, campaign, player, poster.now) <= party.ATTENTION
    moved_on = before is not None and before.prompt != now.prompt
    watching = looking and moved_on and party.worth_watching(campaign)
    if not watching and player not in party.concerned(before, now, campaign.mover):
        return
    slot, called = (
        queries.sortie_slot(now.step, player),
        player in now.asked - (before.asked if before else set()),
    )
    # The map is for the one who chooses the place.
    if before is None and called:
        poster.post("city", player=player, silent=True)
    # What came of a player's choice stays on their screen until they move again.
    unread = None if moved else poster.db.row(queries.panel(campaign.id, slot))
    after = Span(*unread).after if unread else sortie.stack.since - 1
    poster.db.write(queries.put_panel(campaign.id, slot, after, None))
    if called and not looking:
        poster.db.write(queries.set_message(campaign.id, slot, None, ""))
    if called or moved:
        party.note_activity(poster.db, campaign, player, poster.now)
    refresh(poster, now.step, player)


@statement
def _hurry(chat_id: int) -> Any:
    """A chat's jobs go in order, so whatever stands before a sortie's reply must be as urgent."""
    return OutboxMessage.update(priority=Lane.SORTIE.value).where(
        OutboxMessage.chat_id == chat_id, OutboxMessage.priority > Lane.SORTIE.value
    )


@statement
def _end_panel(campaign: int, slot: str, upto: int) -> Any:
    return Panel.update(upto=upto).where(Panel.campaign_id == campaign, Panel.slot == slot)

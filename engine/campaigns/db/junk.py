"""Deleting what nobody will ask for again: lobbies never played, pictures replaced, passers-by."""

from functools import partial
from typing import Any

from peewee import Value, chunked, fn

from engine.campaigns.db.binding import for_update
from engine.campaigns.db.database import Database
from engine.campaigns.db.models import Campaign, CharacterRow, Mark, Member, Player, Portrait

UNPLAYED_LIFE = 30 * 24 * 3600
PER_COMMIT = 100


def prune(db: Database, now: float) -> None:
    """The search takes no lock. What it finds is checked again under one, a little at a time."""
    db.transact(Mark.delete().where(Mark.until < now).execute)
    for key, junk in (
        (Campaign.id, _unplayed(now - UNPLAYED_LIFE)),
        (Portrait.player_id, _unused_portrait()),
        (Player.id, _passer_by()),
    ):
        for ids in chunked(db.read(partial(_find, key, junk)), PER_COMMIT):
            db.transact(partial(_delete, key, junk, ids))


def _find(key: Any, junk: Any) -> list[int]:
    return sorted(set(key.model.select(key).where(junk).scalars()))


def _delete(key: Any, junk: Any, ids: list[int]) -> None:
    owner = getattr(key, "rel_model", key.model)
    for_update(owner.select(owner.id).where(owner.id.in_(ids)).order_by(owner.id)).execute()
    key.model.delete().where(key.in_(ids), junk).execute()


def _unplayed(before: float) -> Any:
    """The newest stays: SQLite would give its id, which old buttons carry, to the next campaign."""
    other = Campaign.alias()
    newest = other.select(fn.MAX(other.id))
    return Campaign.begun_at.is_null() & (Campaign.finished_at < before) & (Campaign.id < newest)


def _unused_portrait() -> Any:
    """A key is a long hash, so it is found in a sheet of any format by plain search."""
    pattern = Value("%").concat(Portrait.key).concat("%")
    worn = CharacterRow.select().where(CharacterRow.campaign_id == Campaign.id, CharacterRow.state**pattern)
    using = (
        Member.select()
        .join(Campaign)
        .where(
            Member.player_id == Portrait.player_id,
            Campaign.begun_at.is_null(False) | Campaign.finished_at.is_null(),
            fn.EXISTS(worn) | Campaign.world**pattern,
        )
    )
    return ~fn.EXISTS(using)


def _passer_by() -> Any:
    """Someone with no campaign, no picture, and nothing but a name to remember."""
    junk = ~fn.EXISTS(Member.select().where(Member.player_id == Player.id))
    junk &= ~fn.EXISTS(Portrait.select(Portrait.key).where(Portrait.player_id == Player.id))
    for field in Player._meta.sorted_fields:
        if field.name not in ("id", "name"):
            junk &= field == field.default
    return junk

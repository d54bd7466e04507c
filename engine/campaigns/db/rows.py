"""Loading a campaign, and saving only the rows and columns that changed."""

from collections.abc import Callable, Iterable
from dataclasses import fields
from functools import cache
from operator import attrgetter
from typing import Any, NamedTuple

from peewee import JOIN

from engine.campaigns.db import formats, rewind
from engine.campaigns.db.binding import for_update
from engine.campaigns.db.database import Database
from engine.campaigns.db.models import Campaign, CharacterRow, JournalEntry, Member, Player
from engine.campaigns.db.state import CampaignRow, CampaignState
from engine.campaigns.db.statements import Statement, statement
from engine.content import Libraries
from engine.rules.state.events import Event

COLUMNS = (*(field.name for field in fields(CampaignRow)), "world")
_row_values = attrgetter(*COLUMNS[:-1])


class Original(NamedTuple):
    """What the rows held when the campaign was loaded."""

    columns: tuple[Any, ...]
    characters: list[str]
    members: dict[int, bool]


def take_lock(db: Database, id: int) -> None:
    """Comes before any write to the campaign's other rows, so that two writers cannot deadlock over them."""
    if db.postgres:
        db.rows(_lock(id))


def load(
    db: Database, id: int, libraries: Libraries, lock: bool = False
) -> tuple[CampaignState, Original] | None:
    if lock:
        # Apart from the read: a statement that waited for a lock would see the other tables as they were.
        take_lock(db, id)
    found = db.rows(_load(id))
    if not found:
        return None
    *columns, text, _ = found[0]
    row = CampaignRow(*columns)
    states = [state for *_, state in found if state is not None]
    world = formats.read_world(row.format, text, states, libraries)
    if row.visible_through is not None and world.before_night is None:
        world.before_night = rewind.before_night(world, journal(db, id, row.visible_through, world.seq))
    people = db.rows(_people(id))
    names = {player: name for player, name, _ in people}
    campaign = CampaignState(id, row, world, names, {player: own for player, _, own in people if own})
    return campaign, Original(found[0][:-1], states, campaign.members())


def create(db: Database, campaign: CampaignState) -> int | None:
    """Returns the new id, or None if the chat already has a live campaign."""
    text, _ = formats.write_world(campaign.world)
    if not db.write(_insert(*_row_values(campaign.row), text)):
        return None
    id = live_in(db, campaign.row.chat_id)
    _put_members(db, id, campaign.members().items())
    return id


def save_parts(db: Database, campaign: CampaignState, original: Original, characters: list[str]) -> bool:
    """Writes the characters, the journal and the members. Says whether any character changed."""
    id, members = campaign.id, campaign.members()
    changed = {number: state for number, state in enumerate(characters) if state not in original.characters}
    for number, state in changed.items():
        db.write(_put_character(id, number, state))
    if len(characters) < len(original.characters):
        db.write(_drop_characters(id, len(characters)))
    for event in campaign.events:
        db.write(_append(id, event.seq, formats.write_event(event)))
    _put_members(db, id, members.items() - original.members.items())
    for player in original.members.keys() - members.keys():
        Member.delete().where(Member.campaign_id == id, Member.player_id == player).execute()
    if campaign.row.finished_at is not None:
        Member.update(finished_at=campaign.row.finished_at).where(Member.campaign_id == id).execute()
    return bool(changed)


def _put_members(db: Database, id: int | None, members: Iterable[tuple[int, bool]]) -> None:
    for player, playing in members:
        Player.insert(id=player).on_conflict_ignore().execute()
        db.write(_put_member(id, player, playing))


def changes(campaign: CampaignState, original: Original, world: str) -> dict[str, Any]:
    columns = (*_row_values(campaign.row), world)
    return {
        name: new for name, new, old in zip(COLUMNS, columns, original.columns, strict=True) if new != old
    }


def save_columns(db: Database, id: int, columns: dict[str, Any]) -> None:
    if columns:
        db.write(_update(tuple(columns))(id, *columns.values()))


def live_in(db: Database, chat_id: int) -> int | None:
    return next(iter(db.column(_live_in(chat_id))), None)


def journal(db: Database, id: int, after: int, upto: int) -> list[Event]:
    return formats.read_events(db.column(_entries(id, after, upto))) if upto > after else []


@statement
def _lock(id: int) -> Any:
    return for_update(Campaign.select(Campaign.id).where(Campaign.id == id))


@statement
def _load(id: int) -> Any:
    """A row for each character. As one statement, it sees them and the world at the same moment."""
    columns = [getattr(Campaign, name) for name in COLUMNS]
    query = Campaign.select(*columns, CharacterRow.state).join(CharacterRow, JOIN.LEFT_OUTER)
    return query.where(Campaign.id == id)


@statement
def _people(id: int) -> Any:
    return Player.select(Player.id, Player.name, Player.language).join(Member).where(Member.campaign_id == id)


@statement
def _insert(*values: Any) -> Any:
    return Campaign.insert(dict(zip(COLUMNS, values, strict=True))).on_conflict_ignore()


@cache
def _update(names: tuple[str, ...]) -> Callable[..., Statement]:
    def build(id: int, *values: Any) -> Any:
        return Campaign.update(dict(zip(names, values, strict=True))).where(Campaign.id == id)

    return statement(build)


@statement
def _live_in(chat_id: int) -> Any:
    return Campaign.select(Campaign.id).where(Campaign.chat_id == chat_id, Campaign.finished_at.is_null())


@statement
def _put_character(id: int, number: int, state: str) -> Any:
    return CharacterRow.insert(campaign_id=id, number=number, state=state).on_conflict(
        conflict_target=[CharacterRow.campaign_id, CharacterRow.number], preserve=[CharacterRow.state]
    )


@statement
def _drop_characters(id: int, first: int) -> Any:
    return CharacterRow.delete().where(CharacterRow.campaign_id == id, CharacterRow.number >= first)


@statement
def _put_member(id: int | None, player: int, playing: bool) -> Any:
    return Member.insert(campaign_id=id, player_id=player, playing=playing).on_conflict(
        conflict_target=[Member.campaign_id, Member.player_id], preserve=[Member.playing]
    )


@statement
def _append(id: int, seq: int, event: str) -> Any:
    return JournalEntry.insert(campaign_id=id, seq=seq, event=event)


@statement
def _entries(id: int, after: int, upto: int) -> Any:
    return (
        JournalEntry.select(JournalEntry.event)
        .where(JournalEntry.campaign_id == id, JournalEntry.seq > after, JournalEntry.seq <= upto)
        .order_by(JournalEntry.seq)
    )

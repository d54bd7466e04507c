"""Large databases, made by copying specimens' rows under new ids and names."""

import itertools
import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from benchmarks.speed.specimens import PLAYER_PREFIX, Row, Specimen
from engine.campaigns.db import formats
from engine.campaigns.db.database import Database
from engine.campaigns.db.models import Campaign, CharacterRow, JournalEntry, Member, Panel, Player
from engine.campaigns.records import Pace

_FAR = 6 * 3600


@dataclass(frozen=True, slots=True)
class Copy:
    id: int
    specimen: Specimen

    @property
    def chat_id(self) -> int:
        return -4_000_000_000 - self.id

    @property
    def prefix(self) -> str:
        return str(500_000_000 + self.id)

    def player(self, original: int) -> int:
        return int(self.prefix) * 10 + original % 10


def copies(specimens: Sequence[Specimen], count: int, first_id: int = 1) -> list[Copy]:
    return list(map(Copy, range(first_id, first_id + count), itertools.cycle(specimens)))


def seed(db: Database, made: Sequence[Copy], journals: bool = True) -> None:
    """The campaigns are running, with their boards sent and their deadlines hours away."""
    now = time.time()
    clock = {"opened_at": now, "due_at": now + _FAR, "check_at": now + _FAR, "remind_at": None}
    clock["pace"] = formats.write_pace(Pace())

    def fill() -> None:
        _insert(db, Campaign, (_campaign(copy) | clock for copy in made))
        for model, rows_of in ((Player, _players), (CharacterRow, _characters), (Member, _members)):
            _insert(db, model, (row for copy in made for row in rows_of(copy)))
        _insert(db, Panel, (row for copy in made for row in _panels(copy)))
        if journals:
            _insert(db, JournalEntry, (row for copy in made for row in _entries(copy)))

    db.transact(fill)
    db.peewee.execute_sql("ANALYZE" if db.postgres else "PRAGMA wal_checkpoint(TRUNCATE)")


def fall_due(db: Database, first_id: int, last_id: int) -> float:
    """Gives the running campaigns one deadline, which is now. Returns it."""
    now = time.time()
    query = Campaign.update(due_at=now, check_at=now, remind_at=None, waiting_since=None)
    query = query.where(Campaign.id.between(first_id, last_id), Campaign.status == "running")
    db.transact(lambda: query.execute(db.peewee))
    return now


def any_due(db: Database, moment: float) -> bool:
    query = Campaign.select(Campaign.id).where(Campaign.check_at <= moment).limit(1)
    return bool(list(query.tuples().execute(db.peewee)))


def _campaign(copy: Copy) -> Row:
    row = copy.specimen.rows[Campaign][0]
    return row | {
        "id": copy.id,
        "chat_id": copy.chat_id,
        "host": copy.player(row["host"]),
        "due_action": "night" if copy.specimen.stage == "night" else "close",
        "world": row["world"].replace(PLAYER_PREFIX, copy.prefix),
    }


def _characters(copy: Copy) -> Iterator[Row]:
    """With names of their own, so that no two campaigns share a text or a picture."""
    for row in copy.specimen.rows[CharacterRow]:
        state = row["state"].replace(PLAYER_PREFIX, copy.prefix)
        state = state.replace('"name":""', f'"name":"N{copy.id}.{row["number"]}"')
        yield row | {"campaign_id": copy.id, "state": state}


def _members(copy: Copy) -> Iterator[Row]:
    for row in copy.specimen.rows[Member]:
        yield row | {"campaign_id": copy.id, "player_id": copy.player(row["player_id"])}


def _players(copy: Copy) -> Iterator[Row]:
    for row in copy.specimen.rows[Player]:
        yield row | {"id": copy.player(row["id"]), "name": f"P{copy.player(row['id'])}"}


def _panels(copy: Copy) -> Iterator[Row]:
    for row in copy.specimen.rows[Panel]:
        yield row | {"campaign_id": copy.id, "slot": row["slot"].replace(PLAYER_PREFIX, copy.prefix)}


def _entries(copy: Copy) -> Iterator[Row]:
    """Those that a live panel can still show. The product reads no others before the end."""
    rows = copy.specimen.rows
    after = min(panel["after"] for panel in rows[Panel])
    # A campaign that ends sends its diary, which starts each newcomer's chart at the arrival.
    arrivals = [row for row in rows[JournalEntry][:after] if '"kind":"newcomer"' in row["event"]]
    for row in (*arrivals, *rows[JournalEntry][after:]):
        yield row | {"campaign_id": copy.id, "event": row["event"].replace(PLAYER_PREFIX, copy.prefix)}


def _insert(db: Database, model: Any, rows: Iterable[Row]) -> None:
    names = model._meta.sorted_field_names
    columns = ", ".join(f'"{name}"' for name in names)
    target = f'"{model._meta.table_name}" ({columns})'
    values = ([row[name] for name in names] for row in rows)
    if db.postgres:
        with db.peewee.cursor().copy(f"COPY {target} FROM STDIN") as stream:
            for row in values:
                stream.write_row(row)
    else:
        db.peewee.cursor().executemany(f"INSERT INTO {target} VALUES ({', '.join('?' * len(names))})", values)

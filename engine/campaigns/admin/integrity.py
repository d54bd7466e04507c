"""Telling a whole backup from one that was cut short or damaged."""

import hashlib
import json
from contextlib import closing
from pathlib import Path

import peewee

from engine.campaigns.db.binding import proxy
from engine.campaigns.db.models import Campaign, CharacterRow, JournalEntry, Portrait
from engine.campaigns.errors import StorageError
from engine.campaigns.service.people import portrait_key

HEADER_BYTES = 100


def seal(backup: Path) -> None:
    """Puts a checksum of the rest of the file into SQLite's header, which has a field for an application."""
    with closing(peewee.SqliteDatabase(str(backup))) as database:
        database.pragma("user_version", _checksum(backup))


def check(copy: Path, name: Path) -> None:
    """A live database and a backup in format 1 have no checksum, so their rows are read as well."""
    with closing(peewee.SqliteDatabase(str(copy))) as probe:
        if "campaign" not in probe.get_tables():
            raise StorageError(f"{name} is not a shelterbot backup")
        # SQLite reads the missing end of the last page as zeros.
        if copy.stat().st_size % probe.pragma("page_size"):
            raise _damaged(name, "it was cut short")
        if (sealed := probe.pragma("user_version")) and sealed != _checksum(copy):
            raise _damaged(name, "its checksum is wrong")
        if probe.pragma("integrity_check") != "ok":
            raise _damaged(name, "SQLite finds faults in it")
        if not sealed:
            with proxy.using(probe):
                _check_rows(name)


def _check_rows(name: Path) -> None:
    """Reads only columns that every format has."""
    for portrait in Portrait.select(Portrait.key, Portrait.player_id, Portrait.picture).iterator():
        if portrait.key != portrait_key(portrait.player_id, portrait.picture):
            raise _damaged(name, "a portrait is not as it was saved")
    try:
        for column in (Campaign.world, CharacterRow.state, JournalEntry.event):
            for text in column.model.select(column).tuples().iterator():
                json.loads(*text)
    except ValueError:
        raise _damaged(name, "a campaign cannot be read") from None


def _checksum(file: Path) -> int:
    """Fits a signed 32-bit field, and is never 0."""
    with file.open("rb") as stream:
        stream.seek(HEADER_BYTES)
        return int.from_bytes(hashlib.file_digest(stream, "sha256").digest()[:4]) >> 1 | 1


def _damaged(name: Path, how: str) -> StorageError:
    return StorageError(f"{name} is damaged: {how}. Nothing was restored; use another backup")

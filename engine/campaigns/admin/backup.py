"""Backups. Whichever database it was taken from, a backup is an SQLite file with the same tables."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import peewee

from engine.campaigns.admin import integrity
from engine.campaigns.db import formats
from engine.campaigns.db.connect import DRIVER_ERRORS, brief
from engine.campaigns.db.database import Database, open_database
from engine.campaigns.db.models import TABLES, Campaign, OutboxMessage, Player
from engine.campaigns.errors import NewerFormat, StorageError

CHUNK = 500


def backup(db: Database, file: Path) -> None:
    """Copies the database as of one moment, while the bot runs. The file appears whole or not at all."""
    if file.exists():
        raise StorageError(f"{file} already exists; choose another name")
    with _explained(f"Cannot write {file}"), tempfile.TemporaryDirectory(dir=file.parent) as folder:
        draft = Path(folder, "backup")
        with closing(_open_own(draft, f"Cannot write {file}")) as target:
            target.transact(lambda: _copy(db, target))
            target.peewee.execute_sql("PRAGMA journal_mode = delete")
        integrity.seal(draft)
        draft.rename(file)


def restore(db: Database, file: Path) -> None:
    """Fills an empty database, all or nothing. A copy of an older backup is upgraded on the way."""
    with (
        _explained(f"Cannot restore {file}"),
        tempfile.TemporaryDirectory() as folder,
        closing(_open_copy(file, Path(folder, "backup"))) as source,
    ):
        if source.read(Campaign.select().where(Campaign.format > formats.current()).exists):
            raise NewerFormat(f"{file} holds campaigns from a newer shelterbot; upgrade to restore it")
        db.transact(lambda: _fill(source, db))


def _open_copy(file: Path, copy: Path) -> Database:
    # The file may also be the database of a bot that was killed, with its last commits in the log beside it.
    shutil.copyfile(file, copy)
    if (log := Path(f"{file}-wal")).exists():
        shutil.copyfile(log, f"{copy}-wal")
    integrity.check(copy, file)
    try:
        return _open_own(copy, f"Cannot restore {file}")
    except NewerFormat:
        raise NewerFormat(f"{file} was written by a newer shelterbot; upgrade to restore it") from None


def _open_own(path: Path, failure: str) -> Database:
    """A scratch file, whose trouble must not be blamed on DATABASE_URL."""
    try:
        return open_database(f"sqlite:///{path}")
    except NewerFormat:
        raise
    except StorageError as error:
        cause = str(error).rpartition(str(path.absolute()))[2].lstrip(": ")
        raise StorageError(f"{failure}: {cause}") from None


def _fill(source: Database, target: Database) -> None:
    if Campaign.select().exists() or Player.select().exists():
        raise StorageError("The database already holds data; point DATABASE_URL at an empty one to restore")
    for table in TABLES:
        table.delete().execute()
    _copy(source, target)
    if target.postgres:
        for table in (Campaign, OutboxMessage):
            sequence = peewee.fn.pg_get_serial_sequence(table._meta.table_name, "id")
            table.select(peewee.fn.setval(sequence, peewee.fn.MAX(table.id))).scalar()


def _copy(source: Database, target: Database) -> None:
    """For use in a transaction of the target's."""
    with closing(source), source.peewee.atomic("REPEATABLE READ" if source.postgres else None):
        for table in TABLES:
            fields = table._meta.sorted_fields
            connection = source.peewee.connection()
            # A named cursor streams from PostgreSQL; a plain one would fetch the whole table.
            with closing(connection.cursor("backup") if source.postgres else connection.cursor()) as cursor:
                cursor.execute(*source.read(table.select(*fields).sql))
                while rows := cursor.fetchmany(CHUNK):
                    table.insert_many(rows, fields).as_rowcount().execute()


@contextmanager
def _explained(what: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StorageError(f"{what}: {error.strerror or error}") from None
    except DRIVER_ERRORS as error:
        raise StorageError(f"{what}: {brief(error)}") from None

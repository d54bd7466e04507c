"""Backups. Whichever database it was taken from, a backup is an SQLite file with the same tables."""

import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import peewee

from engine.campaigns.db import formats
from engine.campaigns.db.connect import DRIVER_ERRORS, brief
from engine.campaigns.db.database import Database, open_database
from engine.campaigns.db.models import TABLES, Campaign, OutboxMessage, Player
from engine.campaigns.db.statements import Statement, statement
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
        draft.chmod(0o600)
        draft.rename(file)


def restore(db: Database, file: Path) -> None:
    """Fills an empty database, all or nothing. A copy of an older backup is upgraded on the way."""
    with (
        _explained(f"Cannot restore {file}"),
        tempfile.TemporaryDirectory() as folder,
        closing(_open_copy(file, Path(folder, "backup"))) as source,
    ):
        if any(version > formats.current() for version in source.column(_formats())):
            raise NewerFormat(f"{file} holds campaigns from a newer shelterbot; upgrade to restore it")
        db.transact(lambda: _fill(source, db))


def _open_copy(file: Path, copy: Path) -> Database:
    # The file may also be the database of a bot that was killed, with its last commits in the log beside it.
    shutil.copyfile(file, copy)
    if (log := Path(f"{file}-wal")).exists():
        shutil.copyfile(log, f"{copy}-wal")
    with closing(peewee.SqliteDatabase(str(copy))) as probe:
        if "campaign" not in probe.get_tables():
            raise StorageError(f"{file} is not a shelterbot backup")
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
    if any(target.peewee.execute(table.select().limit(1)).fetchone() for table in (Campaign, Player)):
        raise StorageError("The database already holds data; point DATABASE_URL at an empty one to restore")
    for table in TABLES:
        target.peewee.execute(table.delete())
    _copy(source, target)
    if target.postgres:
        for table in (Campaign, OutboxMessage):
            sequence = peewee.fn.pg_get_serial_sequence(table._meta.table_name, "id")
            target.peewee.execute(table.select(peewee.fn.setval(sequence, peewee.fn.MAX(table.id))))


def _copy(source: Database, target: Database) -> None:
    source.peewee.execute_sql(
        "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY" if source.postgres else "BEGIN"
    )
    try:
        for table in TABLES:
            _copy_table(source, target, table)
    finally:
        source.close()


def _copy_table(source: Database, target: Database, table: type[peewee.Model]) -> None:
    fields = table._meta.sorted_fields
    flags = [isinstance(field, peewee.BooleanField) for field in fields]
    connection = source.peewee.connection()
    # A named cursor streams from PostgreSQL; a plain one would fetch the whole table.
    with closing(connection.cursor("backup") if source.postgres else connection.cursor()) as cursor:
        cursor.execute(*source.peewee.get_sql_context().sql(table.select(*fields)).query())
        while rows := cursor.fetchmany(CHUNK):
            typed = (
                [bool(value) if flag else value for value, flag in zip(row, flags, strict=True)]
                for row in rows
            )
            target.write_all([_insert(table)(*row) for row in typed])


@cache
def _insert(table: Any) -> Callable[..., Statement]:
    return statement(lambda *values: table.insert(dict(zip(table._meta.sorted_fields, values, strict=True))))


@statement
def _formats() -> Any:
    return Campaign.select(Campaign.format).distinct()


@contextmanager
def _explained(what: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StorageError(f"{what}: {error.strerror or error}") from None
    except DRIVER_ERRORS as error:
        raise StorageError(f"{what}: {brief(error)}") from None

"""Keeps a second copy of the bot off a database. The lock goes with its process, however that ends."""

import logging
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

import peewee
import psycopg

from engine.campaigns.db import connect
from engine.campaigns.errors import StorageError

log = logging.getLogger(__name__)

KEY = 0x5E17E5
# For the lock of a process that has just been killed.
PATIENCE_SECONDS = 2.0
# PostgreSQL frees the lock of a machine that has been silent for six of these.
PING_SECONDS = 5.0


@contextmanager
def only_copy(url: str, create: bool) -> Iterator[None]:
    """Raises StorageError if another process is inside this block."""
    database, place = connect.locate(url, create)
    with (_advisory_lock if database.for_update else _file_lock)(database, place):
        yield


def _taken(place: str) -> StorageError:
    return StorageError(f"Another shelterbot is already running on {place}; stop it before starting this one")


@contextmanager
def _file_lock(database: Any, place: str) -> Iterator[None]:
    """An empty SQLite file, since SQLite knows how to lock one on every system."""
    path = Path(f"{Path(database.database).resolve()}-lock")
    with suppress(OSError):
        connect.create_private(path)
    lock: Any = peewee.SqliteDatabase(str(path), timeout=PATIENCE_SECONDS)
    with closing(lock):
        with connect.explained(lock, place):
            try:
                lock.connection().executescript("PRAGMA journal_mode = off; BEGIN EXCLUSIVE")
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                    raise _taken(place) from None
                raise
        yield


@contextmanager
def _advisory_lock(database: Any, place: str) -> Iterator[None]:
    """It belongs to a transaction that stays open: behind a pooler, a session's lock would outlive us."""
    with connect.explained(database, place):
        try:
            held = _take(database)
        except psycopg.errors.LockNotAvailable:
            raise _taken(place) from None
    done = threading.Event()
    keeper = threading.Thread(target=_keep, args=(database, held, done), name="run-lock", daemon=True)
    keeper.start()
    try:
        yield
    finally:
        done.set()
        keeper.join()


def _take(database: Any) -> psycopg.Connection:
    connection = psycopg.connect(dbname=database.database, **database.connect_params)
    try:
        # At a stricter level the transaction would keep a snapshot, and hold up VACUUM.
        connection.isolation_level = psycopg.IsolationLevel.READ_COMMITTED
        connection.execute(f"SET LOCAL idle_in_transaction_session_timeout = '{6 * PING_SECONDS}s'")
        connection.execute(f"SET LOCAL lock_timeout = '{PATIENCE_SECONDS}s'")
        connection.execute(f"SELECT pg_advisory_xact_lock({KEY}, hashtext(current_schema()))")
    except BaseException:
        connection.close()
        raise
    return connection


def _keep(database: Any, held: psycopg.Connection, done: threading.Event) -> None:
    """Takes the lock again after the connection has dropped."""
    while not done.wait(PING_SECONDS):
        try:
            if held.closed:
                held = _take(database)
            held.execute("SELECT 1")
        except psycopg.errors.LockNotAvailable:
            log.error("Another shelterbot started while the database was out of reach; stop one of the two")
        except psycopg.Error:
            held.close()
    held.close()

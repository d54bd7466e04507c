"""The connection to SQLite or PostgreSQL: transactions, group commit, and healing after a drop."""

import sqlite3
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

import peewee
import psycopg

from engine.campaigns.db import connect
from engine.campaigns.db.binding import proxy
from engine.campaigns.db.statements import Statement
from engine.campaigns.errors import StorageError, Unavailable
from engine.content import NotLoaded

T = TypeVar("T")
Row = tuple[Any, ...]

# A lost connection, a deadlock, a busy or full disk: whatever a second try may get past.
PASSING = (peewee.OperationalError, peewee.InterfaceError, psycopg.OperationalError, sqlite3.OperationalError)
TRIES = 3
DAMAGED = "DATABASE_URL: the file is damaged. Move it aside, and run `shelterbot restore` with a backup."
# These last for one transaction, because a pooler may give the next one another connection.
# A frozen process must not keep a campaign locked.
IDLE_LIMIT = "SET LOCAL idle_in_transaction_session_timeout = '60s'"
# Two batches may lock campaigns in opposite orders, and PostgreSQL would take a second to notice.
BATCH_PATIENCE = "SET LOCAL lock_timeout = '100ms'"


class _ContendedError(Exception):
    """A batch gave way to another writer. Its connection is sound."""


class _PerThread(threading.local):
    def __init__(self) -> None:
        self.writes = 0
        self.hurried = False
        self.after_commit: dict[Callable[[], None], None] = {}


class Database:
    """Each thread has its own connection, opened on first use. Inside `read` and `transact` the models
    are bound to this database; `rows`, `write` and the like run a `Statement` anywhere."""

    def __init__(self, connection: peewee.Database) -> None:
        self.peewee: Any = connection
        self.peewee.query_hooks.append(self._count_write)
        self.postgres = isinstance(connection, peewee.PostgresqlDatabase)
        self._current = _PerThread()
        self._turnstile = threading.Lock()
        self._writer = threading.Lock()

    def close(self) -> None:
        """Closes this thread's connection. The next query opens another."""
        with suppress(*PASSING):
            self.peewee.close()

    def read(self, work: Callable[[], T]) -> T:
        """Runs `work` with the models bound. After a drop it is run again, or the open transaction is."""
        with proxy.using(self.peewee):
            return work() if self.peewee.in_transaction() else self._healing(work)

    def transact(self, work: Callable[[], T]) -> T:
        """Like `read`, in a new transaction or in the one already open."""
        if self.peewee.in_transaction():
            return self.read(work)
        result = self._once_loaded(lambda: self.read(lambda: self._commit(work)))
        for callback in list(self._current.after_commit):
            callback()
        return result

    def after_commit(self, callback: Callable[[], None]) -> None:
        """However often it is asked for, the callback is called once."""
        self._current.after_commit[callback] = None

    def rows(self, statement: Statement) -> list[Row]:
        return self.read(lambda: list(statement.execute(self.peewee).fetchall()))

    def row(self, statement: Statement) -> Row | None:
        return next(iter(self.rows(statement)), None)

    def column(self, statement: Statement) -> list[Any]:
        return [row[0] for row in self.rows(statement)]

    def write(self, statement: Statement) -> int:
        """Returns the number of rows changed."""
        before = self._current.writes
        changed: int = self.transact(lambda: statement.execute(self.peewee).rowcount)
        self._current.writes = before + changed
        return changed

    @property
    def writes(self) -> int:
        """Grows whenever this thread writes."""
        return self._current.writes

    def together(self, calls: Sequence[Callable[[], T]], hurried: bool = False) -> list[T | Exception]:
        """One commit for many calls, each of which stands or fails alone.

        A refusal comes before any write, so there are no savepoints to pay for. In the rare case that a
        call fails after writing or waits long for a lock, the batch is rolled back and each call gets a
        transaction of its own. If `hurried`, a call that needs a slow pack fails with `NotLoaded`.
        """
        self._current.hurried = hurried
        try:
            return self._together(calls)
        finally:
            self._current.hurried = False

    def _together(self, calls: Sequence[Callable[[], T]]) -> list[T | Exception]:
        try:
            return self.transact(lambda: self._batch(calls))
        except Unavailable as error:
            return [error] * len(calls)
        except Exception:
            if self.peewee.in_transaction():
                raise
        return [self._alone(call) for call in calls]

    def _batch(self, calls: Sequence[Callable[[], T]]) -> list[T | Exception]:
        if self.postgres and len(calls) > 1:
            self.peewee.execute_sql(BATCH_PATIENCE)
        try:
            return [self._unless_written(call) for call in calls]
        except peewee.OperationalError as error:
            if isinstance(error.__context__, psycopg.errors.LockNotAvailable):
                raise _ContendedError from error
            raise

    def _count_write(self, query: Any) -> None:
        self._current.writes += not query.sql.startswith("SELECT")

    def _unless_written(self, call: Callable[[], T]) -> T | Exception:
        before = self._current.writes
        try:
            return call()
        except connect.DRIVER_ERRORS:
            raise
        except Exception as error:
            if self._current.writes != before or (isinstance(error, NotLoaded) and not self._current.hurried):
                raise
            return error

    def _alone(self, call: Callable[[], T]) -> T | Exception:
        try:
            return self.transact(lambda: self._unless_written(call))
        except Exception as error:
            return error

    def _once_loaded(self, transaction: Callable[[], T]) -> T:
        """A slow pack is parsed between two tries, while no lock is held."""
        loaded: list[NotLoaded] = []
        while True:
            try:
                return transaction()
            except NotLoaded as packs:
                if self._current.hurried:
                    raise
                packs.load()
                loaded.append(packs)

    def _commit(self, work: Callable[[], T]) -> T:
        self._current.after_commit = {}
        if self.postgres:
            with self.peewee.atomic():
                self.peewee.execute_sql(IDLE_LIMIT)
                return work()
        # A deferred SQLite transaction fails at once, timeout or not, if another wrote since its read.
        with self._in_turn(), self.peewee.atomic("IMMEDIATE"):
            return work()

    @contextmanager
    def _in_turn(self) -> Iterator[None]:
        """SQLite's own wait is a sleep and a retry, in which a busy worker would starve the taps."""
        with self._turnstile:
            self._writer.acquire()
        try:
            yield
        finally:
            self._writer.release()

    def _healing(self, work: Callable[[], T]) -> T:
        tries = 0
        while True:
            try:
                return work()
            except PASSING as error:
                self.close()
                tries += 1
                if tries == TRIES:
                    raise Unavailable(f"The database does not answer: {connect.brief(error)}") from error
            except (peewee.DatabaseError, sqlite3.DatabaseError) as error:
                # A damaged SQLite file opens, and fails only when a bad page is read.
                if getattr(getattr(error, "orig", error), "sqlite_errorname", "").startswith(
                    "SQLITE_CORRUPT"
                ):
                    raise StorageError(DAMAGED) from None
                raise


def open_database(url: str, migrate: bool = True) -> Database:
    """Connects, and brings the tables up to date or only checks that they are. Raises StorageError."""
    return Database(connect.connect(url, migrate))

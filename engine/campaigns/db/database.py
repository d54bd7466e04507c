"""The connection to SQLite or PostgreSQL: transactions, locks, and healing after a drop."""

import sqlite3
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from typing import Any, TypeVar

import peewee
import psycopg

from engine.campaigns.db import connect
from engine.campaigns.db.statements import Statement
from engine.campaigns.db.wire import Pipeline, Wire
from engine.campaigns.errors import Unavailable

T = TypeVar("T")
Row = tuple[Any, ...]

# A lost connection, a deadlock, a busy or full disk: whatever a second try may get past.
PASSING = (
    peewee.OperationalError,
    peewee.InterfaceError,
    psycopg.OperationalError,
    psycopg.InterfaceError,
    psycopg.errors.IdleInTransactionSessionTimeout,
    sqlite3.OperationalError,
)
TRIES = 3
# A polite batch waits for calm no more than this many seconds, or steady taps would starve the workers.
POLITE_WAIT = 0.02
BATCH_PATIENCE_MS = 100


class _ContendedError(Exception):
    """A batch gave way to another writer. Its connection is sound."""


class _PerThread(threading.local):
    def __init__(self, wire: type[Wire], connection: peewee.Database) -> None:
        self.wire = wire(connection)
        self.open = False
        self.writes = 0
        self.after_commit: dict[Callable[[], None], None] = {}


class Database:
    """Each thread has its own connection, opened on first use. `calm` is cleared while a tap is in hand."""

    def __init__(self, connection: peewee.Database) -> None:
        self._peewee: Any = connection
        self.postgres = isinstance(connection, peewee.PostgresqlDatabase)
        self._current = _PerThread(Pipeline if self.postgres else Wire, connection)
        self.calm = threading.Event()
        self.calm.set()
        self._turnstile = threading.Lock()
        self._writer = threading.Lock()

    @property
    def peewee(self) -> Any:
        """For a query that is not a `Statement`. It comes after all that this thread has written."""
        self._current.wire.flush()
        return self._peewee

    def close(self) -> None:
        """Closes this thread's connection. The next statement opens another."""
        self._current.wire.reset()
        with suppress(*PASSING):
            self._peewee.close()

    def rows(self, statement: Statement) -> list[Row]:
        sql, values = statement.template.fill(self._peewee, statement.arguments)
        if self._current.open:
            return self._fetch(sql, values)
        return self._healing(lambda: self._fetch(sql, values))

    def row(self, statement: Statement) -> Row | None:
        return next(iter(self.rows(statement)), None)

    def column(self, statement: Statement) -> list[Any]:
        return [row[0] for row in self.rows(statement)]

    def locked(self, statement: Statement, *, skip_taken: bool = False) -> list[Row]:
        """Reads rows and keeps other writers off them. An SQLite transaction already holds every row."""
        sql, values = statement.template.fill(self._peewee, statement.arguments)
        if self.postgres:
            sql += " FOR UPDATE SKIP LOCKED" if skip_taken else " FOR UPDATE"
        return self._fetch(sql, values)

    def lock(self, statement: Statement) -> None:
        """Like `locked`, for rows that need not be read."""
        if self.postgres:
            sql, values = statement.template.fill(self._peewee, statement.arguments)
            self._current.wire.tell(f"{sql} FOR UPDATE", [values])

    def write(self, statement: Statement) -> None:
        if self._current.open:
            self.write_all([statement])
        else:
            self.transact(lambda: self.write(statement))

    def change(self, statement: Statement) -> int:
        """A write that returns the number of rows changed, for which it has to wait."""
        if not self._current.open:
            return self.transact(lambda: self.change(statement))
        changed: int = self._execute(*statement.template.fill(self._peewee, statement.arguments)).rowcount
        self._current.writes += changed
        return changed

    def write_aside(self, statement: Statement) -> None:
        """A write that stands although the call that makes it goes on to raise a refusal."""
        before = self._current.writes
        self.write(statement)
        self._current.writes = before

    def change_aside(self, statement: Statement) -> int:
        """Like `write_aside`, and returns the number of rows changed."""
        before = self._current.writes
        changed = self.change(statement)
        self._current.writes = before
        return changed

    def write_all(self, statements: Sequence[Statement]) -> None:
        """Runs one statement with many sets of arguments, inside a transaction."""
        if filled := [each.template.fill(self._peewee, each.arguments) for each in statements]:
            self._current.writes += len(filled)
            self._current.wire.tell(filled[0][0], [values for _, values in filled])

    def after_commit(self, callback: Callable[[], None]) -> None:
        self._current.after_commit[callback] = None

    def transact(self, work: Callable[[], T]) -> T:
        """Runs `work` in a transaction, or in the one already open. After a drop it is run again."""
        if self._current.open:
            return work()
        result = self._healing(lambda: self._commit(work))
        for callback in list(self._current.after_commit):
            callback()
        return result

    def together(self, calls: Sequence[Callable[[], T]], polite: bool = False) -> list[T | Exception]:
        """One commit for many calls, each of which stands or fails alone.

        A refusal comes before any write, so there are no savepoints to pay for. In the rare case that a
        call fails after writing or waits long for a lock, the batch is rolled back and each call gets a
        transaction of its own.

        A `polite` batch starts between this process's taps. It commits early when one comes or another
        thread waits for SQLite's one writer, and so may give results for its first calls only.
        """
        if polite:
            self.calm.wait(POLITE_WAIT)
        try:
            return self.transact(lambda: self._batch(calls, polite))
        except Unavailable as error:
            return [error] * len(calls)
        except Exception:
            if self._current.open:
                raise
        return [self._alone(call) for call in calls]

    def _batch(self, calls: Sequence[Callable[[], T]], polite: bool) -> list[T | Exception]:
        """Two batches may lock campaigns in opposite orders, and PostgreSQL would take a second to notice."""
        impatient = self.postgres and len(calls) > 1
        if impatient:
            self._current.wire.tell(f"SET LOCAL lock_timeout = {BATCH_PATIENCE_MS}")
        try:
            results: list[T | Exception] = []
            for call in calls:
                results.append(self._unless_written(call))
                if polite and self._in_the_way():
                    break
            if impatient:
                self._current.wire.flush()
            return results
        except psycopg.errors.LockNotAvailable as error:
            raise _ContendedError from error

    def _in_the_way(self) -> bool:
        return self._turnstile.locked() or not self.calm.is_set()

    def _unless_written(self, call: Callable[[], T]) -> T | Exception:
        before = self._current.writes
        try:
            return call()
        except connect.DRIVER_ERRORS:
            raise
        except Exception as error:
            if self._current.writes != before:
                raise
            return error

    def _alone(self, call: Callable[[], T]) -> T | Exception:
        try:
            return self.transact(lambda: self._unless_written(call))
        except Exception as error:
            return error

    def _fetch(self, sql: str, values: Sequence[Any]) -> list[Row]:
        rows: list[Row] = self._execute(sql, values).fetchall()
        return rows

    def _execute(self, sql: str, values: Sequence[Any] = ()) -> Any:
        return self._current.wire.ask(sql, values)

    def _commit(self, work: Callable[[], T]) -> T:
        current = self._current
        current.after_commit = {}
        turn: AbstractContextManager[None] = nullcontext() if self.postgres else self._in_turn()
        with turn:
            # A deferred SQLite transaction fails at once, timeout or not, if another wrote since its read.
            current.wire.tell("BEGIN" if self.postgres else "BEGIN IMMEDIATE")
            current.open = True
            try:
                result = work()
                self._execute("COMMIT")
            except BaseException:
                current.wire.discard()
                with suppress(*PASSING):
                    self._execute("ROLLBACK")
                raise
            finally:
                current.open = False
        return result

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


def open_database(url: str, migrate: bool = True) -> Database:
    """Connects, and brings the tables up to date or only checks that they are. Raises StorageError."""
    return Database(connect.connect(url, migrate))

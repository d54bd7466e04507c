"""One thread's statements on their way to the database."""

from collections.abc import Sequence
from typing import Any

import psycopg

Values = Sequence[Any]
# Beyond this, holding rows back saves nothing more, and a restore would hold a whole database.
MOST_HELD = 200


class Wire:
    """Runs each statement at once, which is best for SQLite."""

    def __init__(self, database: Any) -> None:
        self._database = database
        self._cursors: dict[str, tuple[str, Any]] = {}

    def ask(self, sql: str, values: Values = ()) -> Any:
        """Returns the cursor, with the statement's rows and count."""
        return self._run(sql, [values])

    def tell(self, sql: str, rows: Sequence[Values] = ((),)) -> None:
        """Runs a statement whose answer nobody needs, once for each row. Only for use in a transaction."""
        self._run(sql, rows)

    def flush(self) -> None:
        """Whatever was told has been run when this returns."""

    def discard(self) -> None:
        """Drops whatever was told and has not been run."""

    def reset(self) -> None:
        """For when the connection is closed."""
        self.discard()
        self._cursors.clear()

    def _run(self, sql: str, rows: Sequence[Values]) -> Any:
        """psycopg keeps its converters only while a cursor is given the very same string."""
        if sql not in self._cursors:
            self._cursors[sql] = sql, self._database.cursor()
        sql, cursor = self._cursors[sql]
        if len(rows) == 1:
            cursor.execute(sql, rows[0])
        else:
            cursor.executemany(sql, rows)
        return cursor


class Pipeline(Wire):
    """For PostgreSQL, where a round trip costs more than a statement.

    What is told goes out with the next question, in order. Its failure is therefore raised there, and
    always as the driver's error, which ends the transaction.
    """

    def __init__(self, database: Any) -> None:
        super().__init__(database)
        self._held: list[tuple[str, Sequence[Values]]] = []
        self._rows = 0

    def ask(self, sql: str, values: Values = ()) -> Any:
        if not self._held:
            return super().ask(sql, values)
        self._held.append((sql, [values]))
        return self._send()

    def tell(self, sql: str, rows: Sequence[Values] = ((),)) -> None:
        self._held.append((sql, rows))
        self._rows += len(rows)
        if self._rows > MOST_HELD:
            self._send()

    def flush(self) -> None:
        if self._held:
            self._send()

    def discard(self) -> None:
        self._held, self._rows = [], 0

    def _send(self) -> Any:
        """Returns the last statement's cursor."""
        held, failure = self._held, None
        self.discard()
        try:
            with self._database.connection().pipeline():
                try:
                    for sql, rows in held:
                        cursor = self._run(sql, rows)
                except Exception as error:
                    # Raised through the block, it would have psycopg log its echoes as warnings.
                    failure = error
        except psycopg.Error as error:
            failure = failure or error
        if failure is None:
            return cursor
        raise failure if isinstance(failure, psycopg.Error) else psycopg.DataError(repr(failure))

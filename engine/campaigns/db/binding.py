"""The database that the models are bound to."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import peewee


class ThreadProxy(peewee.DatabaseProxy):
    """Stands for whichever database the thread is working on: a backup has two open at once."""

    _thread = threading.local()

    def __init__(self) -> None:
        self._callbacks: list[Any] = []

    @property
    def obj(self) -> Any:
        return getattr(self._thread, "database", None)

    @contextmanager
    def using(self, database: peewee.Database) -> Iterator[None]:
        before, self._thread.database = self.obj, database
        try:
            yield
        finally:
            self._thread.database = before


proxy = ThreadProxy()


def for_update(query: Any, skip_locked: bool = False) -> Any:
    """Keeps other writers off the rows. An SQLite transaction already holds every row.

    A plain FOR UPDATE would also stop the check of a foreign key, and deadlock with a sender.
    """
    return query.for_update("FOR NO KEY UPDATE", skip_locked=skip_locked) if proxy.for_update else query

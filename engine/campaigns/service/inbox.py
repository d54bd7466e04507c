"""Telegram's updates: kept from their arrival until they are done, and known by id for a while after.

An update is done once its row has lost its body. `apply` takes the body away in the commit that makes the
update's change, which is the one guard against replays.
"""

from collections.abc import Callable, Collection, Sequence
from typing import Any, NamedTuple, TypeVar

from peewee import fn

from engine.campaigns.db.binding import for_update
from engine.campaigns.db.models import SeenUpdate
from engine.campaigns.db.statements import statement
from engine.campaigns.service.store import ServicePart, transaction

T = TypeVar("T")

_WAITING = SeenUpdate.body.is_null(False)


class Replayed(Exception):
    """The update was done before, and changes nothing now."""


class Arrival(NamedTuple):
    """With no `body` the update was turned away, and only its id is kept. `on_trial` means that a process
    died while it was trying this update, and no other suspect, for the second time."""

    id: int
    author: int
    body: str | None
    on_trial: bool = False


class Inbox(ServicePart):
    @transaction
    def admit(self, arrivals: Sequence[Arrival]) -> set[int]:
        """Returns the ids that are new."""
        now = self.store.now()
        return {
            id
            for id, author, body, _ in arrivals
            if self.db.write(_admit(id, author if body else None, body, now))
        }

    @transaction
    def apply(self, id: int, call: Callable[[], T]) -> tuple[T, bool]:
        """Makes a call on an update's behalf. If it writes, the update is done: that is the second result."""
        before = self.db.writes
        result = call()
        wrote = self.db.writes != before
        if wrote and not self.finish(id):
            raise Replayed
        return result, wrote

    def finish(self, id: int) -> bool:
        """False if the update was done already."""
        return self.db.write(_finish(id)) > 0

    def is_next(self, id: int, author: int) -> bool:
        """Whether all that the person sent before is done, in whichever process."""
        return self.db.row(_earlier(id, author)) is None

    @transaction
    def adopt(self, in_hand: Collection[int], lease: float | None) -> list[Arrival]:
        """Takes over the updates that nobody has held for `lease` seconds; with None, all but `in_hand`."""
        now = self.store.now()
        query = SeenUpdate.select(SeenUpdate.id, SeenUpdate.author, SeenUpdate.body, SeenUpdate.on_trial)
        query = query.where(_WAITING)
        if lease is not None:
            query = query.where(fn.ABS(SeenUpdate.held_at - now) > lease)
        query = for_update(query, skip_locked=True)
        orphans = sorted(Arrival(*row) for row in query.tuples() if row[0] not in in_hand)
        for id in (*(() if lease is None else in_hand), *(orphan.id for orphan in orphans)):
            self.db.write(_hold(id, now))
        return orphans

    @transaction
    def put_on_trial(self, id: int) -> None:
        SeenUpdate.update(on_trial=True).where(SeenUpdate.id == id, _WAITING).execute()

    @transaction
    def release(self, ids: Collection[int]) -> None:
        """A process that is told to stop leaves these to any other, and blames none of them."""
        SeenUpdate.update(held_at=0, on_trial=False).where(SeenUpdate.id.in_(list(ids)), _WAITING).execute()


@statement
def _admit(id: int, author: int | None, body: str | None, now: float) -> Any:
    return SeenUpdate.insert(id=id, at=now, author=author, body=body, held_at=now).on_conflict_ignore()


@statement
def _finish(id: int) -> Any:
    return SeenUpdate.update(author=None, body=None).where(SeenUpdate.id == id, _WAITING)


@statement
def _hold(id: int, now: float) -> Any:
    return SeenUpdate.update(held_at=now).where(SeenUpdate.id == id)


@statement
def _earlier(id: int, author: int) -> Any:
    return (
        SeenUpdate.select(SeenUpdate.id)
        .where(SeenUpdate.author == author, SeenUpdate.id < id, _WAITING)
        .limit(1)
    )

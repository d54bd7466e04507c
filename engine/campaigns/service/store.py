"""The one way in which a campaign changes: lock, load, change, then journal, outbox and save."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial, wraps
from typing import Concatenate, ParamSpec, TypeVar

from engine.campaigns.clock import lifecycle, motions
from engine.campaigns.db import formats, packs, rows
from engine.campaigns.db.database import Database
from engine.campaigns.db.models import Heartbeat
from engine.campaigns.db.state import CampaignState
from engine.campaigns.outbox import enqueue, party
from engine.campaigns.outbox.poster import Poster
from engine.campaigns.records import ServiceReason, refuse
from engine.content import Libraries
from engine.rules import game

# The columns that a board shows.
VISIBLE = frozenset(("world", "host", "status", "pace", "ballots", "due_at"))
LARGEST_ID = 2**63 - 1


class Discard(Exception):
    """Raised inside `Store.editing` to leave the campaign as it was."""


def _nothing() -> None:
    """Nobody is listening."""


class Store:
    """What the parts of the service share. `Campaigns` explains the arguments and the callbacks."""

    def __init__(self, db: Database, clock: Callable[[], float], edit_delay: float) -> None:
        self.db, self.now, self.edit_delay = db, clock, edit_delay
        self.libraries = Libraries(partial(packs.get, db), holds_others_up=db.peewee.in_transaction)
        self.on_post: Callable[[], None] = _nothing
        self.on_due: Callable[[], None] = _nothing

    def horizon(self) -> float:
        """The game's time stands here: whatever players sent before it has reached the database."""
        heard: float | None = Heartbeat.select(Heartbeat.at).where(Heartbeat.role == "bot").scalar()
        return self.now() if heard is None else min(self.now(), heard)

    def read(self, id: int | None) -> CampaignState | None:
        loaded = rows.load(self.db, id, self.libraries) if id is not None and 0 < id <= LARGEST_ID else None
        return loaded[0] if loaded else None

    @contextmanager
    def editing(self, id: int, *, announce: bool = True, by_clock: bool = False) -> Iterator[CampaignState]:
        """For use inside a transaction. Nothing is written unless the block runs to its end."""
        loaded = rows.load(self.db, id, self.libraries, lock=True) if 0 < id <= LARGEST_ID else None
        if loaded is None:
            raise refuse(ServiceReason.NO_CAMPAIGN)
        campaign, original = loaded
        before = party.fingerprint(campaign)
        try:
            yield campaign
        except Discard:
            return
        row = campaign.row
        if row.ballots:
            motions.recount(campaign, self.now())
        game.advise(campaign.world)
        if campaign.world.throw and row.status != "finished":
            # Any command can close a vote, by taking away the last player whom it waited for.
            lifecycle.finish(campaign, self.now())
        row.format = formats.current()
        world, characters = formats.write_world(campaign.world)
        changed = rows.save_parts(self.db, campaign, original, characters)
        if announce:
            changed = changed or not VISIBLE.isdisjoint(rows.changes(campaign, original, world))
            with self.posting(campaign, by_clock) as poster:
                enqueue.announce(poster, changed, before)
        row.due_action, row.check_at = lifecycle.next_action(campaign)
        columns = rows.changes(campaign, original, world)
        rows.save_columns(self.db, id, columns)
        if row.check_at is not None and row.check_at <= self.now():
            self.db.after_commit(self.on_due)

    @contextmanager
    def live(self, id: int, *, announce: bool = True) -> Iterator[CampaignState]:
        """Like `editing`, for a campaign that must not be over."""
        with self.editing(id, announce=announce) as campaign:
            if campaign.row.status == "finished":
                raise refuse(ServiceReason.FINISHED)
            yield campaign

    @contextmanager
    def posting(self, campaign: CampaignState, by_clock: bool = False) -> Iterator[Poster]:
        poster = Poster(self.db, campaign, self.now(), self.edit_delay, by_clock)
        yield poster
        if poster.posted:
            self.db.after_commit(self.on_post)


class ServicePart:
    """A group of the service's calls."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.db = store.db


P = ParamSpec("P")
T = TypeVar("T")
Owner = TypeVar("Owner", bound=ServicePart)


def reading(method: Callable[Concatenate[Owner, P], T]) -> Callable[Concatenate[Owner, P], T]:
    """The method may query the models, and is run again if the connection dropped."""

    @wraps(method)
    def run(self: Owner, /, *args: P.args, **named: P.kwargs) -> T:
        return self.db.read(lambda: method(self, *args, **named))

    return run


def transaction(method: Callable[Concatenate[Owner, P], T]) -> Callable[Concatenate[Owner, P], T]:
    """Like `reading`, for a method that writes. It is committed when it returns."""

    @wraps(method)
    def run(self: Owner, /, *args: P.args, **named: P.kwargs) -> T:
        return self.db.transact(lambda: method(self, *args, **named))

    return run

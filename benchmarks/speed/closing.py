"""Campaigns that fall due in the same second, closed by Celery, beside only loading and saving them."""

import gc
import time
from collections.abc import Sequence
from functools import partial

from benchmarks.speed.rig import Engine, Line, Rig, at_most
from benchmarks.speed.seeding import any_due, copies, fall_due, seed
from engine.campaigns.db import formats, rows
from engine.campaigns.db.database import Database
from engine.campaigns.db.models import Campaign
from engine.campaigns.service.campaigns import Campaigns
from engine.campaigns.service.deadlines import PER_COMMIT
from engine.content import Libraries
from tasks.embedded import Embedded

CAMPAIGNS = 10_000
_PATIENCE = 180


def measure(rig: Rig) -> list[Line]:
    return [_measure(rig, engine) for engine in rig.engines]


def _measure(rig: Rig, engine: Engine) -> Line:
    """The floor does half of the campaigns before the product's turn, and the other half after it."""
    made = copies(rig.album.midway(), rig.many(CAMPAIGNS))
    ids = [copy.id for copy in made]
    with rig.database(engine) as (db, _):
        seed(db, made)
        gc.freeze()  # the specimens are no part of either side's work
        floor = load_and_save(db, ids[: len(ids) // 2])
        seconds = _close(db, ids, rig.redis_url(engine))
        floor += load_and_save(db, ids[len(ids) // 2 :])
    place = f"{engine} with Redis" if rig.redis_url(engine) else engine
    return at_most(f"Closing {len(ids):,} campaigns, {place}", seconds, floor, "s", 2.5)


def _close(db: Database, ids: Sequence[int], redis_url: str | None) -> float:
    campaigns = Campaigns(db)
    worker = Embedded(campaigns, redis_url)
    before = _digests(db)
    worker.start()
    try:
        time.sleep(1)
        due_at = fall_due(db, ids[0], ids[-1])
        started = time.perf_counter()
        while any_due(db, due_at):
            if time.perf_counter() - started > _PATIENCE:
                raise TimeoutError(f"Campaigns were still due after {_PATIENCE} s")
            time.sleep(0.05)
        seconds = time.perf_counter() - started
    finally:
        worker.stop()
    if unmoved := sum(before[id] == state for id, state in _digests(db).items()):
        raise RuntimeError(f"{unmoved} campaigns were not closed")
    return seconds


def _digests(db: Database) -> dict[int, int]:
    query = Campaign.select(Campaign.id, Campaign.world)
    return {id: hash(world) for id, world in query.tuples().execute(db.peewee)}


def load_and_save(db: Database, ids: Sequence[int]) -> float:
    """With the product's own codec and size of commit, and no rules, journal, outbox or broker."""
    started = time.perf_counter()
    for start in range(0, len(ids), PER_COMMIT):
        db.transact(partial(_rewrite, db, ids[start : start + PER_COMMIT]))
    return time.perf_counter() - started


def _rewrite(db: Database, ids: Sequence[int]) -> None:
    """Each row changes a little, since neither the product nor SQLite writes one that has not."""
    for id in ids:
        campaign, original = rows.load(db, id, Libraries(), lock=True)
        campaign.row.check_at = time.time() + 3600
        campaign.world.stamps += 1
        for character in campaign.world.characters:
            character.foraged_on -= 1
        world, characters = formats.write_world(campaign.world)
        rows.save_parts(db, campaign, original, characters)
        rows.save_columns(db, id, rows.changes(campaign, original, world))

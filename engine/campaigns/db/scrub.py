"""Making what was deleted unreadable in an SQLite file and its log.

`secure_delete` zeroes a deleted row, but not the copies that earlier moves between pages left behind.
Only rewriting the file removes those, and other writers wait meanwhile.
"""

import logging
import secrets
from functools import partial
from math import inf
from typing import Any

from engine.campaigns.db import facts
from engine.campaigns.db.connect import DRIVER_ERRORS, brief
from engine.campaigns.db.database import Database
from engine.campaigns.db.models import Fact
from engine.campaigns.errors import StorageError

log = logging.getLogger(__name__)

# The largest files that are rewritten at once, and by housekeeping. Others wait for the next start.
AT_ONCE, WHILE_RUNNING = 8 * 2**20, 128 * 2**20
READER_WAIT_MS = 200


def after_commit(db: Database) -> None:
    """For use in the transaction that deletes. The wish is stored, so that it outlasts a crash."""
    if not db.postgres:
        facts.put("unscrubbed", secrets.token_hex(8))
        db.after_commit(partial(if_wanted, db, AT_ONCE))


def if_wanted(db: Database, largest: float = inf) -> None:
    """What cannot be done now, as during a backup, is left for the next call."""
    try:
        wish = db.read(partial(facts.get, "unscrubbed"))
        if wish and not db.postgres and _scrub(db.peewee, largest):
            db.transact(Fact.delete().where(Fact.name == "unscrubbed", Fact.value == wish).execute)
    except (StorageError, *DRIVER_ERRORS) as error:
        log.warning("Deleted data may still be readable in the database's file: %s", brief(error))


def _scrub(database: Any, largest: float) -> bool:
    small = database.pragma("page_count") * database.page_size <= largest
    # A reader that keeps the log from being emptied would make a rewrite useless.
    if not (_empty_log(database) and small):
        return False
    database.execute_sql("VACUUM")
    return _empty_log(database)


def _empty_log(database: Any) -> bool:
    patience = database.pragma("busy_timeout")
    database.pragma("busy_timeout", READER_WAIT_MS)
    try:
        return not database.pragma("wal_checkpoint(TRUNCATE)")
    finally:
        database.pragma("busy_timeout", patience)

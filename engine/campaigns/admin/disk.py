"""Whether the database has room to grow. Deleting nothing, as a check of rights does, needs none."""

import secrets
import shutil
from pathlib import Path

from engine.campaigns.db.connect import DRIVER_ERRORS, brief
from engine.campaigns.db.database import Database
from engine.campaigns.db.models import PackRow
from engine.campaigns.errors import StorageError, Unavailable

MB = 2**20
# SQLite's log alone grows to 4 MB.
LEAST_FREE = 10 * MB
PROBE_BYTES = MB // 4


def check_room(db: Database) -> None:
    """Raises StorageError if the disk is full or nearly so. A real write also finds a quota."""
    if not db.postgres:
        folder = Path(db.peewee.database).resolve().parent
        if (free := shutil.disk_usage(folder).free) < LEAST_FREE:
            raise StorageError(f"The disk is full: {folder} has {free // MB} MB left. Free some space.")
    try:
        db.transact(_write_and_delete)
    except (Unavailable, *DRIVER_ERRORS) as error:
        cause = brief(error.__cause__ or error)
        raise StorageError(f"The database cannot grow: {cause}. See whether its disk is full.") from None


def _write_and_delete() -> None:
    name = secrets.token_hex()
    PackRow.insert(hash=name, files=secrets.token_hex(PROBE_BYTES // 2), stored_at=0).execute()
    PackRow.delete().where(PackRow.hash == name).execute()

"""Packs of cards as they were when a campaign took them. A stored pack never changes."""

import json

from engine.campaigns.db.database import Database
from engine.campaigns.db.models import PackRow
from engine.content import Pack


class Packs:
    def __init__(self, db: Database) -> None:
        self._db = db

    def add(self, pack: Pack) -> None:
        """Adding a pack again does nothing."""
        adding = PackRow.insert(hash=pack.hash, files=json.dumps(dict(pack.files))).on_conflict_ignore()
        self._db.transact(adding.execute)

    def get(self, hash: str) -> Pack | None:
        row = self._db.read(lambda: PackRow.get_or_none(PackRow.hash == hash))
        return Pack(json.loads(row.files)) if row else None

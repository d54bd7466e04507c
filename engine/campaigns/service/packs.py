"""Packs of cards as they were when a campaign took them. A stored pack never changes."""

import json
from collections.abc import Mapping

from engine.campaigns.db.models import PackRow
from engine.campaigns.service.store import ServicePart, reading, transaction


class Packs(ServicePart):
    @transaction
    def save(self, hash: str, files: Mapping[str, str]) -> None:
        """`files` has the text of each file by its path. Saving a pack again does nothing."""
        PackRow.insert(hash=hash, files=json.dumps(dict(files))).on_conflict_ignore().execute()

    @reading
    def files(self, hash: str) -> dict[str, str] | None:
        row = PackRow.get_or_none(PackRow.hash == hash)
        return json.loads(row.files) if row else None

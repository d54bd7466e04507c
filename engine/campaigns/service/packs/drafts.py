"""A pack's file that waits for its fellow: a .toml and a .ftl come in two messages."""

from pathlib import PurePosixPath

from engine.campaigns.db.models import PackDraft
from engine.campaigns.service.store import ServicePart, transaction

LIFE, MOST_HELD = 24 * 3600, 10


class PackDrafts(ServicePart):
    @transaction
    def hold(self, player: int, name: str, data: bytes) -> dict[str, bytes]:
        """Returns the file with its fellow, if that has come: one of the same stem, or else the only single.

        Both stay, so that after a fault only the mended one need be sent again.
        """
        own, path, now = PackDraft.player == player, PurePosixPath(name.lower()), self.store.now()
        PackDraft.delete().where(own, (PackDraft.name == name) | (PackDraft.at < now - LIFE)).execute()
        held = list(PackDraft.select().where(own).order_by(PackDraft.at.desc()))
        others = [row for row in held if not row.name.lower().endswith(path.suffix)]
        namesakes = [row for row in others if PurePosixPath(row.name.lower()).stem == path.stem]
        singles = [row for row in others if not row.paired]
        fellow = namesakes[0] if namesakes else singles[0] if len(singles) == 1 else None
        if fellow:
            PackDraft.update(paired=True).where(own, PackDraft.name == fellow.name).execute()
        PackDraft.delete().where(
            own, PackDraft.name.in_([row.name for row in held[MOST_HELD - 1 :]])
        ).execute()
        PackDraft.insert(player=player, name=name, data=data, paired=fellow is not None, at=now).execute()
        return {name: data} | ({fellow.name: bytes(fellow.data)} if fellow else {})

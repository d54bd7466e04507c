"""A pack's file that waits for its fellow: a .toml and a .ftl come in two messages."""

from pathlib import PurePosixPath

from engine.campaigns.db.models import PackDraft
from engine.campaigns.service.store import ServicePart, transaction
from engine.content.edition import TEXTS, language_of

LIFE, MOST_HELD = 24 * 3600, 10


class PackDrafts(ServicePart):
    @transaction
    def hold(self, player: int, name: str, data: bytes) -> dict[str, bytes]:
        """Returns the file with its fellow, if that has come: one of the same stem, or else the only single.
        The texts of that stem in other languages come with them.

        All stay, so that after a fault only the mended one need be sent again.
        """
        own, path, now = PackDraft.player == player, PurePosixPath(name.lower()), self.store.now()
        PackDraft.delete().where(own, (PackDraft.name == name) | (PackDraft.at < now - LIFE)).execute()
        held = list(PackDraft.select().where(own).order_by(PackDraft.at.desc()))
        others = [row for row in held if not row.name.lower().endswith(path.suffix)]
        namesakes = [row for row in others if _stem(row.name) == _stem(name)]
        singles = [row for row in others if not row.paired]
        fellow = namesakes[0] if namesakes else singles[0] if len(singles) == 1 else None
        if fellow:
            PackDraft.update(paired=True).where(own, PackDraft.name == fellow.name).execute()
        PackDraft.delete().where(
            own, PackDraft.name.in_([row.name for row in held[MOST_HELD - 1 :]])
        ).execute()
        PackDraft.insert(player=player, name=name, data=data, paired=fellow is not None, at=now).execute()
        if fellow is None:
            return {name: data}
        texts = name if path.suffix == TEXTS else fellow.name
        translations = [
            row
            for row in held
            if row.name.lower().endswith(TEXTS)
            and _stem(row.name) == _stem(texts)
            and language_of(row.name) != language_of(texts)
        ]
        return {name: data} | {row.name: bytes(row.data) for row in (fellow, *translations)}


def _stem(name: str) -> str:
    """Of `pram.toml` and of `pram.en.ftl` it is `pram`."""
    stem = PurePosixPath(name.lower()).stem
    return stem.removesuffix(f".{language_of(name)}")

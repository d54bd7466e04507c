"""Packs of cards as they were when a campaign took them. A stored pack never changes."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from peewee import fn

from engine.campaigns.db.database import Database
from engine.campaigns.db.models import CampaignPack, PackRow, ShelvedPack
from engine.content import Pack


def get(db: Database, hash: str) -> Pack | None:
    files = db.read(PackRow.select(PackRow.files).where(PackRow.hash == hash).scalar)
    return Pack(json.loads(files)) if files else None


def add(pack: Pack, author: int | None, now: float) -> None:
    """Whoever sent it last is its author."""
    PackRow.insert(
        hash=pack.hash, files=json.dumps(dict(pack.files), ensure_ascii=False), author=author, stored_at=now
    ).on_conflict(
        conflict_target=[PackRow.hash], preserve=[PackRow.author, PackRow.withdrawn, PackRow.stored_at]
    ).execute()


def of_campaign(id: int) -> dict[str, str | None]:
    """Their names, by hash."""
    return {row.hash: row.name for row in CampaignPack.select().where(CampaignPack.campaign_id == id)}


def set_for_campaign(id: int, names: Mapping[str, str | None]) -> None:
    CampaignPack.delete().where(CampaignPack.campaign_id == id).execute()
    for hash, name in names.items():
        CampaignPack.insert(campaign_id=id, hash=hash, name=name).execute()


def shelved() -> Any:
    return fn.EXISTS(ShelvedPack.select(ShelvedPack.key).where(ShelvedPack.hash == PackRow.hash))


def drop_unused(which: Any) -> int:
    """Of those that meet the condition, the ones that no shelf and no campaign holds."""
    played = fn.EXISTS(CampaignPack.select(CampaignPack.hash).where(CampaignPack.hash == PackRow.hash))
    dropped: int = PackRow.delete().where(which, ~shelved(), ~played).execute()
    return dropped


def release(hashes: Iterable[str]) -> None:
    drop_unused(PackRow.hash.in_(list(hashes)))

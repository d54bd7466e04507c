"""The packs that a person or the operator has. A newer version takes the place of the one of its name."""

import hashlib
import itertools
import json
import secrets
from collections.abc import Collection, Mapping
from typing import Any

from engine.campaigns.db import packs
from engine.campaigns.db.models import Campaign, ChatPack, ShelvedPack
from engine.campaigns.records import CheckedPack, ListedPack, ServiceReason, refuse
from engine.campaigns.service.chats import one_line
from engine.campaigns.service.packs.choice import PackChoice, listed
from engine.campaigns.service.store import ServicePart, reading, transaction
from engine.content import Pack

MOST_OWNED, LONGEST_NAME = 20, 28


class PackShelves(ServicePart):
    def get(self, hash: str) -> Pack | None:
        return packs.get(self.db, hash)

    @transaction
    def add(self, pack: Pack) -> None:
        """For an edition that is given to `open_lobby`. It is on no shelf."""
        packs.add(pack, None, self.store.now())

    @reading
    def find(self, key: str) -> ListedPack | None:
        row = ShelvedPack.get_or_none(ShelvedPack.key == key)
        return listed(row) if row else None

    @reading
    def of_owner(self, owner: int | None) -> list[ListedPack]:
        """With no `owner`, the operator's."""
        return sorted(map(listed, _owned(owner)), key=lambda each: each.name)

    @reading
    def made_for(self, chat_id: int, owner: int) -> ListedPack | None:
        """The pack of the scenes that this master has saved in this chat."""
        row = _owned(owner).where(ShelvedPack.made_for == chat_id).first()
        return listed(row) if row else None

    @transaction
    def shelve(self, owner: int, name: str, checked: CheckedPack) -> ListedPack:
        name = one_line(name)[:LONGEST_NAME].strip()
        row = _owned(owner).where(ShelvedPack.name == name).first()
        return self._put(row or _new(owner, name), checked, owner)

    @transaction
    def shelve_for(self, chat_id: int, owner: int, name: str, checked: CheckedPack) -> ListedPack:
        """As the pack `made_for` the chat, where it is turned on. The `name` is for a new one."""
        row = _owned(owner).where(ShelvedPack.made_for == chat_id).first() or _new(owner, name)
        row.made_for = chat_id
        put = self._put(row, checked, owner)
        PackChoice(self.store).switch(chat_id, put.key, True)
        return put

    @transaction
    def take(self, owner: int, key: str) -> ListedPack:
        """A copy of someone else's pack as it is now: their later changes do not reach it."""
        source = ShelvedPack.get_or_none(ShelvedPack.key == key)
        if source is None:
            raise refuse(ServiceReason.NO_PACK)
        row = _owned(owner).where(ShelvedPack.hash == source.hash).first()
        if row is None:
            row = _new(owner, source.name)
            for column in ("author", "hash", "cards", "scenario", "names"):
                setattr(row, column, getattr(source, column))
            row.save(force_insert=True)
        return listed(row)

    @transaction
    def remove(self, owner: int, key: str) -> None:
        if not self.remove_all((ShelvedPack.owner == owner) & (ShelvedPack.key == key)):
            raise refuse(ServiceReason.NO_PACK)

    def remove_all(self, which: Any) -> int:
        """For use in a transaction."""
        found = {row.key: row.hash for row in ShelvedPack.select().where(which)}
        chats = _chats_with(found)
        ChatPack.delete().where(ChatPack.key.in_(list(found))).execute()
        ShelvedPack.delete().where(which).execute()
        PackChoice(self.store).renew_lobbies(chats)
        packs.release(found.values())
        return len(found)

    @transaction
    def set_operators(self, names: Collection[str], changed: Mapping[str, CheckedPack]) -> None:
        """`names` are all of the folders. A chat's choice outlasts a folder that is gone for a while."""
        gone = ShelvedPack.owner.is_null() & ShelvedPack.name.not_in(list(names))
        if not ShelvedPack.delete().where(gone).execute() and not changed:
            return
        for name, checked in changed.items():
            self._put(
                ShelvedPack(key=hashlib.sha256(name.encode()).hexdigest()[:16], name=name), checked, None
            )
        lobbies = Campaign.select(Campaign.chat_id).where(Campaign.status == "lobby")
        PackChoice(self.store).renew_lobbies(list(lobbies.scalars()))

    def _put(self, row: ShelvedPack, checked: CheckedPack, author: int | None) -> ListedPack:
        before, pack = row.hash, checked.pack
        packs.add(pack, author, self.store.now())
        row.author, row.hash, row.cards = author, pack.hash, checked.cards
        row.scenario, row.names = checked.scenario, json.dumps(sorted(checked.names))
        if not row.save():
            row.save(force_insert=True)
        PackChoice(self.store).renew_lobbies(_chats_with([row.key]))
        packs.release(filter(None, [before]))
        return listed(row)


def _owned(owner: int | None) -> Any:
    return ShelvedPack.select().where(ShelvedPack.owner == owner)


def _new(owner: int, name: str) -> ShelvedPack:
    """Under a name that none of the owner's packs has."""
    taken = {row.name for row in _owned(owner)}
    if len(taken) >= MOST_OWNED:
        raise refuse(ServiceReason.TOO_MANY_PACKS, MOST_OWNED)
    numbered = (f"{name[: LONGEST_NAME - 3]} {n}" for n in itertools.count(2))
    free = next(
        each for each in itertools.chain([name[:LONGEST_NAME].strip()], numbered) if each not in taken
    )
    return ShelvedPack(key=secrets.token_hex(8), owner=owner, name=free)


def _chats_with(keys: Collection[str]) -> list[int]:
    return list(ChatPack.select(ChatPack.chat_id).where(ChatPack.key.in_(list(keys))).scalars())

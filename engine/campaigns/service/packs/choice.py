"""Which packs a chat's next campaign takes. A lobby follows the choice until it begins."""

import json
from collections.abc import Collection, Iterable
from dataclasses import replace

from engine.campaigns.db import packs, rows
from engine.campaigns.db.models import Campaign, ChatPack, ShelvedPack
from engine.campaigns.db.state import CampaignState
from engine.campaigns.records import ListedPack, ServiceReason, refuse
from engine.campaigns.service.store import Discard, ServicePart, reading, transaction
from engine.content import Edition, Library, scenario_ids
from engine.content.edition import WINTER
from engine.rules.dealing import replays
from engine.rules.state.moves import Refusal, Refused
from engine.rules.state.world import World

# Beside the operator's.
MOST_IN_A_CHAT = 8


def listed(row: ShelvedPack, on: bool = False) -> ListedPack:
    return ListedPack(row.key, row.owner, row.name, row.hash, row.cards, row.scenario, on)


class PackChoice(ServicePart):
    @reading
    def in_chat(self, chat_id: int) -> list[ListedPack]:
        """The operator's and then the chat's own. One that has come to clash with an earlier one is off."""
        found, taken = [], set[str]()
        for row, wanted in _offered(chat_id):
            on = wanted and taken.isdisjoint(names := json.loads(row.names))
            if on:
                taken.update(names)
            found.append(listed(row, on))
        return found

    def names_for(self, chat_id: int) -> dict[str, str]:
        """Of those that are on, by hash."""
        return {each.hash: each.name for each in self.in_chat(chat_id) if each.on}

    @reading
    def names_in(self, campaign: int) -> dict[str, str | None]:
        return packs.of_campaign(campaign)

    @transaction
    def switch(self, chat_id: int, key: str, on: bool) -> None:
        row = ShelvedPack.get_or_none(ShelvedPack.key == key)
        if row is None:
            raise refuse(ServiceReason.NO_PACK)
        here = self.in_chat(chat_id)
        if on:
            _check_clash(row, here)
        if all(each.key != key for each in here):
            if not on:
                return
            _make_room(chat_id, [each for each in here if each.owner is not None])
        ChatPack.insert(chat_id=chat_id, key=key, enabled=on).on_conflict(
            conflict_target=[ChatPack.chat_id, ChatPack.key], preserve=[ChatPack.enabled]
        ).execute()
        self.renew_lobbies([chat_id], switched=True)

    def renew_lobbies(self, chats: Iterable[int], switched: bool = False) -> None:
        """For use in a transaction. A replayed siege keeps its packs, unless one was `switched`."""
        for id in sorted(filter(None, (rows.live_in(self.db, chat_id) for chat_id in chats))):
            if Campaign.select().where(Campaign.id == id, Campaign.status == "lobby").exists():
                with self.store.editing(id) as campaign:
                    if not self.renew(campaign, switched):
                        raise Discard

    def renew(self, lobby: CampaignState, switched: bool = False) -> bool:
        """Says whether its packs have changed."""
        world, names = lobby.world, self.names_for(lobby.row.chat_id)
        kept = lobby.row.status != "lobby" or (replays.holds(world) and not switched)
        if kept or tuple(names) == world.edition.packs:
            return False
        edition = self.with_packs(world.edition, names)
        if not _has_everyone(library := self.store.libraries.of(edition), world):
            return False
        world.edition = edition
        world.attach(library)
        packs.set_for_campaign(lobby.id, names)
        return True

    def with_packs(self, edition: Edition, hashes: Collection[str]) -> Edition:
        """A scenario that went with its pack gives way to the default."""
        offered = scenario_ids(self.store.libraries.packs(hashes))
        scenario = edition.scenario if edition.scenario in offered else WINTER
        return replace(edition, scenario=scenario, packs=tuple(hashes))


def _offered(chat_id: int) -> list[tuple[ShelvedPack, bool]]:
    chosen = {row.key: row.enabled for row in ChatPack.select().where(ChatPack.chat_id == chat_id)}
    found = ShelvedPack.select().where(ShelvedPack.owner.is_null() | ShelvedPack.key.in_(list(chosen)))
    ordered = sorted(found, key=lambda row: (row.owner is not None, row.name, row.key))
    return [(row, chosen.get(row.key, True)) for row in ordered]


def _check_clash(row: ShelvedPack, here: list[ListedPack]) -> None:
    names, others = set(json.loads(row.names)), [each.key for each in here if each.on and each.key != row.key]
    for other in ShelvedPack.select().where(ShelvedPack.key.in_(others)):
        if not names.isdisjoint(json.loads(other.names)):
            raise Refused(Refusal(ServiceReason.PACKS_CLASH, what=other.name))


def _make_room(chat_id: int, own: list[ListedPack]) -> None:
    """One that is off leaves the chat's list, and stays on its owner's shelf."""
    if len(own) >= MOST_IN_A_CHAT:
        if (spare := next((each for each in own if not each.on), None)) is None:
            raise refuse(ServiceReason.TOO_MANY_PACKS_ON, MOST_IN_A_CHAT)
        ChatPack.delete().where(ChatPack.chat_id == chat_id, ChatPack.key == spare.key).execute()


def _has_everyone(library: Library, world: World) -> bool:
    """A lobby in which somebody has taken a pack's character keeps its packs, rather than lose the sheet."""
    sheets = [sheet for seat in world.seats for sheet in (seat.draft, seat.sheet, *seat.put_aside)]
    return all(sheet.preset in library.people for sheet in sheets if sheet and sheet.preset)

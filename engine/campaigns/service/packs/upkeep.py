"""Deleting the packs that nobody holds, and the words of an author who asked to be forgotten."""

from dataclasses import replace
from functools import partial

from engine.campaigns.db import packs, scrub
from engine.campaigns.db.models import Campaign, CampaignPack, ChatPack, PackDraft, PackRow, ShelvedPack
from engine.campaigns.service.packs import drafts
from engine.campaigns.service.packs.shelves import PackShelves
from engine.campaigns.service.store import ServicePart
from engine.content.pack_writing import without_words

# A pack on no shelf has this long to be taken by a campaign.
GRACE = 3600


class PackUpkeep(ServicePart):
    def forget(self, player: int) -> None:
        """For use in a transaction. Copies that others took go too. A live campaign keeps its cards."""
        PackDraft.delete().where(PackDraft.player == player).execute()
        ChatPack.delete().where(ChatPack.chat_id == player).execute()
        ShelvedPack.update(made_for=None).where(ShelvedPack.made_for == player).execute()
        PackShelves(self.store).remove_all((ShelvedPack.owner == player) | (ShelvedPack.author == player))
        own = PackRow.author == player
        written = list(PackRow.select(PackRow.hash).where(own, ~packs.shelved()).scalars())
        PackRow.update(author=None, withdrawn=PackRow.hash.in_(written)).where(own).execute()
        CampaignPack.update(name=None).where(CampaignPack.hash.in_(written)).execute()
        for hash in written:
            self._take_words_out(hash)

    def prune(self) -> None:
        now = self.db.read(self.store.horizon)
        self.db.transact(PackDraft.delete().where(PackDraft.at < now - drafts.LIFE).execute)
        for hash in self.db.read(
            lambda: list(PackRow.select(PackRow.hash).where(PackRow.withdrawn).scalars())
        ):
            self.db.transact(partial(self._take_words_out, hash))
        self.db.transact(partial(packs.drop_unused, PackRow.stored_at < now - GRACE))

    def _take_words_out(self, hash: str) -> None:
        """A finished campaign must still open, so it gets the same cards with blank texts."""
        finished = Campaign.select(Campaign.id).join(CampaignPack)
        ids = sorted(finished.where(CampaignPack.hash == hash, Campaign.status == "finished").scalars())
        if ids:
            blank = without_words(self.store.libraries.pack(hash))
            packs.add(blank, None, self.store.now())
        for id in ids:
            with self.store.editing(id, announce=False) as campaign:
                for world in filter(None, (campaign.world, campaign.world.before_night)):
                    hashes = tuple(blank.hash if each == hash else each for each in world.edition.packs)
                    world.edition = replace(world.edition, packs=hashes)
            held = (CampaignPack.campaign_id == id) & (CampaignPack.hash == hash)
            CampaignPack.update(hash=blank.hash).where(held).execute()
        if packs.drop_unused(PackRow.hash == hash):
            scrub.after_commit(self.db)

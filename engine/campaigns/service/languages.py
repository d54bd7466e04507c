"""The language that a group plays in, and the one that a person reads in. An empty one is no choice."""

from dataclasses import replace
from typing import Any

from peewee import JOIN, fn

from engine.campaigns.db import lookups, rows
from engine.campaigns.db.models import Campaign, ChatLanguage, Member, Player
from engine.campaigns.db.state import CampaignState
from engine.campaigns.db.statements import statement
from engine.campaigns.outbox import enqueue
from engine.campaigns.records import LanguageChoice
from engine.campaigns.service.store import ServicePart, reading, transaction

# In how many of a person's latest groups their command menu follows their language.
_GROUPS = 20


class Languages(ServicePart):
    def chosen(self, player: int, chat_id: int) -> LanguageChoice:
        """A private chat's table is the group that the person plays in, or played in last."""
        own = next(iter(self.db.column(lookups.own_language(player))), "")
        tables = [_of_group(chat_id)] if chat_id < 0 else [_of_live_group(player), _of_last_group(player)]
        return LanguageChoice(own, next((row[0] for table in tables if (row := self.db.row(table))), ""))

    def of_chat(self, chat_id: int) -> str:
        """For a new campaign there."""
        own, table = self.chosen(chat_id, chat_id)
        return own or table

    @transaction
    def set_for_group(self, chat_id: int, language: str) -> None:
        """It outlasts the campaign."""
        ChatLanguage.insert(chat_id=chat_id, language=language).on_conflict(
            conflict_target=[ChatLanguage.chat_id], preserve=[ChatLanguage.language]
        ).execute()
        if (id := rows.live_in(self.db, chat_id)) is not None:
            with self.store.editing(id) as campaign:
                self._play_in(campaign, language)

    @transaction
    def set_own(self, player: int, language: str, default: str) -> None:
        """A solo campaign follows it. Whoever has chosen is not offered a language any more."""
        Player.insert(id=player, language=language, language_offered=True).on_conflict(
            conflict_target=[Player.id], preserve=[Player.language, Player.language_offered]
        ).execute()
        for id in self.db.column(lookups.live_of(player)):
            with self.store.editing(id) as campaign:
                if campaign.row.chat_id == player:
                    self._play_in(campaign, self.of_chat(player) or default)
                with self.store.posting(campaign) as poster:
                    enqueue.refresh_private(poster, player)

    @transaction
    def offer(self, player: int) -> bool:
        """True once for each person."""
        Player.insert(id=player).on_conflict_ignore().execute()
        unasked = Player.update(language_offered=True).where(Player.id == player, ~Player.language_offered)
        return bool(unasked.execute())

    @reading
    def groups_of(self, player: int) -> list[int]:
        latest = _in_groups(player).group_by(Campaign.chat_id).order_by(fn.MAX(Campaign.id).desc())
        return list(latest.limit(_GROUPS).scalars())

    def _play_in(self, campaign: CampaignState, language: str) -> None:
        world = campaign.world
        if world.edition.language == language:
            return
        for each in filter(None, (world, world.before_night)):
            each.edition = replace(each.edition, language=language)
        with self.store.posting(campaign) as poster:
            for player in sorted(campaign.names.keys() - campaign.languages.keys()):
                enqueue.refresh_private(poster, player)


def _in_groups(player: int) -> Any:
    return (
        Member.select(Campaign.chat_id).join(Campaign).where(Member.player_id == player, Campaign.chat_id < 0)
    )


def _tables_of(player: int) -> Any:
    joined = _in_groups(player).join(ChatLanguage, JOIN.LEFT_OUTER, ChatLanguage.chat_id == Campaign.chat_id)
    return joined.select(fn.COALESCE(ChatLanguage.language, "")).limit(1)


@statement
def _of_group(chat_id: int) -> Any:
    return ChatLanguage.select(ChatLanguage.language).where(ChatLanguage.chat_id == chat_id)


@statement
def _of_live_group(player: int) -> Any:
    return _tables_of(player).where(Member.finished_at.is_null()).order_by(Member.campaign_id.desc())


@statement
def _of_last_group(player: int) -> Any:
    return _tables_of(player).where(Member.finished_at.is_null(False)).order_by(Member.finished_at.desc())

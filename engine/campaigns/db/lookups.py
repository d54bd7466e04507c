"""Statements that find campaigns by chat or by person."""

from typing import Any

from peewee import fn

from engine.campaigns.db.models import Campaign, Member, Player
from engine.campaigns.db.statements import statement


def _of(player: int) -> Any:
    return Member.select(Member.campaign_id).where(Member.player_id == player)


def _unfinished_of(player: int) -> Any:
    return _of(player).where(Member.finished_at.is_null())


@statement
def live_of(player: int) -> Any:
    return _unfinished_of(player).where(Member.playing).order_by(Member.campaign_id)


def left_by(player: int) -> list[int]:
    return sorted(_unfinished_of(player).where(~Member.playing).scalars())


def all_of(player: int) -> set[int]:
    """With the solo campaigns, of which the person may no longer be a member."""
    return {*_of(player).scalars(), *Campaign.select(Campaign.id).where(Campaign.chat_id == player).scalars()}


@statement
def finished_of(player: int) -> Any:
    return (
        _of(player)
        .join(Campaign)
        .where(Campaign.finished_at.is_null(False), Campaign.begun_at.is_null(False))
        .order_by(Campaign.id)
    )


@statement
def lobbies_of(host: int) -> Any:
    hosted = _unfinished_of(host).join(Campaign).where(Campaign.host == host, Campaign.begun_at.is_null())
    return hosted.select(fn.COUNT(Campaign.id))


@statement
def all_in(chat_id: int) -> Any:
    """The live campaign comes last."""
    return (
        Campaign.select(Campaign.id)
        .where(Campaign.chat_id == chat_id)
        .order_by(Campaign.finished_at.is_null(), Campaign.id)
    )


@statement
def finished_in(chat_id: int) -> Any:
    played = Campaign.finished_at.is_null(False) & Campaign.begun_at.is_null(False)
    return Campaign.select(Campaign.id).where(Campaign.chat_id == chat_id, played).order_by(Campaign.id)


@statement
def blocked(player: int) -> Any:
    return Player.select(Player.id).where(Player.id == player, Player.blocked)

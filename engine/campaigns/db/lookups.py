"""Statements that find campaigns by chat or by person."""

from typing import Any

from peewee import fn

from engine.campaigns.db.models import Campaign, Member, Player
from engine.campaigns.db.statements import statement


def _of(player: int) -> Any:
    return (
        Campaign.select(Campaign.id)
        .join(Member, on=Member.campaign_id == Campaign.id)
        .where(Member.player_id == player)
        .order_by(Campaign.id)
    )


@statement
def all_of(player: int) -> Any:
    return _of(player)


@statement
def live_of(player: int) -> Any:
    return _of(player).where(Member.playing, Campaign.finished_at.is_null())


@statement
def finished_of(player: int) -> Any:
    return _of(player).where(Campaign.finished_at.is_null(False), Campaign.begun_at.is_null(False))


@statement
def lobbies_of(host: int) -> Any:
    unbegun = Campaign.begun_at.is_null() & Campaign.finished_at.is_null()
    return Campaign.select(fn.COUNT(Campaign.id)).where(Campaign.host == host, unbegun)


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

"""Asks Telegram what a person is in a campaign's chat."""

from aiogram import Bot
from aiogram.exceptions import TelegramAPIError
from aiogram.types import ChatMember, ChatMemberRestricted

from engine.campaigns.records import Snapshot


async def is_admin(bot: Bot, campaign: Snapshot, player: int) -> bool:
    """False if Telegram will not say."""
    member = await _member(bot, campaign, player)
    return getattr(member, "status", "") in ("creator", "administrator")


async def is_member(bot: Bot, campaign: Snapshot, player: int) -> bool:
    """False if Telegram will not say."""
    member = await _member(bot, campaign, player)
    return member is not None and is_in(member)


def is_in(member: ChatMember) -> bool:
    if isinstance(member, ChatMemberRestricted):
        return member.is_member
    return getattr(member, "status", "left") not in ("left", "kicked")


async def _member(bot: Bot, campaign: Snapshot, player: int) -> ChatMember | None:
    try:
        return await bot.get_chat_member(campaign.chat_id, player, request_timeout=5)
    except TelegramAPIError:
        return None

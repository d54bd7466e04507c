"""Asks Telegram what a person is in a campaign's chat."""

from aiogram import Bot

from engine.campaigns.records import Snapshot
from tgbot.outbound.roll_call import is_in, look_up


async def is_admin(bot: Bot, campaign: Snapshot, player: int) -> bool:
    """False if Telegram will not say."""
    member = await look_up(bot, campaign, player)
    return getattr(member, "status", "") in ("creator", "administrator")


async def is_member(bot: Bot, campaign: Snapshot, player: int) -> bool:
    """False if Telegram will not say."""
    member = await look_up(bot, campaign, player)
    return member is not None and is_in(member)

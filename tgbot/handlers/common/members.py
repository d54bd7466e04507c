"""Asks Telegram what a person is in a campaign's chat."""

from aiogram import Bot

from engine.campaigns.records import Snapshot
from tgbot.outbound.roll_call import is_in, look_up


async def is_admin(bot: Bot, campaign: Snapshot, player: int) -> bool:
    """False if Telegram will not say."""
    member = await look_up(bot, campaign, player)
    return getattr(member, "status", "") in ("creator", "administrator")


async def runs_the_chat(bot: Bot, campaign: Snapshot, player: int) -> bool:
    """The host, the master or an admin: those who set what outlasts the campaign."""
    return player in (campaign.host, campaign.world.master.player) or await is_admin(bot, campaign, player)


async def is_member(bot: Bot, campaign: Snapshot, player: int) -> bool:
    """False if Telegram will not say."""
    member = await look_up(bot, campaign, player)
    return member is not None and is_in(member)

"""/stats: a group's finished campaigns, or in private a person's own."""

import asyncio

from aiogram import Router
from aiogram.filters import Command
from aiogram.types import Message

from tgbot.context import HandlerContext
from tgbot.handlers.common.taps import viewer_of
from tgbot.views import stats


def router() -> Router:
    commands = Router()
    commands.message.register(_stats, Command("stats", ignore_case=True))
    return commands


async def _stats(message: Message, context: HandlerContext) -> None:
    chat = message.chat
    if chat.type == "private":
        campaigns = await context.run(context.campaigns.finished_of, chat.id)
        viewers = [viewer_of(context, campaign) for campaign in campaigns]
        screen = await asyncio.to_thread(stats.of_player, context.texts, viewers, chat.id)
    else:
        campaigns = await context.run(context.campaigns.finished_in, chat.id)
        viewers = [viewer_of(context, campaign) for campaign in campaigns]
        screen = await asyncio.to_thread(stats.of_group, context.texts, viewers)
    await context.reply(message, screen)

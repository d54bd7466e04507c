"""/stats: a group's finished campaigns, or in private a person's own."""

import asyncio

from aiogram import Router
from aiogram.filters import Command
from aiogram.types import Message

from tgbot.context import HandlerContext
from tgbot.views import stats


def router() -> Router:
    commands = Router()
    commands.message.register(_stats, Command("stats", ignore_case=True))
    return commands


async def _stats(message: Message, context: HandlerContext) -> None:
    chat = message.chat
    if chat.type == "private":
        campaigns = await context.run(context.campaigns.finished_of, chat.id)
        screen = await asyncio.to_thread(stats.of_player, campaigns, chat.id)
    else:
        campaigns = await context.run(context.campaigns.finished_in, chat.id)
        screen = await asyncio.to_thread(stats.of_group, campaigns)
    await context.reply(message, screen)

"""/stats: a group's finished campaigns, or in private a person's own."""

import asyncio

from aiogram import Router
from aiogram.filters import Command
from aiogram.types import CallbackQuery, Message

from tgbot.buttons import Act, ActTap
from tgbot.context import HandlerContext
from tgbot.handlers.common import lookup
from tgbot.handlers.common.taps import Tapped, viewer_of
from tgbot.screen import Screen
from tgbot.views import stats
from tgbot.views.common.viewer import Viewer
from tgbot.views.story.debrief import debrief


def router() -> Router:
    commands = Router()
    commands.message.register(_stats, Command("stats", ignore_case=True))
    commands.callback_query.register(_debrief, Tapped(ActTap, Act.DEBRIEF))
    return commands


async def _stats(message: Message, context: HandlerContext) -> None:
    chat = message.chat
    if chat.type == "private":
        viewers = await _viewers(context, await context.run(context.campaigns.finished_of, chat.id))
        screen = await asyncio.to_thread(stats.of_player, context.texts, viewers, chat.id)
    else:
        viewers = await _viewers(context, await context.run(context.campaigns.finished_in, chat.id))
        screen = await asyncio.to_thread(stats.of_group, context.texts, viewers)
    await context.reply(message, screen)


async def _debrief(query: CallbackQuery, tap: ActTap, context: HandlerContext) -> None:
    campaign = await lookup.tapped_campaign(context, query, tap)
    viewer, journal = viewer_of(context, campaign), await context.run(context.campaigns.journal, campaign.id)
    if text := await asyncio.to_thread(debrief, viewer, viewer.rules.in_hindsight(journal)):
        await context.menu(query, Screen(text), fresh=True, texts=viewer.texts)
    else:
        await context.toast(query, viewer.texts.plain("debrief-none"))


async def _viewers(context: HandlerContext, ids: list[int]) -> list[Viewer]:
    """One campaign at a time, so that other people's taps get in between."""
    return [viewer_of(context, each) for id in ids if (each := await context.run(context.campaigns.get, id))]

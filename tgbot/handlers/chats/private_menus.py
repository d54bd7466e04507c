"""Menus in the private chat: the link that leads to one, and the way back to the group."""

from aiogram import F, Router
from aiogram.filters import CommandStart
from aiogram.types import CallbackQuery, Message

from tgbot.buttons import Act, ActTap
from tgbot.context import HandlerContext
from tgbot.handlers.common.taps import Tapped
from tgbot.outbound.menu_sender import START_PAYLOAD
from tgbot.screen import Screen


def register(router: Router) -> None:
    link = CommandStart(magic=F.args == START_PAYLOAD)
    router.message.register(open_by_link, F.chat.type == "private", link)
    router.callback_query.register(tap_back_to_group, Tapped(ActTap, Act.GROUP_MENUS))


async def open_by_link(message: Message, context: HandlerContext) -> None:
    menu = context.menus.take_undelivered(message.chat.id)
    await context.reply(message, menu or Screen(context.texts.html("menu-tap-again")))


async def tap_back_to_group(query: CallbackQuery, context: HandlerContext) -> None:
    await context.menus.set_private(query.from_user.id, False)
    await context.toast(query, context.texts.plain("menu-back-in-group"))

"""The command menus and the descriptions that Telegram shows for the bot."""

import asyncio
import logging
from collections.abc import Iterable

from aiogram import Bot
from aiogram.exceptions import AiogramError
from aiogram.types import (
    BotCommand,
    BotCommandScopeAllGroupChats,
    BotCommandScopeAllPrivateChats,
    BotCommandScopeChat,
    BotCommandScopeChatMember,
)

from tgbot.context import HandlerContext
from tgbot.outbound.failures import classify
from tgbot.text.excerpt import Excerpt

log = logging.getLogger(__name__)

IN_GROUPS = (
    *("status", "newgame", "begin", "map", "log", "extend", "pause", "resume", "away", "back"),
    *("settings", "language", "gm", "packs", "rules", "help", "stats", "leave", "endgame"),
)
IN_PRIVATE = (
    *("me", "status", "map", "log", "away", "back", "newgame", "pause", "resume", "extend"),
    *("settings", "language", "gm", "packs", "rules", "help", "stats", "leave", "endgame", "forget"),
)
_TEXTS = ("hello-commands", "hello-description", "language-command")


async def describe(context: HandlerContext, bot: Bot) -> None:
    """A description cannot be set for a chat, so it alone goes by the language of a person's Telegram."""
    known, usual = context.translations.languages, _texts(context, context.settings.default_language)
    await bot.set_my_commands(_commands(usual, IN_GROUPS), scope=BotCommandScopeAllGroupChats())
    await bot.set_my_commands(_commands(usual, IN_PRIVATE), scope=BotCommandScopeAllPrivateChats())
    # Telegram knows only the codes of two letters.
    for code in (*(code for code in known.codes if len(code) == 2), None):
        texts = _texts(context, code) if code else usual
        await bot.set_my_description(texts.plain("hello-description"), code)
        await bot.set_my_short_description(texts.plain("hello-description.short"), code)


async def update(context: HandlerContext, bot: Bot, chats: Iterable[int]) -> None:
    """Puts the menu of each group or private chat into the language that it has now."""
    changes = []
    for chat_id in chats:
        language = await context.run(context.campaigns.languages.of_chat, chat_id)
        changes.append((BotCommandScopeChat(chat_id=chat_id), language))
    await asyncio.gather(*(_put(context, bot, *change) for change in changes))


async def update_own(context: HandlerContext, bot: Bot) -> None:
    """Those of the addressee, wherever they play."""
    person = context.addressee.person
    groups = await context.run(context.campaigns.languages.groups_of, person)
    await update_for(context, bot, person, groups, context.addressee.own)


async def update_for(context: HandlerContext, bot: Bot, player: int, groups: Iterable[int], own: str) -> None:
    """A person's menus: in the private chat, and in those groups, where they have their `own` language."""
    await update(context, bot, [player])
    scopes = (BotCommandScopeChatMember(chat_id=chat_id, user_id=player) for chat_id in groups)
    await asyncio.gather(*(_put(context, bot, scope, own) for scope in scopes))


async def _put(
    context: HandlerContext, bot: Bot, scope: BotCommandScopeChat | BotCommandScopeChatMember, language: str
) -> None:
    """With no language the wider scope shows through. The bot or the person may have left that chat."""
    try:
        if language in context.translations.languages:
            names = IN_PRIVATE if int(scope.chat_id) > 0 else IN_GROUPS
            await bot.set_my_commands(_commands(_texts(context, language), names), scope=scope)
        else:
            await bot.delete_my_commands(scope=scope)
    except AiogramError as error:
        log.info("Chat %s: a command menu was not updated: %s", scope.chat_id, classify(error))


def _texts(context: HandlerContext, language: str) -> Excerpt:
    return context.translations.languages.excerpt(language, _TEXTS)


def _commands(texts: Excerpt, names: tuple[str, ...]) -> list[BotCommand]:
    keys = {name: f"hello-commands.{name}" for name in names} | {"language": "language-command"}
    return [BotCommand(command=name, description=texts.plain(key)) for name, key in keys.items()]

"""The command menus and the descriptions that Telegram shows for the bot."""

from aiogram import Bot
from aiogram.types import BotCommand, BotCommandScopeAllGroupChats, BotCommandScopeAllPrivateChats

from tgbot.text.texts import Texts

IN_GROUPS = (
    *("status", "newgame", "begin", "map", "log", "extend", "pause", "resume", "away", "back"),
    *("settings", "gm", "packs", "rules", "help", "stats", "leave", "endgame"),
)
IN_PRIVATE = (
    *("me", "status", "map", "log", "away", "back", "newgame", "pause", "resume", "extend"),
    *("settings", "gm", "packs", "rules", "help", "stats", "leave", "endgame", "forget"),
)


async def describe(texts: Texts, bot: Bot) -> None:
    await bot.set_my_commands(_commands(texts, IN_GROUPS), scope=BotCommandScopeAllGroupChats())
    await bot.set_my_commands(_commands(texts, IN_PRIVATE), scope=BotCommandScopeAllPrivateChats())
    await bot.set_my_description(texts.plain("hello-description"))
    await bot.set_my_short_description(texts.plain("hello-description.short"))


def _commands(texts: Texts, names: tuple[str, ...]) -> list[BotCommand]:
    return [BotCommand(command=name, description=texts.plain(f"hello-commands.{name}")) for name in names]

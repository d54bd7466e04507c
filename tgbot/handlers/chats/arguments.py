"""Words after a command that takes none are never passed over in silence."""

from aiogram.types import Message

from tgbot.context import HandlerContext
from tgbot.handlers.common import lookup
from tgbot.handlers.common.taps import texts_at
from tgbot.screen import Screen
from tgbot.text import commands, parsing
from tgbot.text.commands import TypedCommand
from tgbot.text.search import WordSearch

_TAKE_WORDS = ("start", "newgame", "extend", "settings", "language", "rules", "help", "cancel")
# These act at once and for the sender, where the words may say "later" or name someone else.
_AT_ONCE = ("begin", "resume", "back")
# These are what someone in a hurry needs, so a reason or a length does not stop them. Each has its undoing.
_UNDONE_BY = {"pause": "resume", "away": "back"}


async def let_through(context: HandlerContext, message: Message, command: TypedCommand) -> bool:
    """Whether to obey the command. Says what has become of any words that it will not read."""
    if command.name in _TAKE_WORDS or commands.says_nothing(command.args):
        return True
    held, undoing = await _may_mean_otherwise(context, message, command), _UNDONE_BY.get(command.name)
    key = "hello-words.held" if held else "hello-words.untimed" if undoing else "hello-words"
    texts = await texts_at(context, message)
    await context.reply(message, Screen(texts.html(key, command=f"/{command.name}", undoing=f"/{undoing}")))
    # This is not yet the command's own answer.
    context.take_answered(message)
    return not held


async def _may_mean_otherwise(context: HandlerContext, message: Message, command: TypedCommand) -> bool:
    if command.name not in _UNDONE_BY:
        return command.name in _AT_ONCE or (command.name == "gm" and message.chat.type != "private")
    if parsing.means_off(command.args, context.language):
        return True
    names = [name for each in await lookup.live_campaigns(context, message) for name in each.names.values()]
    named = "@" in command.args or WordSearch(command.args, context.language).score(names) > 0
    return command.name == "away" and named

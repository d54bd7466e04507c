"""Takes the buttons off a question that has been answered."""

from aiogram.types import CallbackQuery, Message

from tgbot.context import HandlerContext
from tgbot.handlers.common.taps import in_menu
from tgbot.screen import Screen
from tgbot.views.settings import votes


async def settle(context: HandlerContext, query: CallbackQuery, outcome: Screen | None = None) -> bool:
    """Puts the outcome in place of the question tapped, or with none removes it.

    Button data can be made up, so the message must really be a question. Returns whether it was.
    """
    message = query.message
    if not isinstance(message, Message) or not votes.is_question(
        context.translations.languages, message.text or ""
    ):
        return False
    if in_menu(query):
        await (context.menu(query, outcome) if outcome else context.dismiss(query))
    else:
        await (context.edit(message, outcome) if outcome else context.remove(message))
    return True

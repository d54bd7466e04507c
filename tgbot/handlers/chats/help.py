"""/help and /rules."""

from aiogram import Router
from aiogram.types import Message

from tgbot.context import HandlerContext
from tgbot.handlers.common import lookup
from tgbot.handlers.common.taps import texts_at, viewer_of
from tgbot.views.help import advice, reference


def register(router: Router) -> None:
    router.message.register(help_, lookup.command("help"))
    router.message.register(rules, lookup.command("rules"))


async def help_(message: Message, context: HandlerContext) -> None:
    """Of several campaigns, it is about the first that waits for the person, or else the newest."""
    campaigns, user = await lookup.live_campaigns(context, message), lookup.author(message)
    private = message.chat.type == "private"
    viewers = [
        viewer_of(context, each, user.id if user else None, private, len(campaigns) > 1) for each in campaigns
    ]
    if not viewers:
        await context.reply(message, await lookup.without_game(context, message))
        return
    viewer = next((each for each in viewers if each.player in each.rules.awaited), viewers[-1])
    await context.reply(message, advice.in_game(viewer))


async def rules(message: Message, context: HandlerContext) -> None:
    texts = await texts_at(context, message)
    await context.reply(message, reference.contents(texts, in_menu=message.chat.type == "private"))

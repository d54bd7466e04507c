"""/start: a greeting, or whatever a deep link leads to."""

from contextlib import suppress

from aiogram import Bot, Router
from aiogram.filters import CommandObject
from aiogram.types import Message

from engine.rules.state.moves import Move, Refused
from engine.rules.state.verbs import VerbName
from tgbot.context import HandlerContext
from tgbot.handlers.chats import command_menus
from tgbot.handlers.common import door, links, lookup
from tgbot.handlers.common.taps import person, texts_of, viewer_for, viewer_of
from tgbot.handlers.lobby import afterwards, text_input
from tgbot.handlers.master import desk
from tgbot.handlers.settings import packs, pages
from tgbot.screen import Screen
from tgbot.viewers import facts
from tgbot.views.common import greetings
from tgbot.views.help import advice
from tgbot.views.lobby import joining


def register(router: Router) -> None:
    router.message.register(start, lookup.command("start"))
    afterwards.register(router)


async def start(message: Message, command: CommandObject, context: HandlerContext, bot: Bot) -> None:
    if command.args and command.args.startswith(links.SIEGE):
        await afterwards.follow_link(context, message, command.args)
    elif message.chat.type == "private":
        await context.run(context.campaigns.people.set_asking, message.chat.id, None)
        before = context.language
        await context.reply(message, await _in_private(context, message, command.args))
        if {before, context.language} != {context.settings.default_language} or context.addressee.own:
            # The link may have led to a new table.
            await command_menus.update_own(context, bot)
    elif command.args != "new":
        # With that payload it comes from the link that adds the bot, which has greeted the group already.
        campaigns = await lookup.live_campaigns(context, message)
        await context.reply(
            message,
            advice.in_game(viewer_of(context, campaigns[0]))
            if campaigns
            else greetings.in_group(context.for_everyone().texts),
        )


async def _in_private(context: HandlerContext, message: Message, payload: str | None) -> Screen:
    if payload == packs.SHELF_LINK:
        return await packs.shelf(context, message.chat.id)
    # Words that were typed are no link, not even a broken one.
    if not payload or payload.replace(" ", "").isalpha():
        playing = [facts(campaign) for campaign in await lookup.live_campaigns(context, message)]
        return greetings.in_private(context.texts, context.username, playing)
    if payload.startswith(links.PACK):
        return await packs.offer(context, message.chat.id, payload.removeprefix(links.PACK))
    target = links.read(context, payload)
    campaign = await context.run(context.campaigns.get, target[0]) if target else None
    if target is None or campaign is None:
        return Screen(texts_of(context, campaign).html("hello-bad-link"))
    if campaign.status != "finished" and not await door.is_open(context, campaign, message.chat.id):
        return Screen(texts_of(context, campaign).html("hello-not-in-group"))
    if target[1] == "desk":
        return await desk.screen(context, campaign, message.chat.id)
    if message.from_user and target[1] != "settings" and campaign.world.seat(message.chat.id) is None:
        # If the door is closed, the screen below says why.
        with suppress(Refused):
            knock = await context.run(
                context.campaigns.play, campaign.id, person(message.from_user), Move(VerbName.KNOCK)
            )
            campaign = knock.campaign
    viewer, purpose = await viewer_for(context, campaign, message.chat.id, private=True), target[1]
    if purpose == "join":
        return joining.join(viewer)
    if purpose == "settings":
        return await pages.screen(context, viewer)
    return await text_input.ask(context, viewer, purpose)

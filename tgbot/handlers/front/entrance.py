"""/start: a greeting, or whatever a deep link leads to."""

from contextlib import suppress

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import Message

from engine.rules.moves import Move, Refused
from locales import html
from tgbot.desk import Desk
from tgbot.handlers.front import context, links, prompting, settings
from tgbot.handlers.taps import person, viewer_for
from tgbot.views.front import advice, greetings, joining
from tgbot.views.screen import Screen
from tgbot.views.viewer import Viewer


def register(router: Router) -> None:
    router.message.register(start, context.command("start"))


async def start(message: Message, command: CommandObject, desk: Desk) -> None:
    if message.chat.type == "private":
        await desk.run(desk.campaigns.people.set_asking, message.chat.id, None)
        await desk.reply(message, await _in_private(desk, message, command.args))
    elif not command.args:
        # With a payload it comes from the link that adds the bot, which has greeted the group already.
        campaigns = await context.live_campaigns(desk, message)
        await desk.reply(message, advice.in_game(Viewer(campaigns[0])) if campaigns else greetings.in_group())


async def _in_private(desk: Desk, message: Message, payload: str | None) -> Screen:
    if not payload:
        return greetings.in_private(desk.username, await context.live_campaigns(desk, message))
    target = links.read(desk, payload)
    campaign = await desk.run(desk.campaigns.get, target[0]) if target else None
    if target is None or campaign is None:
        return Screen(html("hello-bad-link"))
    if message.from_user and target[1] != "settings" and campaign.world.seat(message.chat.id) is None:
        # If the door is closed, the screen below says why.
        with suppress(Refused):
            knock = await desk.run(desk.campaigns.play, campaign.id, person(message.from_user), Move("knock"))
            campaign = knock.campaign
    viewer, purpose = await viewer_for(desk, campaign, message.chat.id, private=True), target[1]
    if purpose == "join":
        return joining.join(viewer)
    if purpose == "settings":
        return await settings.screen(desk, viewer)
    return await prompting.ask(desk, viewer, purpose)

"""A new lobby, and the way into it."""

import math

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message, User

from engine.campaigns.records import LONGEST_PHASE_SECONDS, Pace, ServiceReason, Snapshot, refuse
from engine.campaigns.service.rematches import Rematch
from engine.content import Edition
from engine.rules.state.moves import Refusal, Refused
from engine.rules.state.reasons import Reason
from tgbot.buttons import Act, ActTap
from tgbot.context import HandlerContext
from tgbot.handlers.common import links, lookup, packs_dir
from tgbot.handlers.common.taps import Tapped, in_private, person, viewer_for
from tgbot.handlers.settings import paces
from tgbot.text import commands, parsing
from tgbot.views.common import greetings
from tgbot.views.common.refusals import ChatReason
from tgbot.views.lobby import joining

MOST_LOBBIES = 5


def register(router: Router) -> None:
    router.message.register(new_game, lookup.command("newgame"))
    router.callback_query.register(tap_new, Tapped(ActTap, Act.NEW))
    router.callback_query.register(tap_join, Tapped(ActTap, Act.JOIN))


async def new_game(message: Message, command: CommandObject, context: HandlerContext) -> None:
    pace = await usual_pace(context, message)
    if command.args and parsing.looks_like_a_time(command.args):
        raise Refused(Refusal(ChatReason.UNREAD_LENGTH))
    if command.args and not commands.says_nothing(command.args):
        pace = paces.change(context.texts, pace, "pace", command.args, context.settings.min_phase_seconds)
    if user := lookup.author(message):
        await open_in(context, message, user, pace)
        return
    if await context.run(context.campaigns.in_chat, message.chat.id):
        raise refuse(ServiceReason.CHAT_BUSY)
    button = greetings.act(
        context.texts.plain("hello-gather"), Act.NEW, str(pace.phase_seconds or ""), "success"
    )
    await context.reply(message, greetings.who_is_it(context.texts, button))


async def tap_new(query: CallbackQuery, tap: ActTap, context: HandlerContext) -> None:
    message = under(query)
    seconds = min(int(tap.what), LONGEST_PHASE_SECONDS) if tap.what.isdigit() else None
    pace = paces.of_length(
        context.texts, await usual_pace(context, message), seconds, context.settings.min_phase_seconds
    )
    await open_in(context, message, query.from_user, pace)
    await context.toast(query, context.texts.plain("lobby-opened"))


async def tap_join(query: CallbackQuery, tap: ActTap, context: HandlerContext) -> None:
    campaign = await lookup.tapped_campaign(context, query, tap)
    if campaign.status == "finished":
        raise refuse(ServiceReason.FINISHED)
    if in_private(query):
        viewer = await viewer_for(context, campaign, query.from_user.id, private=True)
        await context.menu(query, joining.join(viewer), fresh=True)
    else:
        await context.toast(query, url=links.link(context, campaign.id, "join"))


async def usual_pace(context: HandlerContext, message: Message) -> Pace:
    """The daily pace, in the zone and with the hours that this chat set last time."""
    earlier = await context.run(context.campaigns.latest, message.chat.id)
    return Pace(zone=earlier.pace.zone, hours=earlier.pace.hours) if earlier else Pace()


async def open_in(
    context: HandlerContext, message: Message, host: User, pace: Pace, rematch: Rematch | None = None
) -> Snapshot:
    await packs_dir.refresh(context)
    return await context.run(
        context.campaigns.open_lobby,
        message.chat.id,
        person(host),
        title=lookup.title(message.chat.title),
        thread_id=message.message_thread_id if message.is_topic_message else None,
        pace=pace,
        edition=Edition(context.settings.default_language),
        max_lobbies=max(1, math.ceil(MOST_LOBBIES * context.settings.user_rate_factor)),
        rematch=rematch,
    )


def under(query: CallbackQuery) -> Message:
    """The message tapped. One that Telegram no longer shows the bot does not say which topic it is in."""
    if not isinstance(query.message, Message):
        raise Refused(Refusal(Reason.STALE))
    return query.message

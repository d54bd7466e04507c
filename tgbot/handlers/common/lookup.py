"""Who sent a command or a tap, and which campaign it is about."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from aiogram.filters import Command
from aiogram.types import CallbackQuery, MaybeInaccessibleMessageUnion, Message, TelegramObject, User

from engine.campaigns.records import ServiceReason, Snapshot, refuse
from engine.rules.state.moves import Refusal, Refused
from engine.rules.state.reasons import Reason
from tgbot.buttons import ActTap
from tgbot.context import HandlerContext
from tgbot.handlers.common.taps import admitted, texts_at, texts_of, viewer_of
from tgbot.screen import InlineButton, Screen
from tgbot.text.user_text import UNTITLED, clean
from tgbot.viewers import facts
from tgbot.views.common import greetings
from tgbot.views.common.refusals import explain
from tgbot.views.common.viewer import Viewer
from tgbot.views.help import advice

# Telegram's stand-ins for an anonymous admin, a channel and a linked channel.
_NOBODIES = (1087968824, 136817688, 777000)


def command(*names: str) -> Command:
    return Command(*names, ignore_case=True)


def author(message: Message) -> User | None:
    """None for a message sent on behalf of a chat."""
    user = message.from_user
    return None if message.sender_chat or user is None or user.id in _NOBODIES else user


async def explain_refusals(
    handler: Callable[[TelegramObject, dict[str, Any]], Awaitable[Any]],
    event: TelegramObject,
    data: dict[str, Any],
) -> Any:
    """A middleware: whatever a handler was refused becomes a toast or a reply, and is returned."""
    try:
        return await handler(event, data)
    except Refused as refused:
        context: HandlerContext = data["context"]
        if isinstance(event, CallbackQuery):
            await context.toast(event, explain(await texts_at(context, event), refused.refusal))
        elif isinstance(event, Message):
            await context.reply(event, await way_on(context, event, refused.refusal))
        return refused.refusal


async def way_on(context: HandlerContext, message: Message, refusal: Refusal) -> Screen:
    """Why a command was refused, and what can be done in this chat instead."""
    if refusal.reason == ServiceReason.NO_CAMPAIGN:
        return await without_game(context, message)
    campaign = await context.run(context.campaigns.in_chat, message.chat.id)
    return advice.refused(
        texts_of(context, campaign), refusal, viewer_of(context, campaign) if campaign else None
    )


async def without_game(context: HandlerContext, message: Message) -> Screen:
    """Only the group's own /back brings someone back: they may have been removed from that chat."""
    private = message.chat.type == "private"
    left = await context.run(context.campaigns.people.left_by, message.chat.id) if private else []
    return advice.without_game(context.texts, private, [facts(each) for each in left])


@contextmanager
def minding_the_seat(campaign: Snapshot, player: int) -> Iterator[None]:
    """Someone who has left or been benched hears that, and not that they should join."""
    try:
        yield
    except Refused as refused:
        seat = campaign.world.seat(player)
        if refused.refusal.reason == Reason.NOT_PLAYING and seat and seat.presence in ("left", "benched"):
            raise Refused(Refusal(Reason(seat.presence))) from None
        raise


def title(text: str | None) -> str:
    """A group's title may be all invisible characters. A private chat has none."""
    return (clean(text) or UNTITLED) if text else ""


async def tapped_campaign(context: HandlerContext, query: CallbackQuery, tap: ActTap) -> Snapshot:
    campaign = await context.run(context.campaigns.get, tap.campaign)
    if campaign is None:
        raise refuse(ServiceReason.NO_CAMPAIGN)
    if not admitted(campaign, query):
        raise refuse(ServiceReason.FINISHED if campaign.status == "finished" else Reason.NOT_PLAYING)
    return campaign


async def live_campaigns(context: HandlerContext, message: MaybeInaccessibleMessageUnion) -> list[Snapshot]:
    """The group's campaign, or in the private chat all of the person's."""
    if message.chat.type == "private":
        return await context.run(context.campaigns.of_player, message.chat.id)
    campaign = await context.run(context.campaigns.in_chat, message.chat.id)
    return [campaign] if campaign else []


async def one_campaign(
    context: HandlerContext,
    message: Message,
    button: Callable[[Viewer], InlineButton],
    fits: Callable[[Snapshot], bool] = bool,
) -> Snapshot | None:
    """The campaign that a command is about. If it `fits` several, it asks with a `button` for each."""
    campaigns = await live_campaigns(context, message)
    if not campaigns:
        raise refuse(ServiceReason.NO_CAMPAIGN)
    campaigns = list(filter(fits, campaigns)) or campaigns
    if len(campaigns) == 1:
        return campaigns[0]
    choices = [
        replace(button(viewer_of(context, each)), text=greetings.chat_name(context.texts, facts(each)))
        for each in campaigns
    ]
    await context.reply(message, greetings.which_game(context.texts, choices))
    return None


async def author_and_campaign(
    context: HandlerContext,
    message: Message,
    button: Callable[[Viewer], InlineButton],
    fits: Callable[[Snapshot], bool],
) -> tuple[User, Snapshot] | None:
    """If either is in doubt, the `button` is offered to do what the command would have done."""
    campaign, user = await one_campaign(context, message, button, fits), author(message)
    if campaign and user is None:
        await context.reply(
            message, greetings.who_is_it(texts_of(context, campaign), button(viewer_of(context, campaign)))
        )
    return (user, campaign) if user and campaign else None

"""Only the group's members get a seat or host, however old the link or the button that they hold."""

from collections.abc import Awaitable, Callable
from typing import Any

from aiogram.types import CallbackQuery, Message, TelegramObject

from engine.campaigns.records import Snapshot
from engine.campaigns.service.marks import Subject
from engine.rules.state.moves import Move
from engine.rules.state.verbs import VerbName
from tgbot.buttons import Act, ActTap, MoveTap, decode
from tgbot.context import HandlerContext
from tgbot.handlers.common import lookup
from tgbot.handlers.common.taps import admitted, at_home, belongs, in_private, texts_at

# Where Telegram hides a group's members, a tap in the group is the proof, and lasts this long.
PROOF_SECONDS = 3600
# For this long after leaving such a group, a person is not seated with the old company.
GONE_SECONDS = 365 * 24 * 3600
_OF_THE_HOST = (Act.BEGIN, Act.SET, Act.CHOOSE, Act.VOTE)
# These give the link to join.
_AT_THE_DOOR = (Act.JOIN, Act.CATCH_UP)
_HOSTING = ("newgame", "begin", "status", "settings", "pause", "resume", "extend", "endgame", "gm")


def seen_in(chat_id: int, player: int) -> Subject:
    return "member", chat_id, player


def gone_from(chat_id: int, player: int) -> Subject:
    return "gone", chat_id, player


async def is_open(context: HandlerContext, campaign: Snapshot, player: int) -> bool:
    if (present := await context.roll_call.is_present(campaign, player)) is not None:
        return present
    seat = campaign.world.seat(player)
    playing = player in (campaign.host, campaign.world.master.player) or (
        seat is not None and seat.presence != "left"
    )
    return playing or await context.run(context.campaigns.marks.has, seen_in(campaign.chat_id, player))


async def before_command(context: HandlerContext, message: Message, name: str) -> None:
    """Who hosts, and how many make a majority, depends on who is still there."""
    if name in _HOSTING:
        user = lookup.author(message)
        for campaign in await lookup.live_campaigns(context, message):
            await _call_the_roll(context, campaign, user.id if user else 0)


async def check_taps(
    handler: Callable[[TelegramObject, dict[str, Any]], Awaitable[Any]],
    query: TelegramObject,
    data: dict[str, Any],
) -> Any:
    """A middleware. An ordinary move passes with no look-up."""
    assert isinstance(query, CallbackQuery)
    context: HandlerContext = data["context"]
    tap, player = decode(query.data), query.from_user.id
    act = tap.act if isinstance(tap, ActTap) else None
    # A phase's move has a stamp, and cannot bring back someone who has left.
    standing = tap.move if isinstance(tap, MoveTap) and not tap.move.stamp and in_private(query) else None
    if tap is None or not (standing or act in _AT_THE_DOOR or act in _OF_THE_HOST):
        return await handler(query, data)
    campaign = await context.run(context.campaigns.get, tap.campaign)
    if campaign is None or not admitted(campaign, query):
        return await handler(query, data)
    if act in _OF_THE_HOST:
        await _call_the_roll(context, campaign, player)
    elif standing and _may_seat(campaign, player, standing) and not await is_open(context, campaign, player):
        texts = await texts_at(context, query)
        return await context.toast(query, texts.plain("hello-not-in-group"), alert=True)
    result = await handler(query, data)
    if act in _AT_THE_DOOR and at_home(campaign, query) and not campaign.solo:
        await context.run(context.campaigns.marks.put, seen_in(campaign.chat_id, player), PROOF_SECONDS)
    return result


def _may_seat(campaign: Snapshot, player: int, move: Move) -> bool:
    seat = campaign.world.seat(player)
    return seat is None or seat.presence == "left" or move.verb in (VerbName.PRESET, VerbName.CONFIRM)


async def _call_the_roll(context: HandlerContext, campaign: Snapshot, asker: int) -> None:
    playing = [seat.player for seat in campaign.world.seats if seat.presence != "left"]
    leading = (campaign.host, campaign.world.master.player)
    await context.roll_call.check(campaign, [*leading, *(playing if belongs(campaign, asker) else ())])

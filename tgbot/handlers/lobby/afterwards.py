"""After a campaign: the same company or the same siege again, the link for another group, the debrief."""

import asyncio

from aiogram import Bot, Router
from aiogram.types import CallbackQuery, Message, User

from engine.campaigns.records import ServiceReason, Snapshot, refuse
from engine.campaigns.service.rematches import Rematch
from engine.rules.seats import company
from engine.rules.state.reasons import Reason
from tgbot.buttons import Act, ActTap
from tgbot.context import HandlerContext
from tgbot.handlers.common import door, links, lookup, members
from tgbot.handlers.common.taps import Tapped, at_home, viewer_of
from tgbot.handlers.lobby import lobby
from tgbot.outbound.roll_call import is_in, look_up
from tgbot.screen import Screen
from tgbot.views.common import afterwards, greetings


def register(router: Router) -> None:
    router.callback_query.register(tap_again, Tapped(ActTap, Act.AGAIN, Act.REPLAY))
    router.callback_query.register(tap_share, Tapped(ActTap, Act.SHARE))
    router.callback_query.register(tap_link, Tapped(ActTap, Act.LINK))


async def tap_again(query: CallbackQuery, tap: ActTap, context: HandlerContext, bot: Bot) -> None:
    earlier = await _finished_here(context, query, tap)
    if await context.run(context.campaigns.in_chat, earlier.chat_id):
        raise refuse(ServiceReason.CHAT_BUSY)
    people = list(filter(None, (*company.of(earlier.world), earlier.world.master.player)))
    stayed = await asyncio.gather(*(_still_here(context, bot, earlier, player) for player in people))
    present = [player for player, here in zip(people, stayed, strict=True) if here]
    rematch = Rematch(earlier.id, present, same_siege=tap.act == Act.REPLAY)
    await lobby.open_in(context, lobby.under(query), query.from_user, earlier.pace, rematch)
    await context.toast(query, context.texts.plain("lobby-opened"))


async def _still_here(context: HandlerContext, bot: Bot, earlier: Snapshot, player: int) -> bool:
    """Where Telegram will not say, whoever the bot has not seen leave."""
    if earlier.solo:
        return True
    if member := await look_up(bot, earlier, player):
        return is_in(member)
    return not await context.run(context.campaigns.marks.has, door.gone_from(earlier.chat_id, player))


async def tap_share(query: CallbackQuery, tap: ActTap, context: HandlerContext, bot: Bot) -> None:
    """Packs are the group's own, so only its host or an admin can give them away."""
    campaign, player = await _finished_here(context, query, tap), query.from_user.id
    viewer = viewer_of(context, campaign, player, in_menu=True)
    if campaign.begun_at is None:
        raise refuse(Reason.STALE)
    may_give = not campaign.world.edition.packs or player == campaign.host
    if not may_give and not await members.is_admin(bot, campaign, player):
        await context.toast(query, viewer.texts.plain("siege-share-not-yours"), alert=True)
        return
    screen = afterwards.sharing(viewer, links.to_siege(context, campaign.id))
    await context.menu(query, screen, fresh=True, texts=viewer.texts)


async def _finished_here(context: HandlerContext, query: CallbackQuery, tap: ActTap) -> Snapshot:
    """These buttons work only in the campaign's own chat: its people and packs go nowhere else."""
    campaign = await lookup.tapped_campaign(context, query, tap)
    if not at_home(campaign, query):
        raise refuse(Reason.STALE)
    if campaign.status != "finished":
        raise refuse(ServiceReason.CHAT_BUSY)
    return campaign


async def follow_link(context: HandlerContext, message: Message, payload: str) -> None:
    if links.read_siege(context, payload) is None:
        await context.reply(message, Screen(context.texts.html("siege-bad-link")))
    elif user := lookup.author(message):
        await _open_sent(context, message, user, payload)
    else:
        button = greetings.act(context.texts.plain("hello-gather"), Act.LINK, payload, "success")
        await context.reply(message, greetings.who_is_it(context.texts, button))


async def tap_link(query: CallbackQuery, tap: ActTap, context: HandlerContext) -> None:
    await _open_sent(context, lobby.under(query), query.from_user, tap.what)
    await context.toast(query, context.texts.plain("lobby-opened"))


async def _open_sent(context: HandlerContext, message: Message, host: User, payload: str) -> None:
    if (campaign := links.read_siege(context, payload)) is None:
        raise refuse(Reason.STALE)
    rematch = Rematch(campaign, same_siege=True, by_link=True)
    await lobby.open_in(context, message, host, await lobby.usual_pace(context, message), rematch)

"""/leave and /forget. Each is confirmed or cancelled by buttons that work only for the person who asked."""

from aiogram import Bot, Router
from aiogram.types import CallbackQuery, Message

from engine.campaigns.records import Snapshot
from engine.rules.state.moves import Refusal, Refused
from engine.rules.state.reasons import Reason
from tgbot.buttons import Act, ActTap
from tgbot.context import HandlerContext
from tgbot.handlers.chats import command_menus
from tgbot.handlers.common import lookup, questions
from tgbot.handlers.common.taps import Tapped, belongs, in_menu, texts_at, viewer_of
from tgbot.screen import Screen
from tgbot.views.common.refusals import ChatReason
from tgbot.views.settings import votes


def register(router: Router) -> None:
    router.message.register(leave, lookup.command("leave"))
    router.message.register(forget, lookup.command("forget"))
    router.callback_query.register(tap_which, Tapped(ActTap, Act.LEAVING))
    router.callback_query.register(tap_leave, Tapped(ActTap, Act.LEAVE))
    router.callback_query.register(tap_forget, Tapped(ActTap, Act.FORGET))
    router.callback_query.register(tap_never_mind, Tapped(ActTap, Act.NEVER_MIND))


async def leave(message: Message, context: HandlerContext) -> None:
    campaign = await lookup.one_campaign(
        context, message, lambda viewer: viewer.act(viewer.texts.plain("leave-button"), Act.LEAVING)
    )
    user = lookup.author(message)
    if campaign is None:
        return
    if user:
        _check_leaving(campaign, user.id)
    private = message.chat.type == "private"
    viewer = viewer_of(context, campaign, user.id if user else None, in_menu=private, several=private)
    await context.reply(message, votes.confirm_leaving(viewer))


async def tap_which(query: CallbackQuery, tap: ActTap, context: HandlerContext) -> None:
    campaign = await lookup.tapped_campaign(context, query, tap)
    _check_leaving(campaign, query.from_user.id)
    await context.menu(
        query,
        votes.confirm_leaving(viewer_of(context, campaign, query.from_user.id, in_menu=True, several=True)),
    )


def _check_leaving(campaign: Snapshot, player: int) -> None:
    """Nobody is asked to confirm what would then be refused."""
    seat = campaign.world.seat(player)
    if not belongs(campaign, player):
        raise Refused(Refusal(Reason.NOT_PLAYING))
    if seat and seat.presence == "left":
        raise Refused(Refusal(Reason.LEFT))
    if seat and seat.presence == "benched":
        played = any(who.player == player for who in campaign.world.characters)
        raise Refused(Refusal(ChatReason.BENCHED_STAYS if played else Reason.NOT_ADMITTED))


async def tap_leave(query: CallbackQuery, tap: ActTap, context: HandlerContext) -> None:
    player = _asker(query, tap)
    await context.run(context.campaigns.leave, tap.campaign, player)
    await _done(context, query, "leave-done")


async def forget(message: Message, context: HandlerContext) -> None:
    asker = user.id if (user := lookup.author(message)) else None
    campaigns = await context.run(context.campaigns.of_player, asker) if asker else []
    ending = list(filter(votes.is_last, (viewer_of(context, each, asker) for each in campaigns)))
    texts, private = await texts_at(context, message), message.chat.type == "private"
    await context.reply(message, votes.confirm_forgetting(texts, asker, private, ending))


async def tap_forget(query: CallbackQuery, tap: ActTap, context: HandlerContext, bot: Bot) -> None:
    """The last words are in the language that is forgotten."""
    player, service = _asker(query, tap), context.campaigns
    groups = await context.run(service.languages.groups_of, player) if context.addressee.own else []
    context.offer_nothing()
    await context.run(service.people.forget, player)
    await _done(context, query, "forget-done")
    await command_menus.update_for(context, bot, player, groups, "")


async def tap_never_mind(query: CallbackQuery, tap: ActTap, context: HandlerContext) -> None:
    """Under the question of ending the game, it also withdraws a vote for that."""
    player, texts, service = _asker(query, tap), await texts_at(context, query), context.campaigns
    toast, message = "vote-never-mind", query.message
    if isinstance(message, Message) and (
        tap.campaign or votes.asks_to_end(texts.languages, message.text or "")
    ):
        campaign = await (
            context.run(service.get, tap.campaign)
            if tap.campaign
            else context.run(service.in_chat, message.chat.id)
        )
        if campaign and any(each.motion == "end" and player in each.votes for each in campaign.ballots):
            await context.run(service.withdraw, campaign.id, player, "end")
            toast = "vote-withdrawn"
        elif campaign is None or campaign.status == "finished":
            toast = "refusal-finished"
    await context.toast(query, texts.plain(toast))
    await questions.settle(context, query)


def _asker(query: CallbackQuery, tap: ActTap) -> int:
    """After an anonymous command, the button is for whoever taps it."""
    if tap.what not in ("", str(query.from_user.id)):
        raise Refused(Refusal(ChatReason.NOT_YOUR_BUTTON))
    return query.from_user.id


async def _done(context: HandlerContext, query: CallbackQuery, key: str) -> None:
    texts = await texts_at(context, query)
    await context.toast(query, texts.plain(key))
    if in_menu(query):
        await context.menu(query, Screen(texts.html(key)))
    else:
        await questions.settle(context, query)

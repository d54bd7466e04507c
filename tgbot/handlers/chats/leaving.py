"""/leave and /forget. Each is confirmed or cancelled by buttons that work only for the person who asked."""

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from engine.campaigns.records import Snapshot
from engine.rules.state.moves import Refusal, Refused
from engine.rules.state.reasons import Reason
from tgbot.buttons import Act, ActTap
from tgbot.context import HandlerContext
from tgbot.handlers.common import lookup
from tgbot.handlers.common.taps import Tapped, belongs, texts_at, viewer_of
from tgbot.screen import Screen
from tgbot.text.texts import Texts
from tgbot.views.common import greetings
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
        raise Refused(Refusal(ChatReason.BENCHED_STAYS))


async def tap_leave(query: CallbackQuery, tap: ActTap, context: HandlerContext) -> None:
    player = _asker(query, tap)
    await context.run(context.campaigns.leave, tap.campaign, player)
    await _done(context, query, "leave-done")


async def forget(message: Message, context: HandlerContext) -> None:
    user = lookup.author(message)
    texts = await texts_at(context, message)
    button = greetings.act(texts.plain("forget-button"), Act.FORGET, str(user.id) if user else "", "danger")
    keyboard = [[button], votes.never_mind(texts, message.chat.type == "private", user.id if user else None)]
    await context.reply(message, Screen(texts.html("forget-question"), keyboard))


async def tap_forget(query: CallbackQuery, tap: ActTap, context: HandlerContext) -> None:
    player = _asker(query, tap)
    await context.run(context.campaigns.people.forget, player)
    await _done(context, query, "forget-done")


async def tap_never_mind(query: CallbackQuery, tap: ActTap, context: HandlerContext) -> None:
    _asker(query, tap)
    texts = await texts_at(context, query)
    await context.toast(query, texts.plain("vote-never-mind"))
    await _withdraw(context, texts, query)


async def _withdraw(context: HandlerContext, texts: Texts, query: CallbackQuery) -> None:
    """Removes a question from the group. Button data can be made up, so it must really be one."""
    message = query.message
    if isinstance(message, Message) and votes.is_question(texts, message.text or ""):
        await context.remove(message)


def _asker(query: CallbackQuery, tap: ActTap) -> int:
    """After an anonymous command, the button is for whoever taps it."""
    if tap.what not in ("", str(query.from_user.id)):
        raise Refused(Refusal(ChatReason.NOT_YOUR_BUTTON))
    return query.from_user.id


async def _done(context: HandlerContext, query: CallbackQuery, key: str) -> None:
    texts = await texts_at(context, query)
    await context.toast(query, texts.plain(key))
    if lookup.in_menu(query):
        await context.menu(query, Screen(texts.html(key)))
    else:
        await _withdraw(context, texts, query)

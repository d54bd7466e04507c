"""The desk in the private chat: its buttons, and the words and pictures that its pages ask for."""

from collections.abc import Sequence
from typing import Any

from aiogram import Bot, F, Router
from aiogram.types import CallbackQuery, Message

from engine.campaigns.records import Asking, ServiceReason, Snapshot, refuse
from engine.rules.master import desk, drafts, seat
from engine.rules.master.improvising import venue_of
from engine.rules.master.journal import refused
from engine.rules.state.events import Event
from engine.rules.state.improvised import options_of
from engine.rules.state.master import DeskMove, DeskVerb, Improvised, MasterReason
from engine.rules.state.moves import Refusal, Refused
from engine.rules.state.typed import Typed
from tgbot import viewers
from tgbot.buttons import DeskMoveTap, DeskPageName, DeskTap, decode, encode
from tgbot.context import HandlerContext
from tgbot.handlers.common import uploads
from tgbot.handlers.common.own_pack import save_card
from tgbot.handlers.common.taps import Tapped, in_private, texts_of
from tgbot.pictures import prepare_illustration
from tgbot.screen import Screen
from tgbot.text import words
from tgbot.text.faults import worded
from tgbot.text.user_text import clean, clean_lines
from tgbot.views.common.refusals import explain
from tgbot.views.master import improvising, pages
from tgbot.views.master.frame import Desk

# An open question of the desk is this, the slot, and the button of the page to go back to.
_ASKING = "desk"
# After these refusals the desk is redrawn.
_OUTDATED = (MasterReason.DESK_STALE, MasterReason.ACTED_ON, MasterReason.CLAIM_GONE)


def register(router: Router) -> None:
    router.callback_query.register(tap_page, Tapped(DeskTap))
    router.callback_query.register(tap_move, Tapped(DeskMoveTap))
    router.message.register(answer, F.chat.type == "private", F.content_type.in_(uploads.SAID), _is_asked)


async def seated(context: HandlerContext, id: int, player: int) -> Snapshot:
    campaign = await context.run(context.campaigns.get, id)
    if campaign is None:
        raise refuse(ServiceReason.NO_CAMPAIGN)
    if campaign.status == "finished":
        raise refuse(ServiceReason.FINISHED)
    seat.check(campaign.world, player)
    return campaign


async def screen(
    context: HandlerContext, campaign: Snapshot, player: int, tap: DeskTap | None = None
) -> Screen:
    """The page, which from now on gets whatever the master types."""
    service = context.campaigns
    seat.check(campaign.world, player)
    if campaign.status == "finished":
        return Screen(texts_of(context, campaign).html("refusal-finished"))
    several = len(await context.run(service.of_player, player)) > 1
    viewer = viewers.master(texts_of(context, campaign), campaign, several)
    journal = await context.run(service.journal, campaign.id)
    page = pages.page(Desk(viewer, tap or DeskTap(campaign.id, DeskPageName.HOME), journal))
    asking = (
        Asking(campaign.id, f"{_ASKING} {page.asks} {encode(page.then)}") if page.asks and page.then else None
    )
    await context.run(service.people.set_asking, player, asking)
    return page.screen


async def _at_desk(context: HandlerContext, query: CallbackQuery, id: int, ask_telegram: bool) -> Snapshot:
    """Secrets are never drawn in a group. Whoever has been put out of it loses the seat."""
    player = query.from_user.id
    campaign = await seated(context, id, player)
    if not in_private(query) or (
        ask_telegram and await context.roll_call.is_present(campaign, player) is False
    ):
        raise refused(MasterReason.NOT_MASTER)
    return campaign


async def tap_page(query: CallbackQuery, tap: DeskTap, context: HandlerContext) -> None:
    campaign = await _at_desk(
        context, query, tap.campaign, ask_telegram=tap.page in (DeskPageName.HOME, DeskPageName.KEEP)
    )
    if tap.page == DeskPageName.KEEP:
        campaign = await _save_scene(context, query, campaign, tap.n)
        tap = DeskTap(campaign.id, DeskPageName.SCENE)
    await context.menu(query, await screen(context, campaign, query.from_user.id, tap))


async def _save_scene(
    context: HandlerContext, query: CallbackQuery, campaign: Snapshot, stamp: int
) -> Snapshot:
    """Saving changes the draft's `stamp`, so a second tap saves nothing."""
    world, player, texts = campaign.world, query.from_user.id, texts_of(context, campaign)
    draft = drafts.of(world, drafts.SCENE)
    if draft.stamp != stamp or not options_of(draft):
        await context.toast(query, explain(texts, Refusal(MasterReason.DESK_STALE)))
        return campaign
    card = improvising.for_a_pack(texts, Improvised(draft, venue_of(world, draft)))
    if faults := await save_card(context, campaign.chat_id, player, *card):
        causes = (words.text(worded(texts.interface, fault)) for fault in faults)
        await context.private(player, Screen(words.join([texts.html("desk-scene.unsaved"), *causes])))
        return campaign
    saved = DeskMove(DeskVerb.MARK, f"{drafts.SCENE}.saved", improvising.fingerprint(draft))
    return (await context.run(context.campaigns.masters.move, campaign.id, player, saved)).campaign


async def tap_move(query: CallbackQuery, tap: DeskMoveTap, context: HandlerContext) -> None:
    move, player = tap.move, query.from_user.id
    campaign = await _at_desk(context, query, tap.campaign, ask_telegram=move.verb not in desk.EDITS)
    texts = texts_of(context, campaign)
    told: Sequence[Event] = ()
    try:
        campaign, told = await context.run(context.campaigns.masters.move, campaign.id, player, move)
    except Refused as error:
        await context.toast(query, explain(texts, error.refusal), alert=True)
        if error.refusal.reason not in _OUTDATED:
            return
    else:
        key = f"desk-toast.{move.verb}"
        await context.toast(query, texts.plain(key) if key in texts else "")
    await context.menu(query, await screen(context, campaign, player, pages.after(campaign.id, move, told)))


async def _is_asked(message: Message, context: HandlerContext) -> bool | dict[str, Any]:
    asking = (await context.run(context.campaigns.people.profile, message.chat.id)).asking
    match asking.what.split(" ") if asking else ():
        case [word, slot, data] if word == _ASKING and isinstance(tap := decode(data), DeskTap):
            return {"slot": slot, "then": tap}
    return False


async def answer(message: Message, slot: str, then: DeskTap, context: HandlerContext, bot: Bot) -> None:
    """It only goes into a draft, so the question never lapses, and stands after a refusal."""
    service, player = context.campaigns, message.chat.id
    try:
        campaign = await seated(context, then.campaign, player)
    except Refused:
        await context.run(service.people.set_asking, player, None)
        raise
    file, typed = (
        message.photo[-1] if message.photo else message.document,
        message.text or message.caption or "",
    )
    if not (file or typed):
        await context.reply(message, Screen(texts_of(context, campaign).html("prompt-text-wanted")))
        return
    if file and not drafts.has_part(slot, "pictured"):
        raise refused(MasterReason.DESK_NO_PICTURE)
    picture = await uploads.prepared(bot, file, prepare_illustration) if file else None
    text = _cleaned(slot, typed)

    def write() -> Snapshot:
        key = service.people.save_portrait(player, picture) if picture else ""
        move = DeskMove(DeskVerb.WRITE, slot, typed=Typed(text, player, key))
        return service.masters.move(campaign.id, player, move).campaign

    await context.reply(message, await screen(context, await context.run(write), player, then))


def _cleaned(slot: str, typed: str) -> str:
    """A scene's last lines are its options, so they must not be run together."""
    if slot == drafts.SCENE:
        return "\n".join(map(clean, typed.splitlines()))
    return clean_lines(typed) if drafts.parts_of(slot)[1] == drafts.MAIN else clean(typed)

"""The game's buttons: a move, or a menu. Only the player's own step runs here."""

from dataclasses import replace
from functools import partial

from aiogram import Router
from aiogram.types import CallbackQuery

from engine.campaigns.records import ServiceReason, Snapshot
from engine.rules import game
from engine.rules.seats.builder import Joining
from engine.rules.state.master import MasterReason
from engine.rules.state.moves import Move, Refusal, Refused
from engine.rules.state.reasons import Reason
from engine.rules.state.verbs import VerbName
from tgbot.buttons import Act, ActTap, MoveTap, Page, PageTap
from tgbot.context import HandlerContext
from tgbot.handlers.common.lookup import live_campaigns
from tgbot.handlers.common.taps import (
    Tapped,
    admitted,
    at_home,
    in_private,
    person,
    refuse,
    texts_at,
    viewer_for,
    viewer_of,
)
from tgbot.runtime import background
from tgbot.screen import Screen
from tgbot.text import words
from tgbot.views import illustrations, pages
from tgbot.views.common.refusals import ChatReason, explain
from tgbot.views.common.viewer import Viewer
from tgbot.views.questions.private import too_late
from tgbot.views.sortie import has_slow_odds, sortie
from tgbot.views.story import recap
from tgbot.views.toasts import confirmation, must_be_read

_SORTIE_VERBS = {
    VerbName.ANSWER,
    VerbName.DRAFT,
    VerbName.LEAD,
    VerbName.REJOIN,
    VerbName.HUSH,
    VerbName.ASSIST,
    VerbName.ONWARD,
}
# After these, a menu that stands beside the board has done its job.
_CLOSING_VERBS = {VerbName.READY, VerbName.ACCEPT}


def router() -> Router:
    playing = Router()
    playing.callback_query.register(_move, Tapped(MoveTap))
    playing.callback_query.register(_page, Tapped(PageTap))
    playing.callback_query.register(_card, Tapped(ActTap, Act.CARD))
    playing.callback_query.register(_map, Tapped(ActTap, Act.MAP))
    playing.callback_query.register(_close, Tapped(ActTap, Act.CLOSE))
    return playing


def last_resort() -> Router:
    garbled = Router()
    garbled.callback_query.register(_garbled)
    return garbled


async def _move(query: CallbackQuery, tap: MoveTap, context: HandlerContext) -> None:
    move, player = tap.move, person(query.from_user)
    try:
        await _check_manners(query, tap, context)
        played = await context.run(context.campaigns.play, tap.campaign, player, move)
    except Refused as refused:
        await _refused(query, tap, context, refused.refusal)
        return
    campaign = played.campaign
    await context.learn_language(campaign)
    mover = viewer_of(context, campaign, player.id)
    await context.toast(query, confirmation(mover, move, played.events), must_be_read(mover, move))
    if tap.in_menu and move.verb in _CLOSING_VERBS and at_home(campaign, query):
        await context.dismiss(query)
    elif tap.in_menu:
        viewer = await viewer_for(context, campaign, player.id, in_private(query))
        away = move.verb in _SORTIE_VERBS or any(event.to for event in played.events)
        screen = await _sortie(context, viewer) if away else None
        await _show(context, query, viewer, screen or pages.after(viewer, move), in_place=True)
    for event in played.events:
        if event.kind == "returned":
            await _tell_what_was_missed(context, campaign, player.id, event.since)


async def _check_manners(query: CallbackQuery, tap: MoveTap, context: HandlerContext) -> None:
    """What the rules cannot see: who was invited."""
    if isinstance(game.VERBS.get(tap.move.verb), Joining):
        campaign = await context.run(context.campaigns.get, tap.campaign)
        if campaign and not admitted(campaign, query):
            raise Refused(Refusal(Reason.NOT_PLAYING))


async def _tell_what_was_missed(context: HandlerContext, campaign: Snapshot, player: int, since: int) -> None:
    viewer = await viewer_for(context, campaign, player, private=True)
    if missed := recap.missed(viewer, await context.run(context.campaigns.journal, campaign.id, since)):
        await context.private(player, Screen(words.paragraphs(viewer.origin(), missed)))


async def _refused(query: CallbackQuery, tap: MoveTap, context: HandlerContext, refusal: Refusal) -> None:
    move = tap.move
    campaign = await context.run(context.campaigns.get, tap.campaign)
    if campaign is None or campaign.world.seat(query.from_user.id) is None:
        await refuse(context, query, refusal)
        return
    viewer = await viewer_for(context, campaign, query.from_user.id, in_private(query))
    screen, in_place = None, tap.in_menu
    if refusal.reason == Reason.CONFIRM:
        screen = pages.page(viewer, PageTap(campaign.id, Page.CONFIRM, n=move.n, who=refusal.who))
    elif refusal.reason == Reason.MOMENT_PASSED:
        screen = too_late(viewer, move)
    elif refusal.reason in (Reason.STALE, Reason.ADVICE_CHANGED):
        # The screen as it is now. A sortie's own message is simply redrawn.
        if move.verb in _SORTIE_VERBS:
            screen = await _sortie(context, replace(viewer, in_menu=tap.in_menu))
        screen, in_place = (screen, True) if screen else (pages.current(viewer), in_place)
    await _show(context, query, viewer, screen, in_place, refusal)


async def _sortie(context: HandlerContext, viewer: Viewer) -> Screen | None:
    trip, campaign = viewer.world.sortie, viewer.campaign
    if trip is None:
        return None
    events = await context.run(context.campaigns.journal, campaign.id, trip.stack.since - 1)
    private = [event for event in viewer.rules.heard(events) if event.to]
    draw = partial(sortie, viewer, private)
    return await background.run(draw) if has_slow_odds(viewer.world) else draw()


async def _page(query: CallbackQuery, tap: PageTap, context: HandlerContext) -> None:
    if tap.page in pages.REFERENCE:
        texts = await texts_at(context, query)
        played = await live_campaigns(context, query.message) if query.message else []
        if screen := pages.REFERENCE[tap.page](texts, tap, [each.world.setup.combat for each in played]):
            await context.menu(query, screen, not tap.in_menu, texts)
            return
    campaign = await context.run(context.campaigns.get, tap.campaign)
    if campaign is None:
        await refuse(context, query, Refusal(ServiceReason.NO_CAMPAIGN if tap.campaign else Reason.UNKNOWN))
        return
    if not admitted(campaign, query):
        await refuse(context, query, Refusal(Reason.NOT_PLAYING))
        return
    viewer = await viewer_for(context, campaign, query.from_user.id, in_private(query))
    if tap.page == Page.SORTIE and in_private(query) and viewer.world.sortie:
        await _back_to_sortie(query, campaign.id, context)
    elif screen := await _sortie(context, viewer) if tap.page == Page.SORTIE else pages.page(viewer, tap):
        await _show(context, query, viewer, screen, tap.in_menu)
    else:
        await _show(context, query, viewer, pages.current(viewer), tap.in_menu, _why_no_page(viewer, tap))


async def _back_to_sortie(query: CallbackQuery, campaign: int, context: HandlerContext) -> None:
    """A menu is not redrawn when a companion moves, so the sortie's own message takes its place."""
    player = query.from_user.id
    try:
        left_behind = await context.run(context.campaigns.repost_sortie, campaign, player)
    except Refused as refused:
        await refuse(context, query, refused.refusal)
        return
    await context.dismiss(query)
    if left_behind:
        await context.remove_by_id(player, left_behind)


def _why_no_page(viewer: Viewer, tap: PageTap) -> Refusal:
    if viewer.campaign.status == "finished":
        return Refusal(ServiceReason.FINISHED)
    if viewer.player == viewer.world.master.player:
        return Refusal(MasterReason.IS_MASTER)
    if viewer.world.seat(viewer.player) is None:
        return Refusal(Reason.NOT_PLAYING)
    if viewer.world.stage == "sleep":
        return Refusal(Reason.UNTIL_MORNING)
    who = viewer.character(tap.who)
    if who is None:
        return Refusal(Reason.NO_CHARACTER)
    if not who.at_home:
        return Refusal(Reason.ON_ERRAND, who=who.id)
    refusal = viewer.rules.refusal(Move(VerbName.ORDER, "rest", viewer.world.round, who.id))
    return refusal if refusal and tap.n else Refusal(Reason.STALE)


async def _show(
    context: HandlerContext,
    query: CallbackQuery,
    viewer: Viewer,
    screen: Screen | None,
    in_place: bool,
    refusal: Refusal | None = None,
) -> None:
    """The menu, if there is one, with any refusal as its toast."""
    why = explain(viewer.texts, refusal, viewer) if refusal else ""
    if screen:
        await context.menu(query, screen, not in_place, viewer.texts, why)
    await context.toast(query, why)


async def _seated_viewer(query: CallbackQuery, tap: ActTap, context: HandlerContext) -> Viewer | None:
    """For the private chat. Whoever has no seat is refused."""
    campaign, player = await context.run(context.campaigns.get, tap.campaign), query.from_user.id
    if campaign is None or campaign.world.seat(player) is None:
        await refuse(context, query, Refusal(Reason.NOT_PLAYING))
        return None
    return await viewer_for(context, campaign, player, private=True)


async def _card(query: CallbackQuery, tap: ActTap, context: HandlerContext) -> None:
    """It may show the player's own secrets, so it goes to the private chat."""
    viewer = await _seated_viewer(query, tap, context)
    if viewer is None:
        return
    who = next((one for one in viewer.world.characters if str(one.id) == tap.what), None)
    if who is None:
        await refuse(context, query, Refusal(Reason.STALE))
        return
    portrait = await context.run(context.campaigns.people.portrait, who.sheet.notes.get("portrait", ""))
    if not await context.private(query.from_user.id, illustrations.card(viewer, who, portrait)):
        await refuse(context, query, Refusal(ChatReason.NO_PRIVATE_CHAT))
    elif not in_private(query):
        await context.toast(query, viewer.texts.plain("card-sent"))


async def _map(query: CallbackQuery, tap: ActTap, context: HandlerContext) -> None:
    """To the private chat, since the group's day has no room for another message."""
    viewer = await _seated_viewer(query, tap, context)
    if viewer is None:
        return
    if viewer.world.stage != "evening":
        await refuse(context, query, Refusal(Reason.STALE))
    elif await context.private(query.from_user.id, illustrations.city(viewer)):
        await context.toast(query, "" if in_private(query) else viewer.texts.plain("city-map-sent"))
    else:
        await refuse(context, query, Refusal(ChatReason.NO_PRIVATE_CHAT))


async def _close(query: CallbackQuery, context: HandlerContext) -> None:
    await context.dismiss(query)


async def _garbled(query: CallbackQuery, context: HandlerContext) -> None:
    await refuse(context, query, Refusal(Reason.UNKNOWN))

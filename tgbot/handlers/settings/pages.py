"""/settings, the lobby's choices, and a person's reminders."""

from dataclasses import replace
from typing import get_args

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message

from engine.campaigns.records import Pace, ServiceReason, Snapshot, refuse
from engine.content.balance import Difficulty
from engine.rules.state.moves import Refusal, Refused
from engine.rules.state.reasons import Reason
from engine.rules.state.world import LONGEST, SHORTEST, USUAL, Combat, Setup
from tgbot.buttons import Act, ActTap
from tgbot.context import HandlerContext
from tgbot.handlers.common import lookup
from tgbot.handlers.common.taps import (
    Tapped,
    in_menu,
    in_private,
    in_the_open,
    texts_at,
    texts_of,
    viewer_for,
    viewer_of,
)
from tgbot.handlers.settings import paces
from tgbot.screen import InlineButton, Screen
from tgbot.views import settings_page
from tgbot.views.common import greetings, languages
from tgbot.views.common.viewer import Viewer
from tgbot.views.settings_page import SettingsPage


def register(router: Router) -> None:
    router.message.register(command, lookup.command("settings"))
    router.callback_query.register(tap_page, Tapped(ActTap, Act.SETTINGS))
    router.callback_query.register(tap_value, Tapped(ActTap, Act.SET, Act.CHOOSE))
    router.callback_query.register(tap_reminders, Tapped(ActTap, Act.REMINDERS))


async def command(message: Message, command: CommandObject, context: HandlerContext) -> None:
    private = message.chat.type == "private"
    if private and not await lookup.live_campaigns(context, message):
        await context.reply(message, await _own(context, message.chat.id))
        return
    campaign = await lookup.one_campaign(
        context,
        message,
        lambda viewer: _button(context, viewer, command.args),
        lambda it: not command.args or it.host == message.chat.id,
    )
    if campaign is None:
        return
    user = lookup.author(message)
    if command.args and user is None:
        viewer = viewer_of(context, campaign)
        await context.reply(
            message, greetings.who_is_it(viewer.texts, _button(context, viewer, command.args))
        )
        return
    if command.args and user:
        field, value = paces.typed_setting(texts_of(context, campaign), command.args)
        campaign = await change(context, campaign, user.id, field, value)
        context = in_the_open(context, message)
    shown = await screen(
        context, viewer_of(context, campaign, message.chat.id if private else None, several=private)
    )
    await context.reply(
        message, settings_page.changed(texts_of(context, campaign), shown) if command.args else shown
    )


async def tap_page(query: CallbackQuery, tap: ActTap, context: HandlerContext) -> None:
    """The page "new" is the overview in a message of its own, so that a lobby in a private chat stays."""
    viewer = await _viewer(context, query, await lookup.tapped_campaign(context, query, tap))
    await context.menu(
        query, await screen(context, viewer, settings_page.page_of(tap.what)), tap.what == "new", viewer.texts
    )


async def tap_value(query: CallbackQuery, tap: ActTap, context: HandlerContext) -> None:
    """The lobby's buttons "choose", and the outbox redraws it; a menu's buttons "set"."""
    field, _, value = tap.what.partition(".")
    campaign = await lookup.tapped_campaign(context, query, tap)
    campaign = await change(context, campaign, query.from_user.id, field, value)
    await context.toast(query, texts_of(context, campaign).plain("settings-saved"))
    if tap.act == Act.SET:
        await context.menu(
            query,
            await screen(context, await _viewer(context, query, campaign), settings_page.page_of(field)),
        )


async def tap_reminders(query: CallbackQuery, tap: ActTap, context: HandlerContext) -> None:
    """A toggle, unless the button says "off"."""
    people, player = context.campaigns.people, query.from_user.id

    def switch() -> None:
        people.set_reminders(player, tap.what != "off" and not people.profile(player).reminders)

    await context.run(switch)
    on = (await context.run(people.profile, player)).reminders
    texts = await texts_at(context, query)
    await context.toast(query, texts.plain(f"settings-reminders.now-{'on' if on else 'off'}"))
    if tap.what != "settings" or not in_menu(query):
        return
    if tap.campaign:
        viewer = await _viewer(context, query, await lookup.tapped_campaign(context, query, tap))
        await context.menu(query, await screen(context, viewer))
    else:
        await context.menu(query, await _own(context, player))


async def screen(context: HandlerContext, viewer: Viewer, page: SettingsPage | None = None) -> Screen:
    if viewer.campaign.status == "finished":
        raise refuse(ServiceReason.FINISHED)
    if page is None:
        profile = (
            await context.run(context.campaigns.people.profile, viewer.player) if viewer.player else None
        )
        return settings_page.overview(viewer, profile.reminders if profile else None)
    if page not in (SettingsPage.PLAYERS, SettingsPage.EASE) and viewer.player != viewer.campaign.host:
        raise refuse(ServiceReason.NOT_HOST)
    return settings_page.PAGES[page](viewer)


async def change(context: HandlerContext, campaign: Snapshot, player: int, field: str, text: str) -> Snapshot:
    service = context.campaigns
    if player != campaign.host:
        raise refuse(ServiceReason.FINISHED if campaign.status == "finished" else ServiceReason.NOT_HOST)
    if field in (*paces.FIELDS, "day"):
        pace = paces.change(
            texts_of(context, campaign), campaign.pace, field, text, context.settings.min_phase_seconds
        )
        return await context.run(service.set_pace, campaign.id, player, pace)
    if field == "scenario":
        return await context.run(service.set_scenario, campaign.id, player, text)
    return await context.run(
        service.set_up, campaign.id, player, _with_choice(campaign.world.setup, field, text)
    )


def _with_choice(setup: Setup, field: str, value: str) -> Setup:
    choices = {("level", level): replace(setup, difficulty=level) for level in get_args(Difficulty)}
    choices |= {("days", str(n)): replace(setup, days=n, secret=False) for n in range(SHORTEST, LONGEST + 1)}
    choices |= {("combat", combat): replace(setup, combat=combat) for combat in get_args(Combat)}
    choices["days", "secret"] = replace(setup, days=USUAL, secret=True)
    if (field, value) not in choices:
        raise Refused(Refusal(Reason.UNKNOWN))
    return choices[field, value]


async def _own(context: HandlerContext, player: int) -> Screen:
    """All that someone with no campaign can set."""
    profile = await context.run(context.campaigns.people.profile, player)
    button = greetings.act(
        settings_page.reminders_label(context.texts, profile.reminders), Act.REMINDERS, "settings"
    )
    return Screen(context.texts.html("settings-own"), [[button], [languages.to_the_list(context.texts)]])


async def _viewer(context: HandlerContext, query: CallbackQuery, campaign: Snapshot) -> Viewer:
    return await viewer_for(context, campaign, query.from_user.id, in_private(query))


def _button(context: HandlerContext, viewer: Viewer, typed: str | None) -> InlineButton:
    if not typed:
        return viewer.act(viewer.texts.plain("lobby-more"), Act.SETTINGS)
    field, value = paces.typed_setting(viewer.texts, typed)
    return settings_page.setter(
        viewer, field, paces.change(viewer.texts, Pace(), field, value, context.settings.min_phase_seconds)
    )

"""/language and its buttons: in a group the group's language, and in private one's own."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any

from aiogram import Bot, Router
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message, TelegramObject

from engine.campaigns.records import Snapshot, refuse
from engine.rules.state.reasons import Reason
from tgbot.buttons import Act, ActTap, MoveTap, PageTap, decode
from tgbot.context import HandlerContext
from tgbot.handlers.chats import command_menus
from tgbot.handlers.common import lookup, members
from tgbot.handlers.common.taps import Tapped, in_menu, in_private, viewer_for
from tgbot.screen import Screen
from tgbot.text import words
from tgbot.viewers import facts
from tgbot.views import pages
from tgbot.views.common import greetings, languages
from tgbot.views.common.languages import LanguageDeed


def register(router: Router) -> None:
    router.message.register(command, lookup.command("language"))
    router.callback_query.register(tap_language, Tapped(ActTap, Act.LANGUAGE))


async def find_language(
    handler: Callable[[TelegramObject, dict[str, Any]], Awaitable[Any]],
    event: TelegramObject,
    data: dict[str, Any],
) -> Any:
    """A middleware. The game's own buttons find the language in the campaign that they load anyway."""
    context: HandlerContext = data["context"]
    tap = decode(event.data) if isinstance(event, CallbackQuery) else None
    if not isinstance(tap, MoveTap | PageTap):
        await context.learn_language()
    result = await handler(event, data)
    # A move on the board opens no menu that could carry the offer.
    if (
        isinstance(event, CallbackQuery)
        and isinstance(tap, MoveTap)
        and (wanted := await context.take_offer())
    ):
        await context.menu(event, languages.offer(context.texts, wanted), fresh=True)
    return result


async def command(message: Message, command: CommandObject, context: HandlerContext, bot: Bot) -> None:
    context.offer_nothing()
    texts, chat = context.texts, message.chat
    wanted = texts.languages.named(command.args) if command.args else None
    note = texts.html("language-unknown") if command.args and wanted is None else ""
    if chat.type == "private" and wanted is None:
        await context.reply(message, languages.own(texts, context.addressee.own, note))
    elif chat.type == "private":
        await _set_own(context, wanted or "")
        await context.reply(message, Screen(languages.own_note(context.texts, wanted or "")))
        await command_menus.update_own(context, bot)
    elif not wanted:
        await context.reply(message, languages.of_table(texts, await _of_table(context, chat.id), note))
    else:
        campaign, user = await context.run(context.campaigns.in_chat, chat.id), lookup.author(message)
        # Only an admin can write in the group's own name.
        as_the_group = message.sender_chat is not None and message.sender_chat.id == chat.id
        if not as_the_group and not await _may_set(bot, campaign, user.id if user else None):
            await context.reply(message, languages.offer(texts, wanted, "language-not-yours"))
            return
        await _set_table(context, chat.id, wanted)
        await context.reply(message, languages.table_set(context.for_everyone().texts))
        await _update_table_menus(context, bot, chat.id, campaign)


async def tap_language(query: CallbackQuery, tap: ActTap, context: HandlerContext, bot: Bot) -> None:
    context.offer_nothing()
    deed, _, wanted = tap.what.partition(".")
    if deed not in set(LanguageDeed) or (wanted and wanted not in context.translations.languages):
        raise refuse(Reason.UNKNOWN)
    # A lobby in a private chat stays where it is.
    listed = _is_about_language(query)
    if deed == LanguageDeed.TABLE and query.message and not in_private(query):
        await _tap_table(query, query.message.chat.id, wanted, context, bot)
    elif not wanted and deed != LanguageDeed.AS_TABLE:
        await context.menu(query, languages.own(context.texts, context.addressee.own), fresh=not listed)
    else:
        await _set_own(context, wanted)
        note = languages.own_set(context.texts, wanted)
        if deed == LanguageDeed.TAKE:
            await context.menu(query, await _where_they_were(context, query, wanted), note=note)
        elif listed:
            await context.menu(query, languages.own(context.texts, wanted), note=note)
        await context.toast(query, note)
        await command_menus.update_own(context, bot)


async def _tap_table(
    query: CallbackQuery, chat_id: int, wanted: str, context: HandlerContext, bot: Bot
) -> None:
    if not wanted:
        await context.menu(query, languages.of_table(context.texts, await _of_table(context, chat_id)))
        return
    campaign, message = await context.run(context.campaigns.in_chat, chat_id), query.message
    if not await _may_set(bot, campaign, query.from_user.id):
        await context.menu(query, languages.offer(context.texts, wanted, "language-not-yours"))
        return
    changed = wanted != await _of_table(context, chat_id)
    await _set_table(context, chat_id, wanted)
    shared = context.for_everyone().texts
    await context.toast(query, shared.plain("language-table-set"))
    if in_menu(query):
        await context.menu(query, languages.table_set(shared))
    elif isinstance(message, Message) and _is_about_language(query):
        await context.edit(message, languages.table_set(shared))
    elif isinstance(message, Message) and campaign is None and changed:
        await context.reply(message, greetings.in_group(shared))
    await _update_table_menus(context, bot, chat_id, campaign)


def _is_about_language(query: CallbackQuery) -> bool:
    """Button data can be made up, so the message itself must say so."""
    return isinstance(query.message, Message) and (query.message.text or "").startswith(languages.GLOBE)


async def _may_set(bot: Bot, campaign: Snapshot | None, player: int | None) -> bool:
    """With no game anybody may, and so anybody may put it back."""
    return campaign is None or (player is not None and await members.runs_the_chat(bot, campaign, player))


async def _of_table(context: HandlerContext, chat_id: int) -> str:
    await context.learn_language(await context.run(context.campaigns.in_chat, chat_id))
    return context.for_everyone().language


async def _set_table(context: HandlerContext, chat_id: int, language: str) -> None:
    await context.run(context.campaigns.languages.set_for_group, chat_id, language)
    context.addressee.table = language


async def _set_own(context: HandlerContext, language: str) -> None:
    person, default = context.addressee.person, context.settings.default_language
    await context.run(context.campaigns.languages.set_own, person, language, default)
    context.addressee.own = language
    await context.learn_language()


async def _update_table_menus(
    context: HandlerContext, bot: Bot, chat_id: int, campaign: Snapshot | None
) -> None:
    following = campaign.names.keys() - campaign.languages.keys() if campaign else set()
    await command_menus.update(context, bot, [chat_id, *following])


async def _where_they_were(context: HandlerContext, query: CallbackQuery, language: str) -> Screen:
    """The person's own screen, or the greeting, under a word on what has changed."""
    player, private = query.from_user.id, in_private(query)
    campaigns = await lookup.live_campaigns(context, query.message) if query.message else []
    screen = pages.current(await viewer_for(context, campaigns[-1], player, private)) if campaigns else None
    if screen is None and private:
        screen = greetings.in_private(context.texts, context.username, list(map(facts, campaigns)))
    screen = screen or Screen("")
    return replace(screen, text=words.paragraphs(languages.own_note(context.texts, language), screen.text))

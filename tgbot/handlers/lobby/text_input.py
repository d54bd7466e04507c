"""Whatever is typed in the private chat: the answer to the bot's last question, or else a hint."""

import re

from aiogram import Bot, F, Router
from aiogram.types import CallbackQuery, Message, User

from engine.campaigns.records import Asking, ServiceReason, Snapshot, refuse
from engine.rules.seats import builder
from engine.rules.state.moves import Move, Refusal, Refused
from engine.rules.state.reasons import Reason
from engine.rules.state.verbs import VerbName
from tgbot.buttons import Act, ActTap
from tgbot.context import HandlerContext
from tgbot.handlers.common import links, lookup, uploads
from tgbot.handlers.common.taps import Tapped, in_private, person, texts_of, viewer_for
from tgbot.handlers.lobby import portraits
from tgbot.handlers.settings import paces, pages
from tgbot.screen import Screen
from tgbot.text.user_text import clean, clean_lines
from tgbot.views import settings_page as settings_pages
from tgbot.views.common.refusals import ChatReason
from tgbot.views.common.viewer import Viewer
from tgbot.views.lobby import text_input
from tgbot.views.settings_page import page_of

_OF_A_CHARACTER = re.compile(r"(last_words|portrait)_([0-9]{1,3})")
_IDEA = re.compile(r"(idea)_([0-9]{1,9})")
# These are asked in a message of their own, and lead back to no page.
_ASIDES = ("last_words", "idea")
QUESTION_SECONDS = 3600
_IN_PARAGRAPHS = ("story", "outlook")
# After these refusals the question stands, and the person may try again.
_TRY_AGAIN = {
    Reason.TOO_LONG,
    Reason.EMPTY_TEXT,
    ChatReason.PICTURE_BROKEN,
    ChatReason.PICTURE_TOO_BIG,
    ChatReason.PICTURE_LOST,
    ChatReason.UNREAD_LENGTH,
    ChatReason.LENGTH_OUT_OF_RANGE,
    ChatReason.UNREAD_ZONE,
    ChatReason.UNREAD_HOUR,
    ChatReason.UNREAD_QUIET,
    ChatReason.HOURS_OUT_OF_ORDER,
    ChatReason.UNREAD_SETTING,
}


def register(router: Router) -> None:
    private = F.chat.type == "private"
    router.callback_query.register(tap_ask, Tapped(ActTap, Act.ASK, Act.LAST_WORDS, Act.PORTRAIT))
    router.callback_query.register(tap_cancel, Tapped(ActTap, Act.CANCEL))
    router.message.register(cancel, private, lookup.command("cancel"))
    router.message.register(answer, private, F.content_type.in_(uploads.SAID))


async def tap_ask(query: CallbackQuery, tap: ActTap, context: HandlerContext) -> None:
    """With privacy mode on the bot cannot read a group, so the question is always put in private."""
    campaign = await lookup.tapped_campaign(context, query, tap)
    viewer = await viewer_for(context, campaign, query.from_user.id, private=True)
    subject = tap.what if tap.act == Act.ASK else f"{tap.act}_{tap.what}" if tap.what.isdigit() else tap.act
    if in_private(query):
        in_place = (tap.act == Act.ASK and not _IDEA.fullmatch(subject)) or tap.what == "menu"
        await context.menu(query, await ask(context, viewer, subject), fresh=not in_place)
    else:
        _question(viewer, subject)
        await context.toast(query, url=links.link(context, campaign.id, subject))


async def ask(context: HandlerContext, viewer: Viewer, subject: str) -> Screen:
    assert viewer.player is not None, "the group is asked nothing"
    asking = _question(viewer, subject)
    await context.run(context.campaigns.people.set_asking, viewer.player, asking)
    return text_input.prompt(viewer, asking.what, None if asking.what == "idea" else asking.who)


async def tap_cancel(query: CallbackQuery, tap: ActTap, context: HandlerContext) -> None:
    await context.run(context.campaigns.people.set_asking, query.from_user.id, None)
    campaign = await context.run(context.campaigns.get, tap.campaign)
    if campaign is None or campaign.status == "finished" or tap.what in _ASIDES:
        await context.dismiss(query)
        return
    viewer = await viewer_for(context, campaign, query.from_user.id, private=True)
    await context.menu(query, await _page_of(context, viewer, tap.what))


async def cancel(message: Message, context: HandlerContext) -> None:
    await context.run(context.campaigns.people.set_asking, message.chat.id, None)
    await context.reply(message, Screen(context.texts.html("prompt-cancelled")))


async def answer(message: Message, context: HandlerContext, bot: Bot) -> None:
    people, user = context.campaigns.people, lookup.author(message)
    asking = (await context.run(people.profile, message.chat.id)).asking
    campaign = await context.run(context.campaigns.get, asking.campaign) if asking else None
    if user is None or asking is None or campaign is None:
        await context.reply(message, Screen(texts_of(context, campaign).html("hello-unasked")))
        return
    # By when it was sent, so that an answer which waited out an outage still counts.
    if message.date.timestamp() - await context.run(people.asked_at, user.id) > QUESTION_SECONDS:
        await context.run(people.set_asking, user.id, None)
        await context.reply(
            message, _lapsed(await viewer_for(context, campaign, user.id, private=True), asking)
        )
        return
    try:
        if asking.what == "portrait":
            await portraits.receive(context, bot, message, campaign, user, asking.who)
        elif message.text is None:
            await context.reply(message, Screen(texts_of(context, campaign).html("prompt-text-wanted")))
        else:
            text = clean_lines(message.text) if asking.what in _IN_PARAGRAPHS else clean(message.text)
            await context.reply(message, await _take(context, campaign, user, asking, text))
    except Refused as refused:
        if refused.refusal.reason not in _TRY_AGAIN:
            await context.run(people.set_asking, user.id, None)
        raise


def _lapsed(viewer: Viewer, asking: Asking) -> Screen:
    subject = asking.what if asking.who is None else f"{asking.what}_{asking.who}"
    again = viewer.act(viewer.texts.plain("prompt-lapsed.again"), Act.ASK, subject)
    return Screen(viewer.texts.html("prompt-lapsed"), [[again]])


async def _take(context: HandlerContext, campaign: Snapshot, user: User, asking: Asking, text: str) -> Screen:
    field = asking.what
    if field in paces.FIELDS:
        campaign = await pages.change(context, campaign, user.id, field, text)
    else:
        campaign, _ = await context.run(
            context.campaigns.play, campaign.id, person(user), _move(asking, text)
        )
    viewer = await viewer_for(context, campaign, user.id, private=True)
    await context.run(context.campaigns.people.set_asking, user.id, None)
    if field in _ASIDES:
        return Screen(viewer.texts.html(f"prompt-{field}.taken"))
    page = await _page_of(context, viewer, field)
    return settings_pages.changed(viewer.texts, page) if field in paces.FIELDS else page


def _question(viewer: Viewer, subject: str) -> Asking:
    """Refuses to ask for what could not be accepted."""
    campaign = viewer.campaign
    if campaign.status == "finished":
        raise refuse(ServiceReason.FINISHED)
    if subject in paces.FIELDS:
        if viewer.player != campaign.host:
            raise refuse(ServiceReason.NOT_HOST)
        return Asking(campaign.id, subject)
    named = _OF_A_CHARACTER.fullmatch(subject) or _IDEA.fullmatch(subject)
    asking = Asking(campaign.id, named[1], int(named[2])) if named else Asking(campaign.id, subject)
    if not named and subject not in (*builder.LONGEST_TEXT, "portrait"):
        raise Refused(Refusal(Reason.UNKNOWN))
    if refusal := viewer.rules.refusal(_move(asking, "?")):
        raise Refused(refusal)
    return asking


def _move(asking: Asking, text: str) -> Move:
    if asking.what in builder.LONGEST_TEXT:
        return Move(VerbName.WRITE, f"{asking.what}.{text}")
    if asking.what == "portrait":
        return Move(VerbName.PORTRAIT, text, who=asking.who)
    return Move(VerbName.IDEA if asking.what == "idea" else VerbName.LAST_WORDS, text, asking.who or 0)


async def _page_of(context: HandlerContext, viewer: Viewer, field: str) -> Screen:
    """Where the question came from."""
    if field in paces.FIELDS:
        return await pages.screen(context, viewer, page_of(field))
    return text_input.origin(viewer, field)

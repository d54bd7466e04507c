"""A character's portrait: a picture sent, the profile photo, or the drawn one."""

import re

from aiogram import Bot, Router
from aiogram.exceptions import TelegramAPIError
from aiogram.types import CallbackQuery, Message, PhotoSize, User

from engine.campaigns.records import Snapshot
from engine.rules.state.moves import Move, Refusal, Refused
from engine.rules.state.verbs import VerbName
from tgbot.buttons import Act, ActTap
from tgbot.context import HandlerContext
from tgbot.handlers.common import lookup, uploads
from tgbot.handlers.common.taps import Tapped, person, texts_of, viewer_for
from tgbot.pictures import prepare_portrait
from tgbot.screen import Screen
from tgbot.views.common.refusals import ChatReason
from tgbot.views.common.viewer import Viewer
from tgbot.views.lobby import text_input


def register(router: Router) -> None:
    router.callback_query.register(tap_source, Tapped(ActTap, Act.PORTRAIT), _names_a_source)


def _names_a_source(query: CallbackQuery, tap: ActTap) -> bool:
    """The source may be followed by the character."""
    return re.fullmatch(r"(avatar|drawn)(\.[0-9]{1,3})?", tap.what) is not None


async def tap_source(query: CallbackQuery, tap: ActTap, context: HandlerContext, bot: Bot) -> None:
    campaign, user = await lookup.tapped_campaign(context, query, tap), query.from_user
    source, _, number = tap.what.partition(".")
    who = int(number) if number else None
    picture = (
        await uploads.prepared(bot, await _avatar(bot, user), prepare_portrait)
        if source == "avatar"
        else None
    )
    viewer = await _keep(context, campaign, user, picture, who)
    await context.toast(query, viewer.texts.plain("portrait-taken" if picture else "portrait-dropped"))
    await context.menu(query, text_input.origin(viewer, "portrait"))
    if picture:
        await context.private(user.id, text_input.portrait_taken(viewer, picture, who))


async def receive(
    context: HandlerContext, bot: Bot, message: Message, campaign: Snapshot, user: User, who: int | None
) -> None:
    file = message.photo[-1] if message.photo else message.document
    if file is None:
        await context.reply(message, Screen(texts_of(context, campaign).html("portrait-wanted")))
        return
    picture = await uploads.prepared(bot, file, prepare_portrait)
    viewer = await _keep(context, campaign, user, picture, who)
    await context.reply(message, text_input.portrait_taken(viewer, picture, who))
    await context.reply(message, text_input.origin(viewer, "portrait"))


async def _keep(
    context: HandlerContext, campaign: Snapshot, user: User, picture: bytes | None, who: int | None
) -> Viewer:
    service = context.campaigns

    def keep() -> Snapshot:
        key = service.people.save_portrait(user.id, picture) if picture else ""
        played = service.play(campaign.id, person(user), Move(VerbName.PORTRAIT, key, who=who))
        service.people.set_asking(user.id, None)
        return played.campaign

    return await viewer_for(context, await context.run(keep), user.id, private=True)


async def _avatar(bot: Bot, user: User) -> PhotoSize:
    try:
        photos = (await bot.get_user_profile_photos(user.id, limit=1)).photos
    except TelegramAPIError:
        raise Refused(Refusal(ChatReason.PICTURE_LOST)) from None
    if not photos:
        raise Refused(Refusal(ChatReason.NO_AVATAR))
    return photos[0][-1]

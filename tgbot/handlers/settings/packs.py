"""/packs: a group's switches, and in private each pack's page, files and link."""

from aiogram import Bot, Router
from aiogram.types import CallbackQuery, Message

from engine.campaigns.records import ListedPack, ServiceReason, Snapshot, refuse
from engine.rules.state.moves import Refused
from tgbot.buttons import Act, ActTap
from tgbot.context import HandlerContext
from tgbot.handlers.common import links, lookup, members, packs_dir
from tgbot.handlers.common.taps import Tapped, at_home, in_private, texts_at, texts_of
from tgbot.screen import Screen
from tgbot.viewers import facts
from tgbot.views.common import greetings
from tgbot.views.common.refusals import explain
from tgbot.views.settings import packs
from tgbot.views.settings.packs import PackDeed, PackPlace

SHELF_LINK = "packs"


def register(router: Router) -> None:
    router.message.register(command, lookup.command("packs"))
    router.callback_query.register(tap_in_private, Tapped(ActTap, Act.PACKS), in_private)
    router.callback_query.register(tap_in_group, Tapped(ActTap, Act.PACKS))


async def command(message: Message, context: HandlerContext) -> None:
    await packs_dir.refresh(context)
    show = shelf if message.chat.type == "private" else _in_group
    await context.reply(message, await show(context, message.chat.id))


async def _in_group(context: HandlerContext, chat_id: int) -> Screen:
    context = context.for_everyone()
    campaign = await context.run(context.campaigns.latest, chat_id)
    here = await context.run(context.campaigns.pack_choice.in_chat, chat_id)
    link = f"https://t.me/{context.username}?start={SHELF_LINK}"
    differs = campaign is not None and _plays_others(campaign, here)
    return packs.in_group(texts_of(context, campaign), campaign.id if campaign else 0, here, differs, link)


def _plays_others(campaign: Snapshot, here: list[ListedPack]) -> bool:
    chosen = tuple(each.hash for each in here if each.on)
    return campaign.status != "finished" and campaign.world.edition.packs != chosen


def _runs(campaign: Snapshot, player: int) -> bool:
    return player in (campaign.host, campaign.world.master.player)


async def tap_in_group(query: CallbackQuery, tap: ActTap, context: HandlerContext, bot: Bot) -> None:
    """The list may be older than the chat's campaign, whose host decides."""
    deed, _, key = tap.what.partition(".")
    player, message, service = query.from_user.id, query.message, context.campaigns
    campaign = await context.run(service.latest, message.chat.id) if message else None
    if campaign is None or not at_home(campaign, query):
        raise refuse(ServiceReason.NO_CAMPAIGN)
    if not await members.runs_the_chat(bot, campaign, player):
        raise refuse(ServiceReason.NOT_HOST)
    if all(each.key != key for each in await context.run(service.pack_choice.in_chat, campaign.chat_id)):
        raise refuse(ServiceReason.NO_PACK)
    await context.run(service.pack_choice.switch, campaign.chat_id, key, deed == PackDeed.ON)
    texts = texts_of(context, campaign)
    await context.toast(query, texts.plain("packs-switched", on=int(deed == PackDeed.ON)))
    if isinstance(message, Message) and packs.is_list(texts.languages, message.text or ""):
        await context.edit(message, await _in_group(context, campaign.chat_id))


async def places(context: HandlerContext, player: int) -> list[PackPlace]:
    """The groups whose game the person runs, and last their own chat."""
    service, texts = context.campaigns, context.texts
    run = [each for each in await context.run(service.of_player, player) if _runs(each, player)]
    found = []
    for campaign in (*(each for each in run if not each.solo), next((it for it in run if it.solo), None)):
        group = campaign if campaign and not campaign.solo else None
        chat_id = group.chat_id if group else player
        here = await context.run(service.pack_choice.in_chat, chat_id)
        name = greetings.chat_name(texts, facts(group)) if group else texts.plain("hello-solo-game")
        differs = campaign is not None and _plays_others(campaign, here)
        found.append(PackPlace(group.id if group else 0, chat_id, name, here, campaign is not None, differs))
    return found


async def _within_reach(
    context: HandlerContext, player: int, where: list[PackPlace]
) -> dict[str, ListedPack]:
    own = await context.run(context.campaigns.packs.of_owner, player)
    return {each.key: each for each in (*own, *(each for place in where for each in place.packs))}


async def shelf(context: HandlerContext, player: int) -> Screen:
    where = await places(context, player)
    return packs.shelf(context.texts, list((await _within_reach(context, player, where)).values()), where)


async def page(context: HandlerContext, player: int, pack: ListedPack, news: str = "") -> Screen:
    return packs.page(context.texts, pack, await places(context, player), pack.owner == player, news)


async def arrived(context: HandlerContext, player: int, pack: ListedPack, news: str) -> Screen:
    """A new pack is turned on at once, unless the person runs several games or has switched it before."""
    where, texts = await places(context, player), context.texts
    playing = [place for place in where if place.playing] or where
    if len(playing) == 1 and all(each.key != pack.key for each in playing[0].packs):
        try:
            await context.run(context.campaigns.pack_choice.switch, playing[0].chat_id, pack.key, True)
        except Refused as refused:
            news = f"{news} {explain(texts, refused.refusal)}"
    return await page(context, player, pack, news)


async def offer(context: HandlerContext, player: int, token: str) -> Screen:
    """What a shared link leads to."""
    key = links.pack_of(context, token)
    pack = await context.run(context.campaigns.packs.find, key) if key else None
    if pack is None:
        raise refuse(ServiceReason.NO_PACK)
    if pack.owner in (None, player):
        return await page(context, player, pack)
    return packs.offer(context.texts, pack, token)


async def tap_in_private(query: CallbackQuery, tap: ActTap, context: HandlerContext) -> None:
    deed, _, key = tap.what.partition(".")
    player, service, texts = query.from_user.id, context.campaigns, await texts_at(context, query)
    if deed == PackDeed.LIST:
        await context.menu(query, await shelf(context, player))
        return
    if deed == PackDeed.TAKE:
        taken = await context.run(service.packs.take, player, links.pack_of(context, key))
        await context.menu(query, await arrived(context, player, taken, texts.plain("packs-taken")))
        return
    where = await places(context, player)
    if (pack := (await _within_reach(context, player, where)).get(key)) is None:
        raise refuse(ServiceReason.NO_PACK)
    match deed:
        case PackDeed.ON | PackDeed.OFF:
            if (place := next((each for each in where if each.campaign == tap.campaign), None)) is None:
                raise refuse(ServiceReason.NOT_HOST)
            await context.run(service.pack_choice.switch, place.chat_id, key, deed == PackDeed.ON)
            await context.toast(query, texts.plain("packs-switched", on=int(deed == PackDeed.ON)))
            await context.menu(query, await page(context, player, pack))
        case PackDeed.FILES:
            stored = await context.run(service.packs.get, pack.hash)
            await context.toast(query)
            for screen in packs.files(texts, pack, stored) if stored else ():
                await context.private(player, screen)
        case PackDeed.SHARE:
            await context.menu(query, packs.shared(texts, pack, links.to_pack(context, key)), fresh=True)
        case PackDeed.ASK_REMOVE:
            await context.menu(query, packs.confirm_removal(texts, pack))
        case PackDeed.REMOVE:
            await context.run(service.packs.remove, player, key)
            await context.toast(query, texts.plain("packs-removed"))
            await context.menu(query, await shelf(context, player))
        case _:
            await context.menu(query, await page(context, player, pack))

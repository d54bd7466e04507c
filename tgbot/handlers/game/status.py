"""Commands that ask how things stand, and going away and coming back."""

from collections.abc import Awaitable, Callable

from aiogram import Bot, Router
from aiogram.filters import Command, CommandObject
from aiogram.types import CallbackQuery, Message

from engine.campaigns.records import ServiceReason, Snapshot
from engine.rules.state.moves import Move, Refusal, Refused
from engine.rules.state.reasons import Reason
from engine.rules.state.verbs import VerbName
from tgbot import viewers
from tgbot.buttons import Act, ActTap, Page
from tgbot.context import HandlerContext
from tgbot.handlers.common import door, links, lookup, members
from tgbot.handlers.common.taps import Tapped, belongs, in_private, in_the_open, person, viewer_for, viewer_of
from tgbot.screen import Screen
from tgbot.text import words
from tgbot.views import illustrations, pages
from tgbot.views.common import foreign, greetings
from tgbot.views.common.facts import CampaignFacts
from tgbot.views.common.people import called
from tgbot.views.common.viewer import Viewer
from tgbot.views.help import advice
from tgbot.views.menus import catch_up
from tgbot.views.story import master, recap

Answer = Callable[[HandlerContext, Message, Snapshot], Awaitable[Screen | None]]
# These still answer after the ending, until the next campaign begins.
_LOOKING_BACK = {"map", "log"}


def router() -> Router:
    commands = Router()
    commands.message.register(_ask, Command(*_ANSWERS, ignore_case=True))
    commands.callback_query.middleware(lookup.explain_refusals)
    commands.callback_query.register(_tap_catch_up, Tapped(ActTap, Act.CATCH_UP))
    return commands


async def _ask(message: Message, command: CommandObject, context: HandlerContext, bot: Bot) -> None:
    if message.from_user:
        await _answer(message, command.command.lower(), context, bot)


async def _answer(message: Message, asked: str, context: HandlerContext, bot: Bot) -> None:
    """In a group it is about the group's campaign; in private, about each that the person is in."""
    if private := message.chat.type == "private":
        campaigns = await context.run(context.campaigns.of_player, message.chat.id)
    else:
        campaigns = list(filter(None, [await context.run(context.campaigns.in_chat, message.chat.id)]))
    if private and asked in (VerbName.AWAY, VerbName.BACK):
        campaigns = await _meant(context, bot, message.chat.id, campaigns, VerbName(asked))
        if len(campaigns) > 1:
            await context.reply(message, _which(context, message.chat.id, campaigns, VerbName(asked)))
            return
    about_oneself = private and asked in ("me", "status")
    if about_oneself and await _tell_of_lobbies(context, message, campaigns) and not campaigns:
        return
    played: list[int] = []
    if all(campaign.status == "lobby" for campaign in campaigns):
        finished = context.campaigns.finished_of if private else context.campaigns.finished_in
        played = await context.run(finished, message.chat.id, 1)
    if played and asked in _LOOKING_BACK:
        campaigns = list(filter(None, [await context.run(context.campaigns.get, played[0])]))
    elif played and about_oneself and not campaigns:
        ended = await context.run(context.campaigns.get, played[0])
        if ended and await _tell_the_news(context, message, ended):
            return
    if not campaigns:
        left = await context.run(context.campaigns.people.left_by, message.chat.id) if private else []
        refusal = Refusal(ServiceReason.FINISHED if played and not left else ServiceReason.NO_CAMPAIGN)
        await context.reply(message, await lookup.way_on(context, message, refusal))
    for campaign in campaigns:
        try:
            screen = await _ANSWERS[asked](context, message, campaign)
        except Refused as refused:
            reader = await _reader(context, message, campaign)
            why = advice.refused(reader.texts, refused.refusal, reader)
            screen = Screen(words.paragraphs(reader.origin(), why.text), why.keyboard)
        if screen:
            await context.reply(message, screen)


async def _meant(
    context: HandlerContext, bot: Bot, player: int, campaigns: list[Snapshot], verb: VerbName
) -> list[Snapshot]:
    """Those in which the move would change something, or failing that any one, to say why not.

    Whoever has left a game may come back to it only while they are in its chat.
    """
    if verb == VerbName.BACK:
        left = await context.run(context.campaigns.people.left_by, player)
        campaigns = campaigns + [each for each in left if await members.is_member(bot, each, player)]
    changed = ("here",) if verb == VerbName.AWAY else ("away", "left")
    begun = [each for each in campaigns if each.status != "lobby"]
    fitting = [each for each in begun if (seat := each.world.seat(player)) and seat.presence in changed]
    return fitting or (begun or campaigns)[:1]


def _which(context: HandlerContext, player: int, campaigns: list[Snapshot], verb: VerbName) -> Screen:
    readers = (viewer_of(context, each, player, in_menu=True) for each in campaigns)
    buttons = [each.move(greetings.chat_name(context.texts, each.campaign), Move(verb)) for each in readers]
    return greetings.which_game(context.texts, buttons)


async def _reader(context: HandlerContext, message: Message, campaign: Snapshot) -> Viewer:
    if message.chat.type == "private":
        return await viewer_for(context, campaign, message.chat.id, private=True)
    return viewer_of(context, campaign)


def _begun(campaign: Snapshot | CampaignFacts) -> None:
    if campaign.status == "lobby":
        raise Refused(Refusal(ServiceReason.NOT_BEGUN))


async def _me(context: HandlerContext, message: Message, campaign: Snapshot) -> Screen | None:
    viewer = await _reader(context, message, campaign)
    if viewer.player is not None:
        await _tell_the_news(context, message, campaign, viewer.several)
    if message.chat.id == campaign.world.master.player:
        return greetings.to_the_desk(viewer)
    if viewer.player is None:
        own = [viewer.page(viewer.texts.plain("key-me"), Page.ME)]
        return Screen(viewer.texts.html("me-in-group"), [own, *foreign.way_in(viewer)])
    if screen := pages.current(viewer):
        return screen
    raise Refused(Refusal(Reason.NOT_PLAYING))


async def _tell_the_news(
    context: HandlerContext, message: Message, campaign: Snapshot, several: bool = False
) -> bool:
    """Only to someone who cannot read it in the group."""
    viewer = viewer_of(context, campaign, several=several)
    if wanted := foreign.is_foreign(viewer):
        await context.reply(message, await _news(context, campaign, viewer, message.chat.id))
    return wanted


async def _tell_of_lobbies(context: HandlerContext, message: Message, joined: list[Snapshot]) -> bool:
    """Those that the person has yet to join, in the groups where they have played and still are."""
    told, player = False, message.chat.id
    groups = await context.run(context.campaigns.languages.groups_of, player) if context.addressee.own else []
    for chat_id in sorted(set(groups) - {each.chat_id for each in joined}):
        lobby = await context.run(context.campaigns.in_chat, chat_id)
        if lobby and lobby.status == "lobby" and await door.is_open(context, lobby, player):
            told |= await _tell_the_news(context, message, lobby, several=True)
    return told


async def _news(context: HandlerContext, campaign: Snapshot, viewer: Viewer, player: int) -> Screen:
    link = "" if belongs(campaign, player) else links.link(context, campaign.id, "join")
    return catch_up.catch_up(viewer, await context.run(context.campaigns.journal, campaign.id), link)


async def _tap_catch_up(query: CallbackQuery, tap: ActTap, context: HandlerContext) -> None:
    campaign, player = await lookup.tapped_campaign(context, query, tap), query.from_user.id
    own = await viewer_for(context, campaign, player, in_private(query))
    if tap.what == catch_up.CHRONICLE:
        await context.run(context.campaigns.send_chronicle, campaign.id, player, own.texts.language)
        await context.toast(query, own.texts.plain("catch-up-chronicle.sent"))
        return
    viewer = viewer_of(context, campaign, in_menu=True, several=own.several)
    await context.menu(query, await _news(context, campaign, viewer, player), texts=own.texts)


async def _status(context: HandlerContext, message: Message, campaign: Snapshot) -> Screen | None:
    if message.chat.id != campaign.chat_id:
        return await _me(context, message, campaign)
    await context.run(context.campaigns.repost, campaign.id)
    return None


async def _map(context: HandlerContext, message: Message, campaign: Snapshot) -> Screen:
    _begun(campaign)
    return illustrations.house(await _reader(context, message, campaign))


async def _log(context: HandlerContext, message: Message, campaign: Snapshot) -> Screen:
    _begun(campaign)
    viewer, journal = (
        await _reader(context, message, campaign),
        await context.run(context.campaigns.journal, campaign.id),
    )
    at_desk = message.chat.id == campaign.world.master.player
    deeds = master.log(viewers.master(viewer.texts, campaign) if at_desk else viewer, journal)
    return Screen(words.paragraphs(viewer.origin(), recap.spending(viewer, journal), deeds))


async def _away(context: HandlerContext, message: Message, campaign: Snapshot) -> Screen:
    if lookup.author(message) is None:
        return _by_a_tap(viewer_of(context, campaign), VerbName.AWAY)
    viewer = await _make(context, message, campaign, VerbName.AWAY)
    return Screen(words.paragraphs(viewer.origin(), viewer.texts.html("away", name=_author(viewer, message))))


async def _back(context: HandlerContext, message: Message, campaign: Snapshot) -> Screen:
    if lookup.author(message) is None:
        return _by_a_tap(viewer_of(context, campaign), VerbName.BACK)
    seat = campaign.world.seat(message.from_user.id if message.from_user else None)
    viewer = await _make(context, message, campaign, VerbName.BACK)
    journal = await context.run(context.campaigns.journal, campaign.id, seat.seen_to if seat else 0)
    text = words.paragraphs(
        viewer.origin(),
        viewer.texts.html("back", name=_author(viewer, message)),
        recap.missed(viewer, journal),
    )
    return Screen(text, [[viewer.page(viewer.texts.plain("key-me"), Page.ME)]])


async def _make(context: HandlerContext, message: Message, campaign: Snapshot, verb: VerbName) -> Viewer:
    _begun(campaign)
    assert message.from_user is not None
    played = await context.run(context.campaigns.play, campaign.id, person(message.from_user), Move(verb))
    return await _reader(in_the_open(context, message), message, played.campaign)


def _by_a_tap(viewer: Viewer, verb: VerbName) -> Screen:
    _begun(viewer.campaign)
    return greetings.who_is_it(
        viewer.texts, viewer.move(viewer.texts.plain(f"hello-commands.{verb}"), Move(verb))
    )


def _author(viewer: Viewer, message: Message) -> str:
    return called(viewer, message.from_user.id if message.from_user else None)


_ANSWERS: dict[str, Answer] = {
    "me": _me,
    "status": _status,
    "map": _map,
    "log": _log,
    "away": _away,
    "back": _back,
}

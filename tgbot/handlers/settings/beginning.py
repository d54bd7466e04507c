"""/begin and its button: the host or a chat admin starts the game at once, anyone else votes to."""

from aiogram import Bot, Router
from aiogram.types import CallbackQuery, Message, User

from engine.campaigns.records import ServiceReason, Snapshot, Verdict, refuse
from engine.rules import game
from engine.rules.phases import lobby
from engine.rules.state.moves import Move
from engine.rules.state.reasons import Reason
from engine.rules.state.verbs import VerbName
from tgbot.buttons import Act, ActTap
from tgbot.context import HandlerContext
from tgbot.handlers.common import lookup, members, questions
from tgbot.handlers.common.taps import Tapped, in_private, in_the_open, person, viewer_for, viewer_of
from tgbot.views.settings import votes


def register(router: Router) -> None:
    router.message.register(begin, lookup.command("begin"))
    router.callback_query.register(tap_begin, Tapped(ActTap, Act.BEGIN))


async def begin(message: Message, context: HandlerContext, bot: Bot) -> None:
    found = await lookup.author_and_campaign(
        context, message, lambda viewer: votes.button(viewer, "begin"), lambda it: it.status == "lobby"
    )
    if found is None:
        return
    (user, campaign), private = found, message.chat.type == "private"
    verdict = await _begin(context, bot, user, campaign, sure=False)
    if verdict is None:
        await context.reply(
            message,
            votes.confirm_begin(viewer_of(context, campaign, user.id, private, private), _unready(campaign)),
        )
    elif verdict.ballot:
        viewer = viewer_of(in_the_open(context, message), verdict.campaign, several=private)
        await context.reply(message, votes.outcome(viewer, "begin", verdict.ballot))


async def tap_begin(query: CallbackQuery, tap: ActTap, context: HandlerContext, bot: Bot) -> None:
    campaign, user = await lookup.tapped_campaign(context, query, tap), query.from_user
    viewer = await viewer_for(context, campaign, user.id, in_private(query))
    if campaign.status != "lobby":
        await questions.settle(context, query)
    verdict = await _begin(context, bot, user, campaign, sure=tap.what == "sure")
    if verdict is None:
        await context.menu(
            query, votes.confirm_begin(viewer, _unready(campaign)), tap.what != "menu", viewer.texts
        )
        return
    await context.toast(
        query, votes.toast(viewer_of(context, verdict.campaign), "begin", None, verdict.ballot)
    )
    shared = viewer_of(in_the_open(context, query), verdict.campaign)
    tally = votes.outcome(shared, "begin", verdict.ballot) if verdict.ballot else None
    if not await questions.settle(context, query, tally) and tap.what == "menu":
        await context.dismiss(query)


async def _begin(
    context: HandlerContext, bot: Bot, user: User, campaign: Snapshot, sure: bool
) -> Verdict | None:
    """None if somebody is still making a character, and the person must be asked first."""
    service, players = context.campaigns, game.players(campaign.world)
    if campaign.status != "lobby":
        raise refuse(ServiceReason.FINISHED if campaign.status == "finished" else ServiceReason.ALREADY_BEGUN)
    if not players and not campaign.solo:
        raise refuse(Reason.NOBODY_SEATED)
    admin = user.id != campaign.host and await members.is_admin(bot, campaign, user.id)
    if not admin and user.id not in (campaign.host, *players):
        raise refuse(Reason.NOT_PLAYING)
    if not sure and _unready(campaign):
        return None

    def ask() -> Verdict:
        if not players:
            # Someone who plays alone need not join first.
            service.play(campaign.id, person(user), Move(VerbName.PRESET))
        return service.ask(campaign.id, user.id, "begin", admin=admin)

    return await context.run(ask)


def _unready(campaign: Snapshot) -> list[int]:
    """Someone who plays alone has nothing to lose until they have begun a character of their own."""
    return [seat.player for seat in lobby.unfinished(campaign.world) if seat.draft or not campaign.solo]

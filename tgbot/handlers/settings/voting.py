"""/pause, /resume, /extend and /endgame, and the buttons that cast and withdraw votes."""

import re
from typing import get_args

from aiogram import Bot, Router
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message

from engine.campaigns.records import Motion, ServiceReason, Snapshot, refuse
from engine.rules.state.moves import Refusal, Refused
from engine.rules.state.reasons import Reason
from tgbot.buttons import Act, ActTap
from tgbot.context import HandlerContext
from tgbot.handlers.common import lookup, members, questions
from tgbot.handlers.common.taps import (
    Tapped,
    in_menu,
    in_private,
    in_the_open,
    texts_of,
    viewer_for,
    viewer_of,
)
from tgbot.handlers.settings import extensions, pages
from tgbot.views.common.refusals import ChatReason
from tgbot.views.settings import votes
from tgbot.views.settings_page import SettingsPage

_MOTIONS: dict[str, Motion] = {motion: motion for motion in get_args(Motion)}
_VOTE = re.compile(rf"({'|'.join(_MOTIONS)})\.([0-9]{{1,16}})\.([0-9]{{1,9}})")


def register(router: Router) -> None:
    router.message.register(propose, lookup.command("pause", "resume", "extend"))
    router.message.register(end_game, lookup.command("endgame"))
    router.callback_query.register(tap_vote, Tapped(ActTap, Act.VOTE))
    router.callback_query.register(tap_withdraw, Tapped(ActTap, Act.WITHDRAW))
    router.callback_query.register(tap_extend, Tapped(ActTap, Act.EXTEND))
    router.callback_query.register(tap_end_game, Tapped(ActTap, Act.ENDGAME))


async def propose(message: Message, command: CommandObject, context: HandlerContext) -> None:
    motion = _MOTIONS[command.command.lower()]
    status, now = "paused" if motion == "resume" else "running", context.campaigns.now()
    lengths = {
        each.id: extensions.asked(texts_of(context, each), each, command.args, now)
        for each in (await lookup.live_campaigns(context, message) if motion == "extend" else ())
    }
    found = await lookup.author_and_campaign(
        context,
        message,
        lambda viewer: votes.button(viewer, motion, lengths.get(viewer.campaign.id)),
        lambda it: it.status == status,
    )
    if found:
        user, campaign = found
        seconds = lengths.get(campaign.id)
        granted = extensions.granted(campaign, seconds, now) if motion == "extend" else None
        with lookup.minding_the_seat(campaign, user.id):
            verdict = await context.run(context.campaigns.ask, campaign.id, user.id, motion, target=seconds)
        viewer = viewer_of(
            in_the_open(context, message), verdict.campaign, several=message.chat.type == "private"
        )
        await context.reply(message, votes.outcome(viewer, motion, verdict.ballot, granted))


async def end_game(message: Message, context: HandlerContext) -> None:
    campaign = await lookup.one_campaign(
        context, message, lambda viewer: viewer.act(viewer.texts.plain("vote-end"), Act.ENDGAME)
    )
    private, user = message.chat.type == "private", lookup.author(message)
    if campaign:
        viewer = viewer_of(context, campaign, in_menu=private, several=private)
        await context.reply(message, votes.confirm_end(viewer, user.id if user else None))


async def tap_end_game(query: CallbackQuery, tap: ActTap, context: HandlerContext) -> None:
    campaign = await lookup.tapped_campaign(context, query, tap)
    if campaign.status == "finished":
        await questions.settle(context, query)
        raise refuse(ServiceReason.FINISHED)
    viewer = await viewer_for(context, campaign, query.from_user.id, in_private(query))
    await context.menu(query, votes.confirm_end(viewer), fresh=True, texts=viewer.texts)


async def tap_extend(query: CallbackQuery, tap: ActTap, context: HandlerContext) -> None:
    """`what` is the step that the button was offered in, or empty."""
    campaign = await lookup.tapped_campaign(context, query, tap)
    if tap.what not in ("", str(campaign.step)):
        raise Refused(Refusal(Reason.STALE))
    await _vote(context, query, campaign, "extend")


async def tap_withdraw(query: CallbackQuery, tap: ActTap, context: HandlerContext) -> None:
    """`what` names the ballot. With none, someone who has voted in several is asked which."""
    campaign, player = await lookup.tapped_campaign(context, query, tap), query.from_user.id
    own = [
        each for each in campaign.ballots if player in each.votes and tap.what in ("", votes.name_of(each))
    ]
    viewer = await viewer_for(context, campaign, player, in_private(query))
    if not own:
        raise refuse(ServiceReason.NO_VOTE)
    if len(own) > 1:
        await context.menu(query, votes.which_to_withdraw(viewer, own), fresh=True, texts=viewer.texts)
        return
    motion, target = own[0].motion, own[0].target
    campaign = await context.run(context.campaigns.withdraw, campaign.id, player, motion, target)
    await context.toast(query, viewer.texts.plain("vote-withdrawn"))
    rest = [each for each in campaign.ballots if votes.name_of(each) == votes.name_of(own[0])]
    tally = votes.outcome(viewer_of(in_the_open(context, query), campaign), motion, rest[0]) if rest else None
    await questions.settle(context, query, tally)


async def tap_vote(query: CallbackQuery, tap: ActTap, context: HandlerContext, bot: Bot) -> None:
    campaign = await lookup.tapped_campaign(context, query, tap)
    if not (match := _VOTE.fullmatch(tap.what)):
        raise Refused(Refusal(Reason.UNKNOWN))
    motion, target = _MOTIONS[match[1]], int(match[2]) or None
    if target and motion not in ("bench", "unbench", "master", "extend"):
        raise Refused(Refusal(Reason.UNKNOWN))
    still_open = any((ballot.motion, ballot.target) == (motion, target) for ballot in campaign.ballots)
    if int(match[3]) != campaign.step and not still_open and motion not in ("resume", "unbench"):
        await questions.settle(context, query)
        raise Refused(Refusal(ChatReason.STALE_VOTE))
    player = query.from_user.id
    admin = motion == "end" and player != campaign.host and await members.is_admin(bot, campaign, player)
    campaign = await _vote(context, query, campaign, motion, target, admin)
    if motion in ("bench", "unbench") and in_menu(query) and not still_open and campaign.status != "finished":
        viewer = await viewer_for(context, campaign, player, in_private(query))
        await context.menu(query, await pages.screen(context, viewer, SettingsPage.PLAYERS))


async def _vote(
    context: HandlerContext,
    query: CallbackQuery,
    campaign: Snapshot,
    motion: Motion,
    target: int | None = None,
    admin: bool = False,
) -> Snapshot:
    player = query.from_user.id
    granted = extensions.granted(campaign, target, context.campaigns.now()) if motion == "extend" else None
    try:
        with lookup.minding_the_seat(campaign, player):
            verdict = await context.run(
                context.campaigns.ask, campaign.id, player, motion, target=target, admin=admin
            )
    except Refused as refused:
        # The service's own reasons all mean that the matter is closed, for whoever taps.
        if isinstance(refused.refusal.reason, ServiceReason):
            await questions.settle(context, query)
        raise
    viewer = viewer_of(context, verdict.campaign, several=in_private(query))
    await context.toast(query, votes.toast(viewer, motion, target, verdict.ballot, granted))
    shared = viewer_of(in_the_open(context, query), verdict.campaign, several=in_private(query))
    outcome = votes.after_a_tap(shared, player, motion, verdict.ballot, granted)
    await questions.settle(context, query, outcome)
    return verdict.campaign

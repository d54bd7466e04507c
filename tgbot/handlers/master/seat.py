"""/gm: in a group it asks for the master's seat, and in private it opens the desk."""

from aiogram import Router
from aiogram.types import CallbackQuery, Message, User

from engine.campaigns.records import ServiceReason, Snapshot, refuse
from engine.rules.master import seat
from engine.rules.master.journal import refused
from engine.rules.state.master import MasterReason
from engine.rules.state.reasons import Reason
from tgbot.buttons import Act, ActTap, DeskPageName, DeskTap
from tgbot.context import HandlerContext
from tgbot.handlers.common import door, links, lookup
from tgbot.handlers.common.taps import (
    Tapped,
    at_home,
    in_menu,
    in_private,
    in_the_open,
    person,
    texts_of,
    viewer_of,
)
from tgbot.handlers.master import desk
from tgbot.screen import Screen
from tgbot.viewers import facts
from tgbot.views.common import greetings
from tgbot.views.master import messages
from tgbot.views.settings import votes


def register(router: Router) -> None:
    router.message.register(gm, lookup.command("gm"))
    router.callback_query.register(tap_seat, Tapped(ActTap, Act.MASTER))


async def gm(message: Message, context: HandlerContext) -> None:
    campaigns, user = await lookup.live_campaigns(context, message), lookup.author(message)
    if message.chat.type == "private":
        await context.reply(message, await _in_private(context, campaigns, message.chat.id))
        return
    if not campaigns:
        raise refuse(ServiceReason.NO_CAMPAIGN)
    campaign, viewer = campaigns[0], viewer_of(context, campaigns[0])
    master = campaign.world.master.player
    if user is None:
        answer: Screen | None = greetings.who_is_it(viewer.texts, votes.claim_button(viewer))
    elif user.id == master:
        answer = greetings.to_the_desk(viewer)
    elif master is not None and user.id != campaign.host and not seat.is_offered(campaign.world, user.id):
        answer = messages.seat_taken(viewer)
    else:
        answer = await _claim(context.for_everyone(), campaign, user)
    if answer:
        await context.reply(message, answer)


async def _in_private(context: HandlerContext, campaigns: list[Snapshot], player: int) -> Screen:
    own = [each for each in campaigns if each.world.master.player == player]
    own = [each for each in own if await context.roll_call.is_present(each, player) is not False]
    if len(own) == 1:
        return await desk.screen(context, own[0], player)
    choices = [
        viewer_of(context, each).act(greetings.chat_name(context.texts, facts(each)), Act.MASTER, "desk")
        for each in own
    ]
    return greetings.which_game(context.texts, choices) if own else Screen(context.texts.html("master-how"))


async def _claim(context: HandlerContext, campaign: Snapshot, user: User) -> Screen | None:
    """The tally, unless the seat is taken at once: then the group gets a notice."""
    campaign, ballot = await context.run(context.campaigns.masters.claim, campaign.id, person(user))
    return votes.outcome(viewer_of(context, campaign), "master", ballot) if ballot else None


async def tap_seat(query: CallbackQuery, tap: ActTap, context: HandlerContext) -> None:
    campaign, player = await lookup.tapped_campaign(context, query, tap), query.from_user.id
    texts = texts_of(context, campaign)
    if tap.what == "claim":
        in_the_group = at_home(campaign, query) or await door.is_open(context, campaign, player)
        if not in_the_group or not isinstance(query.message, Message):
            raise refused(MasterReason.NOT_OFFERED)
        if tally := await _claim(in_the_open(context, query), campaign, query.from_user):
            await (
                context.menu(query, tally, fresh=True)
                if in_menu(query)
                else context.reply(query.message, tally)
            )
    elif tap.what == "give-up":
        await context.run(context.campaigns.masters.give_up, campaign.id, player)
        await context.menu(query, Screen(texts.html("desk-give-up.done")))
    elif tap.what not in ("desk", "sortie"):
        raise refused(Reason.UNKNOWN)
    elif in_private(query):
        page = DeskTap(campaign.id, DeskPageName.SORTIE) if tap.what == "sortie" else None
        await context.menu(query, await desk.screen(context, campaign, player, page), fresh=bool(page))
    else:
        seat.check(campaign.world, player)
        await context.toast(query, url=links.link(context, campaign.id, "desk"))

"""What every handler of a button needs: its decoded data, the person, and a refusal as a toast."""

from typing import Any

from aiogram.filters import Filter
from aiogram.types import CallbackQuery, Message, User

from engine.campaigns.records import Person, Snapshot
from engine.rules.state.moves import Refusal
from tgbot import viewers
from tgbot.buttons import Act, ActTap, Tap, decode
from tgbot.context import HandlerContext
from tgbot.text.texts import Texts
from tgbot.text.user_text import clean_name
from tgbot.views.common.refusals import explain
from tgbot.views.common.viewer import Viewer


class Tapped(Filter):
    """Passes the decoded button to the handler as `tap`. `acts` narrows an `ActTap` to those named."""

    def __init__(self, kind: type[Tap], *acts: Act) -> None:
        self.kind, self.acts = kind, acts

    async def __call__(self, query: CallbackQuery) -> bool | dict[str, Any]:
        tap = decode(query.data)
        wanted = isinstance(tap, self.kind) and (
            not self.acts or (isinstance(tap, ActTap) and tap.act in self.acts)
        )
        return {"tap": tap} if wanted else False


def person(user: User) -> Person:
    return Person(user.id, clean_name(user.first_name))


def texts_of(context: HandlerContext, campaign: Snapshot | None) -> Texts:
    """The addressee's. A finished campaign is read in the language that its chat has now."""
    if campaign is None:
        return context.texts
    own = context.language if campaign.status == "finished" else context.addressee.own
    return context.translations.of(campaign.world, own)


def in_the_open(context: HandlerContext, event: CallbackQuery | Message) -> HandlerContext:
    """For an answer that concerns the whole table, unless it will stand where only one person sees it."""
    alone = in_menu(event) if isinstance(event, CallbackQuery) else event.chat.type == "private"
    return context if alone else context.for_everyone()


async def texts_at(context: HandlerContext, event: CallbackQuery | Message) -> Texts:
    """Those of the campaign that a button names, or else of the one that the chat holds."""
    tap = decode(event.data) if isinstance(event, CallbackQuery) else None
    message = event.message if isinstance(event, CallbackQuery) else event
    if tap and tap.campaign:
        campaign = await context.run(context.campaigns.get, tap.campaign)
    else:
        campaign = await context.run(context.campaigns.in_chat, message.chat.id) if message else None
    await context.learn_language(campaign)
    return texts_of(context, campaign)


def viewer_of(
    context: HandlerContext,
    campaign: Snapshot,
    player: int | None = None,
    in_menu: bool = False,
    several: bool = False,
) -> Viewer:
    return viewers.viewer(texts_of(context, campaign), campaign, player, in_menu, several)


async def refuse(
    context: HandlerContext, query: CallbackQuery, refusal: Refusal, campaign: Snapshot | None = None
) -> None:
    await context.learn_language(campaign)
    viewer = viewer_of(context, campaign) if campaign else None
    texts = viewer.texts if viewer else await texts_at(context, query)
    await context.toast(query, explain(texts, refusal, viewer))


async def viewer_for(context: HandlerContext, campaign: Snapshot, player: int, private: bool) -> Viewer:
    """For a personal menu. In the private chat it says which group it is about, if that could be in doubt."""
    await context.learn_language(campaign)
    several = private and len(await context.run(context.campaigns.of_player, player)) > 1
    return viewer_of(context, campaign, player, in_menu=True, several=several)


def in_private(query: CallbackQuery) -> bool:
    return query.message is None or query.message.chat.type == "private"


def in_menu(query: CallbackQuery) -> bool:
    """Whether the message tapped is the tapper's alone."""
    return in_private(query) or (
        isinstance(query.message, Message) and bool(query.message.ephemeral_message_id)
    )


def at_home(campaign: Snapshot, query: CallbackQuery) -> bool:
    """Whether the tap came from the chat that holds the campaign's board."""
    return query.message is not None and query.message.chat.id == campaign.chat_id


def belongs(campaign: Snapshot, player: int) -> bool:
    return player in (campaign.host, campaign.world.master.player) or campaign.world.seat(player) is not None


def admitted(campaign: Snapshot, query: CallbackQuery) -> bool:
    """A campaign's buttons work in its own chat, and elsewhere only for its own people.

    Button data can be made up, so a stranger gets a seat only through the signed link from that chat.
    """
    return at_home(campaign, query) or belongs(campaign, query.from_user.id)

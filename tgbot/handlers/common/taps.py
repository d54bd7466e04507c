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
    return context.translations.of(campaign.world) if campaign else context.texts


async def texts_at(context: HandlerContext, event: CallbackQuery | Message) -> Texts:
    """Those of the campaign that a button names, or else of the one that the chat holds."""
    tap = decode(event.data) if isinstance(event, CallbackQuery) else None
    message = event.message if isinstance(event, CallbackQuery) else event
    if tap and tap.campaign:
        return texts_of(context, await context.run(context.campaigns.get, tap.campaign))
    campaign = await context.run(context.campaigns.in_chat, message.chat.id) if message else None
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
    viewer = viewer_of(context, campaign) if campaign else None
    texts = viewer.texts if viewer else await texts_at(context, query)
    await context.toast(query, explain(texts, refusal, viewer))


async def viewer_for(context: HandlerContext, campaign: Snapshot, player: int, private: bool) -> Viewer:
    """For a personal menu. In the private chat it says which group it is about, if that could be in doubt."""
    several = private and len(await context.run(context.campaigns.of_player, player)) > 1
    return viewer_of(context, campaign, player, in_menu=True, several=several)


def in_private(query: CallbackQuery) -> bool:
    return query.message is None or query.message.chat.type == "private"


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

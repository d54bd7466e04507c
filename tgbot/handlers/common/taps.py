"""What every handler of a button needs: its decoded data, the person, and a refusal as a toast."""

from typing import Any

from aiogram.filters import Filter
from aiogram.types import CallbackQuery, User

from engine.campaigns.records import Person, Snapshot
from engine.rules.state.moves import Refusal
from tgbot.buttons import ActTap, MoveTap, PageTap, decode
from tgbot.context import HandlerContext
from tgbot.text.user_text import clean_name
from tgbot.views.common.refusals import explain
from tgbot.views.common.viewer import Viewer


class Tapped(Filter):
    """Passes the decoded button to the handler as `tap`. `acts` narrows an `ActTap` to those named."""

    def __init__(self, kind: type[MoveTap | PageTap | ActTap], *acts: str) -> None:
        self.kind, self.acts = kind, acts

    async def __call__(self, query: CallbackQuery) -> bool | dict[str, Any]:
        tap = decode(query.data)
        wanted = isinstance(tap, self.kind) and (
            not self.acts or (isinstance(tap, ActTap) and tap.act in self.acts)
        )
        return {"tap": tap} if wanted else False


def person(user: User) -> Person:
    return Person(user.id, clean_name(user.first_name))


async def refuse(
    context: HandlerContext, query: CallbackQuery, refusal: Refusal, campaign: Snapshot | None = None
) -> None:
    await context.toast(query, explain(refusal, Viewer(campaign) if campaign else None))


async def viewer_for(context: HandlerContext, campaign: Snapshot, player: int, private: bool) -> Viewer:
    """For a personal menu. In the private chat it says which group it is about, if that could be in doubt."""
    several = private and len(await context.run(context.campaigns.of_player, player)) > 1
    return Viewer(campaign, player, in_menu=True, several=several)


def in_private(query: CallbackQuery) -> bool:
    return query.message is None or query.message.chat.type == "private"


def at_home(campaign: Snapshot, query: CallbackQuery) -> bool:
    """Whether the tap came from the chat that holds the campaign's board."""
    return query.message is not None and query.message.chat.id == campaign.chat_id


def belongs(campaign: Snapshot, player: int) -> bool:
    return player == campaign.host or campaign.world.seat(player) is not None


def admitted(campaign: Snapshot, query: CallbackQuery) -> bool:
    """A campaign's buttons work in its own chat, and elsewhere only for its own people.

    Button data can be made up, so a stranger gets a seat only through the signed link from that chat.
    """
    return at_home(campaign, query) or belongs(campaign, query.from_user.id)

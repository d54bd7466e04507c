"""What a player meets outside the game's phases: the lobby, characters, settings, votes and the reference."""

from collections.abc import Callable

from engine.rules.moves import Move
from tgbot.buttons import PageTap
from tgbot.views.front import joining
from tgbot.views.front.gathering import lobby
from tgbot.views.front.notices import notice
from tgbot.views.front.votes import ballots
from tgbot.views.screen import Screen
from tgbot.views.viewer import Page, Viewer

__all__ = ["PAGES", "REFERENCE", "after", "ballots", "lobby", "notice"]

REFERENCE: dict[str, Callable[[PageTap], Screen | None]] = {}
PAGES: dict[str, Page] = {**joining.PAGES}


def after(viewer: Viewer, move: Move) -> PageTap | None:
    return PageTap(viewer.campaign.id, "join", in_menu=True) if move.verb == "preset" else None

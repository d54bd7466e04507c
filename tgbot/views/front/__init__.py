"""What a player meets outside the game's phases: the lobby, characters, settings, votes and the reference."""

from collections.abc import Callable

from engine.rules.moves import Move
from tgbot.buttons import PageTap
from tgbot.views.front import advice, joining, making, reference
from tgbot.views.front.gathering import lobby
from tgbot.views.front.notices import notice
from tgbot.views.front.votes import ballots
from tgbot.views.screen import Screen
from tgbot.views.viewer import Page, Viewer

__all__ = ["PAGES", "REFERENCE", "after", "ballots", "lobby", "notice"]

# The pages that need no campaign.
REFERENCE: dict[str, Callable[[PageTap], Screen | None]] = {
    "rules": reference.page,
    "help": lambda tap: advice.without_game(private=True),
}
PAGES: dict[str, Page] = {
    **joining.PAGES,
    **making.PAGES,
    "rules": lambda viewer, tap: reference.page(tap),
    "help": lambda viewer, tap: advice.in_game(viewer),
}
_PAGE_AFTER = {
    "preset": "join",
    "confirm": "join",
    "blank": "making",
    "gender": "making",
    "stat": "making_numbers",
    "trait": "making_traits",
    "skill": "making_skills",
    "calling": "making_about",
}


def after(viewer: Viewer, move: Move) -> PageTap | None:
    """The page to redraw after a move that makes a character."""
    page = _PAGE_AFTER.get(move.verb)
    n = making.leaf_of(move.what) if move.verb == "trait" else 0
    return PageTap(viewer.campaign.id, page, n=n, in_menu=True) if page else None

"""What the personal menus share."""

from collections.abc import Callable, Iterable
from functools import wraps

from engine.rules.state.character import Character
from engine.rules.state.world import Stage
from tgbot.buttons import Act, Page, PageTap
from tgbot.screen import InlineButton, Screen
from tgbot.text import words
from tgbot.views.common.viewer import PageView, Row, Viewer

CharacterPage = Callable[[Viewer, PageTap, Character], Screen | None]


def during(*stages: Stage) -> Callable[[CharacterPage], PageView]:
    """A page for one of the reader's characters, which exists only in those stages."""

    def decorate(draw: CharacterPage) -> PageView:
        @wraps(draw)
        def page(viewer: Viewer, tap: PageTap) -> Screen | None:
            who = viewer.character(tap.who)
            return draw(viewer, tap, who) if who and viewer.world.stage in stages else None

        return page

    return decorate


def menu(viewer: Viewer, parts: Iterable[str], keys: Iterable[Row]) -> Screen:
    return Screen(words.paragraphs(viewer.origin(), *parts), [row for row in keys if row])


def back(viewer: Viewer, who: Character, page: Page = Page.ME, what: str = "", n: int = 0) -> InlineButton:
    return viewer.page(viewer.texts.plain("word-back"), page, what, n, who.id)


def close(viewer: Viewer) -> InlineButton:
    return viewer.act(viewer.texts.plain("word-close"), Act.CLOSE)

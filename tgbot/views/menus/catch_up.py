"""What the group has been told, for someone who reads in another language than their table."""

from collections.abc import Sequence

from engine.rules.state.events import Event
from tgbot.buttons import Act, Page
from tgbot.screen import Screen
from tgbot.text import words
from tgbot.views.boards.board import board
from tgbot.views.boards.question import opening
from tgbot.views.common.viewer import Row, Viewer
from tgbot.views.story.master import standing
from tgbot.views.story.report import report
from tgbot.views.story.tellings import telling

CHRONICLE = "chronicle"


def is_foreign(viewer: Viewer) -> bool:
    return viewer.texts.language != viewer.world.edition.language


def way_in(viewer: Viewer) -> Row:
    return [viewer.act(viewer.texts.plain("catch-up-button"), Act.CATCH_UP)] if is_foreign(viewer) else []


def catch_up(viewer: Viewer, journal: Sequence[Event]) -> Screen:
    """The `viewer` is the group's. Nothing redraws this board, so its buttons are left to the own screen."""
    events = _of_the_day(
        viewer, [event for event in standing(viewer.rules.heard(journal)) if event.to is None]
    )
    scene = opening(viewer, events)
    story: list[Event] = []
    on_board: list[Event] = []
    for event in events:
        (on_board if event is scene or telling(event).time == "afterword" else story).append(event)
    text = words.paragraphs(viewer.origin(), report(viewer, story), board(viewer, [], on_board).text)
    if viewer.world.stage == "over":
        return Screen(text, [[viewer.act(viewer.texts.plain("catch-up-chronicle"), Act.CATCH_UP, CHRONICLE)]])
    return Screen(text, [[viewer.page(viewer.texts.plain("key-me"), Page.ME)]] if viewer.in_menu else [])


def _of_the_day(viewer: Viewer, events: list[Event]) -> list[Event]:
    """From the last night on, since the reader cannot scroll back to it. At night, from the day's work on."""
    nights = [n for n, event in enumerate(events) if event.kind == "nightfall"]
    if viewer.world.stage not in ("night", "sleep"):
        return events[max(nights, default=0) :]
    worked = (n + 1 for n, event in enumerate(events) if event.kind == "work")
    return events[max([0, *nights[-2:-1], *worked]) :]

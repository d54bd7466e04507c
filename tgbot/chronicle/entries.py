"""The diary's days, in the words that the chat used, with the sorties now told to everyone."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from engine.rules.phases.work.job import Task
from engine.rules.state.events import Event
from tgbot.chronicle.timeline import Stretch
from tgbot.text.texts import Texts
from tgbot.views.common.viewer import Viewer
from tgbot.views.story import consequences, routine
from tgbot.views.story.report import by_trait, falls_last, passage
from tgbot.views.story.wording import in_turn

# Routine is folded away under a title, and a line of what came of it.
_ROUTINE = {
    "work": "chores",
    "replaced": "chores",
    "initiative": "chores",
    "bedside": "chores",
    "supper": "supper",
    "diary": "care",
    "treatment": "care",
    "drink": "care",
}
_SHARED = {"supper": routine.supper, "treatment": routine.treatment}
_STYLES = {
    "choice": "choice",
    "sortie_choice": "choice",
    "gone": "loss",
    "last_words": "loss",
    "spared": "brink",
    "attack": "blows",
    "foe_attack": "blows",
    "mishap": "blows",
}
# These helped to play, and tell a reader nothing.
_BOOKKEEPING, _METERS = {"defaults", "autopilot", "returned"}, {"time", "noise"}


class Block(NamedTuple):
    """A block with a `title` is folded."""

    style: str
    paragraphs: list[Markup]
    title: str = ""
    gist: str = ""


class Outing(NamedTuple):
    title: str
    party: str
    blocks: list[Block]


class Section(NamedTuple):
    """A night tells of the house first, then of the sortie, and `after` it of how everyone came through."""

    title: str
    blocks: list[Block]
    outing: Outing | None
    after: list[Block]


class Day(NamedTuple):
    number: int
    sections: list[Section]


def days(viewer: Viewer, stretches: Sequence[Stretch]) -> list[Day]:
    sections = [(stretch.day, _section(viewer, stretch)) for stretch in stretches]
    told = [(day, section) for day, section in sections if section.blocks or section.outing]
    return [Day(day, [each for _, each in group]) for day, group in groupby(told, lambda pair: pair[0])]


def _prose(viewer: Viewer, events: Sequence[Event]) -> Iterator[str]:
    """As in the chat, people who ate or were treated alike share a line."""
    for kind, grouped in groupby(events, lambda event: event.kind):
        alike = list(grouped)
        if kind in _SHARED:
            yield from _SHARED[kind](viewer, alike).splitlines()
        else:
            yield from (passage(viewer, event) for event in (by_trait(alike) if kind == "trait" else alike))


def _section(viewer: Viewer, stretch: Stretch) -> Section:
    """The night's rest only marks where it ends: the charts show how tired everyone was."""
    events = [event for event in in_turn(stretch.events) if event.kind not in _BOOKKEEPING]
    away = [event for event in events if event.to is not None or event.kind == "sortie_told"]
    home = [event for event in events if event.to is None and event.kind != "sortie_told"]
    cut = next((place for place, event in enumerate(home) if event.kind == "rested"), len(home))
    return Section(
        viewer.texts.plain(f"chronicle-part.{stretch.part}"),
        list(_blocks(viewer, home[:cut])),
        _outing(viewer, away) if away else None,
        list(_blocks(viewer, home[cut + 1 :])),
    )


def _outing(viewer: Viewer, events: Sequence[Event]) -> Outing:
    place = next((event.data["place"] for event in events if "place" in event.data), "")
    title = (
        viewer.texts.plain("chronicle-sortie.to", place=viewer.texts.cards.plain(place))
        if place
        else viewer.texts.plain("chronicle-sortie")
    )
    party = events[0].to or events[-1].data["party"]
    return Outing(
        title, viewer.listed(party), list(_blocks(viewer, list(map(_made_public, falls_last(events)))))
    )


def _made_public(event: Event) -> Event:
    """With no audience of its own, an event names who chose. The morning's summary keeps who came back."""
    if event.kind == "sortie_told":
        return replace(event, met=[], changes=[])
    changes = [change for change in event.changes if change.kind not in _METERS]
    return replace(event, to=None, changes=changes)


def _blocks(viewer: Viewer, events: Sequence[Event]) -> Iterator[Block]:
    for style, alike in groupby(events, lambda e: _ROUTINE.get(e.kind) or _STYLES.get(e.kind, "story")):
        run = list(alike)
        # The story's views escape whatever people typed, and the few tags that they use are HTML's own.
        paragraphs = [Markup(text) for text in _prose(viewer, run) if text]
        if paragraphs and style in _ROUTINE.values():
            gist = _built(viewer.texts, run) if style == "chores" else _spent(viewer, run)
            yield Block(style, paragraphs, viewer.texts.plain(f"chronicle.{style}"), gist)
        elif paragraphs:
            yield Block(style, paragraphs)


def _built(texts: Texts, events: Sequence[Event]) -> str:
    done = (Task.parse(event.data["task"]) for event in events if event.kind == "work")
    built = [texts.plain(f"fitting-{task.target}").lower() for task in done if task and task.kind == "build"]
    return texts.plain("chronicle-built", built=", ".join(built)) if built else ""


def _spent(viewer: Viewer, events: Sequence[Event]) -> str:
    goods = (change for event in events for change in event.changes if change.kind == "item")
    return consequences.changes(viewer, goods)

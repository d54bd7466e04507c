"""The diary's days, in the words that the chat used, with the sorties now told to everyone."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from types import MappingProxyType
from typing import NamedTuple

from markupsafe import Markup

from engine.rules.state.events.night import PartyReturned
from engine.rules.state.events.sortie import Arrived
from tgbot.chronicle import private_scenes
from tgbot.chronicle.timeline import Stretch
from tgbot.text.texts import Texts
from tgbot.views.common.viewer import Viewer
from tgbot.views.story import consequences
from tgbot.views.story.report import built_in, falls_last, lines
from tgbot.views.story.tellings import in_turn, telling
from tgbot.views.story.wording import StoryEntry

# Routine is folded away under a title, and a line of what came of it.
_FOLDED = ("chores", "supper", "care")
_METERS = ("time", "noise")
NO_PICTURES: Mapping[str, bytes] = MappingProxyType({})


class Block(NamedTuple):
    """A block with a `title` is folded."""

    style: str
    paragraphs: list[Markup]
    title: str = ""
    gist: str = ""
    # The key of a master's picture.
    picture: str = ""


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
    sections = [(stretch.day, _section(viewer, stretch)) for stretch in private_scenes.gathered(stretches)]
    told = [(day, section) for day, section in sections if section.blocks or section.outing]
    return [Day(day, [each for _, each in group]) for day, group in groupby(told, lambda pair: pair[0])]


def _section(viewer: Viewer, stretch: Stretch) -> Section:
    """The night's rest only marks where it ends: the charts show how tired everyone was."""
    home: list[StoryEntry] = []
    away: list[StoryEntry] = []
    for entry in in_turn(viewer, stretch.events):
        if entry.how.diary:
            (home if not entry.event.to and entry.event.kind != "sortie_told" else away).append(entry)
    cut = next((place for place, entry in enumerate(home) if entry.event.kind == "rested"), len(home))
    return Section(
        viewer.texts.plain(f"chronicle-part.{stretch.part}"),
        list(_blocks(viewer, home[:cut])),
        _outing(viewer, away) if away else None,
        list(_blocks(viewer, home[cut + 1 :])),
    )


def _outing(viewer: Viewer, entries: Sequence[StoryEntry]) -> Outing:
    texts, events = viewer.texts, [entry.event for entry in entries]
    place = next((event.place for event in events if isinstance(event, Arrived | PartyReturned)), "")
    title = (
        texts.plain("chronicle-sortie.to", place=texts.cards.plain(place))
        if place
        else texts.plain("chronicle-sortie")
    )
    party = events[0].to or next(event.party for event in events if event.kind == "sortie_told")
    public = [_made_public(entry) for entry in falls_last(entries)]
    return Outing(title, viewer.listed(party), list(_blocks(viewer, public)))


def _made_public(entry: StoryEntry) -> StoryEntry:
    """With no audience of its own, an event names who chose. The morning's summary keeps who came back."""
    event = entry.event
    if event.kind == "sortie_told":
        # Its changes decide how they came back, but the sortie's own events have listed them.
        event = replace(event, met=[])
        return replace(entry, event=event, how=replace(telling(event), changes="untold"))
    event = replace(
        event, to=None, changes=[change for change in event.changes if change.kind not in _METERS]
    )
    return replace(entry, event=event, how=telling(event))


def _blocks(viewer: Viewer, entries: Sequence[StoryEntry]) -> Iterator[Block]:
    for style, alike in groupby(entries, lambda entry: str(entry.how.diary)):
        run = list(alike)
        if style == "master":
            yield from map(_intervention, run)
            continue
        # The story's views escape whatever people typed, and the few tags that they use are HTML's own.
        paragraphs = [Markup(text) for text in lines(run) if text]
        if paragraphs and style in _FOLDED:
            gist = _built(viewer.texts, run) if style == "chores" else _spent(viewer, run)
            yield Block(style, paragraphs, viewer.texts.plain(f"chronicle.{style}"), gist)
        elif paragraphs:
            yield Block(style, paragraphs)


def _intervention(entry: StoryEntry) -> Block:
    picture = entry.event.words.picture if entry.event.kind == "master" else ""
    return Block("master", [Markup(text) for text in lines([entry])], picture=picture)


def _built(texts: Texts, entries: Sequence[StoryEntry]) -> str:
    built = built_in(texts, entries)
    return texts.plain("chronicle-built", built=built) if built else ""


def _spent(viewer: Viewer, entries: Sequence[StoryEntry]) -> str:
    goods = (change for entry in entries for change in entry.event.changes if change.kind == "item")
    return consequences.changes(viewer, goods)

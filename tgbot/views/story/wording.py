"""An event on its way to a reader: how its kind is told, and which of its wordings it takes."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from enum import Enum, IntEnum, auto
from itertools import count, takewhile
from typing import Literal

from engine.rules.state.events import BaseEvent, Event
from locales import Argument, Html
from tgbot.text.texts import Texts
from tgbot.views.common.viewer import Viewer

Run = Literal[
    "work", "bedside", "supper", "care", "traits", "harvest", "perks", "blows", "requests", "traces"
]
DiaryStyle = Literal["story", "master", "choice", "loss", "brink", "blows", "chores", "supper", "care"]
_COMMON_FIELDS = {field.name for field in fields(BaseEvent)}


class Fold(Enum):
    """Whether an event may go into a folded quote. One that brings a wound or an illness never does."""

    # A decision's result, a loss, a haul, a verdict, an order undone: what a player must not miss.
    NEVER = auto()
    ALLOWED = auto()


class Weight(IntEnum):
    """Among the events that may be folded on a crowded board: from the last to go, to the first."""

    ENDING = auto()
    LOSS = auto()
    PEOPLE = auto()
    HEADLINE = auto()
    SCENE = auto()
    PLANS = auto()
    EVERYDAY = auto()
    ROUTINE = auto()
    # Told in an earlier round, so folded even where there is room.
    READ = auto()


@dataclass(frozen=True, slots=True)
class Telling:
    """A row of the table in `tellings`."""

    teller: Callable[["StoryEntry"], Html]
    fold: Fold
    weight: Weight = Weight.ROUTINE
    # Events of one run are a line each, and share a paragraph.
    run: Run | None = None
    # Its wordings go by the calendar, so that none is heard two days running.
    daily: bool = False
    # It befalls several people at once. Those alike in these values take the wordings in turn.
    likeness: tuple[object, ...] | None = None
    # Where its consequences stand. Outside a run they have a line of their own, unless they are "beside".
    changes: Literal["told", "beside", "without_items", "untold"] = "told"
    # Whether a player who was away hears of it.
    recap: Literal["never", "if_recent", "always"] = "never"
    # Its look in the diary. None is for what helped to play, and tells a reader nothing.
    diary: DiaryStyle | None = "story"
    # The part of the day that it opens; or that it may still follow the night's rest; or the campaign's end.
    time: Literal["day", "evening", "night", "after_rest", "afterword"] | None = None


@dataclass(frozen=True, slots=True)
class StoryEntry:
    """`turn` picks the wording. It depends on the events alone, so an edit redraws the same words.

    `echo` counts those like it that were told before.
    """

    viewer: Viewer
    event: Event
    how: Telling
    turn: int
    echo: int = 0

    @property
    def essential(self) -> bool:
        """Whether it must stand in the open."""
        return self.how.fold is Fold.NEVER or any(
            change.kind == "state" and change.what in ("wounds", "illness") and change.by > 0
            for change in self.event.changes
        )

    def tell(self) -> Html:
        """The event's words alone."""
        return self.how.teller(self)

    def variant(self, key: str) -> str:
        keys = wordings(self.viewer.texts, key)
        return keys[self.turn % len(keys)]

    def told(self, key: str = "", /, **extra: Argument) -> Html:
        """The text `told-KIND`, which may use the event's own words and numbers."""
        event = self.event
        own = {
            field.name: int(value) if isinstance(value, int) else str(value)
            for field in fields(event)
            if field.name not in _COMMON_FIELDS and isinstance(value := getattr(event, field.name), str | int)
        }
        arguments = own | self.viewer.who(event.who) | extra
        return self.viewer.texts.html(self.variant(key or f"told-{event.kind}"), **arguments)

    def card(self, key: str, recalled: int | None = None, **extra: str) -> Html:
        """A card's text, with its actor and whoever made the choice that it recalls."""
        chooser, actor = self.viewer.who(recalled), self.viewer.who(self.event.who) | extra
        return self.viewer.texts.cards.html(key, who=chooser["name"], wg=chooser["g"], **actor)


def wordings(texts: Texts, key: str) -> list[str]:
    """`key`, `key-2`, `key-3`..."""
    return [key, *takewhile(texts.__contains__, (f"{key}-{n}" for n in count(2)))]

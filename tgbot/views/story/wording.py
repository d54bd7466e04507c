"""An event's text, in one of its wordings."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import count, takewhile

from engine.rules.state.events import Event
from locales import Argument, Html
from tgbot.text.texts import Texts
from tgbot.views.common.viewer import Viewer

Teller = Callable[[Viewer, Event], Html]

# These come every day, so their wordings go by the calendar and none is heard two days running.
_DAILY = {
    "morning",
    "harvest",
    "bedside",
    "supper",
    "nightfall",
    "raid_resolved",
    "sortie_told",
    "treatment",
    "chill",
    "trait",
    "out_of_time",
}
# These befall several people at once. Two are alike if they agree in the data named.
_PERSONAL = {
    "trait": ("trait", "sated"),
    "bedside": ("pastime",),
    "spared": (),
    "gone": ("cause",),
}


def wordings(texts: Texts, key: str) -> list[str]:
    """`key`, `key-2`, `key-3`..."""
    return [key, *takewhile(texts.__contains__, (f"{key}-{n}" for n in count(2)))]


def variant(texts: Texts, key: str, event: Event) -> str:
    """It depends on the event alone, so an edit redraws the same words."""
    keys = wordings(texts, key)
    return keys[_turn(event) % len(keys)]


def _turn(event: Event) -> int:
    if "turn" in event.data:
        return int(event.data["turn"])
    if event.kind not in _DAILY:
        return event.seq
    return event.day - 1 + ((event.who or 0) if event.kind in _PERSONAL else 0)


def in_turn(events: Iterable[Event]) -> list[Event]:
    """For events that are read together: each takes the wording after that of the last one like it.

    `echo` counts those before it. A `relapse` is the end of someone who has only just been spared.
    """
    met: dict[tuple[object, ...], list[Event]] = {}
    marked = []
    for event in events:
        if event.kind not in _PERSONAL:
            marked.append(event)
            continue
        relapse = event.kind == "gone" and any(one.who == event.who for one in met.get(("spared",), ()))
        likeness = ("relapse",) if relapse else (event.data[name] for name in _PERSONAL[event.kind])
        alike = met.setdefault((event.kind, *likeness), [])
        alike.append(event)
        echo = len(alike) - 1
        marks = {"turn": _turn(alike[0]) + echo, "echo": echo, "relapse": relapse}
        marked.append(replace(event, marks=marks))
    return marked


def told(viewer: Viewer, event: Event, key: str = "", /, **extra: Argument) -> Html:
    """The text `told-KIND`, which may use the event's own words and numbers."""
    own = {name: _argument(value) for name, value in event.data.items() if isinstance(value, str | int)}
    return viewer.texts.html(
        variant(viewer.texts, key or f"told-{event.kind}", event), **(own | viewer.who(event.who) | extra)
    )


def _argument(value: str | int) -> Argument:
    return int(value) if isinstance(value, bool) else value

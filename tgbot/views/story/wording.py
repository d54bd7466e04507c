"""An event's text, in one of its wordings."""

from collections.abc import Callable
from itertools import count, takewhile

from engine.rules.events import Event
from locales import Argument, Html, catalog, html
from tgbot.views.viewer import Viewer

Teller = Callable[[Viewer, Event], Html]

# These come every day, so their wordings go by the calendar and none is heard two days running.
_DAILY = {
    "morning",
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


def variant(key: str, event: Event) -> str:
    """One of `key`, `key-2`, `key-3`... It depends on the event alone, so an edit redraws the same words."""
    keys = [key, *takewhile(catalog().__contains__, (f"{key}-{n}" for n in count(2)))]
    if event.kind not in _DAILY:
        return keys[event.seq % len(keys)]
    # Two smokers on one morning must not smoke in the same words.
    offset = (event.who or 0) if event.kind in ("trait", "bedside") else 0
    return keys[(event.day - 1 + offset) % len(keys)]


def told(viewer: Viewer, event: Event, key: str = "", /, **extra: Argument) -> Html:
    """The text `told-KIND`, which may use the event's own words and numbers."""
    own = {name: _argument(value) for name, value in event.data.items() if isinstance(value, str | int)}
    return html(variant(key or f"told-{event.kind}", event), **(own | viewer.who(event.who) | extra))


def _argument(value: str | int) -> Argument:
    return int(value) if isinstance(value, bool) else value

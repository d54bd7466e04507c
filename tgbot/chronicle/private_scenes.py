"""Night scenes and bedside scenes in the diary: each in one piece, where it began."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine.rules.state.events import Event
from engine.rules.state.events.private import InPrivateScene
from tgbot.chronicle.timeline import Stretch


def gathered(stretches: Sequence[Stretch]) -> list[Stretch]:
    """They are told to everyone now. One that no player or master took up never happened."""
    scenes: dict[int, list[Event]] = {}
    for event in (event for stretch in stretches for event in stretch.events):
        if isinstance(event, InPrivateScene):
            scenes.setdefault(event.scene, []).append(event)

    mastered = {event.scene for stretch in stretches for event in stretch.events if event.kind == "master"}

    def in_place_of(event: Event) -> Iterator[Event]:
        if not isinstance(event, InPrivateScene):
            yield event
        elif event.scene in mastered or any(
            part.kind == "night_choice" for part in scenes.get(event.scene, ())
        ):
            yield from (replace(part, to=None) for part in scenes.pop(event.scene, ()))

    return [
        stretch._replace(events=[told for event in stretch.events for told in in_place_of(event)])
        for stretch in stretches
    ]

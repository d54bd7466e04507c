"""Each character's five states through the campaign, replayed from the journal."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engine.rules.state.character import WORST, Character
from engine.rules.state.events import Event
from tgbot.chronicle.timeline import Stretch


class Reading(NamedTuple):
    """The levels as a stretch ends. `spared` are the states that reached 4 in it, and cost a story point."""

    at: int
    levels: Mapping[str, int]
    spared: tuple[str, ...] = ()


def readings(who: Character, stretches: Sequence[Stretch]) -> list[Reading]:
    """From the character's coming to the house until the end, or until the character is gone."""
    levels = {str(state): level for state, level in Character(who.id, None, who.sheet).states.items()}
    taken = [Reading(0, dict(levels))] if who.founder else []
    for stretch in stretches:
        own = {event.kind for event in stretch.events if event.who == who.id}
        if "newcomer" in own:
            taken.append(Reading(stretch.ends_at - 1, dict(levels)))
        if taken:
            spared = [state for event in stretch.events if (state := _replay(event, who.id, levels))]
            taken.append(Reading(stretch.ends_at, dict(levels), tuple(spared)))
        if "gone" in own:
            break
    return taken


def _replay(event: Event, who: int, levels: dict[str, int]) -> str:
    """Returns the state that a story point has turned back, if any."""
    # The morning's account of a sortie repeats what its own events have changed already.
    for change in event.changes if event.kind != "sortie_told" else ():
        if change.kind == "state" and change.who == who:
            levels[change.what] += change.by
    spared: str = event.state if event.kind == "spared" and event.who == who else ""
    if spared:
        levels[spared] = WORST - 1
    return spared

"""What a scavenger reads of the steps since their last tap."""

from collections.abc import Sequence

from engine.rules.state.events import Event
from engine.rules.state.frames import Topic
from locales import Html
from tgbot.text import words
from tgbot.views.common.viewer import Viewer
from tgbot.views.story import consequences
from tgbot.views.story.report import dice, passages


def story(viewer: Viewer, events: Sequence[Event]) -> list[Html]:
    """The reader's own last choice and the latest one are told in full, and those between in a line each."""
    # What a master says comes in a message of its own.
    steps = _steps([event for event in events if event.kind != "master"])
    own = [n for n, step in enumerate(steps) if any(_is_own(viewer, event) for event in step)]
    kept = steps[own[-1]] if own and own[-1] < len(steps) - 1 else []
    between = steps[own[-1] + 1 if own else 0 : -1]
    return [
        *passages(viewer, kept),
        _meanwhile(viewer, between),
        *passages(viewer, steps[-1]),
        dice(viewer, [*kept, *steps[-1]]),
    ]


def _steps(events: Sequence[Event]) -> list[list[Event]]:
    """Each starts with a player's answer. The answers to one round of a fight are one step."""
    steps: list[list[Event]] = [[]]
    for event in events:
        if event.kind == "sortie_choice":
            same_round = event.topic == Topic.FIGHT and all(
                one.kind in ("sortie_choice", "choice") for one in steps[-1]
            )
            if steps[-1] and not same_round:
                steps.append([])
        steps[-1].append(event)
    return steps


def _is_own(viewer: Viewer, event: Event) -> bool:
    return event.kind == "sortie_choice" and viewer.world.characters[event.who].player == viewer.player


def _meanwhile(viewer: Viewer, steps: Sequence[Sequence[Event]]) -> Html:
    """Time and noise are left to the heading."""
    by_doer: dict[int, list[Event]] = {}
    for step in steps:
        if (first := step[0]).kind == "sortie_choice" and first.topic not in (Topic.ROUTE, Topic.PACK):
            by_doer.setdefault(first.who, []).extend(step)
    lines = []
    for who, events in by_doer.items():
        changes = (one for event in events for one in event.changes if one.kind not in ("time", "noise"))
        said = consequences.changes(viewer, changes, who)
        key = "sortie-meanwhile.changes" if said else "sortie-meanwhile.nothing"
        lines.append(viewer.texts.html(key, changes=said, **viewer.who(who)))
    return words.join([viewer.texts.html("sortie-meanwhile"), *lines]) if lines else Html("")

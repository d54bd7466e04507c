"""What a scavenger reads of the steps since their last tap."""

from collections.abc import Sequence
from itertools import groupby

from engine.content.cards import START
from engine.rules.state.events import Event
from engine.rules.state.events.sortie import ChoseOnSortie
from engine.rules.state.frames import Topic
from locales import Html
from tgbot.text import words
from tgbot.views.common.viewer import Viewer
from tgbot.views.story import consequences
from tgbot.views.story.report import dice, passages

# With the reader's own turn and the latest, a round of a party of four.
_FIGHT_STEPS = 2
_BLOWS = ("attack", "foe_attack", "maneuver", "fled", "fight_over")

Step = list[Event]


def story(viewer: Viewer, events: Sequence[Event]) -> list[Html]:
    """The reader's own last choice, the latest one and a fight's last blows are told in full.

    The other steps between them get a line for each companion.
    """
    # What a master says comes in a message of its own.
    steps = _steps(viewer, [event for event in events if event.kind != "master"])
    own = [n for n, step in enumerate(steps) if any(_is_own(viewer, event) for event in step)][-1:]
    unread = range(own[0] if own else 0, len(steps))
    fought = [n for n in unread[:-1] if n not in own and any(event.kind in _BLOWS for event in steps[n])]
    in_full = {*own, *fought[-_FIGHT_STEPS:], unread[-1]}
    parts: list[Html] = []
    for told, grouped in groupby(unread, in_full.__contains__):
        run = list(grouped)
        if told:
            parts += passages(viewer, [event for n in run for event in steps[n]])
        else:
            parts.append(_meanwhile(viewer, [steps[n] for n in run], _choice(steps[run[-1] + 1])))
    return [*parts, dice(viewer, [event for n in sorted(in_full) for event in steps[n]])]


def _steps(viewer: Viewer, events: Sequence[Event]) -> list[Step]:
    """Each starts with a player's answer, or with the card that a companion has answered.

    The answers to one round of a fight are one step.
    """
    steps: list[Step] = [[]]
    for event in events:
        if event.kind == "sortie_choice":
            same_round = event.topic == Topic.FIGHT and all(
                one.kind in ("sortie_choice", "choice") for one in steps[-1]
            )
            if steps[-1] and not same_round:
                last = steps.pop()
                cut = len(last) if _is_own(viewer, event) else _opening(last, event)
                steps += [last[:cut], last[cut:]]
        steps[-1].append(event)
    return steps


def _opening(step: Step, answer: ChoseOnSortie) -> int:
    """Where the card that is answered begins, or else the step's end."""
    scenes = ((n, event) for n, event in enumerate(step) if event.kind == "scene")
    return next((n for n, scene in scenes if (scene.card, scene.node) == (answer.card, START)), len(step))


def _choice(step: Step) -> ChoseOnSortie | None:
    return next((event for event in step if event.kind == "sortie_choice"), None)


def _is_own(viewer: Viewer, event: Event) -> bool:
    return event.kind == "sortie_choice" and viewer.world.characters[event.who].player == viewer.player


def _meanwhile(viewer: Viewer, steps: Sequence[Step], following: ChoseOnSortie | None) -> Html:
    """Time and noise are left to the heading. Whoever is told of next is not said to have done nothing."""
    by_doer: dict[int, Step] = {}
    for step in steps:
        if (first := _choice(step)) and first.topic not in (Topic.ROUTE, Topic.PACK):
            by_doer.setdefault(first.who, []).extend(step)
    lines = []
    for who, events in by_doer.items():
        changes = (one for event in events for one in event.changes if one.kind not in ("time", "noise"))
        if said := consequences.changes(viewer, changes, who):
            lines.append(viewer.texts.html("sortie-meanwhile.changes", changes=said, **viewer.who(who)))
        elif following is None or following.who != who:
            lines.append(viewer.texts.html("sortie-meanwhile.nothing", **viewer.who(who)))
    return words.join([viewer.texts.html("sortie-meanwhile"), *lines]) if lines else Html("")

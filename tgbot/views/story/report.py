"""Many events as one message."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from engine.rules.events import Change, Event
from locales import Html, html
from tgbot.views import words
from tgbot.views.story import consequences, household, scenes
from tgbot.views.viewer import Viewer

_TELLERS = household.TELLERS | scenes.TELLERS
# Events that are a line each, and share a paragraph with their kind.
_RUNS = {
    "work": "work",
    "replaced": "work",
    "initiative": "work",
    "supper": "supper",
    "diary": "care",
    "treatment": "care",
    "drink": "care",
    "attack": "blows",
    "foe_attack": "blows",
    "mishap": "blows",
}
# What these spend is already in their words.
_SPENDING_TOLD = {"supper", "treatment", "drink"}


def tell(viewer: Viewer, event: Event) -> Html:
    """The event's words alone."""
    return _TELLERS.get(event.kind, household.told)(viewer, event)


def passage(viewer: Viewer, event: Event) -> Html:
    """The event's words and its consequences."""
    inline = event.kind in _RUNS
    subject = event.who if inline or (event.to and len(event.to) == 1) else None
    after = words.text(consequences.changes(viewer, _worth_telling(event), subject))
    if inline:
        return words.join([tell(viewer, event), after], " ")
    return words.join([tell(viewer, event), f"<i>{after}</i>" if after else ""])


def _worth_telling(event: Event) -> list[Change]:
    if event.kind in _SPENDING_TOLD:
        return [change for change in event.changes if change.kind != "item"]
    # The price of a step stood on its button, and the time left is in the heading.
    return [] if event.data.get("topic") == "search" else event.changes


def passages(viewer: Viewer, events: Sequence[Event]) -> Iterator[Html]:
    for run, alike in groupby(_one_roll_call(events), lambda event: _RUNS.get(event.kind)):
        told = [text for event in alike if (text := passage(viewer, event))]
        if run is None:
            yield from told
        elif told:
            yield words.join([html("told-supper-heading") if run == "supper" else "", *told])


def report(viewer: Viewer, events: Sequence[Event], fold_work: bool = True) -> Html:
    """With `fold_work`, the day's chores are a sum of goods over a folded list."""
    chores = [event for event in events if _RUNS.get(event.kind) == "work"] if fold_work else []
    start = chores[0].seq if chores else 0
    rest = [event for event in events if _RUNS.get(event.kind) != "work"] if chores else events
    return words.paragraphs(
        *passages(viewer, [event for event in rest if event.seq < start]),
        _work_done(viewer, chores) if chores else "",
        *passages(viewer, [event for event in rest if event.seq >= start]),
        dice(viewer, events),
    )


def digest(viewer: Viewer, events: Sequence[Event]) -> Html:
    """A report that has been read, folded away."""
    return words.folded(passages(viewer, events))


def dice(viewer: Viewer, events: Sequence[Event]) -> Html:
    return words.folded(consequences.dice(viewer, (roll for event in events for roll in event.rolls)))


def _work_done(viewer: Viewer, chores: Sequence[Event]) -> Html:
    total = consequences.changes(viewer, (change for event in chores for change in event.changes))
    heading = html("told-work-heading", total=total, any=int(bool(total)))
    return words.join([heading, words.folded(passage(viewer, event) for event in chores)])


def _one_roll_call(events: Sequence[Event]) -> list[Event]:
    """Whom the defaults played is said once, at the end."""
    calls = [event for event in events if event.kind == "defaults"]
    others = [event for event in events if event.kind != "defaults"]
    if not calls or any(event.kind == "ending" for event in events):
        return others
    played = sorted({who for call in calls for who in call.data["characters"]})
    return [*others, Event(calls[-1].seq, calls[-1].day, "defaults", data={"characters": played})]

"""Many events as one message."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from engine.rules.phases.work.job import Task
from engine.rules.scenes.weapons import GUNS
from engine.rules.state.events import Change, Event
from locales import Html
from tgbot.text import words
from tgbot.views.common.viewer import Viewer
from tgbot.views.story import consequences, household, night, routine, scenes
from tgbot.views.story.wording import in_turn, told

_TELLERS = household.TELLERS | night.TELLERS | scenes.TELLERS
# Events that are a line each, and share a paragraph with their kind.
_RUNS = {
    "work": "work",
    "replaced": "work",
    "initiative": "work",
    "bedside": "bedside",
    "supper": "supper",
    "diary": "care",
    "treatment": "care",
    "drink": "care",
    "trait": "traits",
    "harvest": "harvest",
    "perk_gained": "perks",
    "attack": "blows",
    "foe_attack": "blows",
    "mishap": "blows",
}
# These put their consequences in their own words.
_SELF_CONTAINED = {"supper", "treatment", "rested"}
# Too short to need a second line for their consequences.
_BRIEF = {"choice", "sortie_choice"}


class Paragraph(NamedTuple):
    """`kind` says what it is about. `lines` say the same as `text`, in a form that can go into a quote."""

    kind: str
    text: Html
    lines: Html


def tell(viewer: Viewer, event: Event) -> Html:
    """The event's words alone."""
    return _TELLERS.get(event.kind, told)(viewer, event)


def passage(viewer: Viewer, event: Event) -> Html:
    """The event's words and its consequences."""
    changes = _worth_telling(event)
    alone = {change.who for change in changes} <= {None, event.who}
    subject = event.who if alone and (event.kind in _RUNS or (event.to and len(event.to) == 1)) else None
    after = words.text(consequences.changes(viewer, changes, subject))
    if event.kind in _RUNS:
        return words.join([tell(viewer, event), after], " ")
    brief = event.kind in _BRIEF or (event.kind == "morning" and not event.data["card"])
    return words.join([tell(viewer, event), f"<i>{after}</i>" if after else ""], " " if brief else "\n")


def _worth_telling(event: Event) -> list[Change]:
    # The price of a step stood on its button, and the time left is in the heading.
    if event.kind in _SELF_CONTAINED or event.data.get("topic") == "search":
        return []
    return [change for change in event.changes if event.kind != "drink" or change.kind != "item"]


def passages(viewer: Viewer, events: Sequence[Event]) -> Iterator[Html]:
    return (part.text for part in _paragraphs(viewer, events))


def _paragraphs(viewer: Viewer, events: Sequence[Event]) -> Iterator[Paragraph]:
    ordered = _one_roll_call(falls_last(events))
    for run, grouped in groupby(ordered, lambda event: _RUNS.get(event.kind)):
        alike = list(grouped)
        # Each chore has a story and its finds, and four in one paragraph are a wall.
        for together in [[event] for event in alike] if run in (None, "work") else [alike]:
            if text := words.join(_lines(viewer, together)):
                yield Paragraph(together[0].kind, text, Html(text.replace("\n\n", "\n")))


def _lines(viewer: Viewer, events: Iterable[Event]) -> Iterator[Html]:
    for kind, alike in groupby(events, lambda event: event.kind):
        if kind == "supper":
            yield from (viewer.texts.html("told-supper-heading"), routine.supper(viewer, list(alike)))
        elif kind == "treatment":
            yield routine.treatment(viewer, list(alike))
        elif kind == "trait":
            yield from (passage(viewer, event) for event in by_trait(list(alike)))
        else:
            yield from (passage(viewer, event) for event in alike)


def by_trait(events: Sequence[Event]) -> list[Event]:
    """Those with the same habit come together, so that the last of them can be told as "so does"."""
    habits = [(event.data["trait"], event.data["sated"]) for event in events]
    return sorted(events, key=lambda event: habits.index((event.data["trait"], event.data["sated"])))


def report(viewer: Viewer, events: Sequence[Event]) -> Html:
    return words.paragraphs(*(part.text for part in paragraphs(viewer, events)))


def paragraphs(viewer: Viewer, events: Sequence[Event], fold_work: bool = True) -> list[Paragraph]:
    """With `fold_work`, the day's chores are a sum of goods over a folded list, where the last was done."""
    events = in_turn(events)
    chores = [event for event in events if _RUNS.get(event.kind) == "work"] if fold_work else []
    end = chores[-1].seq if chores else 0
    rest = _one_roll_call([e for e in events if _RUNS.get(e.kind) != "work"] if chores else events)
    rolls = _rolls(viewer, events)
    return _with_outcomes(
        [
            *_paragraphs(viewer, [event for event in rest if event.seq < end]),
            *([_work_done(viewer, chores)] if chores else []),
            *_paragraphs(viewer, [event for event in rest if event.seq >= end]),
            *([Paragraph("dice", words.folded([rolls]), rolls)] if rolls else []),
        ]
    )


def _with_outcomes(parts: Iterable[Paragraph]) -> list[Paragraph]:
    """A choice and the scene that comes of it make no sense apart. The scene before it was a question."""
    joined: list[Paragraph] = []
    for part in parts:
        if part.kind == "scene" and joined and joined[-1].kind == "choice":
            choice = joined.pop()
            text, lines = words.join([choice.text, part.text]), words.join([choice.lines, part.lines])
            joined.append(Paragraph("scene", text, lines))
            continue
        if part.kind == "choice" and joined and joined[-1].kind == "scene":
            joined[-1] = joined[-1]._replace(kind="question")
        joined.append(part)
    return joined


def dice(viewer: Viewer, events: Sequence[Event]) -> Html:
    return words.folded([_rolls(viewer, events)])


def _rolls(viewer: Viewer, events: Sequence[Event]) -> Html:
    return words.join(consequences.dice(viewer, (roll for event in events for roll in event.rolls)))


def _work_done(viewer: Viewer, chores: Sequence[Event]) -> Paragraph:
    total = consequences.changes(viewer, (change for event in chores for change in event.changes))
    done = (Task.parse(event.data["task"]) for event in chores if event.kind == "work")
    built = ", ".join(
        viewer.texts.plain(f"fitting-{task.target}").lower() for task in done if task and task.kind == "build"
    )
    heading = viewer.texts.html(
        "told-work-built" if built else "told-work-heading", built=built, total=total, any=int(bool(total))
    )
    each = words.join(passage(viewer, event) for event in chores)
    return Paragraph("work", words.join([heading, words.folded([each])]), words.join([heading, each]))


def falls_last(events: Sequence[Event]) -> list[Event]:
    """A volley's blows are struck together, so a foe's last one is told before the one that fells him."""
    ordered: list[Event] = []
    held: list[Event] = []
    answered = False
    for event in events:
        ended = event.kind != "foe_attack" and (answered or _RUNS.get(event.kind) != "blows")
        melee = event.kind in ("attack", "foe_attack") and event.data["weapon"] not in GUNS
        if ended or (melee and any(kill.data["weapon"] in GUNS for kill in held)):
            ordered += held
            held = []
        answered = event.kind == "foe_attack"
        (held if event.kind == "attack" and event.data["killed"] else ordered).append(event)
    return ordered + held


def _one_roll_call(events: Sequence[Event]) -> list[Event]:
    """Whom the defaults played is said once, at the end, and not of those just lost."""
    calls = [event for event in events if event.kind == "defaults"]
    others: list[Event] = [event for event in events if event.kind != "defaults"]
    gone = {event.who for event in events if event.kind == "gone"}
    played = sorted({who for call in calls for who in call.data["characters"]} - gone)
    if not played or any(event.kind == "ending" for event in events):
        return others
    return [*others, replace(calls[-1], characters=played)]

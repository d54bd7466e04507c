"""Many events as one message."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from engine.rules.phases.work.job import Task
from engine.rules.scenes.fighting.weapons import GUNS
from engine.rules.state.events import Change, Event
from engine.rules.state.events.fight import Attacked, FoeAttacked
from locales import Html
from tgbot.text import words
from tgbot.text.texts import Texts
from tgbot.views.common.viewer import Viewer
from tgbot.views.story import consequences, routine
from tgbot.views.story.tellings import entry_of, in_turn
from tgbot.views.story.wording import StoryEntry, Weight


class Paragraph(NamedTuple):
    """`kind` says what it is about. `lines` say the same as `text`, in a form that can go into a quote."""

    kind: str
    weight: Weight
    text: Html
    lines: Html
    essential: bool = False


def passage(entry: StoryEntry) -> Html:
    """The event's words and its consequences."""
    event, how, changes = entry.event, entry.how, _worth_telling(entry)
    alone = {change.who for change in changes} <= {None, event.who}
    subject = event.who if alone and (how.run or (event.to and len(event.to) == 1)) else None
    after = words.text(consequences.changes(entry.viewer, changes, subject))
    if how.run:
        return words.join([entry.tell(), after], " ")
    return words.join(
        [entry.tell(), f"<i>{after}</i>" if after else ""], " " if how.changes == "beside" else "\n"
    )


def _worth_telling(entry: StoryEntry) -> list[Change]:
    way = entry.how.changes
    if way == "untold":
        return []
    return [change for change in entry.event.changes if way != "without_items" or change.kind != "item"]


def passages(viewer: Viewer, events: Sequence[Event]) -> Iterator[Html]:
    return (part.text for part in _paragraphs([entry_of(viewer, event) for event in events]))


def _paragraphs(entries: Sequence[StoryEntry]) -> Iterator[Paragraph]:
    for run, grouped in groupby(_one_roll_call(falls_last(entries)), lambda entry: entry.how.run):
        alike = list(grouped)
        # Each chore has a story and its finds, and four in one paragraph are a wall.
        for together in [[entry] for entry in alike] if run in (None, "work") else [alike]:
            first = together[0]
            heading = first.viewer.texts.html("told-supper-heading") if run == "supper" else ""
            if text := words.join([heading, *lines(together)]):
                quotable, essential = Html(text.replace("\n\n", "\n")), any(one.essential for one in together)
                yield Paragraph(first.event.kind, first.how.weight, text, quotable, essential)


def lines(entries: Iterable[StoryEntry]) -> Iterator[str]:
    """People who ate or were treated alike share a line."""
    for _, grouped in groupby(entries, lambda entry: entry.event.kind):
        alike = list(grouped)
        events = [entry.event for entry in alike]
        if meals := [event for event in events if event.kind == "supper"]:
            yield from routine.supper(meals, alike[0]).splitlines()
        elif treatments := [event for event in events if event.kind == "treatment"]:
            yield from routine.treatment(treatments, alike[0]).splitlines()
        else:
            yield from map(passage, _by_habit(alike) if events[0].kind == "trait" else alike)


def _by_habit(entries: Sequence[StoryEntry]) -> list[StoryEntry]:
    """Those with the same habit come together, so that the last of them can be told as "so does"."""
    habits = [entry.how.likeness for entry in entries]
    return sorted(entries, key=lambda entry: habits.index(entry.how.likeness))


def report(viewer: Viewer, events: Sequence[Event]) -> Html:
    return words.paragraphs(*(part.text for part in paragraphs(viewer, events)))


def paragraphs(viewer: Viewer, events: Sequence[Event], fold_work: bool = True) -> list[Paragraph]:
    """With `fold_work`, the day's chores are a sum of goods over a folded list, where the last was done."""
    entries = in_turn(viewer, events)
    chores = [entry for entry in entries if fold_work and _is_chore(entry)]
    end = chores[-1].event.seq if chores else 0
    rest = _one_roll_call([entry for entry in entries if not _is_chore(entry)] if chores else entries)
    rolls = _rolls(viewer, events)
    return _with_outcomes(
        [
            *_paragraphs([entry for entry in rest if entry.event.seq < end]),
            *([_work_done(viewer, chores)] if chores else []),
            *_paragraphs([entry for entry in rest if entry.event.seq >= end]),
            *([Paragraph("dice", Weight.ROUTINE, words.folded([rolls]), rolls)] if rolls else []),
        ]
    )


def _is_chore(entry: StoryEntry) -> bool:
    return entry.how.run == "work" and not entry.essential


def _with_outcomes(parts: Iterable[Paragraph]) -> list[Paragraph]:
    """A choice and the scene that comes of it make no sense apart. The scene before it was a question."""
    joined: list[Paragraph] = []
    for part in parts:
        if part.kind == "scene" and joined and joined[-1].kind == "choice":
            choice = joined.pop()
            joined.append(
                part._replace(
                    text=words.join([choice.text, part.text]),
                    lines=words.join([choice.lines, part.lines]),
                    essential=choice.essential or part.essential,
                )
            )
            continue
        if part.kind == "choice" and joined and joined[-1].kind == "scene":
            joined[-1] = joined[-1]._replace(weight=Weight.EVERYDAY)
        joined.append(part)
    return joined


def dice(viewer: Viewer, events: Sequence[Event]) -> Html:
    return words.folded([_rolls(viewer, events)])


def _rolls(viewer: Viewer, events: Sequence[Event]) -> Html:
    return words.join(consequences.dice(viewer, (roll for event in events for roll in event.rolls)))


def built_in(texts: Texts, entries: Iterable[StoryEntry]) -> str:
    """The names of the fittings that were built."""
    done = (Task.parse(entry.event.task) for entry in entries if entry.event.kind == "work")
    return ", ".join(
        texts.plain(f"fitting-{task.target}").lower() for task in done if task and task.kind == "build"
    )


def _work_done(viewer: Viewer, chores: Sequence[StoryEntry]) -> Paragraph:
    total = consequences.changes(viewer, (change for entry in chores for change in entry.event.changes))
    built = built_in(viewer.texts, chores)
    heading = viewer.texts.html(
        "told-work-built" if built else "told-work-heading", built=built, total=total, any=int(bool(total))
    )
    each = words.join(map(passage, chores))
    return Paragraph(
        "work", Weight.EVERYDAY, words.join([heading, words.folded([each])]), words.join([heading, each])
    )


def falls_last(entries: Sequence[StoryEntry]) -> list[StoryEntry]:
    """A volley's blows are struck together, so a foe's last one is told before the one that fells him."""
    ordered: list[StoryEntry] = []
    held: list[StoryEntry] = []
    answered = False
    for entry in entries:
        event = entry.event
        ended = event.kind != "foe_attack" and (answered or entry.how.run != "blows")
        melee = isinstance(event, Attacked | FoeAttacked) and event.weapon not in GUNS
        if ended or (
            melee and any(kill.event.kind == "attack" and kill.event.weapon in GUNS for kill in held)
        ):
            ordered += held
            held = []
        answered = event.kind == "foe_attack"
        (held if event.kind == "attack" and event.killed else ordered).append(entry)
    return ordered + held


def _one_roll_call(entries: Sequence[StoryEntry]) -> list[StoryEntry]:
    """Whom the defaults played is said once, at the end, and not of those just lost.

    A plan that changed twice is said to have changed once.
    """
    events = [entry.event for entry in entries]
    changed = {(event.who, event.matter): event for event in events if event.kind == "plan_changed"}
    entries = [
        entry
        for entry in entries
        if entry.event.kind != "plan_changed" or changed[entry.event.who, entry.event.matter] is entry.event
    ]
    calls = [event for event in events if event.kind == "defaults"]
    others = [entry for entry in entries if entry.event.kind != "defaults"]
    gone = {event.who for event in events if event.kind == "gone"}
    played = sorted({who for call in calls for who in call.characters} - gone)
    if not played or any(event.kind == "ending" for event in events):
        return others
    return [*others, entry_of(entries[0].viewer, replace(calls[-1], characters=played))]

"""Supper, sleep and treatment happen to everyone every day, so people who fared alike share a line."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from engine.rules.household.shares import NONE
from engine.rules.state.events import Change, Event
from engine.rules.state.events.household import Supped, Treated
from locales import Html
from tgbot.text import words
from tgbot.views.story import consequences
from tgbot.views.story.wording import StoryEntry

_E = TypeVar("_E", Supped, Treated)


def supper(events: Sequence[Supped], entry: StoryEntry) -> Html:
    """A line for each dish, the best first, and one for all who had no water."""
    meals, thirst = [], list[Change]()
    for event in events:
        states = _states(event)
        # The rules make thirst felt before the meal.
        cut = int(event.water == NONE)
        thirst += states[:cut]
        meals.append(replace(event, changes=states[cut:]))
    dishes = _alike(sorted(meals, key=_change), lambda meal: meal.food)
    lines = [_line(entry, eaters, f"told-supper-{eaters[0].food}") for eaters in dishes]
    if thirst:
        lines.append(entry.told("told-thirst", effects=consequences.changes(entry.viewer, thirst)))
    return words.join(lines)


def treatment(events: Sequence[Treated], entry: StoryEntry) -> Html:
    """Those who went untreated and are no worse for it are only listed."""
    waiting = [event for event in events if event.item == NONE and not _change(event)]
    others = [event for event in events if event not in waiting]
    lines = [
        _line(entry, alike, _treatment_key(alike[0]))
        for alike in _alike(others, lambda event: (_treatment_key(event), event.ailment))
    ]
    if unmentioned := sorted(set(_people(waiting)) - set(_people(others))):
        lines.append(entry.viewer.texts.html("told-untreated", names=entry.viewer.listed(unmentioned)))
    return words.join(lines)


def rest(entry: StoryEntry) -> Html:
    viewer, event = entry.viewer, entry.event

    def tally(changes: Iterable[Change]) -> str:
        people: dict[int, list[int]] = {}
        for change in changes:
            people.setdefault(change.by, []).append(change.who or 0)
        return ", ".join(f"{viewer.listed(alike)} {words.signed(by)}" for by, alike in people.items())

    awake = tally(change for change in event.changes if change.by > 0)
    slept = tally(change for change in event.changes if change.by < 0)
    parts = [
        viewer.texts.html(f"told-rested.{key}", tally=own)
        for key, own in (("awake", awake), ("slept", slept))
        if own
    ]
    parts += [
        viewer.texts.html("told-vitality", held=int(bool(roll.good)), **viewer.who(roll.who))
        for roll in event.rolls
    ]
    return words.join([viewer.texts.html("told-rested"), *parts], " ") if parts else Html("")


def _treatment_key(event: Treated) -> str:
    item, ailment, change = event.item, event.ailment, _change(event)
    if item == NONE:
        return f"told-{ailment}-{'worse' if change > 0 else 'better'}"
    if item == "herbal_medicine":
        return f"told-herbs-{'helped' if change else 'failed'}"
    return f"told-treated-{item}"


def _line(entry: StoryEntry, alike: Sequence[Event], key: str) -> Html:
    viewer, first = entry.viewer, alike[0]
    story = replace(entry, event=first).told(key, name=viewer.listed(_people(alike)), n=len(alike))
    return words.join([story, words.text(consequences.changes(viewer, _states(first), first.who))], " ")


def _alike(events: Iterable[_E], kind: Callable[[_E], Hashable]) -> list[list[_E]]:
    groups: dict[Hashable, list[_E]] = {}
    for event in events:
        groups.setdefault((kind(event), _change(event)), []).append(event)
    return list(groups.values())


def _people(events: Iterable[Event]) -> list[int]:
    return [event.who for event in events if event.who is not None]


def _states(event: Event) -> list[Change]:
    return [change for change in event.changes if change.kind == "state"]


def _change(event: Event) -> int:
    return sum(change.by for change in _states(event))

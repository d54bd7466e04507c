"""Supper, sleep and treatment happen to everyone every day, so people who fared alike share a line."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace

from engine.rules.household.shares import NONE
from engine.rules.state.events import Change, Event
from locales import Html
from tgbot.text import words
from tgbot.views.common.viewer import Viewer
from tgbot.views.story import consequences
from tgbot.views.story.wording import told


def supper(viewer: Viewer, events: Sequence[Event]) -> Html:
    """A line for each dish, the best first, and one for all who had no water."""
    meals, thirst = [], list[Change]()
    for event in events:
        states = _states(event)
        # The rules make thirst felt before the meal.
        cut = int(event.data["water"] == NONE)
        thirst += states[:cut]
        meals.append(replace(event, changes=states[cut:]))
    dishes = _alike(sorted(meals, key=_change), lambda meal: meal.data["food"])
    lines = [_line(viewer, eaters, f"told-supper-{eaters[0].data['food']}") for eaters in dishes]
    if thirst:
        lines.append(told(viewer, events[0], "told-thirst", effects=consequences.changes(viewer, thirst)))
    return words.join(lines)


def treatment(viewer: Viewer, events: Sequence[Event]) -> Html:
    """Those who went untreated and are no worse for it are only listed."""
    waiting = [event for event in events if event.data["item"] == NONE and not _change(event)]
    others = [event for event in events if event not in waiting]
    lines = [
        _line(viewer, alike, _treatment_key(alike[0]))
        for alike in _alike(others, lambda event: (_treatment_key(event), event.data["ailment"]))
    ]
    if unmentioned := sorted(set(_people(waiting)) - set(_people(others))):
        lines.append(viewer.texts.html("told-untreated", names=viewer.listed(unmentioned)))
    return words.join(lines)


def rest(viewer: Viewer, event: Event) -> Html:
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
    return words.join([viewer.texts.html("told-rested"), *parts], " ") if parts else Html("")


def _treatment_key(event: Event) -> str:
    item, ailment, change = event.data["item"], event.data["ailment"], _change(event)
    if item == NONE:
        return f"told-{ailment}-{'worse' if change > 0 else 'better'}"
    if item == "herbal_medicine":
        return f"told-herbs-{'helped' if change else 'failed'}"
    return f"told-treated-{item}"


def _line(viewer: Viewer, alike: Sequence[Event], key: str) -> Html:
    first = alike[0]
    story = told(viewer, first, key, name=viewer.listed(_people(alike)), n=len(alike))
    return words.join([story, words.text(consequences.changes(viewer, _states(first), first.who))], " ")


def _alike(events: Iterable[Event], kind: Callable[[Event], Hashable]) -> list[list[Event]]:
    groups: dict[Hashable, list[Event]] = {}
    for event in events:
        groups.setdefault((kind(event), _change(event)), []).append(event)
    return list(groups.values())


def _people(events: Iterable[Event]) -> list[int]:
    return [event.who for event in events if event.who is not None]


def _states(event: Event) -> list[Change]:
    return [change for change in event.changes if change.kind == "state"]


def _change(event: Event) -> int:
    return sum(change.by for change in _states(event))

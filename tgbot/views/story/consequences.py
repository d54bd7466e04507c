"""An event's changes and rolls, each with its steady icon."""

from collections.abc import Iterable

from engine.rules.state.events import Change, Roll
from locales import Html
from tgbot.text import words
from tgbot.text.texts import Texts
from tgbot.views.common.viewer import Viewer

_MARKS = {True: " ✓", False: " ✗", None: ""}


def changes(viewer: Viewer, all_changes: Iterable[Change], subject: int | None = None) -> str:
    """Like changes are added up, and people who fared alike are named together, except the `subject`."""
    totals: dict[tuple[str, str, int | None], int] = {}
    for change in all_changes:
        key = change.kind, change.what, change.who
        totals[key] = totals.get(key, 0) + change.by
    parts: dict[int | None, list[str]] = {}
    for (kind, what, who), by in totals.items():
        if by:
            parts.setdefault(None if who == subject else who, []).append(
                _change(viewer.texts, kind, what, by)
            )
    unnamed = parts.pop(None, [])
    people: dict[str, list[int]] = {}
    for who, own in parts.items():
        people.setdefault(", ".join(own), []).append(who or 0)
    return words.DOT.join([*unnamed, *(f"{viewer.listed(alike)}: {own}" for own, alike in people.items())])


def _change(texts: Texts, kind: str, what: str, by: int) -> str:
    if kind == "spilt":
        return texts.plain("change-spilt", n=by)
    if kind == "begun":
        return words.begun(texts, what)
    if kind == "item":
        label = words.item_label(texts, what)
    elif kind == "state":
        label = words.state_label(texts, what)
    else:
        label = texts.plain(f"change-{kind}-{what}" if what else f"change-{kind}")
    return words.unbroken(f"{label} {words.signed(by)}")


def _thrown(roll: Roll) -> str:
    total = str(roll.face + roll.plus).replace("-", "−")
    return f"{roll.face}{words.signed(roll.plus)}={total}" if roll.plus else total


def dice(viewer: Viewer, rolls: Iterable[Roll]) -> list[Html]:
    """One line for each run of rolls with one purpose."""
    runs: list[tuple[str, list[str]]] = []
    last: int | None = None
    for roll in rolls:
        if not runs or runs[-1][0] != roll.purpose:
            runs.append((roll.purpose, []))
            last = None
        name = "" if roll.who in (None, last) else f"{viewer.who(roll.who)['name']} "
        runs[-1][1].append(f"{name}{_thrown(roll)}{_MARKS[roll.good]}")
        last = roll.who
    return [
        words.text(f"🎲 {viewer.texts.plain(f'roll-{purpose}')}: {', '.join(faces)}")
        for purpose, faces in runs
    ]

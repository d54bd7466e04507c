"""Putting a draft together: its words, whom it is for, its effects and its rolls. Nobody else sees it."""

from dataclasses import dataclass, field
from typing import get_args

from engine.content.terms import STATES
from engine.rules.master.journal import refused
from engine.rules.scenes.effects import COLDEST
from engine.rules.state.character import WORST
from engine.rules.state.improvised import FAILED, OPTIONS
from engine.rules.state.master import CheckKind, DeskCheck, DeskDraft, DeskMove, MasterReason, Outcome
from engine.rules.state.reasons import Reason
from engine.rules.state.typed import length
from engine.rules.state.world import World

MAIN = "main"
SCENE, RULING = "scene", "ruling"
# A story fits under its picture, in one message.
STORY, LINE, NAME = 900, 300, 30
MOST_OF_AN_ITEM, MOST_ITEMS = 20, 6
TARGETS = range(2, 11)
_ENDS = (*OPTIONS, *(option + FAILED for option in OPTIONS))


@dataclass(frozen=True, slots=True)
class DraftForm:
    """The parts that a kind of draft has. `texts` gives the length of each; `pictured` may have a picture."""

    texts: dict[str, int] = field(default_factory=dict)
    pictured: tuple[str, ...] = ()
    outcomes: tuple[str, ...] = ()
    checks: tuple[str, ...] = ()
    marks: tuple[str, ...] = ()


FORMS: dict[str, DraftForm] = {
    "tell": DraftForm({MAIN: STORY}, pictured=(MAIN,)),
    "speak": DraftForm({MAIN: STORY, "name": NAME}, marks=("speaker",)),
    "give": DraftForm({MAIN: LINE}, outcomes=(MAIN,)),
    "roll": DraftForm({MAIN: LINE}, outcomes=("success", "failure"), checks=(MAIN,), marks=("secret",)),
    "skip": DraftForm({MAIN: STORY}, pictured=(MAIN,)),
    "find": DraftForm({MAIN: LINE}),
    # Its story and its labels are written all at once, by `improvising`.
    SCENE: DraftForm(dict.fromkeys(_ENDS, LINE), outcomes=_ENDS, checks=OPTIONS, marks=("saved",)),
    RULING: DraftForm(
        dict.fromkeys((MAIN, "result", "failure"), LINE),
        outcomes=("result", "failure"),
        checks=(MAIN,),
        marks=("ends",),
    ),
}


def parts_of(slot: str) -> tuple[str, str]:
    kind, _, part = slot.partition(".")
    return kind, part or MAIN


def of(world: World, slot: str) -> DeskDraft:
    """An empty one, if none is begun."""
    return world.master.drafts.get(parts_of(slot)[0]) or DeskDraft()


def outcome_at(world: World, slot: str) -> Outcome:
    return of(world, slot).outcomes.get(parts_of(slot)[1], Outcome())


def has_part(slot: str, among: str) -> bool:
    """`among` names a field of the form."""
    kind, part = parts_of(slot)
    return kind in FORMS and part in getattr(FORMS[kind], among)


def edit(world: World, slot: str) -> DeskDraft:
    """The draft, to be changed."""
    master = world.master
    draft = master.drafts.setdefault(parts_of(slot)[0], DeskDraft())
    draft.stamp = master.stamps = master.stamps + 1
    return draft


def _part(move: DeskMove, among: str, valid: bool = True) -> str:
    if not (valid and has_part(move.slot, among)):
        raise refused(Reason.UNKNOWN)
    return parts_of(move.slot)[1]


def write(world: World, move: DeskMove) -> None:
    """A picture alone keeps the words that were there, and words alone keep the picture."""
    part, new = _part(move, "texts", move.typed is not None), move.typed
    assert new is not None
    longest = FORMS[parts_of(move.slot)[0]].texts[part]
    if length(new.text) > longest:
        raise refused(Reason.TOO_LONG, longest)
    if new.picture and not has_part(move.slot, "pictured"):
        raise refused(MasterReason.DESK_NO_PICTURE)
    if not (new.text or new.picture):
        raise refused(Reason.EMPTY_TEXT)
    old = edit(world, move.slot).texts.setdefault(part, new)
    old.text, old.picture = new.text or old.text, new.picture or old.picture


def drop_picture(world: World, move: DeskMove) -> None:
    part = _part(move, "pictured")
    if typed := edit(world, move.slot).texts.get(part):
        typed.picture = ""


def address(world: World, move: DeskMove) -> None:
    """`what` is a character, or empty for everybody."""
    living = [str(who.id) for who in world.characters if who.alive]
    if parts_of(move.slot)[0] not in FORMS or move.what not in ("", *living):
        raise refused(Reason.UNKNOWN)
    edit(world, move.slot).who = int(move.what) if move.what else None


def mark(world: World, move: DeskMove) -> None:
    part = _part(move, "marks")
    edit(world, move.slot).marks[part] = move.what


def _outcome(world: World, move: DeskMove, valid: bool) -> Outcome:
    part = _part(move, "outcomes", valid)
    return edit(world, move.slot).outcomes.setdefault(part, Outcome())


def set_item(world: World, move: DeskMove) -> None:
    others = outcome_at(world, move.slot).items.keys() - {move.what}
    if move.n and len(others) >= MOST_ITEMS:
        raise refused(MasterReason.DESK_ITEMS, MOST_ITEMS)
    outcome = _outcome(world, move, move.what in world.content.items and abs(move.n) <= MOST_OF_AN_ITEM)
    outcome.items = {item: n for item, n in (outcome.items | {move.what: move.n}).items() if n}


def set_state(world: World, move: DeskMove) -> None:
    outcome = _outcome(world, move, move.what in STATES and abs(move.n) <= WORST)
    wanted = {state: move.n if state == move.what else outcome.states.get(state, 0) for state in STATES}
    outcome.states = {state: n for state, n in wanted.items() if n}


def set_cold(world: World, move: DeskMove) -> None:
    _outcome(world, move, abs(move.n) <= COLDEST).cold = move.n


def set_everyone(world: World, move: DeskMove) -> None:
    _outcome(world, move, True).everyone = bool(move.n)


def set_check(world: World, move: DeskMove) -> None:
    """`what` is the kind, or empty for no roll, and `n` the target."""
    kind = next((kind for kind in get_args(CheckKind) if kind == move.what), None)
    part = _part(move, "checks", not move.what or (kind is not None and move.n in TARGETS))
    checks = edit(world, move.slot).checks
    if kind:
        checks[part] = DeskCheck(kind, move.n)
    else:
        checks.pop(part, None)


def discard(world: World, move: DeskMove) -> None:
    if (kind := parts_of(move.slot)[0]) not in FORMS:
        raise refused(Reason.UNKNOWN)
    world.master.drafts.pop(kind, None)

"""Holds the players' record against what the game did."""

import itertools
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from benchmarks.chaos.blackout import Blackout
from benchmarks.chaos.record import Entry
from benchmarks.chaos.witness import History
from engine.rules import game
from engine.rules.state.character import Character
from engine.rules.state.events import Event
from engine.rules.state.world import World

KINDS = {"order": "orders", "role": "roles", "answer": "sortie choices", "ready": "ready", "accept": "ready"}
ACROSS = "phases across a blackout"
# How exactly the harness knows when a blackout began and ended, and a tap was made.
MARGIN_SECONDS = 0.25
# A line that hangs for less, and then carries on, cannot be told from a slow one.
NOTICEABLE_SECONDS = 6


@dataclass
class Findings:
    """`checked` counts the confirmed taps that had to show, by kind. A changed mind is checked once."""

    checked: Counter[str] = field(default_factory=Counter)
    closes: int = 0
    lost: list[str] = field(default_factory=list)
    double: list[str] = field(default_factory=list)
    unfair: list[str] = field(default_factory=list)

    def add(self, chat_id: int, record: list[Entry], history: History, blackouts: Sequence[Blackout]) -> None:
        self.closes += len(history.closes)
        self.double += [f"chat {chat_id}: {what}" for what in _double_closes(history)]
        self.unfair += [f"chat {chat_id}: {what}" for what in _unfair_closes(record, history, blackouts)]
        for opened, close in itertools.pairwise(history.closes):
            if any(out.start < close.at and opened.at < out.end for out in blackouts):
                self.checked[ACROSS] += 1
        for entry, kept in (*_plans(record, history), *_sortie_choices(record, history)):
            self.checked[KINDS[entry.move.verb]] += 1
            if not kept:
                self.lost.append(f"chat {chat_id}: {_describe(entry, record)}")


def _describe(lost: Entry, record: list[Entry]) -> str:
    """With the player's other taps on that screen, and their toasts."""
    beside = (each for each in record if (each.player, each.move.stamp) == (lost.player, lost.move.stamp))
    taps = (
        f"\n  {each.tap.update_id} {each.move.verb} {each.move.what}: {each.tap.answer}" for each in beside
    )
    return f"update {lost.tap.update_id}, {lost.move}{''.join(taps)}"


def _double_closes(history: History) -> Iterator[str]:
    """A second close either repeats the first, or takes the next phase before its time."""
    latest = 0
    for close in history.closes:
        world, phase = close.world, _phase(close.world)
        if world.turn <= latest:
            yield f"{phase} closed again"
        elif not (close.due_at <= close.at or close.by_vote or game.settled(world)):
            early = close.due_at - close.at
            yield f"{phase} closed {early:.1f} s early, awaiting {game.awaited(world)}; turn {world.turn}"
        latest = max(latest, world.turn)
    once = (event for event in history.journal if event.kind in ("nightfall", "rested"))
    for (kind, day), times in Counter((event.kind, event.day) for event in once).items():
        if times > 1:
            yield f"day {day} has {kind} {times} times"


def _phase(world: World) -> str:
    return f"day {world.day}, " + (f"round {world.round}" if world.round else world.stage)


def _unfair_closes(record: list[Entry], history: History, blackouts: Sequence[Blackout]) -> Iterator[str]:
    """A deadline may take a phase from those who are awaited only if they could have answered."""
    for close in history.closes:
        world, due_at = close.world, close.due_at
        if close.by_vote or not game.awaited(world):
            continue
        in_time = [entry for entry in record if entry.tap.time < due_at - MARGIN_SECONDS]
        for out in blackouts:
            start, end = out.start, out.end - MARGIN_SECONDS
            if out.one_way:
                start = min((entry.tap.time for entry in in_time if entry.tap.time > start), default=end)
            if start + MARGIN_SECONDS < due_at < end and (close.at < end or end - start > NOTICEABLE_SECONDS):
                yield f"{_phase(world)} closed on a deadline {due_at - start:.1f} s into a blackout"
        for entry in in_time:
            if entry.move.verb in ("order", "role") and entry.move.stamp == world.turn and entry.too_late:
                yield f"{_phase(world)} closed before update {entry.tap.update_id}, which was sent in time"


def _standing(record: list[Entry], subject: Callable[[Entry], tuple | None]) -> dict[tuple, list[Entry]]:
    """On each subject the last confirmed tap must stand, unless a later, unanswered one replaced it."""
    standing: dict[tuple, list[Entry]] = {}
    for entry in record:
        if (key := subject(entry)) and entry.confirmed:
            standing[key] = [entry]
        elif entry.in_doubt and key in standing:
            standing[key].append(entry)
    return standing


def _plans(record: list[Entry], history: History) -> Iterator[tuple[Entry, bool]]:
    def subject(entry: Entry) -> tuple[int, int, str] | None:
        kind = KINDS.get(entry.move.verb)
        return (entry.player, entry.move.stamp, kind) if kind in ("orders", "roles", "ready") else None

    closed = {close.world.turn: close.world for close in history.closes}
    opened = {close.world.turn: last.world.seq for last, close in itertools.pairwise(history.closes)}
    for (player, turn, kind), entries in _standing(record, subject).items():
        world = closed.get(turn)
        if world is None:
            if history.finished or turn < max(closed, default=0):
                yield entries[0], False
        elif kind != "ready":
            took_effect = _order_took_effect if kind == "orders" else _role_took_effect
            theirs = [who for who in world.characters if world.runner(who) == player]
            today = [event for event in history.journal if event.day == world.day]
            yield entries[0], any(took_effect(e.move.what, w, world, today) for e in entries for w in theirs)
        elif world.stamps == turn:  # a new question calls the ready back
            during = [event for event in history.journal if opened.get(turn, 0) < event.seq <= world.seq]
            yield entries[0], _ready_took_effect(player, world, during)


def _ready_took_effect(player: int, world: World, during: list[Event]) -> bool:
    """The player was still ready at the close, or had been told that another's move changed their plan."""
    told = (world.characters[event.who] for event in during if event.kind == "plan_changed")
    return player in map(world.runner, told) or any(s.player == player and s.ready for s in world.seats)


def _order_took_effect(task: str, who: Character, world: World, today: list[Event]) -> bool:
    """It was done, or the report says why not, or the character was past doing anything by then."""
    if who.plan.orders.get(world.round) != task:
        return False
    since = [event for event in today if event.seq > world.seq]
    work = [event for event in since if event.kind == "work" and event.round == world.round]
    done = [event.task for event in work if who.id in event.crew]
    explained = [event.task for event in since if (event.kind, event.who) == ("replaced", who.id)]
    return not done or task in done + explained


def _role_took_effect(role: str, who: Character, world: World, today: list[Event]) -> bool:
    """The night found the character at that post, unless the evening's last scene struck them down."""
    if who.plan.role != role:
        return False
    night = next((event for event in today if event.kind == "nightfall"), None)
    if night is None:
        return any(event.kind == "ending" for event in today)
    posts = dict.fromkeys(night.guards, "guard") | dict.fromkeys(night.party, "sortie")
    evening = [event for event in today if world.seq < event.seq < night.seq]
    struck = not who.at_home or who.asleep or any(_strikes(event, who) for event in evening)
    return posts.get(who.id) == (role if role in ("guard", "sortie") else None) or struck


def _strikes(event: Event, who: Character) -> bool:
    hurt = (change for change in event.changes if change.who == who.id and change.by > 0)
    return (event.kind, event.who) == ("gone", who.id) or any(
        change.what in ("fatigue", "wounds") for change in hurt
    )


def _sortie_choices(record: list[Entry], history: History) -> Iterator[tuple[Entry, bool]]:
    """Each night's confirmed choices must be in the journal as the player's own, question by question."""
    nights = [close.world for close in history.closes if close.world.stage == "night"]
    answers = _standing(
        record, lambda entry: (entry.move.stamp, entry.move.n) if entry.move.verb == "answer" else None
    )
    told: dict[int, list[tuple[int, str]]] = defaultdict(list)
    for event in history.journal:
        if event.kind == "sortie_choice":
            told[event.day].append((event.who, event.option))
    for stamp, question in itertools.groupby(sorted(answers), key=lambda key: key[0]):
        day = next((night.day for night in nights if stamp <= night.stamps), None)
        if day is None and not history.finished:
            continue
        choices, used = told[day], 0
        for key in question:
            meant = [(entry.move.n, entry.move.what) for entry in answers[key]]
            place = next((place for place, choice in enumerate(choices, 1) if choice in meant), 0)
            used = max(used, place)
            yield answers[key][0], place > 0
        del choices[:used]

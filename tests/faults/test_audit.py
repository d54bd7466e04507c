"""The audit of `make chaos` passes an honest game, and notices each way of breaking the promise."""

import copy
from dataclasses import replace

import pytest

from benchmarks.chaos.audit import Findings
from benchmarks.chaos.blackout import Blackout
from benchmarks.chaos.record import Entry
from benchmarks.chaos.witness import Close, History
from engine.content import shipped
from engine.rules import game
from engine.rules.state.events.seats import PlanChanged
from engine.rules.state.moves import Move
from tests.texts import RU
from tgbot.emulator.model import Answer, Tap

PLAYERS = 1, 2, 3, 4
FIRST_DEADLINE = 100


def entry(player, move, toast="", time=0):
    return Entry(player, move, Tap("", None, None, time, answer=None if toast is None else Answer(toast)))


@pytest.fixture
def honest():
    """A day and a night, in which the first player gives an order, goes out and picks a route."""
    world, record, closes = game.new_world("audit", content=shipped().library), [], []
    for player in PLAYERS:
        game.play(world, player, Move("preset"))
    journal = game.begin(world)
    wishes = {"day": ("order", "rest"), "evening": ("role", "sortie"), "night": ("answer", None)}
    while world.stage in wishes:
        verb, what = wishes[world.stage]
        offered = (option.move for option in game.options(world, 1, verb) if not option.refusal)
        if move := next((move for move in offered if what in (None, move.what)), None):
            journal += game.play(world, 1, move)
            record.append(entry(1, move))
        deadline = FIRST_DEADLINE * (len(closes) + 1)
        closes.append(Close(deadline, deadline + 3, copy.deepcopy(world)))
        journal += game.close(world)
    return record, History(True, closes, journal)


def audit(record, history, *blackouts):
    findings = Findings()
    findings.add(-1, record, history, blackouts)
    return findings


def test_an_honest_game_passes(honest):
    findings = audit(*honest)
    assert (findings.lost, findings.double, findings.unfair) == ([], [], [])
    assert set(findings.checked) == {"orders", "roles", "sortie choices"}


@pytest.mark.parametrize(
    ("verb", "other"), [("order", "outside"), ("role", "guard"), ("answer", "elsewhere")]
)
def test_a_confirmed_tap_that_had_no_effect_is_lost_and_any_other_is_not(honest, verb, other):
    record, history = honest
    move = next(each.move for each in record if each.move.verb == verb)._replace(what=other)
    toasts = "", None, RU.plain("refusal-stale"), RU.plain("runtime-tap-failed")
    lost = [len(audit([*record, entry(1, move, toast)], history).lost) for toast in toasts]
    assert lost == [1, 0, 0, 0]


def test_an_order_that_was_stored_but_not_carried_out_is_lost(honest):
    record, history = honest
    work = next(event for event in history.journal if event.kind == "work" and 0 in event.crew)
    work.task = "outside"
    assert len(audit(record, history).lost) == 1


def test_a_phase_closed_again_or_before_its_time_is_a_double_close(honest):
    record, history = honest
    first, *rest = history.closes
    for closes in ([first, first, *rest], [replace(first, at=first.due_at - 1), *rest]):
        assert len(audit(record, replace(history, closes=closes)).double) == 1


def test_a_vote_for_a_last_throw_may_end_a_phase_early_but_a_deadline_is_judged_as_ever(honest):
    record, history = honest
    first, *rest = history.closes
    voted, timed_out = replace(first, at=first.due_at - 5, thrown=True), replace(first, thrown=True)
    findings = audit(record, replace(history, closes=[voted, *rest]), Blackout(99, 104))
    assert (findings.double, findings.unfair) == ([], [])
    assert len(audit(record, replace(history, closes=[timed_out, *rest]), Blackout(99, 104)).unfair) == 1


@pytest.mark.parametrize(
    ("blackout", "unfair"),
    [
        (Blackout(99, 104), 1),  # it closed in the dark
        (Blackout(90, 101), 1),  # the time was not given back
        (Blackout(99, 101), 0),  # a hiccup, which the close waited out
        (Blackout(101, 150), 0),  # the deadline had passed
        (Blackout(90, 150, one_way=True), 0),  # nobody tried to tap
    ],
)
def test_a_deadline_in_a_blackout_is_an_unfair_close(honest, blackout, unfair):
    assert len(audit(*honest, blackout).unfair) == unfair


def test_a_cut_off_webhook_is_a_blackout_once_a_tap_is_held_up(honest):
    record, history = honest
    held_up = entry(2, record[0].move, None, time=95)
    assert len(audit([*record, held_up], history, Blackout(90, 150, one_way=True)).unfair) == 1


@pytest.mark.parametrize(("time", "unfair"), [(99, 1), (101, 0)])
def test_a_tap_sent_in_time_may_not_be_called_stale(honest, time, unfair):
    record, history = honest
    refused = entry(2, record[0].move, RU.plain("refusal-stale"), time)
    assert len(audit([*record, refused], history).unfair) == unfair


def test_an_answer_changed_while_its_question_was_open_is_checked_once(honest):
    record, history = honest
    last = next(each for each in record if each.move.verb == "answer")
    findings = audit([entry(1, last.move._replace(what="elsewhere")), *record, last], history)
    assert (findings.lost, findings.checked["sortie choices"]) == ([], 1)


@pytest.mark.parametrize(("told", "lost"), [(None, 1), (0, 0), (1, 1)])
def test_a_ready_that_did_not_stand_is_lost_unless_that_player_was_told_why(honest, told, lost):
    record, history = honest
    world = history.closes[1].world
    world.stamps = world.turn
    if told is not None:
        history.journal.append(PlanChanged(seq=world.seq, day=world.day, who=told, matter="work"))
    ready = entry(1, Move("accept", stamp=world.turn))
    assert len(audit([*record, ready], history).lost) == lost

"""The audit of `make chaos` passes an honest game, and notices each way of breaking the promise."""

import copy
from dataclasses import replace

import pytest

from benchmarks.chaos.audit import Findings
from benchmarks.chaos.record import Entry
from benchmarks.chaos.witness import Close, History
from engine.content import shipped
from engine.rules import game
from engine.rules.state.moves import Move
from tests.texts import RU
from tgbot.emulator.model import Answer, Tap

PLAYERS = 1, 2, 3, 4


def entry(player, move, toast=""):
    return Entry(player, move, Tap("", None, None, 0, answer=None if toast is None else Answer(toast)))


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
        closes.append(Close(True, copy.deepcopy(world)))
        journal += game.close(world)
    return record, History(True, closes, journal)


def audit(record, history):
    findings = Findings()
    findings.add(-1, record, history)
    return findings


def test_an_honest_game_passes(honest):
    findings = audit(*honest)
    assert (findings.lost, findings.double) == ([], [])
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
    for closes in ([first, first, *rest], [replace(first, due=False), *rest]):
        assert len(audit(record, replace(history, closes=closes)).double) == 1

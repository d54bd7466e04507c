"""Finished campaigns, really played: by careful people with a few whims, who sometimes give up."""

from dataclasses import replace
from functools import cache
from random import Random
from typing import NamedTuple

from engine.campaigns.records import Posting, Snapshot
from engine.rules import game
from engine.rules.seats import afterlife
from engine.rules.state.events import Event
from engine.rules.state.moves import Move
from engine.rules.state.verbs import VerbName
from engine.rules.state.world import Setup, World
from engine.simulation.campaign import POLICIES
from engine.simulation.table import Table
from tests.scenarios import lobby

CHRISTMAS = 1_798_200_000


class Played(NamedTuple):
    """`sleeps` holds everybody's real states after each night, by day."""

    world: World
    journal: list[Event]
    sleeps: dict[int, dict[int, dict[str, int]]]

    def snapshot(self, **changes):
        names = {seat.player: f"Игрок {seat.player}" for seat in self.world.seats}
        over = Snapshot(1, -5, self.world, status="finished", names=names, begun_at=1, finished_at=CHRISTMAS)
        return replace(over, **changes)

    def posting(self, kind, portraits=None, **changes):
        return Posting(kind, self.snapshot(**changes), -5, report=self.journal, portraits=portraits or {})


class _TimidTable(Table):
    """Nobody considers anything else while there is a way to run."""

    def play(self, player, move):
        fled = move.verb == VerbName.ANSWER and super().play(player, move._replace(what="flee"))
        return fled or super().play(player, move)


def played(seed, policy="careful", phases=None, scenario="winter", timid=False):
    """Shared between tests, so not to be changed. With `phases`, it is abandoned after that many.

    The `timid` are four who choose the shortest and gentlest siege, and run from every fight.
    """
    return _played(seed, policy, phases, scenario, timid)


@cache
def _played(seed, policy, phases, scenario, timid):
    world, whim, sleeps = lobby(scenario, f"chronicle-{seed}"), Random(seed), {}
    world.setup = Setup(whim.randint(7, 10), seed % 4 == 0, ("gentle", "normal", "harsh")[seed % 3])
    table, players, size = Table(world), POLICIES[policy](whim), (4, 5, 4, 8, 6)[seed % 5]
    if timid:
        table, world.setup, size = _TimidTable(world), Setup(7, False, "gentle"), 4
    for player in range(1, 1 + size):
        table.play(player, Move(VerbName.PRESET))
    table.journal += game.begin(world)
    closed = 0
    while world.stage != "over":
        if world.stage == "sleep":
            sleeps[world.nights] = {who.id: dict(who.states) for who in world.characters if who.alive}
        if policy != "idle":
            _whims(table, world, whim)
        players.act(table)
        if world.stage == "over":
            break
        table.journal += game.abandon(world) if closed == phases else game.close(world)
        closed += 1
    return Played(world, table.journal, sleeps)


def _whims(table, world, whim):
    """What people do and the simulated players do not: come late, run an errand, leave a note."""
    if whim.random() < 0.02:
        table.play(len(world.seats) + 1, Move(VerbName.PRESET))
    if whim.random() < 0.05:
        table.tell(whim.choice(world.characters), "errand", n=1)
    for seat in world.seats:
        for who in afterlife.unspoken(world, seat.player):
            table.play(seat.player, Move(VerbName.LAST_WORDS, "Не гасите печку.", who.id))

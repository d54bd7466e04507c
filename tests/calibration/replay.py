"""One state, played on under many dice."""

import pickle
from dataclasses import dataclass
from io import BytesIO
from random import Random

from engine.content import Library
from engine.rules import game
from engine.rules.state.dice import Dice
from engine.rules.state.moves import Move
from engine.rules.state.world import World
from tests.scenarios import LIBRARIES

BATCH = 30


def frozen(world):
    """Without its content, which is large and never changes."""
    pickler = pickle.Pickler(state := BytesIO())
    pickler.dispatch_table = {Library: lambda _: (type(None), ())}
    pickler.dump(world)
    return state.getvalue()


def thawed(state, content=None):
    world = pickle.loads(state)
    world.attach(content or LIBRARIES[world.edition.scenario])
    return world


def known_to(state, player):
    """Without the traits and skills that are secret from the player, or with None, from the group."""
    world = thawed(state)
    for who in world.characters:
        if player is None or world.runner(who) != player:
            who.sheet.traits = [trait for trait in who.sheet.traits if trait in who.revealed]
            who.sheet.skill = who.sheet.skill if who.sheet.skill in who.revealed else ""
    return world


class StratifiedDice(Dice):
    """A Latin hypercube: over a batch, each throw falls once in each thirtieth of its range.

    Any one run has fair and independent dice, and a batch comes much nearer the true odds than chance would.
    """

    def __init__(self, strata, place, random):
        super().__init__()
        self.strata, self.place, self.random = strata, place, random

    def below(self, limit):
        if self.count == len(self.strata):
            self.strata.append(self.random.sample(range(BATCH), BATCH))
        self.count += 1
        return int((self.strata[self.count - 1][self.place] + self.random.random()) / BATCH * limit)


@dataclass
class Run:
    """A world that is played through the rules' front door, and all that has happened in it."""

    world: World
    events: list

    def play(self, player, move):
        self.events += game.play(self.world, player, game.stamped(self.world, move._replace(sure=True)))

    def allows(self, player, move):
        return game.refusal(self.world, player, game.stamped(self.world, move._replace(sure=True))) is None

    def close_until(self, done):
        while self.world.stage != "over" and not done():
            self.events += game.close(self.world)

    def answer(self, who, option, away):
        """Says whether the rules took the answer."""
        move = Move("answer", option, who) if away else Move("vote", option)
        player = self.world.runner(self.world.characters[who])
        if allowed := player is not None and self.allows(player, move):
            self.play(player, move)
        return allowed

    def go_on(self):
        """Lets the rules pick up whatever has been staged."""
        seat = self.world.seats[0]
        self.events += game.set_presence(self.world, seat.player, seat.presence)

    def all(self, kind, **fields):
        return [
            event
            for event in self.events
            if event.kind == kind and all(getattr(event, name) == value for name, value in fields.items())
        ]

    def first(self, kind, **fields):
        return next(iter(self.all(kind, **fields)), None)


class Replay:
    """`script` plays a `Run` on, and returns what the promises are to look at: by default, its events."""

    def __init__(self, world, script, *arguments, content=None):
        self._state, self._script, self._arguments, self._content = frozen(world), script, arguments, content
        self.key = self._state, script.__name__, repr(arguments)

    def batch(self, seed):
        random, strata = Random(seed), []
        for place in range(BATCH):
            run = Run(thawed(self._state, self._content), [])
            run.world.dice = StratifiedDice(strata, place, random)
            yield self._script(run, *self._arguments) or run


def change(events, what, who=None, kind=None):
    """The net change to a state, an item or, by its `kind`, anything else."""
    changes = (one for event in events for one in event.changes)
    return sum(one.by for one in changes if (one.what, one.who) == (what, who) and kind in (None, one.kind))

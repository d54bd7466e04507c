"""Plays whole campaigns with seeded players who try everything, through the rules' front door only.

    for world, command, events in campaign(seed):
        ...

`world` is one object that changes in place. Run as a module, it prints a digest of the seeds it is given.
"""

import hashlib
import random
import sys
from typing import NamedTuple

from pydantic import TypeAdapter

from engine.content import shipped
from engine.rules import game
from engine.rules.scenes import trade
from engine.rules.seats import afterlife
from engine.rules.state.frames import TradeFrame
from engine.rules.state.moves import Move
from engine.rules.state.world import Setup, World

_SAVES = TypeAdapter(World)
_SELDOM = {"stance": 1, "nightcap": 1, "focus": 1, "perk": 3, "preset": 2, "away": 0.2, "back": 1}
_AT_THE_DOOR = {"vote": 8, "barter": 1, "consent": 3, "omen": 1, "ready": 1}
_IN_COMPANY = {"assist": 4, "rejoin": 2, "onward": 1, "rerolls": 0.5}
_VERBS = {
    "day": {"order": 22, "bedside": 3, "accept": 1, "errand": 0.3, **_AT_THE_DOOR, **_SELDOM},
    "evening": {"role": 14, "weapon": 5, "request": 2, "share": 3, "errand": 0.3, **_AT_THE_DOOR, **_SELDOM},
    "night": {"answer": 40, "draft": 2, "lead": 4, "hush": 3, **_IN_COMPANY, **_AT_THE_DOOR, **_SELDOM},
    "sleep": _SELDOM,
    "dawn": {"share": 6, "diary": 6, "ready": 1, **_SELDOM},
}
_TAPS = {"day": 4, "evening": 9, "night": 70, "sleep": 1, "dawn": 4}
# How much likelier than the rest some choices are, so that campaigns get to fights, trades and recipes.
_TASTE = {"sortie": 6, "explore": 6, "attack": 14, "trade": 12, "deal": 30, "reroll": 2, "home": 0.2}
_TASTE |= {"flee": 0.2, "outside": 2, "use": 4, "build": 3, "forage": 3}
_RARE = ("build.radio", "use.hear_news", "use.hear_news.1.1", "build.rain_collector", "use.collect_water")


class Command(NamedTuple):
    """A function of `game` and its arguments after the world; or "set_up", "gift" or "recover"."""

    name: str
    arguments: tuple = ()


def save(world):
    return _SAVES.dump_json(world)


def load(saved):
    world = _SAVES.validate_json(saved)
    world.attach(shipped().library)
    return world


def perform(world, command):
    if command.name == "set_up":
        world.setup = Setup(*command.arguments)
        return []
    if command.name == "gift":
        world.shelter.stock |= dict(command.arguments)
        return []
    if command.name == "recover":
        for who in world.household:
            who.states = {state: min(level, 1) for state, level in who.states.items()}
        return []
    return getattr(game, command.name)(world, *command.arguments)


def campaign(seed):
    """Yields the world, a command and its events, after each command. Seeds in a row seat 1 to 8 players."""
    return play_out(game.new_world(str(seed), content=shipped().library), seed)


def play_out(world, seed):
    for command in _Table(world, seed).commands():
        yield world, command, perform(world, command)


def digest(seed):
    story = hashlib.sha256()
    for world, _, events in campaign(seed):  # noqa: B007
        story.update(repr(events).encode())
    story.update(save(world))
    return story.hexdigest()


class _Table:
    def __init__(self, world, seed):
        self.world, self.random = world, random.Random(seed)
        self.players = list(range(1, 2 + seed % 8))
        # However hard the decks are, some campaigns reach the ceasefire.
        self.rich, self.sturdy = seed % 3 != 0, seed % 3 == 1

    def commands(self):
        chance, world = self.random, self.world
        difficulty = chance.choice(("gentle", "normal", "harsh"))
        yield Command("set_up", (chance.randint(7, 10), chance.random() < 0.3, difficulty))
        for player in self.players:
            yield from self._join(player)
        yield Command("begin")
        while world.stage != "over":
            if self.rich and (world.stage, world.round) == ("day", 1) and world.day % 3 == 1:
                yield Command("gift", self._gift())
            if self.sturdy and world.stage == "sleep":
                yield Command("recover")
            yield from self._comings_and_goings()
            for _ in range(_TAPS[world.stage]):
                yield from self._tap()
                if world.stage == "over":  # by a last throw
                    return
            yield from self._private_scenes()
            if world.stage == "day" and chance.random() < 0.3:
                yield from self._insist()
            yield Command("close")

    def _private_scenes(self):
        """Some are answered at once, some by day, and some never."""
        for player in self.players:
            moves = [one.move for one in game.options(self.world, player, "scene") if one.refusal is None]
            if moves and self.random.random() < 0.25:
                yield Command("play", (player, self.random.choice(moves)))

    def _insist(self):
        """Two characters give the same order, of those that chance alone would seldom reach."""
        world = self.world
        for task in self.random.sample(_RARE, len(_RARE)):
            able = []
            for who in world.household:
                move = game.stamped(world, Move("order", task, world.round, who.id))
                if game.refusal(world, world.runner(who), move) is None:
                    able.append(Command("play", (world.runner(who), move)))
            if able:
                yield from able[:2]
                return

    def _gift(self):
        """A well-stocked house lives long, builds, and has something to fight and to trade with."""
        some = {
            item: self.random.randint(1, 3) for item in self.world.content.items if self.random.random() < 0.7
        }
        parts = {"mechanical_part": 7, "electrical_part": 4, "filter": 1}
        return tuple((some | parts | {"wood": 20, "component": 24, "water": 6}).items())

    def _join(self, player):
        if self.random.random() < 0.6:
            yield from self._attempt(player, Move("write", f"name.Player {player}"))
            for verb in ("gender", "calling", "skill", *["trait"] * 5):
                yield from self._choose(player, verb)
            yield from self._attempt(player, Move("stat", "prowess", self.random.randrange(4)))
            yield from self._attempt(player, Move("confirm"))
        yield from self._attempt(player, Move("preset"))

    def _comings_and_goings(self):
        player, luck = self.random.choice(self.players), self.random.random()
        if luck < 0.03:
            self.players.append(max(self.players) + 1)
            yield from self._join(self.players[-1])
        elif luck < 0.04:
            yield Command("forget", (player,))
        elif (seat := self.world.seat(player)) and luck < (0.08 if seat.presence == "here" else 0.4):
            state = self.random.choice(("away", "benched", "left")) if luck < 0.08 else "here"
            yield Command("set_presence", (player, state))
        for who in afterlife.unspoken(self.world, player):
            yield from self._attempt(player, Move("last_words", "Keep the fire going.", who.id))

    def _tap(self):
        world = self.world
        awaited = game.awaited(world)
        if world.stage == "night" and not awaited:
            return
        player = self.random.choice(awaited if awaited and self.random.random() < 0.8 else self.players)
        verbs = _VERBS[world.stage]
        (verb,) = self.random.choices(list(verbs), list(verbs.values()))
        if verb in ("vote", "answer"):
            yield from self._haggle(player, at_home=verb == "vote")
        yield from self._choose(player, verb)

    def _haggle(self, player, at_home):
        """Drafts a deal that could be struck: one lot, and enough goods to pay for it."""
        world, verb = self.world, "barter" if at_home else "draft"
        frames = world.home.frames if at_home else world.sortie.stack.frames if world.sortie else []
        if not frames or not isinstance(deal := frames[-1], TradeFrame) or deal.take:
            return
        lines = [option.move for option in game.options(world, player, verb) if option.move.n == 1]
        for move in lines[:1] + [move for move in lines if move.what.startswith("give.")]:
            if not deal.take or trade.surplus(deal, world.content) < 0:
                yield Command("play", (player, move))

    def _choose(self, player, verb):
        mine = [who.id for who in self.world.run_by(player)]
        options = game.options(self.world, player, verb, self.random.choice(mine) if mine else None)
        kinds = {}
        for option in options:
            if option.refusal is None:
                kinds.setdefault(option.move.what.partition(".")[0], []).append(option.move)
        if kinds:
            (kind,) = self.random.choices(list(kinds), [_TASTE.get(kind, 1) for kind in kinds])
            (move,) = self.random.choices(kinds[kind], [_TASTE.get(move.what, 1) for move in kinds[kind]])
            yield Command("play", (player, move))
            if kind == "use" and move.what.count(".") == 1:
                amounts = f".{self.random.randint(1, 2)}.{self.random.randint(0, 1)}"
                yield from self._attempt(player, move._replace(what=move.what + amounts))

    def _attempt(self, player, move):
        if game.refusal(self.world, player, move) is None:
            yield Command("play", (player, move))


if __name__ == "__main__":
    print(*(digest(int(seed)) for seed in sys.argv[1:]))

"""A table for rule cases: given a state, with these dice and these orders, then this.

It plays the shipped rulebook with the decks of `decks.toml`, so tuning the real decks never moves a case.
Four players, 1 to 4, run the characters `a` to `d`: no traits, no story points, hunger 2, an empty stock.
"""

import tomllib
from contextlib import contextmanager
from functools import cache
from importlib.resources import files
from pathlib import Path

from engine.content import Library
from engine.content.terms import STATES
from engine.rules import game
from engine.rules.state.character import Plan
from engine.rules.state.dice import Dice
from engine.rules.state.moves import Move
from engine.rules.state.world import Setup

_PLAIN = {"gender": "f", "calling": "clerk", "traits": ["guitarist", "bookworm"]}


class ScriptedDice(Dice):
    def roll(self, sides):
        assert self.loaded, f"a d{sides} was rolled that the case does not expect"
        return super().roll(sides)


@cache
def tiny_library():
    tables = {"presets": {f"person_{n}": _PLAIN for n in range(16)}}
    rulebook = [files("engine.content") / f"data/{name}.toml" for name in ("items", "characters", "fittings")]
    for path in (*rulebook, Path(__file__).with_name("decks.toml")):
        tables |= tomllib.loads(path.read_text(encoding="utf-8"))
    return Library.model_validate(tables)


@contextmanager
def laid_table():
    table = Table()
    yield table
    assert not table.world.dice.loaded, "the case scripted dice that were never rolled"


class Table:
    def __init__(self):
        self.world, self.journal = game.new_world("case", content=tiny_library()), []

    def begin(self, players=4, **setup):
        self.world = world = game.new_world("case", content=self.content)
        world.setup = Setup(**setup)
        for player in range(1, players + 1):
            self.play(player, "preset")
        self.journal = game.begin(world)
        self.a, self.b, self.c, self.d = world.characters[:4]
        for who in world.characters:
            who.sheet.traits, who.story_points = [], 0
        world.dice, world.shelter.stock = ScriptedDice("case"), {}
        return self

    # Given.

    def cards(self, text):
        """Adds cards written as in a deck file, or replaces those of the same id."""
        fields = {name: getattr(self.content, name) for name in Library.model_fields}
        added = {deck: fields[deck] | cards for deck, cards in tomllib.loads(text).items()}
        self.content = Library.model_validate(fields | added)

    def given(self, who=None, /, **facts):
        """A character's states, sheet and the like; or with no character, items in the stock."""
        if who is None:
            self.world.shelter.stock |= facts
            return
        for name, value in facts.items():
            if name in STATES:
                who.states[name] = value
            else:
                setattr(who.sheet if hasattr(who.sheet, name) else who, name, value)
        who.actions = who.action_cap

    def built(self, *fittings):
        free = [cell for cell in ("west", "mid", "east") if cell not in self.shelter.fittings.values()]
        self.shelter.fittings |= dict(zip(fittings, free, strict=False))

    def boarded(self, holes):
        self.shelter.boarded = ["west", "mid", "east"][:holes]

    def dice(self, *faces):
        self.world.dice.loaded += faces

    def open(self, stage):
        """Skips to a phase without playing the ones before it."""
        world = self.world
        world.nights += stage == "dawn" and world.stage != "sleep"
        world.stage, world.round, world.turn = stage, 0, world.stamp()
        for who in world.characters:
            who.plan = Plan()

    # Orders.

    def _move(self, actor, verb, what="", n=0, sure=False):
        """`actor` is a player, or a character whose player makes the move."""
        player, who = (actor, None) if isinstance(actor, int) else (self.world.runner(actor), actor.id)
        n = who if verb in ("answer", "lead") and who is not None else n
        return player, game.stamped(self.world, Move(verb, what, n, who, sure=sure))

    def play(self, *move, **more):
        return self.command(game.play, *self._move(*move, **more))

    def refusal(self, *move, **more):
        return game.refusal(self.world, *self._move(*move, **more))

    def why_not(self, *move, **more):
        refusal = self.refusal(*move, **more)
        return refusal.reason if refusal else None

    def command(self, function, *arguments):
        events = function(self.world, *arguments)
        self.journal += events
        return events

    def close(self):
        return self.command(game.close)

    def work(self, *tasks):
        """Plays one round: the tasks are those of `a`, `b` and so on, and everyone else rests."""
        for who in self.world.household:
            if who.id < len(tasks):
                self.play(who, "order", tasks[who.id], self.world.round)
            else:
                who.plan.orders[self.world.round] = "rest"
        return self.close()

    def morning(self):
        """Skips to the next morning, through a dawn."""
        self.open("dawn")
        return self.close()

    def nightfall(self, *roles, raid=None):
        """Closes an evening whose supper changes nothing. A role may name a weapon: "guard.knife"."""
        if raid:
            self.cards(f"raids.quiet = {{ theft = {raid[0]}, wounds = {raid[1]} }}")
        self.open("evening")
        people = self.world.household
        for item in ("water", "vegetable"):
            self.stock[item] = self.stock.get(item, 0) + len(people)
        for who in people:
            role, _, weapon = (roles[who.id] if who.id < len(roles) else "floor").partition(".")
            who.plan.shares["food"] = "vegetable"
            self.play(who, "role", role, sure=True)
            if weapon:
                self.play(who, "weapon", weapon)
        return self.close()

    def sortie(self, *party, place="yard", **gear):
        """Takes the party to the place with this gear, as far as the first choice there."""
        self.nightfall(*("sortie" if who in party else "floor" for who in self.world.characters))
        self.play(party[0], "answer", place)
        self.play(party[0], "answer", "go")
        self.trip.bag, self.trip.gear = dict(gear), dict(gear)

    def explore(self, nodes):
        """One step of exploration, which deals the card with these nodes."""
        self.cards(f"[exploration.corridor.nodes]\n{nodes}")
        return self.answer("explore")

    def fight(self, *arms, soldiers=False, ambush=False):
        foes = f"arms = {list(arms)}, soldiers = {soldiers}, ambush = {ambush}".lower()
        self.explore(f"start.do.fight = {{ {foes} }}")
        return self.trip.stack.frames[-1].foes

    def answer(self, *options):
        """Answers on the sortie, one option after another, each by the first character who is asked."""
        events = []
        for option in options:
            who = next(who for who in self.prompt.asked if who not in self.prompt.answers)
            events += self.play(self.world.characters[who], "answer", option)
        return events

    # Then.

    @property
    def content(self):
        return self.world.content

    @content.setter
    def content(self, library):
        self.world.attach(library)

    @property
    def shelter(self):
        return self.world.shelter

    @property
    def stock(self):
        return self.world.shelter.stock

    @property
    def trip(self):
        return self.world.sortie

    @property
    def prompt(self):
        return self.trip.stack.prompt

    def levels(self, state):
        return [who.states[state] for who in self.world.characters]

    def told(self, kind):
        return [event for event in self.journal if event.kind == kind]

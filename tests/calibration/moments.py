"""The states whose screens are read: seeded campaigns, and desperate turns staged in them."""

from dataclasses import dataclass
from functools import cached_property
from random import Random

from engine.content.cards import START
from engine.rules import game
from engine.rules.state.frames import SceneFrame, Stack
from engine.rules.state.moves import Move
from engine.simulation.campaign import POLICIES
from engine.simulation.table import Table
from tests.calibration.replay import Run, frozen, thawed
from tests.scenarios import LIBRARIES, lobby
from tests.texts import CONTENT

HOSTILE = next(name for name, resident in CONTENT.residents.items() if resident.hostile)
_STYLES = (("careful", False), ("random", True), ("careful", True), ("random", False), ("random", True))
_DIFFICULTIES = ("normal", "harsh", "gentle")
_ARMS = ("knife", "axe", "pistol", "rifle", "shotgun", "ammo", "ammo", "lockpick")


@dataclass
class Moment:
    """`topic` is "phase", or where a new question has opened: at "home" or on the "sortie".

    `news` and `move` are what led to it.
    """

    label: str
    state: bytes
    topic: str = "phase"
    news: tuple = ()
    move: tuple | None = None

    @cached_property
    def world(self):
        return thawed(self.state)


def house(players=4, seed="house", difficulty="normal", scenario="winter", combat="rulebook"):
    world = lobby(scenario, seed)
    world.setup.difficulty, world.setup.combat = difficulty, combat
    for player in range(1, players + 1):
        game.play(world, player, Move("preset"))
    game.begin(world)
    return world


def plain_house(stage, stock=(), **states):
    """Four people with no traits, all in the same states, with no card open and no goal."""
    run = Run(house(), [])
    world = run.world
    run.close_until(lambda: world.stage == stage)
    world.shelter.stock, world.shelter.cold, world.shelter.boarded = dict.fromkeys(stock, 4), 0, []
    for who in world.household:
        who.sheet.traits, who.sheet.skill, who.role = [], "", "floor"
        who.states = dict.fromkeys(who.states, 0) | states
    world.aim, world.home, world.latest["trial"] = None, Stack(), world.day
    return world


def plain_sortie():
    """Two of them have arrived, and wait for whatever is put on their stack."""
    run = Run(plain_house("evening", ["water", "canned_food"]), [])
    for who in (0, 1):
        run.play(who + 1, Move("role", "sortie", who=who))
    run.close_until(lambda: run.world.sortie)
    trip = run.world.sortie
    while trip.stack.prompt.topic != "search":
        run.answer(trip.stack.prompt.asked[0], trip.stack.prompt.default, away=True)
    trip.stack.prompt = None
    return run.world


def staged():
    """A lock, a raid and a fight, so that no run depends on its campaigns to meet them."""
    day = plain_house("day", ["lockpick"])
    cells = day.shelter.map.cells
    day.shelter.cleared = [name for name, cell in cells.items() if cell.kind != "lock"]
    Run(day, []).play(1, Move("order", "cellar.wood", 1, 0))
    yield Moment("staged day", frozen(day))
    night = Run(plain_house("evening", ["water", "canned_food", "knife"], wounds=2), [])
    night.world.night.theft = night.world.night.wounds = 3
    night.play(1, Move("role", "guard", who=0))
    yield Moment("staged evening", frozen(night.world))
    night.close_until(lambda: night.world.stage == "night")
    yield Moment("staged raid", frozen(night.world), "home")
    fight = Run(plain_sortie(), [])
    fight.world.characters[0].states["wounds"], fight.world.characters[0].story_points = 3, 0
    fight.world.sortie.stack.frames.append(SceneFrame(HOSTILE, START, 0))
    fight.go_on()
    fight.answer(0, "attack", away=True)
    yield Moment("staged fight", frozen(fight.world), "sortie")


class Campaign(Table):
    """Seeds in a row seat 1 to 8 players, and go through the scenarios and the kinds of fight.

    `steps` has each moment with the move and events after it.
    """

    def __init__(self, seed):
        policy, self._desperate = _STYLES[seed % len(_STYLES)]
        scenario = list(LIBRARIES)[(seed + seed // 4) % len(LIBRARIES)]
        combat = "wanderers" if seed % 7 in (1, 5) else "rulebook"
        super().__init__(house(1 + seed % 8, str(seed), _DIFFICULTIES[seed % 3], scenario, combat))
        self.seed, self.steps, self._random, self._last = seed, [], Random(seed), None
        world, policy = self._world, POLICIES[policy](Random(seed))
        while world.stage != "over":
            if self._desperate and world.stage in ("day", "evening", "dawn") and self._random.random() < 0.3:
                self._stage()
            if world.stage != "sleep":
                self._note("phase")
            policy.act(self)
            if world.stage == "over":
                break
            self._note("phase")
            self._after(None, game.close(world))

    @property
    def moments(self):
        return [moment for moment, _, _ in self.steps if moment.world.stage != "sleep"]

    def play(self, player, move):
        if move.verb in ("vote", "answer"):
            if self._desperate and move.verb == "answer" and self._stage_on_the_sortie():
                return True
            self._note("home" if move.verb == "vote" else "sortie")
        told, move = len(self.journal), game.stamped(self._world, move)
        if taken := super().play(player, move):
            self._after((player, move), self.journal[told:])
        return taken

    def _note(self, topic):
        world, news = self._world, self.steps[-1][2] if self.steps else []
        label = f"seed {self.seed}, step {len(self.steps)}, day {world.day}, {world.stage}"
        self.steps.append([Moment(label, frozen(world), topic, tuple(news), self._last), None, []])

    def _after(self, move, events):
        self._last, step = move, self.steps[-1]
        step[1], step[2] = step[1] or move, step[2] + events

    def _stage(self):
        """Bad states, secret habits and a house full of odds and ends, so that the rare warnings come up."""
        world, random = self._world, self._random
        for who in world.household:
            grave = random.sample(list(who.states), random.choice((0, 1, 1, 2)))
            who.states = {state: random.randint(2, 3) if state in grave else 0 for state in who.states}
            who.actions, who.story_points = who.action_cap, int(random.random() < 0.4)
            who.sheet.prowess = random.choice((0, 0, 1, 2))
            who.revealed = [
                secret for secret in (*who.sheet.traits, who.sheet.skill) if random.random() < 0.5
            ]
        shelter = world.shelter
        shelter.cold = random.randint(0, 4) * world.content.brings_cold
        shelter.stock = {item: random.randint(1, 3) for item in CONTENT.items if random.random() < 0.45}
        free = [cell for cell in shelter.reached if cell not in shelter.fittings.values()]
        unbuilt = [name for name in CONTENT.fittings if name not in shelter.fittings]
        shelter.fittings |= dict(zip(random.sample(unbuilt, len(unbuilt) // 3), free, strict=False))
        if world.stage == "evening":
            for who in world.household:
                self.tell(who, "role", random.choice(("sortie", "guard", "floor", "floor")))

    def _stage_on_the_sortie(self):
        """Any card instead of the next step, for a party that is armed and stands by each other."""
        trip, random = self._world.sortie, self._random
        if trip.stack.prompt.topic != "search" or trip.time < 3 or random.random() < 0.5:
            return False
        content = self._world.content
        trials = [name for name, card in content.trials.items() if card.where == "sortie"]
        card = random.choice(list(random.choice((content.exploration, content.residents, trials))))
        trip.bag |= dict.fromkeys(random.sample(_ARMS, 3), 1) | {"ammo": random.randint(1, 3)}
        trip.gear |= {item: n for item, n in trip.bag.items() if item in _ARMS}
        for who in trip.party:
            self.tell(self._world.characters[who], "assist", random.choice(("help", "warn", "cover")))
        trip.time -= 1
        trip.stack.frames.append(SceneFrame(card, START, trip.stack.prompt.asked[0]))
        trip.stack.prompt = None
        Run(self._world, []).go_on()
        return True

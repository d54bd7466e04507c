"""One campaign, from the lobby to the epilogues."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from random import Random

from engine.content import Edition, Library, Pack
from engine.content.balance import Difficulty
from engine.content.edition import WINTER
from engine.content.pack_cards import library_with
from engine.rules import game
from engine.rules.state.events import Event
from engine.rules.state.moves import Move
from engine.rules.state.verbs import VerbName
from engine.rules.state.world import Combat, World
from engine.simulation.baselines import Haphazard, Idle
from engine.simulation.careful.policy import Careful
from engine.simulation.follower import Follower
from engine.simulation.table import Policy, Table

POLICIES: dict[str, Callable[[Random], Policy]] = {
    "careful": Careful,
    "follower": Follower,
    "random": Haphazard,
    "idle": Idle,
}

_library = lru_cache(8)(library_with)


@dataclass(frozen=True)
class Terms:
    policy: str = "careful"
    characters: int = 4
    difficulty: Difficulty = "normal"
    scenario: str = WINTER
    # The fittings that the careful policy is made to build, in place of those that it would choose.
    build_order: tuple[str, ...] = ()
    combat: Combat = "rulebook"
    packs: tuple[Pack, ...] = ()

    @property
    def content(self) -> Library:
        return _library(self.scenario, self.packs)


class SimulatedCampaign:
    """Players 1, 2, ... take a ready-made character each. The same seed and terms give the same campaign."""

    def __init__(self, seed: str, terms: Terms) -> None:
        edition = Edition(scenario=terms.scenario, packs=tuple(pack.hash for pack in terms.packs))
        self.world = game.new_world(seed, content=terms.content, edition=edition)
        self.world.setup.difficulty, self.world.setup.combat = terms.difficulty, terms.combat
        self._table, random = Table(self.world), Random(seed)
        self.policy = (
            Careful(random, terms.build_order) if terms.build_order else POLICIES[terms.policy](random)
        )
        for player in range(1, terms.characters + 1):
            game.play(self.world, player, Move(VerbName.PRESET))
        self._table.journal += game.begin(self.world)

    @property
    def journal(self) -> list[Event]:
        return self._table.journal

    def phases(self) -> Iterator[World]:
        """Yields the live world as each phase or round opens, before anyone has moved in it."""
        while self.world.stage != "over":
            yield self.world
            self.policy.act(self._table)
            # A last throw ends the campaign with the vote on it.
            if self._table.stage != "over":
                self._table.journal += game.close(self.world)

    def finish(self) -> World:
        for _ in self.phases():
            pass
        return self.world

"""What the careful policy would do in a campaign as it stands."""

from typing import NamedTuple

from engine.rules import game
from engine.rules.state.moves import Move
from engine.rules.state.world import World
from engine.simulation.table import Policy, Table


class Wish(NamedTuple):
    player: int
    move: Move


class _Rehearsal(Table):
    def __init__(self, world: World) -> None:
        super().__init__(world)
        self.wishes: list[Wish] = []

    def play(self, player: int, move: Move) -> bool:
        stamped = game.stamped(self._world, move)
        if taken := super().play(player, move):
            self.wishes.append(Wish(player, stamped))
        return taken


def advise(policy: Policy, world: World) -> list[Wish]:
    """It plays on in `world`, which must be a copy. The dice are in it, so each wish fits its question."""
    rehearsal = _Rehearsal(world)
    policy.act(rehearsal)
    return rehearsal.wishes

"""Bonds and grudges. They are mutual, known only to the two, and change no rule: cards notice them."""

from engine.rules.state.character import Character
from engine.rules.state.secrets import Cause, Tie
from engine.rules.state.world import World


def shift(world: World, doer: Character, other: Character, by: int, cause: Cause = Cause.NIGHT) -> None:
    """Opens no event. The same thing done twice in a day counts once."""
    tie = Tie(doer.id, other.id, by, cause, world.day)
    if by and doer.id != other.id and tie not in doer.ties:
        doer.ties.append(tie)
        other.ties.append(tie)

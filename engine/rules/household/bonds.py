"""Bonds and grudges. They are mutual, known only to the two, and change no rule: cards notice them."""

from engine.rules.state.character import Character
from engine.rules.state.secrets import Cause, Tie
from engine.rules.state.world import World

WEIGHTS = {
    Cause.GIFT: 2,
    Cause.PROMISE_KEPT: 2,
    Cause.COVERED: 2,
    Cause.BROUGHT: 1,
    Cause.IGNORED: -1,
    Cause.REFUSAL: -1,
    Cause.PROMISE_BROKEN: -2,
    Cause.WITHHELD: -2,
}


def shift(world: World, doer: Character, other: Character, by: int, cause: Cause = Cause.NIGHT) -> None:
    """Opens no event. The same thing done twice in a day counts once."""
    tie = Tie(doer.id, other.id, by, cause, world.day)
    if by and doer.id != other.id and tie not in doer.ties:
        doer.ties.append(tie)
        other.ties.append(tie)


def note(world: World, doer: Character, other: Character, cause: Cause) -> None:
    shift(world, doer, other, WEIGHTS[cause], cause)


def strongest(who: Character, grudge: bool) -> int | None:
    """The housemate to whom the character is closest, or with `grudge` the least close."""
    ranked = sorted(who.bonds, key=who.bonds.__getitem__, reverse=not grudge)
    return ranked[0] if ranked else None

"""Who may be sent into danger."""

from engine.rules.state.character import Character
from engine.rules.state.moves import Move, Refusal
from engine.rules.state.reasons import Reason

BADLY_HURT = 2


def going_out(who: Character, move: Move) -> Refusal | None:
    """Only a character's own player sends it out, and must confirm if it is badly hurt."""
    if who.player is None:
        return Refusal(Reason.NOT_OWN, who=who.id)
    if who.states["wounds"] >= BADLY_HURT and not move.sure:
        return Refusal(Reason.CONFIRM, who=who.id, n=who.states["wounds"])
    return None

"""Who may be sent into danger."""

from engine.rules.state.character import Character
from engine.rules.state.moves import Move, Refusal
from engine.rules.state.reasons import Reason

BADLY_HURT, GRAVELY_ILL = 2, 3


def frail(who: Character) -> bool:
    """Defaults give such a character no watch, and a player is asked twice before sending them out."""
    return who.states["wounds"] >= BADLY_HURT or who.states["illness"] >= GRAVELY_ILL


def going_out(who: Character, move: Move) -> Refusal | None:
    """Only a character's own player sends it out, and must confirm if it is frail."""
    if who.player is None:
        return Refusal(Reason.NO_PLAYER, who=who.id)
    if frail(who) and not move.sure:
        return Refusal(Reason.CONFIRM, who=who.id, n=who.states["wounds"])
    return None

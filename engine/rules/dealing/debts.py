"""What the house owes for the ways out that it took. A debt is a flag, until its card is dealt."""

from typing import NamedTuple

from engine.content import Library
from engine.content.cards import Choice, SceneCard
from engine.rules.state.world import World


class Owed(NamedTuple):
    card: str
    # Who took it on, and the morning on which it comes due.
    who: int | None
    day: int


def owed(world: World) -> list[Owed]:
    """The soonest first."""
    debts = (
        Owed(name, memory.who, memory.day + card.when.after)
        for name, card in world.content.debts.items()
        if (memory := world.flags.get(card.when.flag))
    )
    return sorted(debts, key=lambda debt: debt.day)


def incurred(content: Library, card: SceneCard, choice: Choice) -> str:
    """The debt that the choice takes on, if any."""
    flag = card.nodes[choice.go].do.remember if choice.go else ""
    return content.debt_of.get(flag, "")

"""The choices, effects and conditions of any card, wherever in it they stand."""

from engine.content.cards import Choice, SceneCard
from engine.content.terms import Condition, Data, Effects


def choices_of(scene: SceneCard) -> list[Choice]:
    return [choice for node in scene.nodes.values() for choice in node.options.values()]


def effects_of(card: Data) -> list[Effects]:
    if isinstance(card, SceneCard):
        return [node.do for node in card.nodes.values()]
    return [value for value in vars(card).values() if isinstance(value, Effects)]


def prerequisites_of(card: Data) -> list[Condition]:
    """Those of the card as a whole, without its options'."""
    return [value for value in vars(card).values() if isinstance(value, Condition)]


def conditions_of(card: Data) -> list[Condition]:
    needs = [choice.needs for choice in choices_of(card)] if isinstance(card, SceneCard) else []
    return prerequisites_of(card) + needs


def awaited_flags(card: Data) -> set[str]:
    """Those without which the card never comes up, or its goal is never met."""
    return {flag for when in prerequisites_of(card) for flag in (when.flag, when.chose, when.shared) if flag}

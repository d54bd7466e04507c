"""Cards that are dealt from together, sorted ahead: a deal looks at every card that could come up."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import TypeVar, get_args

from engine.content.cards import Card, Chapter, Tone
from engine.content.terms import Condition

C = TypeVar("C", bound=Card)


class Deck(dict[str, C]):
    """Not to be changed once made."""

    @cached_property
    def recalling(self) -> dict[str, str]:
        """The cards that look back to a choice, each with its flag."""
        return {name: card.when.recalls for name, card in self.items() if card.when.recalls}

    @cached_property
    def in_chapter(self) -> dict[int, dict[str, Condition | None]]:
        """Each chapter's cards, with the condition of those that have one."""
        return {
            chapter: {
                name: card.when if card.when.given else None
                for name, card in self.items()
                if chapter in card.chapters
            }
            for chapter in get_args(Chapter)
        }

    @cached_property
    def odds(self) -> dict[str, tuple[int, Tone]]:
        """Each card's weight and tone."""
        return {name: (card.weight, card.tone) for name, card in self.items()}


def part(cards: Mapping[str, C], wanted: Callable[[C], object]) -> Deck[C]:
    return Deck({name: card for name, card in cards.items() if wanted(card)})

"""Cards that are dealt from together, sorted ahead: a deal looks at every card that could come up."""

from collections.abc import Callable, Mapping
from functools import cached_property, partial
from typing import Generic, TypeVar, get_args

from engine.content.cards import Card, Chapter, Tone
from engine.content.terms import Condition

C = TypeVar("C", bound=Card)
K = TypeVar("K")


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


class Parts(Generic[K, C]):
    """A deck's parts by key, each made when it is first dealt from.

    One that `base` has too is shared. One that packs add to is made for each deal: that takes a fraction of
    a millisecond, and keeping it would take more memory than a small pack's cards.
    """

    def __init__(
        self, cards: Mapping[str, C], belongs: Callable[[K, C], object], base: "Parts[K, C] | None"
    ) -> None:
        self._cards, self._belongs, self._base = cards, belongs, base
        self._made: dict[K, Deck[C]] = {}

    def __getitem__(self, key: K) -> Deck[C]:
        if key in self._made:
            return self._made[key]
        own = part(self._cards, partial(self._belongs, key))
        if self._base and self._base[key] != own:
            return own
        return self._made.setdefault(key, self._base[key] if self._base else own)

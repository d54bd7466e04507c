"""Adds the cards of packs to a scenario's. Nothing is checked here: a pack is checked before it is stored."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from weakref import WeakKeyDictionary

from engine.content import card_files, loader, selection
from engine.content.card_files import Key, Sources, Tables
from engine.content.edition import CARDS, Pack
from engine.content.library import Library
from engine.content.loader import Loaded
from engine.content.terms import Data


@dataclass(frozen=True)
class PackCards:
    tables: Tables
    sources: Sources

    @property
    def cards(self) -> dict[Key, Data]:
        return selection.cards_in(self.tables)

    @property
    def names(self) -> set[str]:
        """Its ids and its flags. Two packs with a name in common cannot be played together."""
        return {name for _, name in self.sources} | selection.flags(self.tables)

    @cached_property
    def as_scenario(self) -> Loaded:
        tables, sources = card_files.merge(loader.shared_files())
        tables |= {deck: tables.get(deck, {}) | cards for deck, cards in self.tables.items()}
        scenario = next(iter(self.tables["scenarios"]))
        return loader.select(scenario, tables, sources | self.sources, self.sources.keys())


# About 10 ms of parsing.
_QUICK_CHARACTERS = 8000
# Parsed once, for as long as any library holds the pack.
_PARSED: WeakKeyDictionary[Pack, PackCards] = WeakKeyDictionary()


def cards_of(pack: Pack) -> PackCards:
    if (found := _PARSED.get(pack)) is None:
        found = _PARSED[pack] = PackCards(*card_files.merge(card_files.parse(pack.texts(CARDS))))
    return found


def is_slow_to_load(pack: Pack) -> bool:
    """Whether it has yet to be parsed, and that would take longer than a tap does."""
    size = sum(map(len, pack.texts(CARDS).values()))
    return pack not in _PARSED and (size > _QUICK_CHARACTERS or bool(pack.scenario))


def load(pack: Pack) -> None:
    """Does ahead whatever is slow in `library_with`."""
    cards = cards_of(pack)
    if pack.scenario:
        _ = cards.as_scenario


def library_with(scenario: str, packs: Sequence[Pack]) -> Library:
    """It shares with the scenario's own library every card, and every deck that the packs add nothing to."""
    holder = next((pack for pack in packs if pack.scenario == scenario), None)
    base = cards_of(holder).as_scenario if holder else loader.shipped(scenario)
    added = {key: card for pack in packs if not pack.scenario for key, card in cards_of(pack).cards.items()}
    dealt = selection.joining(base.library.scenario, base.in_play, added)
    return base.library.extended(dealt, tuple(packs)) if packs else base.library

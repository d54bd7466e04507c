"""Finds the library of an edition."""

import threading
from collections import Counter, OrderedDict
from collections.abc import Callable, Iterable
from weakref import WeakValueDictionary

from engine.content import pack_cards
from engine.content.edition import CARDS, TEXTS, Edition, Pack
from engine.content.faults import ContentError, fault
from engine.content.library import Library
from engine.content.loader import shipped

# Estimates, in bytes: a library's own decks, a scenario's, and what a character of each file comes to.
_LIBRARY, _SCENARIO, _PER_CHARACTER = 45_000, 500_000, {CARDS: 23, TEXTS: 4}


class NotLoaded(Exception):
    """Others would have waited while these packs were parsed. Keep this, `load` them, and ask again."""

    def __init__(self, packs: list[Pack]) -> None:
        self._packs = packs

    def load(self) -> None:
        for pack in self._packs:
            pack_cards.load(pack)


class Libraries:
    """`fetch` gives the pack of a hash, if any. The latest libraries stay loaded, within `budget` bytes.

    `holds_others_up` says whether the caller does so now, as it does inside a transaction.
    """

    def __init__(
        self,
        fetch: Callable[[str], Pack | None] = lambda _: None,
        budget: int = 2**27,
        holds_others_up: Callable[[], bool] = lambda: False,
    ) -> None:
        self._fetch, self._room, self._holds_others_up = fetch, budget, holds_others_up
        self._kept: OrderedDict[tuple[str, tuple[str, ...]], Library] = OrderedDict()
        self._holders: Counter[Pack] = Counter()
        self._packs: WeakValueDictionary[str, Pack] = WeakValueDictionary()
        self._lock = threading.Lock()

    def of(self, edition: Edition) -> Library:
        """Raises `ContentError` if the scenario or a pack is unknown, and may raise `NotLoaded`."""
        if not edition.packs:
            return shipped(edition.scenario).library
        key = edition.scenario, edition.packs
        with self._lock:
            if key in self._kept:
                self._kept.move_to_end(key)
                return self._kept[key]
        library = pack_cards.library_with(edition.scenario, self.packs(edition.packs))
        with self._lock:
            if self._kept.setdefault(key, library) is library:
                self._count(library, 1)
            while self._room < 0 and len(self._kept) > 1:
                self._count(self._kept.popitem(last=False)[1], -1)
        return library

    def packs(self, digests: Iterable[str]) -> list[Pack]:
        """For a caller that will look at their cards. It may raise `NotLoaded`."""
        packs = [self.pack(digest) for digest in digests]
        if self._holds_others_up() and any(map(pack_cards.is_slow_to_load, packs)):
            raise NotLoaded(packs)
        return packs

    def pack(self, digest: str) -> Pack:
        """One copy for all the libraries that hold it."""
        pack = self._packs.get(digest) or self._fetch(digest)
        if pack is None:
            raise ContentError([fault("no-pack", name=digest)])
        return self._packs.setdefault(digest, pack)

    def _count(self, library: Library, sign: int) -> None:
        self._room -= sign * _LIBRARY
        for pack in library.packs:
            before = self._holders.pop(pack, 0)
            if before + sign:
                self._holders[pack] = before + sign
            if not before or not before + sign:
                self._room -= sign * _size(pack)


def _size(pack: Pack) -> int:
    files = sum(
        each * len(text) for kind, each in _PER_CHARACTER.items() for text in pack.texts(kind).values()
    )
    return files + _SCENARIO * bool(pack.scenario)

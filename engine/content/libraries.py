"""Finds the library of an edition."""

import threading
from collections import Counter, OrderedDict
from collections.abc import Callable
from weakref import WeakValueDictionary

from engine.content.edition import CARDS, TEXTS, Edition, Pack
from engine.content.faults import ContentError, fault
from engine.content.library import Library
from engine.content.loader import shipped
from engine.content.pack_cards import library_with

# Estimates, in bytes: a library's own decks, a scenario's, and what a character of each file comes to.
_LIBRARY, _SCENARIO, _PER_CHARACTER = 45_000, 500_000, {CARDS: 27, TEXTS: 4}


class Libraries:
    """`fetch` gives the pack of a hash, if any. The latest libraries stay loaded, within `budget` bytes."""

    def __init__(self, fetch: Callable[[str], Pack | None] = lambda _: None, budget: int = 2**27) -> None:
        self._fetch, self._room = fetch, budget
        self._kept: OrderedDict[tuple[str, tuple[str, ...]], Library] = OrderedDict()
        self._holders: Counter[Pack] = Counter()
        self._packs: WeakValueDictionary[str, Pack] = WeakValueDictionary()
        self._lock = threading.Lock()

    def of(self, edition: Edition) -> Library:
        """Raises `ContentError` if the scenario or a pack is unknown."""
        if not edition.packs:
            return shipped(edition.scenario).library
        key = edition.scenario, edition.packs
        with self._lock:
            if key in self._kept:
                self._kept.move_to_end(key)
                return self._kept[key]
        library = library_with(edition.scenario, [self.pack(digest) for digest in edition.packs])
        with self._lock:
            if self._kept.setdefault(key, library) is library:
                self._count(library, 1)
            while self._room < 0 and len(self._kept) > 1:
                self._count(self._kept.popitem(last=False)[1], -1)
        return library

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

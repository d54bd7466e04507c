"""Finds the library of an edition."""

from collections.abc import Callable
from functools import lru_cache

from engine.content.card_files import ContentError
from engine.content.edition import Edition, Pack
from engine.content.library import Library
from engine.content.loader import assemble, shipped


class Libraries:
    """`fetch` gives the pack of a hash, if any. The `kept` latest libraries with packs stay loaded."""

    def __init__(self, fetch: Callable[[str], Pack | None] = lambda _: None, kept: int = 8) -> None:
        self._fetch = fetch
        self._with_packs = lru_cache(maxsize=kept)(self._assemble)

    def of(self, edition: Edition) -> Library:
        """Raises `ContentError` if the scenario or a pack is unknown, or if they do not fit each other."""
        if edition.packs:
            return self._with_packs(edition.scenario, edition.packs)
        return shipped(edition.scenario).library

    def _assemble(self, scenario: str, hashes: tuple[str, ...]) -> Library:
        return assemble(scenario, [self._pack(digest) for digest in hashes]).library

    def _pack(self, digest: str) -> Pack:
        pack = self._fetch(digest)
        if pack is None:
            raise ContentError([f"there is no pack with the hash {digest}"])
        return pack

"""Finds the texts for a language and an edition."""

from dataclasses import dataclass, field
from functools import lru_cache
from hashlib import blake2b
from importlib.resources.abc import Traversable

from engine.content import Edition, Library, shipped
from engine.content.edition import DEFAULT_EDITION
from engine.rules.state.world import World
from locales import Catalog, sources
from tgbot.text.texts import Texts


@dataclass(frozen=True, slots=True)
class _Request:
    """An edition has one library, so the edition alone is the key."""

    language: str
    edition: Edition
    content: Library = field(compare=False)


class Translations:
    """Reads a language from its folder under `root` when first asked for it, and keeps the `most` latest."""

    def __init__(self, root: Traversable | None = None, most: int = 8) -> None:
        self._root = root or sources.shipped()
        self._texts = lru_cache(most)(self._load)
        self._interfaces = lru_cache(most)(self._load_interface)

    @property
    def default(self) -> Texts:
        """For what is said outside any campaign."""
        return self._texts(_Request(DEFAULT_EDITION.language, DEFAULT_EDITION, shipped().library))

    def of(self, world: World, language: str | None = None) -> Texts:
        """For a campaign's screens: in its own language, unless the reader has another."""
        return self._texts(_Request(language or world.edition.language, world.edition, world.content))

    def _load(self, request: _Request) -> Texts:
        """A pack's file joins the cards' texts, or replaces the one of its name."""
        scenario = request.content.scenario_id
        files = sources.cards(self._root / request.language, scenario)
        for pack in request.content.packs:
            files |= {name: text.encode() for name, text in pack.texts(".ftl").items()}
        interface, cards = self._interfaces(request.language), Catalog(request.language, files)
        digest = blake2b(repr((request.edition, interface.digest, cards.digest)).encode(), digest_size=12)
        return Texts(request.language, digest.hexdigest(), interface, cards, request.content)

    def _load_interface(self, language: str) -> Catalog:
        return Catalog(language, sources.interface(self._root / language))

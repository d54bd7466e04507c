"""Finds the texts for a language and an edition."""

from functools import lru_cache
from importlib.resources.abc import Traversable

from engine.content import library
from engine.rules.state.world import World
from locales import Catalog, sources
from tgbot.text.texts import Texts


class Translations:
    """Reads a language from its folder under `root` when it is first asked for, and keeps the latest few."""

    def __init__(self, root: Traversable | None = None, most: int = 16) -> None:
        self._root = root or sources.shipped()
        self._texts = lru_cache(most)(self._load)

    @property
    def default(self) -> Texts:
        """For what is said outside any campaign."""
        return self._texts(sources.DEFAULT_LANGUAGE)

    def of(self, world: World) -> Texts:
        return self.default

    def _load(self, language: str) -> Texts:
        interface = Catalog(language, sources.interface(self._root / language))
        cards = Catalog(language, sources.cards(self._root / language))
        return Texts(language, interface.digest + cards.digest, interface, cards, library())

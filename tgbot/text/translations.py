"""Finds the texts for a language and an edition."""

from dataclasses import replace
from functools import lru_cache
from importlib.resources.abc import Traversable

from engine.content import Library, scenario_ids, shipped
from engine.content.edition import DEFAULT_EDITION
from engine.rules.state.world import World
from locales import Catalog, sources
from tgbot.text.card_texts import CardTexts
from tgbot.text.improvised_texts import ImprovisedTexts
from tgbot.text.languages import LanguageList
from tgbot.text.texts import Texts


class Translations:
    """Reads a language from its folder under `root` when first asked for it, and keeps the `most` latest."""

    def __init__(self, root: Traversable | None = None, most: int = 8) -> None:
        self._root = root or sources.shipped()
        self.languages = LanguageList(self._root)
        self._shipped = lru_cache(most)(self._load_shipped)
        self._cards = lru_cache(most)(self._load_cards)
        self._interfaces = lru_cache(most)(self._load_interface)

    @property
    def default(self) -> Texts:
        """The originals, from which the others are translated."""
        return self.outside(DEFAULT_EDITION.language)

    def outside(self, language: str) -> Texts:
        """For what is said outside any campaign."""
        return self._shipped(language, DEFAULT_EDITION.scenario)

    def of(self, world: World, language: str | None = None) -> Texts:
        """For a campaign's screens: in its own language, unless the reader has another."""
        wanted = (language or "", world.edition.language)
        language = next((each for each in wanted if each in self.languages), DEFAULT_EDITION.language)
        if world.edition.packs:
            texts = self._with_packs(language, world.content, world.edition.packs)
        else:
            texts = self._shipped(language, world.edition.scenario)
        if scenes := world.master.scenes:
            return replace(texts, cards=ImprovisedTexts(texts.cards, scenes, texts.interface))
        return texts

    def _with_packs(self, language: str, content: Library, hashes: tuple[str, ...]) -> Texts:
        """Made anew each time from what is shared, so that a thousand editions need no cache."""
        scenario, interface = content.scenario_id, self._interfaces(language)
        base = self._shipped(language, scenario) if scenario in scenario_ids() else None
        catalog = base.cards.shipped if base else self._cards(language, "")
        if base and content.houses is base.content.houses:
            digest = base.digest
        else:
            digest = " ".join((interface.digest, catalog.digest, scenario, *hashes))
        cards = CardTexts(language, catalog, content.packs)
        return Texts(language, digest, interface, cards, content, self.languages, hashes)

    def _load_shipped(self, language: str, scenario: str) -> Texts:
        interface, cards = self._interfaces(language), self._cards(language, scenario)
        digest = f"{interface.digest} {cards.digest} {scenario}"
        return Texts(
            language, digest, interface, CardTexts(language, cards), shipped(scenario).library, self.languages
        )

    def _load_cards(self, language: str, scenario: str) -> Catalog:
        return sources.catalog(self._root, language, lambda folder: sources.cards(folder, scenario))

    def _load_interface(self, language: str) -> Catalog:
        return sources.catalog(self._root, language, sources.interface)

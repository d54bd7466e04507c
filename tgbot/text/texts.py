"""The words that one reader is given: one language, for one edition's cards."""

from dataclasses import dataclass, field

from engine.content import Library
from locales import Argument, Catalog, Html
from tgbot.text.card_texts import CardTexts
from tgbot.text.languages import LanguageList


@dataclass(frozen=True, slots=True)
class Texts:
    """`plain` and `html` give the interface's texts. The `cards` have a namespace of their own.

    `content` holds the things that these texts name. Equal `Texts` have the same interface, scenario and
    houses, whatever other cards their `packs` add, so groups share the caches of labels and of drawn layers.
    The `repr` names the packs too, and can stand in the key of a picture.
    """

    language: str
    digest: str
    interface: Catalog = field(repr=False, compare=False)
    cards: CardTexts = field(repr=False, compare=False)
    content: Library = field(repr=False, compare=False)
    languages: LanguageList = field(repr=False, compare=False)
    packs: tuple[str, ...] = field(default=(), compare=False)

    def __contains__(self, key: str) -> bool:
        return key in self.interface

    def html(self, key: str, /, **arguments: Argument) -> Html:
        return self.interface.html(key, **arguments)

    def plain(self, key: str, /, **arguments: Argument) -> str:
        return self.interface.plain(key, **arguments)

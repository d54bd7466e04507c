"""The words that one reader is given: one language, for one edition's cards."""

from dataclasses import dataclass, field

from engine.content import Library
from locales import Argument, Catalog, Html


@dataclass(frozen=True, slots=True)
class Texts:
    """`plain` and `html` give the interface's texts. The `cards` have a namespace of their own.

    `content` holds the things that these texts name. Equal `Texts` read alike, and their `repr` says which
    they are, so they can stand in the key of a cache or of a picture.
    """

    language: str
    digest: str
    interface: Catalog = field(repr=False, compare=False)
    cards: Catalog = field(repr=False, compare=False)
    content: Library = field(repr=False, compare=False)

    def __contains__(self, key: str) -> bool:
        return key in self.interface

    def html(self, key: str, /, **arguments: Argument) -> Html:
        return self.interface.html(key, **arguments)

    def plain(self, key: str, /, **arguments: Argument) -> str:
        return self.interface.plain(key, **arguments)

"""A few texts of a language that nobody may be reading in, without the cost of all the others."""

from collections.abc import Iterable
from importlib.resources.abc import Traversable

from locales import Argument, Catalog, Html, sources
from locales.pack_texts import PackTexts


class Excerpt:
    """Only the messages named are parsed and kept. One that is not translated comes from the original."""

    def __init__(self, root: Traversable, language: str, names: Iterable[str]) -> None:
        self.language = language
        self._catalogs: dict[str, Catalog] = {}
        missing = set(names)
        for each in (language, sources.DEFAULT_LANGUAGE):
            if missing:
                texts = PackTexts(
                    file.decode("utf-8-sig") for file in sources.interface(root / each).values()
                )
                self._catalogs |= {name: found for name in missing if (found := texts.catalog(each, name))}
                missing -= self._catalogs.keys()

    def html(self, key: str, /, **arguments: Argument) -> Html:
        return self._catalogs[key.partition(".")[0]].html(key, **arguments)

    def plain(self, key: str, /, **arguments: Argument) -> str:
        return self._catalogs[key.partition(".")[0]].plain(key, **arguments)

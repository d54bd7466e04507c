"""Where a language's texts are. Those in `interface/` are the bot's own, and all others are the cards'."""

from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from locales.catalog import Catalog, TextError

DEFAULT_LANGUAGE = "ru"
_INTERFACE, _CHAT_PAGE = "interface", "demo.ftl"
_SCENARIOS, _HEADING = "scenarios", "scenario.ftl"


def shipped() -> Traversable:
    return files("locales")


def interface(language: Traversable) -> dict[str, bytes]:
    return read(language / _INTERFACE)


def cards(language: Traversable, scenario: str) -> dict[str, bytes]:
    """The shared cards' texts, the scenario's own, and the headings of the other scenarios."""
    apart = (_INTERFACE, _CHAT_PAGE, _SCENARIOS)
    found = read(*(path for path in language.iterdir() if path.name not in apart))
    for folder in (language / _SCENARIOS).iterdir():
        wanted = folder if folder.name == scenario else folder / _HEADING
        if wanted.is_dir() or wanted.is_file():
            found |= {f"{_SCENARIOS}/{folder.name}/{name}": text for name, text in read(wanted).items()}
    return found


@cache
def chat_page() -> Catalog:
    return Catalog(DEFAULT_LANGUAGE, read(shipped() / DEFAULT_LANGUAGE / _CHAT_PAGE))


def read(*places: Traversable) -> dict[str, bytes]:
    """The `.ftl` files among them and under them, by name."""
    found: dict[str, bytes] = {}
    for path in _ftl_files(*places):
        if path.name in found:
            raise TextError(f"{path.name}: two files have this name; rename one")
        found[path.name] = path.read_bytes()
    return found


def _ftl_files(*places: Traversable) -> Iterator[Traversable]:
    for path in places:
        if path.is_dir():
            yield from _ftl_files(*path.iterdir())
        elif path.name.endswith(".ftl") and not path.name.startswith("."):
            yield path

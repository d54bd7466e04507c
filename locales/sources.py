"""Where a language's texts are. Those in `interface/` are the bot's own, and all others are the cards'."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from locales.catalog import Catalog, TextError

DEFAULT_LANGUAGE = "ru"
_INTERFACE, _CHAT_PAGE = "interface", "demo.ftl"
_SCENARIOS, _HEADING = "scenarios", "scenario.ftl"

# A message begins at the margin, and its attributes are indented.
_KEY = re.compile(rb"^(?:\xef\xbb\xbf)?([a-zA-Z][\w-]*| +\.[\w-]+) *=", re.MULTILINE)


def shipped() -> Traversable:
    return files("locales")


def languages(root: Traversable | None = None) -> tuple[str, ...]:
    """The folders' names, the default first. No file is read."""
    found = (path.name for path in (root or shipped()).iterdir() if (path / _INTERFACE).is_dir())
    return tuple(sorted(found, key=lambda name: (name != DEFAULT_LANGUAGE, name)))


def catalog(root: Traversable, language: str, part: Callable[[Traversable], dict[str, bytes]]) -> Catalog:
    """What a language lacks is said in the default one, which is parsed only then."""
    own = part(root / language)
    if language != DEFAULT_LANGUAGE and _keys(default := part(root / DEFAULT_LANGUAGE)) - _keys(own):
        return Catalog(language, own, Catalog(DEFAULT_LANGUAGE, default))
    return Catalog(language, own)


def _keys(files: dict[str, bytes]) -> set[bytes]:
    keys, message = set(), b""
    for name in _KEY.findall(b"\n".join(files.values())):
        message = message if name.startswith(b" ") else name
        keys.add(message + b" " + name.strip())
    return keys


def is_interface(path: str) -> bool:
    """`path` is within a language's folder."""
    return path.startswith(f"{_INTERFACE}/")


def is_cards(path: str) -> bool:
    return not is_interface(path) and path != _CHAT_PAGE


def interface(language: Traversable) -> dict[str, bytes]:
    return read(language / _INTERFACE)


def cards(language: Traversable, scenario: str) -> dict[str, bytes]:
    """The shared cards' texts, the scenario's own, and the headings of the other scenarios."""
    apart = (_INTERFACE, _CHAT_PAGE, _SCENARIOS)
    found = read(*(path for path in language.iterdir() if path.name not in apart))
    for folder in (language / _SCENARIOS).iterdir() if (language / _SCENARIOS).is_dir() else ():
        wanted = folder if folder.name == scenario else folder / _HEADING
        if wanted.is_dir() or wanted.is_file():
            found |= {f"{_SCENARIOS}/{folder.name}/{name}": text for name, text in read(wanted).items()}
    return found


@cache
def chat_page(language: str = DEFAULT_LANGUAGE) -> Catalog:
    return catalog(shipped(), language, lambda folder: read(folder / _CHAT_PAGE))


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
        elif path.name.endswith(".ftl") and not path.name.startswith(".") and path.is_file():
            yield path

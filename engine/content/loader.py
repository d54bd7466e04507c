"""Reads the TOML files, and refuses them with the file, the card and the cause."""

import tomllib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

from pydantic import ValidationError

from engine.content.checks import faults
from engine.content.library import Library


class ContentError(Exception):
    def __init__(self, problems: Iterable[str]) -> None:
        self.problems = list(problems)
        super().__init__("\n".join(self.problems))


@dataclass(frozen=True)
class Loaded:
    library: Library
    sources: dict[tuple[str, str], str]

    def blame(self, deck: str, card: str, cause: str) -> str:
        return _blame(self.sources, deck, card, cause)


@cache
def shipped() -> Loaded:
    return load()


def load(drafts: Traversable | None = None) -> Loaded:
    """The shipped content. A file among `drafts` is added, or replaces the shipped one of its name."""
    paths = _by_name(files("engine.content") / "data")
    if drafts is not None:
        paths |= _by_name(drafts)
    tables, sources = _merge(paths[name] for name in sorted(paths))
    try:
        loaded = Loaded(Library.model_validate(tables), sources)
    except ValidationError as error:
        raise ContentError(_explain(error, sources)) from None
    if problems := [loaded.blame(*fault) for fault in faults(loaded.library)]:
        raise ContentError(problems)
    return loaded


def _by_name(folder: Traversable) -> dict[str, Traversable]:
    paths: dict[str, Traversable] = {}
    for path in _toml_files(folder):
        if paths.setdefault(path.name, path) is not path:
            raise ContentError([f"{path.name}: two files have this name; rename one"])
    return paths


def _toml_files(folder: Traversable) -> Iterator[Traversable]:
    for path in folder.iterdir():
        if path.is_dir():
            yield from _toml_files(path)
        elif path.name.endswith(".toml"):
            yield path


def _merge(paths: Iterable[Traversable]) -> tuple[dict[str, Any], dict[tuple[str, str], str]]:
    tables: dict[str, dict[str, Any]] = {}
    sources: dict[tuple[str, str], str] = {}
    problems = []
    for path in paths:
        for deck, cards in _read(path).items():
            if deck not in Library.model_fields or not isinstance(cards, dict):
                problems.append(f"{path.name}: there is no deck called {deck!r}")
                continue
            for card, body in cards.items():
                if earlier := sources.get((deck, card)):
                    problems.append(f"{path.name}: {deck}.{card}: already defined in {earlier}")
                sources[deck, card] = path.name
                tables.setdefault(deck, {})[card] = body
    if problems:
        raise ContentError(problems)
    return tables, sources


def _read(path: Traversable) -> dict[str, Any]:
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except UnicodeDecodeError:
        raise ContentError([f"{path.name}: not UTF-8; save it again in that encoding"]) from None
    except tomllib.TOMLDecodeError as error:
        raise ContentError([f"{path.name}: {error}"]) from None


def _explain(error: ValidationError, sources: dict[tuple[str, str], str]) -> Iterator[str]:
    for problem in error.errors():
        deck, card, *field = (*map(str, problem["loc"]), "")
        where, cause = ".".join(part for part in field if part not in ("", "[key]")), problem["msg"]
        if problem["type"] == "string_pattern_mismatch":
            cause = "an id is lower-case Latin letters, digits and _, and at most 28 of them fit a button"
        elif problem["type"] == "extra_forbidden":
            cause = "there is no such field"
        yield _blame(sources, deck, card, f"{where}: {cause}" if where else cause)


def _blame(sources: dict[tuple[str, str], str], deck: str, card: str, cause: str) -> str:
    place = f"{deck}.{card}" if card else deck
    return f"{sources.get((deck, card), 'content')}: {place}: {cause}"

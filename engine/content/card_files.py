"""Reads TOML files into cards, and names the file, the card and the cause of whatever is misshapen."""

import tomllib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib.resources.abc import Traversable
from typing import Any

from pydantic import TypeAdapter, ValidationError

from engine.content.library import Library

# By deck and id.
Tables = dict[str, dict[str, Any]]
Sources = dict[tuple[str, str], str]


class ContentError(Exception):
    def __init__(self, problems: Iterable[str]) -> None:
        self.problems = list(problems)
        super().__init__("\n".join(self.problems))


@dataclass
class CardFile:
    tables: Tables = field(default_factory=dict)
    problems: list[str] = field(default_factory=list)


def toml_texts(*places: Traversable) -> dict[str, str]:
    """The .toml files among them and under them, by name."""
    texts: dict[str, str] = {}
    for path in _toml_files(places):
        if path.name in texts:
            raise ContentError([f"{path.name}: two files have this name; rename one"])
        try:
            texts[path.name] = path.read_text(encoding="utf-8-sig")
        except UnicodeDecodeError:
            raise ContentError([f"{path.name}: not UTF-8; save it again in that encoding"]) from None
    return texts


def _toml_files(places: Iterable[Traversable]) -> Iterator[Traversable]:
    for path in places:
        if path.is_dir():
            yield from _toml_files(path.iterdir())
        elif path.name.endswith(".toml"):
            yield path


def parse(texts: Mapping[str, str]) -> dict[str, CardFile]:
    return {name: _parse(name, text) for name, text in texts.items()}


def _parse(name: str, text: str) -> CardFile:
    try:
        tables = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        return CardFile(problems=[f"{name}: {error}"])
    file = CardFile()
    for deck, cards in tables.items():
        if deck not in Library.model_fields or not isinstance(cards, dict):
            file.problems.append(f"{name}: there is no deck called {deck!r}")
            continue
        try:
            # The balance is one table, which several files may fill between them.
            file.tables[deck] = cards if deck == "balance" else _shape(deck).validate_python(cards)
        except ValidationError as error:
            file.problems += explain(error, {(deck, card): name for card in cards}, deck)
    return file


@cache
def _shape(deck: str) -> TypeAdapter[dict[str, Any]]:
    return TypeAdapter(Library.model_fields[deck].annotation)


def merge(files: Mapping[str, CardFile]) -> tuple[Tables, Sources]:
    tables: Tables = {}
    sources: Sources = {}
    problems = []
    for name in sorted(files):
        problems += files[name].problems
        for deck, cards in files[name].tables.items():
            for card, body in cards.items():
                if earlier := sources.get((deck, card)):
                    problems.append(f"{name}: {deck}.{card}: already defined in {earlier}")
                sources[deck, card] = name
                tables.setdefault(deck, {})[card] = body
    if problems:
        raise ContentError(problems)
    return tables, sources


def explain(error: ValidationError, sources: Sources, *within: str) -> Iterator[str]:
    for problem in error.errors():
        deck, card, *path = (*within, *map(str, problem["loc"]), "")
        where, cause = ".".join(part for part in path if part not in ("", "[key]")), problem["msg"]
        if problem["type"] == "string_pattern_mismatch" and "[key]" in path:
            cause = "an id is lower-case Latin letters, digits and _, and at most 28 of them fit a button"
        elif problem["type"] == "string_pattern_mismatch":
            cause = 'a colour is written as "#rrggbb"'
        elif problem["type"] == "extra_forbidden":
            cause = "there is no such field"
        yield blame(sources, deck, card, f"{where}: {cause}" if where else cause)


def blame(sources: Sources, deck: str, card: str, cause: str) -> str:
    place = f"{deck}.{card}" if card else deck
    return f"{sources.get((deck, card), 'content')}: {place}: {cause}"

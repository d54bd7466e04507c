"""Reads the TOML files, and refuses them with the file, the card and the cause."""

import tomllib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

from pydantic import ValidationError

from engine.content.checks import faults
from engine.content.edition import SCENARIOS, WINTER, Pack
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
def _shipped(scenario: str) -> Loaded:
    return assemble(scenario, ())


def shipped(scenario: str = WINTER) -> Loaded:
    """A scenario with no packs, read once. A campaign's own content is `world.content`."""
    return _shipped(scenario)


def load(drafts: Traversable) -> Loaded:
    """The shipped content with a card writer's folder laid over it."""
    return assemble(WINTER, [_tables_in(drafts)])


def assemble(scenario: str, packs: Sequence[Pack]) -> Loaded:
    """A pack's file is added, or replaces the earlier one of its name."""
    texts: dict[str, str] = {}
    for pack in (_scenario(scenario), *packs):
        texts |= pack.texts(".toml")
    tables, sources = _merge(texts)
    try:
        loaded = Loaded(Library.model_validate(tables, context=tuple(packs)), sources)
    except ValidationError as error:
        raise ContentError(_explain(error, sources)) from None
    if problems := [loaded.blame(*fault) for fault in faults(loaded.library)]:
        raise ContentError(problems)
    return loaded


def _tables_in(folder: Traversable) -> Pack:
    """The .toml files of a folder and of the folders in it."""
    texts: dict[str, str] = {}
    for path in _toml_files(folder):
        if path.name in texts:
            raise ContentError([f"{path.name}: two files have this name; rename one"])
        try:
            texts[path.name] = path.read_text(encoding="utf-8-sig")
        except UnicodeDecodeError:
            raise ContentError([f"{path.name}: not UTF-8; save it again in that encoding"]) from None
    return Pack(texts)


def _scenario(name: str) -> Pack:
    if name not in SCENARIOS:
        raise ContentError([f"there is no scenario called {name!r}"])
    return _tables_in(files("engine.content") / "data")


def _toml_files(folder: Traversable) -> Iterator[Traversable]:
    for path in folder.iterdir():
        if path.is_dir():
            yield from _toml_files(path)
        elif path.name.endswith(".toml"):
            yield path


def _merge(texts: Mapping[str, str]) -> tuple[dict[str, Any], dict[tuple[str, str], str]]:
    tables: dict[str, dict[str, Any]] = {}
    sources: dict[tuple[str, str], str] = {}
    problems = []
    for name in sorted(texts):
        for deck, cards in _parse(name, texts[name]).items():
            if deck not in Library.model_fields or not isinstance(cards, dict):
                problems.append(f"{name}: there is no deck called {deck!r}")
                continue
            for card, body in cards.items():
                if earlier := sources.get((deck, card)):
                    problems.append(f"{name}: {deck}.{card}: already defined in {earlier}")
                sources[deck, card] = name
                tables.setdefault(deck, {})[card] = body
    if problems:
        raise ContentError(problems)
    return tables, sources


def _parse(name: str, text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise ContentError([f"{name}: {error}"]) from None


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

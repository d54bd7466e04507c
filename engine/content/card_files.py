"""Reads TOML files into cards, and names the file, the card and the cause of whatever is misshapen."""

import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib.resources.abc import Traversable
from typing import Any

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from engine.content.faults import CardFault, ContentError, fault, refuse_any
from engine.content.library import Library

# By deck and id.
Tables = dict[str, dict[str, Any]]
Key = tuple[str, str]
Sources = dict[Key, str]

# By the first word of pydantic's name for the error.
_WANTED = {"int": "number", "finite": "number", "string": "string", "bool": "switch", "tuple": "list"}


@dataclass
class CardFile:
    tables: Tables = field(default_factory=dict)
    faults: list[CardFault] = field(default_factory=list)


def toml_texts(*places: Traversable) -> dict[str, str]:
    """The shipped .toml files among them and under them, by name."""
    texts: dict[str, str] = {}
    for path in _toml_files(places):
        if path.name in texts:
            raise ContentError([fault("same-name").in_file(path.name)])
        try:
            texts[path.name] = path.read_text(encoding="utf-8-sig")
        except UnicodeDecodeError:
            raise ContentError([fault("not-utf8").in_file(path.name)]) from None
    return texts


def _toml_files(places: Iterable[Traversable]) -> Iterator[Traversable]:
    for path in places:
        if path.is_dir():
            yield from _toml_files(path.iterdir())
        elif path.name.endswith(".toml") and not path.name.startswith("."):
            yield path


def parse(texts: Mapping[str, str]) -> dict[str, CardFile]:
    return {name: _parse(text) for name, text in texts.items()}


def _parse(text: str) -> CardFile:
    try:
        tables = tomllib.loads(text)
    except RecursionError:
        return CardFile(faults=[fault("deep-brackets")])
    except ValueError as error:
        return CardFile(faults=[_syntax_fault(text, str(error))])
    file = CardFile()
    for deck, cards in tables.items():
        if deck not in Library.model_fields or not isinstance(cards, dict):
            file.faults.append(fault("no-deck", name=deck))
            continue
        try:
            # The balance is one table, which several files may fill between them.
            file.tables[deck] = cards if deck == "balance" else _shape(deck).validate_python(cards)
        except ValidationError as error:
            file.faults += explain(error, deck)
    return file


def _syntax_fault(text: str, message: str) -> CardFault:
    lines, found = text.rstrip("\n").split("\n"), re.search(r"\(at line (\d+), column \d+\)$", message)
    number = min(int(found[1]), len(lines)) if found else len(lines)
    line = lines[number - 1]
    if message.startswith(("Cannot", "Duplicate")):
        return fault("toml-twice", line=number, quote=line.strip())
    detail = message.rpartition(" (at ")[0] or message
    return typing_slip(number, line) or fault("toml", line=number, quote=line.strip(), detail=detail)


def typing_slip(number: int, code: str) -> CardFault | None:
    """What a phone or a word processor puts in by itself, in a line that did not parse."""
    if re.search("[«»“”„‘’]", code):
        return fault("curly-quotes", line=number, quote=code.strip())
    if re.search("[\u00a0\u2000-\u200b\u202f\ufeff]", code):
        return fault("odd-space", line=number, quote=code.strip())
    return None


@cache
def _shape(deck: str) -> TypeAdapter[dict[str, Any]]:
    return TypeAdapter(Library.model_fields[deck].annotation)


def merge(files: Mapping[str, CardFile]) -> tuple[Tables, Sources]:
    tables: Tables = {}
    sources: Sources = {}
    faults: list[CardFault] = []
    for name in sorted(files):
        faults += (each.in_file(name) for each in files[name].faults)
        for deck, cards in files[name].tables.items():
            for card, body in cards.items():
                if earlier := sources.get((deck, card)):
                    faults.append(fault("defined", where=earlier).of(deck, card).in_file(name))
                sources[deck, card] = name
                tables.setdefault(deck, {})[card] = body
    refuse_any(faults)
    return tables, sources


def explain(error: ValidationError, *within: str) -> Iterator[CardFault]:
    for problem in error.errors():
        deck, card, *path = (*within, *map(str, problem["loc"]), "")
        yield _shape_fault(problem).of(deck, card).at(*(part for part in path if part != "[key]"))


def _shape_fault(problem: ErrorDetails) -> CardFault:
    context: dict[str, Any] = problem.get("ctx", {})
    match problem["type"]:
        case "string_pattern_mismatch":
            return fault("id") if "[key]" in problem["loc"] else fault("colour")
        case "extra_forbidden":
            return fault("no-field")
        case "missing":
            return fault("required")
        case "literal_error":
            return fault("one-of", values=context["expected"].replace(" or ", ", ").replace("'", ""))
        case "greater_than":
            return fault("at-least", n=context["gt"] + 1)
        case "greater_than_equal":
            return fault("at-least", n=context["ge"])
        case "less_than_equal":
            return fault("at-most", n=context["le"])
        case "too_short":
            return fault("few-entries", n=context["min_length"])
        case "too_long":
            return fault("many-entries", n=context["max_length"])
        case other:
            return fault("wrong-type", wanted=_WANTED.get(other.partition("_")[0], "table"))


def blame(sources: Sources, found: Iterable[CardFault]) -> list[CardFault]:
    """Names the file of each fault's card."""
    return [each.in_file(each.file or sources.get((each.deck, each.card), "")) for each in found]

"""What a campaign is played with: its language, its scenario and its packs."""

import hashlib
import json
import re
import tomllib
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from types import MappingProxyType

WINTER = "winter"
CARDS, TEXTS = ".toml", ".ftl"
_IN_A_LANGUAGE = re.compile(r"(?:^(en|ru)|\.([a-z]{2}))\.ftl$")


@dataclass(frozen=True, slots=True)
class Edition:
    """`packs` are hashes, in the order in which the packs' cards join the scenario's."""

    language: str = "ru"
    scenario: str = WINTER
    packs: tuple[str, ...] = ()


DEFAULT_EDITION = Edition()


def language_of(file: str) -> str:
    named = _IN_A_LANGUAGE.search(file.lower())
    return named[1] or named[2] if named else ""


@dataclass(frozen=True, init=False)
class Pack:
    """The texts of .toml and .ftl files, by file name. Any change to them makes another pack."""

    hash: str
    files: Mapping[str, str] = field(compare=False, repr=False)

    def __init__(self, files: Mapping[str, str]) -> None:
        ordered = dict(sorted(files.items()))
        object.__setattr__(self, "files", MappingProxyType(ordered))
        object.__setattr__(self, "hash", hashlib.sha256(json.dumps(ordered).encode()).hexdigest())

    def __reduce__(self) -> tuple[type["Pack"], tuple[dict[str, str]]]:
        return Pack, (dict(self.files),)

    @cached_property
    def scenario(self) -> str:
        """The one that it holds, if any. All of its cards are then that scenario's own."""
        for text in self.texts(CARDS).values():
            # The loader names a file that cannot be parsed.
            with suppress(ValueError, RecursionError):
                headings = tomllib.loads(text).get("scenarios") if "scenarios" in text else None
                if headings and isinstance(headings, dict):
                    return str(next(iter(headings)))
        return ""

    def by_language(self) -> dict[str, dict[str, str]]:
        """Its .ftl files. `pram.en.ftl` is under "en", and `pram.ftl`, which names no language, under ""."""
        found: dict[str, dict[str, str]] = {}
        for name, text in self.texts(TEXTS).items():
            found.setdefault(language_of(name), {})[name] = text
        return found

    def texts(self, suffix: str) -> dict[str, str]:
        return {name: text for name, text in self.files.items() if name.lower().endswith(suffix)}

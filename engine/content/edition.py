"""What a campaign is played with: its language, its scenario and its packs."""

import hashlib
import json
import tomllib
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from types import MappingProxyType

WINTER = "winter"
SCENARIOS_FOLDER = "scenarios"


def own_folder(scenario: str) -> str:
    """Goes before the names of a scenario's files, so that they never replace the shared ones."""
    return f"{SCENARIOS_FOLDER}/{scenario}/"


@dataclass(frozen=True, slots=True)
class Edition:
    """`packs` are hashes, in the order in which the packs are laid over the scenario."""

    language: str = "ru"
    scenario: str = WINTER
    packs: tuple[str, ...] = ()


DEFAULT_EDITION = Edition()


@dataclass(frozen=True, init=False)
class Pack:
    """The texts of .toml and .ftl files, by file name. Any change to them makes another pack."""

    hash: str
    files: Mapping[str, str] = field(compare=False, repr=False)

    def __init__(self, files: Mapping[str, str]) -> None:
        ordered = dict(sorted(files.items()))
        object.__setattr__(self, "files", MappingProxyType(ordered))
        object.__setattr__(self, "hash", hashlib.sha256(json.dumps(ordered).encode()).hexdigest())

    @cached_property
    def scenario(self) -> str:
        """The one that it holds, if any. All of its cards are then that scenario's own."""
        for name, text in self.files.items():
            # The loader names a file that cannot be parsed.
            with suppress(tomllib.TOMLDecodeError):
                headings = tomllib.loads(text).get("scenarios") if name.endswith(".toml") else None
                if headings and isinstance(headings, dict):
                    return str(next(iter(headings)))
        return ""

    @property
    def folder(self) -> str:
        return own_folder(self.scenario) if self.scenario else ""

    def texts(self, suffix: str) -> dict[str, str]:
        return {self.folder + name: text for name, text in self.files.items() if name.endswith(suffix)}

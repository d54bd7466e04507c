"""What a campaign is played with: its language, its scenario and its packs."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from types import MappingProxyType

WINTER = "winter"
SCENARIOS = (WINTER,)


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

    def texts(self, suffix: str) -> dict[str, str]:
        return {name: text for name, text in self.files.items() if name.endswith(suffix)}

"""A language's word lists, from the `words` folder beside its texts. Each is read when first needed."""

import re
import tomllib
from functools import cached_property
from importlib.resources.abc import Traversable
from typing import TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from locales.catalog import TextError


class _WordFile(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class Grammar(_WordFile):
    letters: str = ""
    pronouns: dict[str, list[str]] = {}
    gendered: re.Pattern[str] | None = None


_File = TypeVar("_File", bound=_WordFile)


class WordLists:
    """A list that the folder lacks is empty."""

    def __init__(self, folder: Traversable) -> None:
        self._folder = folder

    @cached_property
    def grammar(self) -> Grammar:
        return self._read("grammar", Grammar)

    def check(self) -> None:
        """Raises `TextError`."""
        _ = self.grammar

    def _read(self, name: str, kind: type[_File]) -> _File:
        file = self._folder / "words" / f"{name}.toml"
        try:
            return kind.model_validate(tomllib.loads(file.read_text("utf-8-sig")) if file.is_file() else {})
        except ValidationError as error:
            first = error.errors()[0]
            detail = f"{'.'.join(map(str, first['loc']))}: {first['msg']}"
        except ValueError as error:
            detail = str(error)
        raise TextError(f"{self._folder.name}/words/{name}.toml: {detail}")

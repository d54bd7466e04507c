"""A language's word lists, from the `words` folder beside its texts. Each is read when first needed."""

import re
import tomllib
from functools import cache, cached_property
from importlib.resources.abc import Traversable
from typing import Annotated, Literal, TypeVar
from zoneinfo import available_timezones

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, ValidationError

from locales import sources
from locales.catalog import TextError

LETTER = r"[^\W\d_]"
Rules = dict[re.Pattern[str], str]


def _usable(rules: Rules) -> Rules:
    for pattern, replacement in rules.items():
        try:
            pattern.sub(replacement, "")
        except (re.error, IndexError) as error:
            raise ValueError(f"{replacement}: {error}") from None
    return rules


_Words = Annotated[re.Pattern[str], BeforeValidator(lambda it: f"(?<!{LETTER})(?:{it})(?!{LETTER})")]
_Rules = Annotated[dict[_Words, str], AfterValidator(_usable)]


class _WordFile(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class SearchWords(_WordFile):
    ignored: frozenset[str] = frozenset()
    ending: re.Pattern[str] | None = None
    endings: re.Pattern[str] | None = None
    irregular: dict[str, str] = {}


class Grammar(_WordFile):
    letters: str = ""
    alike: dict[str, str] = {}
    pronouns: dict[str, list[str]] = {}
    gendered: re.Pattern[str] | None = None
    search: SearchWords | None = None


class CommandWords(_WordFile):
    names: dict[str, str] = {}
    layout: dict[str, str] = {}
    polite: _Words | None = None
    idle: _Words | None = None


class SettingWords(_WordFile):
    numbers: dict[int, re.Pattern[str]] = {}
    paces: dict[Literal["evening", "weekend", "daily"], re.Pattern[str]] = {}
    fields: dict[Literal["pace", "zone", "quiet"], _Words] = {}
    off: re.Pattern[str] | None = None
    length: _Rules = {}
    extension: _Rules = {}
    time: _Rules = {}
    span: _Rules = {}
    zone: _Rules = {}


class PlaceNames(_WordFile):
    offered: list[str] = []
    zones: dict[str, list[str]] = {}


_File = TypeVar("_File", bound=_WordFile)


class WordLists:
    """A list that the folder lacks is empty. The shipped files explain their fields."""

    def __init__(self, folder: Traversable) -> None:
        self.language, self._folder = folder.name, folder

    @cached_property
    def grammar(self) -> Grammar:
        return self._read("grammar", Grammar)

    @cached_property
    def commands(self) -> CommandWords:
        return self._read("commands", CommandWords)

    @cached_property
    def settings(self) -> SettingWords:
        return self._read("settings", SettingWords)

    @cached_property
    def places(self) -> PlaceNames:
        return self._read("places", PlaceNames)

    def check(self) -> None:
        """Raises `TextError`."""
        *_, places = self.grammar, self.commands, self.settings, self.places
        if unknown := sorted({*places.offered, *places.zones} - _time_zones()):
            raise TextError(f"{self.language}/words/places.toml: unknown time zone {unknown[0]}")

    def _read(self, name: str, kind: type[_File]) -> _File:
        file = self._folder / "words" / f"{name}.toml"
        try:
            return kind.model_validate(tomllib.loads(file.read_text("utf-8-sig")) if file.is_file() else {})
        except ValidationError as error:
            first = error.errors()[0]
            detail = f"{'.'.join(map(str, first['loc']))}: {first['msg']}"
        except ValueError as error:
            detail = str(error)
        raise TextError(f"{self.language}/words/{name}.toml: {detail}")


_time_zones = cache(available_timezones)


@cache
def every(first: str = sources.DEFAULT_LANGUAGE) -> tuple[WordLists, ...]:
    """People are understood in any language. Where two differ, the `first` is the one meant."""
    if first != sources.DEFAULT_LANGUAGE:
        return tuple(sorted(every(), key=lambda each: each.language != first))
    return tuple(WordLists(sources.shipped() / language) for language in sources.languages())


def folded(text: str) -> str:
    """In lower case, and with one spelling for letters that people do not tell apart."""
    text = text.casefold()
    for each in every():
        for letter, usual in each.grammar.alike.items():
            text = text.replace(letter, usual)
    return text

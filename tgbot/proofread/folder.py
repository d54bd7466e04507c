"""A language's folder, file by file. Each is parsed when it is first needed."""

from collections import Counter
from functools import cached_property
from pathlib import Path

from fluent.syntax import ast

from locales import sources, word_lists
from locales.catalog import parsed
from tgbot.proofread.outline import Entry, Outline, outline, patterns
from tgbot.proofread.texts import GENDERS


class FluentFile:
    def __init__(self, data: bytes) -> None:
        self.data, self.faults = data, list[str]()
        try:
            self._resource = parsed(data)
        except UnicodeDecodeError:
            self._resource, self.faults = ast.Resource(), ["not UTF-8; save it again in that encoding"]
        body = self._resource.body
        self.messages = {entry.id.name: entry for entry in body if isinstance(entry, ast.Message)}
        found = [pair for entry in body if isinstance(entry, Entry) for pair in patterns(entry)]
        self.patterns = dict(found)
        self.faults += (
            f"{entry.annotations[0].message}, in: {(entry.content or '').strip().splitlines()[0][:60]}"
            for entry in body
            if isinstance(entry, ast.Junk)
        )
        self.faults += (f"{key}: defined twice" for key, n in Counter(k for k, _ in found).items() if n > 1)


class LanguageFolder:
    def __init__(self, root: Path, language: str) -> None:
        self.language, self.path = language, root / language
        self._parsed: dict[str, FluentFile] = {}

    @cached_property
    def words(self) -> word_lists.WordLists:
        return word_lists.WordLists(self.path)

    @cached_property
    def names(self) -> list[str]:
        found = (path for path in self.path.rglob("*.ftl") if not path.name.startswith("."))
        return sorted(path.relative_to(self.path).as_posix() for path in found)

    @cached_property
    def _interface(self) -> list[str]:
        return list(filter(sources.is_interface, self.names))

    def file(self, name: str) -> FluentFile:
        if name not in self._parsed:
            self._parsed[name] = FluentFile((self.path / name).read_bytes())
        return self._parsed[name]

    def outline(self, name: str, key: str) -> Outline:
        """The interface's texts may refer to each other, and any other text only within its file."""
        shared = self._interface if sources.is_interface(name) else []

        def lookup(wanted: str) -> ast.Pattern | None:
            return next(filter(None, (self.file(it).patterns.get(wanted) for it in (name, *shared))), None)

        return outline(self.file(name).patterns[key], lookup, GENDERS)

"""A strict wrapper over Fluent, which by itself hides missing messages and escapes nothing."""

from collections.abc import Callable, Iterator, Mapping
from html import escape
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser, ast

Argument = str | int


class Html(str):
    """Text that is already Telegram's HTML."""

    __slots__ = ()


class TextError(Exception):
    pass


def _by_gender(gender: str, masculine: str, feminine: str) -> str:
    return feminine if gender == "f" else masculine


def _by_number(count: int, one: str, few: str, many: str) -> str:
    tens, units = divmod(abs(int(count)) % 100, 10)
    if tens == 1 or not 1 <= units <= 4:
        return many
    return one if units == 1 else few


_FUNCTIONS: dict[str, Callable[..., Any]] = {"G": _by_gender, "N": _by_number}


class Catalog:
    """Keys are `message` or `message.attribute`. A file among `drafts` joins or replaces the shipped ones."""

    def __init__(self, language: str, drafts: Traversable | None = None) -> None:
        self._bundle = FluentBundle([language], _FUNCTIONS, use_isolating=False)
        self.patterns: dict[str, ast.Pattern] = {}
        self.sources: dict[str, str] = {}
        paths = {path.name: path for path in _ftl_files(files("locales") / language)}
        if drafts is not None:
            paths |= {path.name: path for path in _ftl_files(drafts)}
        if problems := [problem for name in sorted(paths) for problem in self._add(paths[name])]:
            raise TextError("\n".join(problems))

    def __contains__(self, key: str) -> bool:
        return key in self.patterns

    def html(self, key: str, arguments: Mapping[str, Argument]) -> Html:
        safe = {
            name: escape(value, quote=False)
            if isinstance(value, str) and not isinstance(value, Html)
            else value
            for name, value in arguments.items()
        }
        return Html(self.plain(key, safe))

    def plain(self, key: str, arguments: Mapping[str, Argument]) -> str:
        if key not in self.patterns:
            raise TextError(f"there is no text {key!r}")
        name, _, attribute = key.partition(".")
        message = self._bundle.get_message(name)
        pattern = message.attributes[attribute] if attribute else message.value
        assert pattern is not None
        text, errors = self._bundle.format_pattern(pattern, dict(arguments))
        if errors:
            raise TextError(f"{self.sources[name]}: {key}: {errors[0]}")
        return str(text)

    def _add(self, path: Traversable) -> Iterator[str]:
        try:
            source = path.read_text(encoding="utf-8-sig")
        except UnicodeDecodeError:
            yield f"{path.name}: not UTF-8; save it again in that encoding"
            return
        resource = FluentParser(with_spans=False).parse(source)
        for entry in resource.body:
            if isinstance(entry, ast.Junk):
                first_line = (entry.content or "").strip().partition("\n")[0]
                yield f"{path.name}: {entry.annotations[0].message}, in: {first_line[:60]}"
            elif isinstance(entry, ast.Message):
                name = entry.id.name
                if name in self.sources:
                    yield f"{path.name}: {name} is already defined in {self.sources[name]}"
                self.sources[name] = path.name
                if entry.value:
                    self.patterns[name] = entry.value
                self.patterns |= {f"{name}.{part.id.name}": part.value for part in entry.attributes}
        self._bundle.add_resource(resource)


def _ftl_files(folder: Traversable) -> Iterator[Traversable]:
    for path in folder.iterdir():
        if path.is_dir():
            yield from _ftl_files(path)
        elif path.name.endswith(".ftl"):
            yield path

"""A strict wrapper over Fluent, which by itself hides missing messages and escapes nothing."""

from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache, partial
from hashlib import blake2b
from html import escape
from typing import Any
from weakref import WeakValueDictionary

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser, ast

from locales.plurals import by_number

Argument = str | int
_REMEMBERED = 4096
# By a file's digest: catalogs with a file in common share its syntax tree while any of them lives.
_PARSED: WeakValueDictionary[bytes, ast.Resource] = WeakValueDictionary()


class Html(str):
    """Text that is already Telegram's HTML."""

    __slots__ = ()


class TextError(Exception):
    pass


def _by_gender(gender: str, masculine: str, feminine: str) -> str:
    return feminine if gender == "f" else masculine


def parsed(data: bytes) -> ast.Resource:
    key = blake2b(data).digest()
    resource = _PARSED.get(key) or FluentParser(with_spans=False).parse(data.decode("utf-8-sig"))
    return _PARSED.setdefault(key, resource)


class Catalog:
    """One namespace of texts, from Fluent files by name. Keys are `message` or `message.attribute`.

    The `fallback` words what these files cannot.
    """

    def __init__(self, language: str, files: Mapping[str, bytes], fallback: "Catalog | None" = None) -> None:
        self._fallback = fallback
        functions: dict[str, Callable[..., Any]] = {"G": _by_gender, "N": partial(by_number, language)}
        self._bundle = FluentBundle([language], functions, use_isolating=False)
        # For message bodies. Text arguments are escaped, unless they are already `Html`.
        self.html = lru_cache(_REMEMBERED, typed=True)(self._escape)
        # For buttons, toasts and pictures, where nothing is markup.
        self.plain = lru_cache(_REMEMBERED, typed=True)(self._format)
        self.patterns: dict[str, ast.Pattern] = {}
        self.sources: dict[str, str] = {}
        self._resources: list[ast.Resource] = []
        content = repr(sorted(files.items())) + (fallback.digest if fallback else "")
        self.digest: str = blake2b(content.encode(), digest_size=8).hexdigest()
        if problems := [problem for name in sorted(files) for problem in self._add(name, files[name])]:
            raise TextError("\n".join(problems))

    def __contains__(self, key: str) -> bool:
        return key in self.patterns or (self._fallback is not None and key in self._fallback)

    def _escape(self, key: str, /, **arguments: Argument) -> Html:
        safe = {
            name: escape(value, quote=False)
            if isinstance(value, str) and not isinstance(value, Html)
            else value
            for name, value in arguments.items()
        }
        return Html(self._format(key, **safe))

    def _format(self, key: str, /, **arguments: Argument) -> str:
        try:
            return self._format_own(key, arguments)
        except TextError:
            if self._fallback is None:
                raise
            return self._fallback.plain(key, **arguments)

    def _format_own(self, key: str, arguments: dict[str, Argument]) -> str:
        if key not in self.patterns:
            raise TextError(f"there is no text {key!r}")
        name, _, attribute = key.partition(".")
        message = self._bundle.get_message(name)
        pattern = message.attributes[attribute] if attribute else message.value
        assert pattern is not None
        text, errors = self._bundle.format_pattern(pattern, arguments)
        if errors:
            raise TextError(f"{self.sources[name]}: {key}: {errors[0]}")
        return str(text)

    def _add(self, file: str, data: bytes) -> Iterator[str]:
        try:
            resource = parsed(data)
        except UnicodeDecodeError:
            yield f"{file}: not UTF-8; save it again in that encoding"
            return
        self._resources.append(resource)
        for entry in resource.body:
            if isinstance(entry, ast.Junk):
                first_line = (entry.content or "").strip().partition("\n")[0]
                yield f"{file}: {entry.annotations[0].message}, in: {first_line[:60]}"
            elif isinstance(entry, ast.Message):
                name = entry.id.name
                if name in self.sources:
                    yield f"{file}: {name} is already defined in {self.sources[name]}"
                self.sources[name] = file
                if entry.value:
                    self.patterns[name] = entry.value
                self.patterns |= {f"{name}.{part.id.name}": part.value for part in entry.attributes}
        self._bundle.add_resource(resource)

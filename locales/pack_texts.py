"""A pack's texts. Each is parsed when it is first read, so a pack takes little more memory than its files."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise

from fluent.syntax import FluentParser, ast

from locales.catalog import Catalog

# In Fluent a message or a term begins at the margin, and all that continues it is indented.
_ENTRY = re.compile(r"^(-?[a-zA-Z][a-zA-Z0-9_-]*) *=", re.MULTILINE)


class PackTexts:
    """A text can refer only to others of these files."""

    def __init__(self, files: Iterable[str]) -> None:
        self._spans: dict[str, tuple[str, int, int]] = {}
        for source in files:
            starts = [(found[1], found.start()) for found in _ENTRY.finditer(source)]
            for (name, start), (_, end) in pairwise([*starts, ("", len(source))]):
                self._spans[name] = source, start, end

    def catalog(self, language: str, name: str) -> Catalog | None:
        """Of this message, and of what it refers to."""
        if name not in self._spans:
            return None
        names = [name]
        for each in names:
            names += (it for it in _referred_to(self._source(each)) if it in self._spans and it not in names)
        return _catalog(language, "\n".join(map(self._source, names)))

    def _source(self, name: str) -> str:
        source, start, end = self._spans[name]
        return source[start:end]


@lru_cache(512)
def _catalog(language: str, source: str) -> Catalog:
    return Catalog(language, {"pack": source.encode()})


@lru_cache(512)
def _referred_to(source: str) -> tuple[str, ...]:
    nodes = walk(FluentParser(with_spans=False).parse(source)) if "{" in source else ()
    return tuple(name for node in nodes if (name := reference(node)))


def reference(node: ast.BaseNode) -> str:
    """The message or the term that the node refers to, if it does."""
    if isinstance(node, ast.MessageReference | ast.TermReference):
        return "-" * isinstance(node, ast.TermReference) + node.id.name
    return ""


def children(node: ast.BaseNode) -> Iterator[ast.BaseNode]:
    for value in vars(node).values():
        yield from (
            it for it in (value if isinstance(value, list) else [value]) if isinstance(it, ast.BaseNode)
        )


def walk(node: ast.BaseNode) -> Iterator[ast.BaseNode]:
    yield node
    for child in children(node):
        yield from walk(child)

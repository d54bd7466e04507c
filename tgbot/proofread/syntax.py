"""Checks a pack's Fluent files. A text may vary by gender alone, so every form of it can be proofread."""

import re
import sys
from collections.abc import Iterator, Mapping

from fluent.syntax import FluentParser, ast

from engine.content import limits
from engine.content.card_files import typing_slip
from engine.content.faults import CardFault, fault
from locales.pack_texts import children, reference, walk
from tgbot.proofread.texts import GENDERS

Entry = ast.Message | ast.Term


def read(files: Mapping[str, str]) -> tuple[dict[str, str], list[CardFault]]:
    """The file of each text by its key, and the faults."""
    entries: dict[str, tuple[str, Entry]] = {}
    faults = []
    for file, source in files.items():
        try:
            body = FluentParser().parse(source).body
        except RecursionError:
            faults.append(fault("deep-brackets").in_file(file))
            continue
        for entry in body:
            if isinstance(entry, ast.Junk):
                faults.append(_junk_fault(source, entry).in_file(file))
            elif isinstance(entry, Entry):
                name = "-" * isinstance(entry, ast.Term) + entry.id.name
                if name in entries:
                    faults.append(fault("defined", where=entries[name][0]).in_text(name).in_file(file))
                entries[name] = file, entry
    nesting = _Nesting({name: entry for name, (_, entry) in entries.items()})
    keys: dict[str, str] = {}
    for name, (file, entry) in entries.items():
        found = [fault("text-nesting", most=limits.NESTING)] if nesting.is_deep(name) else []
        faults += (each.in_text(name).in_file(file) for each in found or _expression_faults(entry, entries))
        if isinstance(entry, ast.Message):
            own = [name] if entry.value else []
            keys |= dict.fromkeys([*own, *(f"{name}.{part.id.name}" for part in entry.attributes)], file)
    return keys, faults


def _junk_fault(source: str, junk: ast.Junk) -> CardFault:
    assert junk.span is not None
    (error, *_), start = junk.annotations, junk.span.start
    content = (junk.content or "").rstrip()
    at = start + min(error.span.start - start if error.span else 0, max(len(content) - 1, 0))
    line = source[source.rfind("\n", 0, at) + 1 :].partition("\n")[0]
    number = source.count("\n", 0, at) + 1
    if line.startswith("\t"):
        return fault("tab", line=number, quote=line.strip())
    # Outside the braces and past the indent, any quotes and spaces are just text.
    slip = typing_slip(number, "".join(re.findall(r"^[^=]*=|^\s+|\{[^}]*\}?", line)))
    return slip or fault("fluent", line=number, quote=line.strip(), detail=error.message or "")


def _expression_faults(entry: Entry, entries: Mapping[str, object]) -> Iterator[CardFault]:
    for node in walk(entry):
        if (name := reference(node)) and name not in entries:
            yield fault("text-reference", name=name)
        elif isinstance(node, ast.FunctionReference):
            given = node.arguments.positional
            if (
                node.id.name != "G"
                or len(given) != 3
                or node.arguments.named
                or not _is_gender(given[0])
                or not all(isinstance(form, ast.StringLiteral) for form in given[1:])
            ):
                yield fault("text-function")
        elif isinstance(node, ast.StringLiteral) and (code := _beyond_unicode(node.value)):
            yield fault("text-control", name=code)
        elif isinstance(node, ast.SelectExpression) and not _is_gender(node.selector):
            yield fault("text-selector")


def _beyond_unicode(literal: str) -> str:
    """Fluent parses such an escape, and then fails on it."""
    escapes = re.findall(r"\\(?:U([0-9a-fA-F]{6})|.)", literal)
    return next((f"U+{code}" for code in escapes if code and int(code, 16) > sys.maxunicode), "")


def _is_gender(node: ast.BaseNode) -> bool:
    return isinstance(node, ast.VariableReference) and node.id.name in GENDERS


class _Nesting:
    """How deep braces go, counting on into the texts that they refer to. A loop has no bottom."""

    def __init__(self, entries: Mapping[str, Entry]) -> None:
        self._entries = entries
        self._fits: dict[tuple[str, int], bool] = {}

    def is_deep(self, name: str) -> bool:
        return not self._entry_fits(name, limits.NESTING)

    def _entry_fits(self, name: str, room: int) -> bool:
        if (name, room) not in self._fits:
            self._fits[name, room] = name not in self._entries or self._node_fits(self._entries[name], room)
        return self._fits[name, room]

    def _node_fits(self, node: ast.BaseNode, room: int) -> bool:
        room -= isinstance(node, ast.Placeable | ast.CallArguments)
        if room < 0 or ((name := reference(node)) and not self._entry_fits(name, room)):
            return False
        return all(self._node_fits(child, room) for child in children(node))

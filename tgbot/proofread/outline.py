"""What a Fluent text is made of, whatever its language: words, placeholders, choices and tags."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from fluent.syntax import ast

from locales.pack_texts import reference
from tgbot.screen import width

Entry = ast.Message | ast.Term
# A text by its key, where terms begin with a hyphen.
Lookup = Callable[[str], ast.Pattern | None]
_TAG = re.compile(r"</?[a-z][^<>]*>")


@dataclass
class Outline:
    """With the texts that it refers to. `words` are those that every gender reads."""

    words: list[str] = field(default_factory=list)
    gendered: list[str] = field(default_factory=list)
    shown: set[str] = field(default_factory=set)
    choices: list[tuple[str, set[str]]] = field(default_factory=list)
    calls: list[ast.FunctionReference] = field(default_factory=list)
    undefined: set[str] = field(default_factory=set)
    # Without what its placeholders add.
    longest: str = ""

    @property
    def width(self) -> int:
        return width(self.longest)

    @property
    def variables(self) -> set[str]:
        called = (variable(given) for call in self.calls for given in call.arguments.positional[:1])
        return {*self.shown, *(name for name, _ in self.choices), *called} - {""}

    @property
    def tags(self) -> set[str]:
        return set(_TAG.findall(" ".join(self.words + self.gendered)))

    def variants(self, name: str) -> set[str]:
        return {key for selector, keys in self.choices if selector == name for key in keys}


def outline(pattern: ast.Pattern, lookup: Lookup, genders: tuple[str, ...]) -> Outline:
    found = Outline()

    def add(node: ast.BaseNode, words: list[str], within: tuple[str, ...]) -> str:
        match node:
            case ast.Pattern():
                return "".join(add(element, words, within) for element in node.elements)
            case ast.Placeable():
                return add(node.expression, words, within)
            case ast.TextElement() | ast.StringLiteral():
                words.append(node.parse()["value"] if isinstance(node, ast.StringLiteral) else node.value)
                return words[-1]
            case ast.VariableReference():
                found.shown.add(node.id.name)
            case ast.SelectExpression():
                name = variable(node.selector)
                keys = (each.key for each in node.variants)
                found.choices.append(
                    (name, {it.name if isinstance(it, ast.Identifier) else it.value for it in keys})
                )
                words = found.gendered if name in genders else words
                return max((add(each.value, words, within) for each in node.variants), key=len)
            case ast.FunctionReference():
                found.calls.append(node)
                words = found.gendered if node.id.name == "G" else words
                forms = (add(form, words, within) for form in node.arguments.positional[1:])
                return max(forms, key=len, default="")
            case ast.MessageReference() | ast.TermReference():
                key = reference(node) + (f".{node.attribute.name}" if node.attribute else "")
                if key not in within and (referred := lookup(key)):
                    return add(referred, words, (*within, key))
                found.undefined.add(key)
        return ""

    found.longest = add(pattern, found.words, ())
    return found


def variable(node: ast.BaseNode) -> str:
    return node.id.name if isinstance(node, ast.VariableReference) else ""


def patterns(entry: Entry) -> Iterator[tuple[str, ast.Pattern]]:
    name = "-" * isinstance(entry, ast.Term) + entry.id.name
    if entry.value:
        yield name, entry.value
    yield from ((f"{name}.{part.id.name}", part.value) for part in entry.attributes)

"""Writes the files of a pack: to add a card that was made in the chat, or to take its author's words out."""

import json
import re
import tomllib
from collections.abc import Iterator, Mapping
from typing import Any

from engine.content.edition import CARDS, TEXTS, Pack

_CARD_FILE, _TEXT_FILE = f"scenes{CARDS}", f"scenes{TEXTS}"
_TEXT_KEY = re.compile(r"^(?:[a-zA-Z]| +\.)[\w-]* *=", re.MULTILINE | re.ASCII)
# A card's text may hold no markup, so these become the signs that look like them.
_LIKE = str.maketrans("<>&", "‹›＆")


def with_card(pack: Pack, deck: str, name: str, card: Mapping[str, Any], texts: Mapping[str, str]) -> Pack:
    """The `texts` are plain, and their keys follow the card's id: "", "-start", "-start.look"."""
    added = {
        _CARD_FILE: [f"[{deck}.{name}]", *_toml_lines(card)],
        _TEXT_FILE: list(_fluent_lines(name, texts)),
    }
    files = dict(pack.files)
    for file, lines in added.items():
        files[file] = "\n".join([files.get(file, ""), *lines, ""]).lstrip("\n")
    return Pack(files)


def without_words(pack: Pack) -> Pack:
    """The same cards, with no comments, and with an ellipsis for every text."""
    decks = (pair for text in pack.texts(CARDS).values() for pair in tomllib.loads(text).items())
    cards = (line for deck, cards in decks for line in _toml_lines(cards, f"{deck}."))
    texts = (f"{key} …" for text in pack.texts(TEXTS).values() for key in _TEXT_KEY.findall(text))
    return Pack({_CARD_FILE: "\n".join(cards), _TEXT_FILE: "\n".join(texts)})


def _toml_lines(table: Mapping[Any, Any], path: str = "") -> Iterator[str]:
    """One dotted key a line."""
    for name, value in table.items():
        key = path + (str(name) if re.fullmatch(r"[\w-]+", str(name), re.ASCII) else _toml(name))
        if isinstance(value, Mapping) and value:
            yield from _toml_lines(value, f"{key}.")
        else:
            yield f"{key} = {_toml(value)}"


def _toml(value: Any) -> str:
    """TOML spells strings, numbers, switches, their lists and an empty table as JSON does."""
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")


def _fluent_lines(name: str, texts: Mapping[str, str]) -> Iterator[str]:
    for message in dict.fromkeys(key.partition(".")[0] for key in texts):
        yield f"{name}{message} = {_pattern(texts.get(message, ''))}"
        for key, text in texts.items():
            if key.startswith(f"{message}."):
                yield f"    {key.removeprefix(message)} = {_pattern(text)}"


def _pattern(text: str) -> str:
    """Braces are syntax anywhere, and a dot, a star or a bracket at the start of a line."""
    plain = re.sub(r"[{}]|^ *[.*\[]", r'{"\g<0>"}', text.translate(_LIKE), flags=re.MULTILINE)
    return re.sub(r"\n(?=.)", "\n        ", plain)

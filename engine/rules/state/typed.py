"""Words and pictures that a person has put into the game. Wherever they are kept, /forget finds them."""

from dataclasses import dataclass, fields, is_dataclass
from typing import Any


@dataclass(slots=True)
class Typed:
    """`picture` is the key of a stored picture. With no `author`, the person has been forgotten."""

    text: str = ""
    author: int | None = None
    picture: str = ""


def length(text: str) -> int:
    """Telegram counts in UTF-16."""
    return len(text.encode("utf-16-le")) // 2


def erase(value: Any, author: int) -> None:
    """Blanks all that the person typed, at any depth of a world or an event."""
    if isinstance(value, Typed):
        if value.author == author:
            value.text, value.author, value.picture = "", None, ""
    elif is_dataclass(value):
        erase([getattr(value, field.name) for field in fields(value)], author)
    elif isinstance(value, dict | list | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            erase(each, author)

"""What people type or call themselves stays text, and stays readable."""

import re
import unicodedata

_INVISIBLE_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
_MOST_MARKS = 2
_MOST_LINES = 12
_GIST = 60
_LAST_WORD = re.compile(r"(?<=\w)\W* \S*$")
# Telegram's own limit.
_LONGEST_NAME = 64
# Stored in place of a name that has nothing visible in it, so it is a word of no language.
UNTITLED = "…"


def clean(text: str) -> str:
    """One line, without invisible or direction-changing characters, or towers of accents."""
    kept, marks = [], 0
    for char in unicodedata.normalize("NFC", " ".join(text.split())):
        category = unicodedata.category(char)
        marks = marks + 1 if category.startswith("M") else 0
        if (
            category not in ("Cc", "Cf", "Cs", "Co")
            and char not in _INVISIBLE_LETTERS
            and marks <= _MOST_MARKS
        ):
            kept.append(char)
    line = " ".join("".join(kept).split())
    return line if any(not unicodedata.category(char).startswith(("M", "Z")) for char in line) else ""


def clean_lines(text: str) -> str:
    """Keeps the line breaks and a blank line between paragraphs. A tower of lines ends in one long one."""
    lines = re.sub("\n{3,}", "\n\n", "\n".join(map(clean, text.splitlines()))).strip().split("\n")
    return "\n".join([*lines[: _MOST_LINES - 1], clean(" ".join(lines[_MOST_LINES - 1 :]))]).strip()


def clean_name(name: str) -> str:
    return clean(name)[:_LONGEST_NAME].strip()


def clipped(text: str, length: int = _GIST) -> str:
    line = " ".join(text.split())
    return line if len(line) <= length else _LAST_WORD.sub("", line[:length])[: length - 1] + "…"

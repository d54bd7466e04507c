"""Rewrites what was typed, by each language's word lists, into the one notation that the readers know."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence

from locales import word_lists
from locales.word_lists import LETTER, Rules, SettingWords
from tgbot.text.user_text import clean

_LONGEST = 80
_SIGNS = str.maketrans({"−": "-", "–": "-", "—": "-", "½": " 1/2", "¼": " 1/4", "¾": " 3/4"})
_WORDS = re.compile(rf"({LETTER}+)(?:([ -])(?=({LETTER}+)))?")


def normal(text: str) -> str:
    folded = word_lists.folded(unicodedata.normalize("NFKC", clean(text).translate(_SIGNS)))
    folded = "".join(char for char in folded if unicodedata.category(char) not in ("So", "Sk", "Mn"))
    line = " ".join(folded.split()).strip(" «»“”„‘’\"'<>[]().,!?")
    return line if len(line) <= _LONGEST else ""


def lists(language: str) -> list[SettingWords]:
    return [each.settings for each in word_lists.every(language)]


def named_setting(text: str, language: str) -> tuple[str, str] | None:
    """The setting that a text begins by naming, and the rest of it."""
    line = normal(text)
    for field, name in (pair for each in lists(language) for pair in each.fields.items()):
        if found := name.match(line):
            return field, line[found.end() :].lstrip(" :=")
    return None


def readings(line: str, language: str, rules: Callable[[SettingWords], Rules]) -> Iterator[str]:
    """As each language has it, and then as a mix of them all."""
    known = lists(language)
    for together in (*([each] for each in known), known):
        text = _in_digits(line, together)
        for pattern, replacement in (rule for each in together for rule in rules(each).items()):
            text = " ".join(pattern.sub(replacement, text).split())
        yield _in_digits(text, together)


def _in_digits(line: str, known: Sequence[SettingWords]) -> str:
    """Whole numbers that are spelt out, "twenty-five" among them."""
    carried = 0

    def number(word: str | None) -> int | None:
        pairs = (pair for each in known for pair in each.numbers.items())
        return next((value for value, words in pairs if word and words.fullmatch(word)), None)

    def put(found: re.Match[str]) -> str:
        nonlocal carried
        if (value := number(found[1])) is None:
            return found[0]
        if value >= 20 and value % 10 == 0 and 0 < (number(found[3]) or 0) < 10:
            carried = value
            return ""
        value, carried = value + carried, 0
        return f"{value}{found[2] or ''}"

    return _WORDS.sub(put, line)

"""Looks for typed words in a text, whatever their endings."""

import re
from collections.abc import Iterable

from locales import word_lists
from locales.word_lists import SearchWords

_SHORTEST_STEM = 3


class WordSearch:
    """Each word goes by the rules of a language that has its letters, the reader's if it can."""

    def __init__(self, query: str, language: str) -> None:
        wanted = [(word, _rules(word, language)) for word in _words(query)]
        telling = [
            pair for pair in wanted if len(pair[0]) >= _SHORTEST_STEM and pair[0] not in pair[1].ignored
        ]
        self._stems = [(_forms(word, rules), rules.irregular) for word, rules in telling or wanted]

    def score(self, texts: Iterable[str]) -> int:
        """A point for each word in each text."""
        return sum(
            any(forms.fullmatch(irregular.get(word, word)) for word in words)
            for words in map(_words, texts)
            for forms, irregular in self._stems
        )


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", word_lists.folded(text))


def _rules(word: str, language: str) -> SearchWords:
    grammars = (each.grammar for each in word_lists.every(language))
    return next((each.search for each in grammars if word[0] in each.letters), None) or SearchWords()


def _forms(word: str, rules: SearchWords) -> re.Pattern[str]:
    word = rules.irregular.get(word, word)
    stem = rules.ending.sub("", word) if rules.ending else word
    endings = rules.endings.pattern if rules.endings else r"\w*"
    return re.compile(f"{re.escape(word)}|{re.escape(stem)}(?:{endings})")

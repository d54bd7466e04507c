"""The languages on offer: what they are called, and what is said to someone who does not read this one."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources.abc import Traversable

from locales import sources
from tgbot.text.excerpt import Excerpt

_ABOUT = ("language-name", "language-offer", "language-not-yours", "language-as-table")
# For someone whose own language the game does not have.
_MOST_READ = "en"


class LanguageList:
    """A language is a folder under `root`. Nothing here reads more of one than an `Excerpt`."""

    def __init__(self, root: Traversable) -> None:
        self._root, self.codes = root, sources.languages(root)
        self.excerpt = cache(self._read)

    def __contains__(self, code: str) -> bool:
        return code in self.codes

    def about(self, code: str) -> Excerpt:
        return self.excerpt(code, _ABOUT)

    def in_each(self, names: tuple[str, ...]) -> Iterator[Excerpt]:
        return (self.excerpt(code, names) for code in self.codes)

    def name(self, code: str) -> str:
        return self.about(code).plain("language-name")

    def abroad(self, code: str) -> str:
        return self.about(code).plain("language-name.abroad")

    def named(self, typed: str) -> str | None:
        """The language that a person means. Empty for "the table's", and None for anything else."""
        typed = " ".join(typed.casefold().strip(" .!").split())
        if (code := self._called(typed)) is not None:
            return code
        mentioned = {self._called(word) for word in re.findall(r"[^\W_]+", typed)} - {None, ""}
        return mentioned.pop() if len(mentioned) == 1 else None

    def _called(self, typed: str) -> str | None:
        for code in self.codes:
            if typed in (code.casefold(), self.name(code).casefold(), self.abroad(code).casefold()):
                return code
        for code in self.codes:
            if typed in self._words(code, "language-name.words"):
                return code
            if typed in self._words(code, "language-as-table.words"):
                return ""
        return None

    def to_offer(self, client: str) -> str:
        """For a person whose Telegram has this language tag. Nothing is offered in place of the original."""
        code = client.partition("-")[0].lower()
        if code in ("", sources.DEFAULT_LANGUAGE):
            return ""
        return next((each for each in (code, _MOST_READ) if each in self), "")

    def _words(self, code: str, key: str) -> Sequence[str]:
        return [word.strip() for word in self.about(code).plain(key).casefold().split(",")]

    def _read(self, code: str, names: tuple[str, ...]) -> Excerpt:
        return Excerpt(self._root, code, names)

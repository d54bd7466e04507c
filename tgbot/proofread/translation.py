"""Checks a language's folder against the Russian one, and records what it was translated from."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path, PurePosixPath

from babel import UnknownLocaleError

from engine.content import scenario_ids, shipped
from engine.content.script import CardText, script
from locales import Catalog, TextError, plurals, sources
from locales.pack_texts import PackTexts
from tgbot.proofread import fingerprints, interface, losses
from tgbot.proofread.folder import LanguageFolder
from tgbot.proofread.texts import text_faults
from tgbot.text.card_texts import CardTexts
from tgbot.text.faults import in_english

# A line of a comment such as "# he: the ferryman".
_MARK = re.compile(r"^(\w+):", re.MULTILINE)
_ON_PURPOSE = "russian"


class Translation:
    """Of the files and folders in `only`, which are paths within the language's folder, or else of all."""

    def __init__(self, root: Path, language: str, only: Sequence[str] = ()) -> None:
        self._source = LanguageFolder(root, sources.DEFAULT_LANGUAGE)
        self._own = LanguageFolder(root, language)
        self.files = [
            name
            for name in sorted({*self._source.names, *self._own.names})
            if not only or any(map(PurePosixPath(name).is_relative_to, only))
        ]

    def faults(self) -> list[str]:
        try:
            self._own.words.check()
            plurals.categories(self._own.language)
        except TextError as error:
            return [str(error)]
        except (UnknownLocaleError, ValueError):
            return [f"{self._own.language}: name the folder by its language's code, such as de or pt-BR"]
        found = (f"{self._own.language}/{name}: {each}" for name in self.files for each in self._faults(name))
        return list(dict.fromkeys(found))

    def record(self) -> int:
        """Returns how many messages had no fingerprint, or an older one."""
        known = {name: each for name, each in self._recorded.items() if name in self._source.names}
        changed = 0
        for name in set(self.files) & set(self._source.names) & set(self._own.names):
            messages, translated = self._source.file(name).messages, self._own.file(name).messages
            now = {key: fingerprints.of(message) for key, message in messages.items() if key in translated}
            changed += len(now.items() - known.get(name, {}).items())
            known[name] = now
        fingerprints.write(self._own.path, known)
        return changed

    def _faults(self, name: str) -> Iterator[str]:
        if name not in self._own.names:
            yield "missing: the whole file"
            return
        if name not in self._source.names:
            yield "extra: Russian has no such file"
            return
        source, own = self._source.file(name), self._own.file(name)
        if own.faults:
            yield from own.faults
            return
        wanted, had = ([key for key in it.patterns if not key.startswith("-")] for it in (source, own))
        yield from (f"{key}: missing" for key in wanted if key not in own.patterns)
        yield from (f"{key}: extra: Russian has no such text here" for key in had if key not in wanted)
        yield from self._stale(name)
        cards = None
        if sources.is_cards(name):
            cards = CardTexts(self._own.language, Catalog(self._own.language, {name: own.data}))
        for key in filter(own.patterns.__contains__, wanted):
            yield from (f"{key}: {each}" for each in self._text_faults(name, key, cards))

    def _stale(self, name: str) -> Iterator[str]:
        recorded, translated = self._recorded.get(name, {}), self._own.file(name).messages
        command = f"`shelterbot translated {self._own.language}/{name}`"
        for key, message in self._source.file(name).messages.items():
            if key in translated and key not in recorded:
                yield f"has new translations; record them with {command}"
            elif key in translated and recorded[key] != fingerprints.of(message):
                yield f"{key}: stale: the Russian has changed. Translate it again, and run {command}"

    def _text_faults(self, name: str, key: str, cards: CardTexts | None) -> list[str]:
        source, own = self._source.outline(name, key), self._own.outline(name, key)
        comment = self._own.file(name).messages[key.partition(".")[0]].comment
        marks = set(_MARK.findall((comment.content or "").lower())) if comment else set()
        lists = self._source.words, self._own.words
        line = self._script.get(key) if cards else None
        given = line.variables if line else frozenset() if cards else interface.given(key)
        found = [
            *losses.placeholders(source, own, given),
            *losses.forms(own, self._own.language),
            *losses.pronouns(source, own, lists, marks),
            *(() if _ON_PURPOSE in marks else losses.untranslated(own, lists)),
        ]
        if cards:
            found += losses.foreign_words(source, own, self._foreign_words)
        if cards and line and not found:
            return in_english(each.in_text("") for each in text_faults(cards, line))
        if sources.is_interface(name) and (room := interface.room(key)) and own.width > room:
            found.append(f"{own.width} characters, and only {room} fit its button")
        return found

    @cached_property
    def _recorded(self) -> fingerprints.Fingerprints:
        return fingerprints.read(self._own.path)

    @cached_property
    def _foreign_words(self) -> dict[str, str]:
        """The islanders' words: how the translation spells each of the original's."""
        spelt: list[dict[str, str]] = [{}, {}]
        for folder, words in zip((self._source, self._own), spelt, strict=True):
            texts = PackTexts(
                (folder.path / name).read_text("utf-8-sig", "replace")
                for name in filter(sources.is_cards, folder.names)
            )
            for word in {word for each in scenario_ids() for word in shipped(each).library.deck("words")}:
                with suppress(TextError):
                    if catalog := texts.catalog(folder.language, word):
                        words[word] = catalog.plain(word).lower()
        return {spelt[0][word]: own for word, own in spelt[1].items() if word in spelt[0]}

    @cached_property
    def _script(self) -> dict[str, CardText]:
        return {line.key: line for each in scenario_ids() for _, _, line in script(shipped(each).library)}

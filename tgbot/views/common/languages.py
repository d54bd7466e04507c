"""Choosing a language. Every way to another one has a globe, and that language's name."""

from dataclasses import replace
from enum import StrEnum, auto

from tgbot.buttons import Act, ActTap, encode
from tgbot.screen import InlineButton, Screen
from tgbot.text import words
from tgbot.text.texts import Texts
from tgbot.views.common.viewer import Row, rows, ticked

GLOBE = "🌐"


class LanguageDeed(StrEnum):
    """A button has one of these, a dot, and a language. The values stand in buttons already sent."""

    # Without a language, these two open their lists.
    TABLE = auto()
    OWN = auto()
    # The person's own, in place of whatever they were looking at.
    TAKE = auto()
    AS_TABLE = auto()


def button(label: str, deed: LanguageDeed, language: str = "") -> InlineButton:
    return InlineButton(label, encode(ActTap(0, Act.LANGUAGE, f"{deed}.{language}")))


def to_the_list(texts: Texts) -> InlineButton:
    return button(texts.plain("language-button"), LanguageDeed.TABLE)


def switch(texts: Texts) -> Row:
    """For the whole table. Between two languages it takes one tap."""
    others = [code for code in texts.languages.codes if code != texts.language]
    if len(others) == 1:
        return [button(f"{GLOBE} {texts.languages.abroad(others[0])}", LanguageDeed.TABLE, others[0])]
    return [to_the_list(texts)] if others else []


def of_table(texts: Texts, chosen: str, note: str = "") -> Screen:
    heading = texts.html("language-table", name=texts.languages.name(chosen))
    mine = button(texts.plain("language-only-mine"), LanguageDeed.OWN)
    return Screen(
        _marked(note, heading, texts.html("language-table.about")),
        [*_choices(texts, LanguageDeed.TABLE, chosen), [mine]],
    )


def table_set(texts: Texts) -> Screen:
    return Screen(_marked(texts.html("language-table-set")), list(filter(None, [switch(texts)])))


def own(texts: Texts, chosen: str, note: str = "") -> Screen:
    heading = (
        texts.html("language-own", name=texts.languages.name(chosen))
        if chosen
        else texts.html("language-own.table")
    )
    as_table = button(ticked(texts.plain("language-as-table"), not chosen), LanguageDeed.AS_TABLE)
    return Screen(
        _marked(note, heading, texts.html("language-own.about")),
        [*_choices(texts, LanguageDeed.OWN, chosen), [as_table]],
    )


def own_set(texts: Texts, chosen: str) -> str:
    return texts.plain("language-own-set" if chosen else "language-own-set.table")


def own_note(texts: Texts, chosen: str) -> str:
    return _marked(words.join([words.text(own_set(texts, chosen)), texts.html("language-own-set.more")], " "))


def with_offer(texts: Texts, screen: Screen, language: str) -> Screen:
    label = f"{GLOBE} {texts.languages.about(language).plain('language-offer')}"
    return replace(screen, keyboard=[*screen.keyboard, [button(label, LanguageDeed.TAKE, language)]])


def offer(texts: Texts, language: str, why: str = "language-offer.text") -> Screen:
    """Worded in the language on offer."""
    return with_offer(texts, Screen(_marked(texts.languages.about(language).html(why))), language)


def _choices(texts: Texts, deed: LanguageDeed, chosen: str) -> list[Row]:
    known = texts.languages
    return rows([button(ticked(known.name(code), code == chosen), deed, code) for code in known.codes])


def _marked(*parts: str) -> str:
    return f"{GLOBE} {words.paragraphs(*parts)}"

"""The words for things, the same on every screen: names, items, states."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from html import escape

from engine.rules.state.character import Character, Sheet
from engine.rules.state.world import World
from locales import Html
from tgbot.text.names import told_apart
from tgbot.text.texts import Texts

DOT = " · "
MINUS = "−"


def text(value: str) -> Html:
    """Anything typed by a player, or already formatted as plain words, for a message body."""
    return Html(escape(value, quote=False))


def join(parts: Iterable[str], separator: str = "\n") -> Html:
    """Joins pieces of HTML, and drops the empty ones."""
    return Html(separator.join(filter(None, parts)))


def paragraphs(*parts: str) -> Html:
    return join(parts, "\n\n")


def folded(lines: Iterable[str]) -> Html:
    body = join(lines)
    return Html(f"<blockquote expandable>{body}</blockquote>" if body else "")


def listing(texts: Texts, words: Iterable[str]) -> str:
    *others, last = list(words) or [""]
    return texts.plain("word-and", others=", ".join(others), last=last) if others else last


def quoted(texts: Texts, label: str) -> str:
    opening, closing, _, _ = _quotation_marks(texts)
    return opening + quotable(texts, label) + closing


def quotable(texts: Texts, label: str) -> str:
    """For a text that puts the label in quotation marks, when it may have some of its own."""
    opening, closing, *inner = _quotation_marks(texts)
    if label.startswith(opening) and label.find(closing, 1) == len(label) - len(closing):
        return label[len(opening) : -len(closing)]
    return label.replace(opening, inner[0]).replace(closing, inner[1])


@lru_cache(8)
def _quotation_marks(texts: Texts) -> tuple[str, ...]:
    return tuple(texts.plain(f"format-quotes.{it}") for it in ("open", "close", "inner-open", "inner-close"))


def name(texts: Texts, sheet: Sheet) -> str:
    if sheet.name or sheet.preset:
        return sheet.name or texts.cards.plain(sheet.preset)
    return texts.plain("word-nameless", g=sheet.gender)


def names(texts: Texts, world: World) -> list[str]:
    """By character id. Namesakes are numbered."""
    return told_apart(name(texts, character.sheet) for character in world.characters)


def calling(texts: Texts, sheet: Sheet) -> str:
    return (
        texts.plain(f"calling-{sheet.calling}", g=sheet.gender)
        if sheet.calling
        else sheet.notes.get("calling", "")
    )


def trait(texts: Texts, trait_id: str, gender: str) -> str:
    return texts.plain(f"trait-{trait_id}.own", g=gender)


def fitting_button(texts: Texts, fitting: str) -> str:
    return texts.plain(f"fitting-{fitting}.short")


def begun(texts: Texts, fitting: str) -> str:
    return texts.plain("change-begun", fitting=texts.plain(f"fitting-{fitting}.object"))


def perk(texts: Texts, perk_id: str) -> Html:
    return texts.html(
        "sheet-perk", title=texts.cards.plain(perk_id), about=texts.cards.plain(f"{perk_id}.about")
    )


def signed(number: int) -> str:
    return f"+{number}" if number > 0 else f"{MINUS}{-number}" if number else "0"


@lru_cache(256)
def icon(texts: Texts, item: str) -> str:
    return texts.plain(f"item-{item}.icon")


@lru_cache(256)
def item_label(texts: Texts, item: str) -> str:
    return f"{icon(texts, item)} {texts.plain(f'item-{item}.short').lower()}"


@lru_cache(256)
def state_label(texts: Texts, state: str) -> str:
    return f"{texts.plain(f'state-{state}.icon')} {texts.plain(f'state-{state}').lower()}"


def unbroken(phrase: str) -> str:
    return phrase.replace(" ", "\N{NO-BREAK SPACE}")


def count(texts: Texts, item: str, n: int) -> str:
    return texts.plain(f"item-{item}.count", n=n)


def in_order(texts: Texts, heap: Mapping[str, int]) -> list[tuple[str, int]]:
    return [(item, heap[item]) for item in texts.content.items if item in heap]


def counted(texts: Texts, heap: Mapping[str, int]) -> str:
    """As in "2 planks, 1 lockpick"."""
    return ", ".join(count(texts, item, n) for item, n in in_order(texts, heap))


def tallied(texts: Texts, heap: Mapping[str, int]) -> str:
    """With icons, and short enough for a whole stock."""
    return DOT.join(unbroken(f"{item_label(texts, item)} {n}") for item, n in in_order(texts, heap))


def lacking(texts: Texts, heap: Mapping[str, int]) -> str:
    return listing(texts, (texts.plain(f"item-{item}.lack", n=n) for item, n in in_order(texts, heap)))


def states(texts: Texts, character: Character) -> str:
    return " ".join(
        f"{texts.plain(f'state-{state}.icon')}{level}" for state, level in character.states.items() if level
    )


def states_in_words(texts: Texts, character: Character) -> str:
    spelt = (
        unbroken(f"{state_label(texts, state)} {level}") for state, level in character.states.items() if level
    )
    return DOT.join(spelt) or texts.plain("word-well", g=character.sheet.gender)

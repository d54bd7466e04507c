"""The words for things, the same on every screen: names, items, states, times."""

from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import datetime
from html import escape
from zoneinfo import ZoneInfo

from engine.content import library
from engine.rules.state.character import Character, Sheet
from engine.rules.state.world import World
from locales import Html, html, plain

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


def listing(words: Iterable[str]) -> str:
    *others, last = list(words) or [""]
    return plain("word-and", others=", ".join(others), last=last) if others else last


def quotable(label: str) -> str:
    """For a text that puts the label in quotation marks, when it may have some of its own."""
    if label.startswith("«") and label.find("»") == len(label) - 1:
        return label[1:-1]
    return label.replace("«", "„").replace("»", "“")


def name(sheet: Sheet) -> str:
    return sheet.name or plain(
        sheet.preset or "word-nameless", **({} if sheet.preset else {"g": sheet.gender})
    )


def names(world: World) -> list[str]:
    """By character id. Namesakes are numbered."""
    met: Counter[str] = Counter()
    numbered = []
    for character in world.characters:
        own = name(character.sheet)
        met[own.casefold()] += 1
        numbered.append(own if met[own.casefold()] == 1 else f"{own} {met[own.casefold()]}")
    return numbered


def calling(sheet: Sheet) -> str:
    return (
        plain(f"calling-{sheet.calling}", g=sheet.gender) if sheet.calling else sheet.notes.get("calling", "")
    )


def trait(trait_id: str, gender: str) -> str:
    return plain(f"trait-{trait_id}.own", g=gender)


def fitting_button(fitting: str) -> str:
    return plain(f"fitting-{fitting}.short")


def perk(perk_id: str) -> Html:
    return html("sheet-perk", title=plain(perk_id), about=plain(f"{perk_id}.about"))


def signed(number: int) -> str:
    return f"+{number}" if number > 0 else f"{MINUS}{-number}" if number else "0"


def icon(item: str) -> str:
    return plain(f"item-{item}.icon")


def item_label(item: str) -> str:
    return f"{icon(item)} {plain(f'item-{item}.short').lower()}"


def state_label(state: str) -> str:
    return f"{plain(f'state-{state}.icon')} {plain(f'state-{state}').lower()}"


def unbroken(phrase: str) -> str:
    return phrase.replace(" ", "\N{NO-BREAK SPACE}")


def count(item: str, n: int) -> str:
    return plain(f"item-{item}.count", n=n)


def in_order(heap: Mapping[str, int]) -> list[tuple[str, int]]:
    return [(item, heap[item]) for item in library().items if item in heap]


def counted(heap: Mapping[str, int]) -> str:
    """As in "2 planks, 1 lockpick"."""
    return ", ".join(count(item, n) for item, n in in_order(heap))


def tallied(heap: Mapping[str, int]) -> str:
    """With icons, and short enough for a whole stock."""
    return DOT.join(unbroken(f"{item_label(item)} {n}") for item, n in in_order(heap))


def lacking(heap: Mapping[str, int]) -> str:
    return listing(plain(f"item-{item}.lack", n=n) for item, n in in_order(heap))


def states(character: Character) -> str:
    return " ".join(
        f"{plain(f'state-{state}.icon')}{level}" for state, level in character.states.items() if level
    )


def states_in_words(character: Character) -> str:
    spelt = (unbroken(f"{state_label(state)} {level}") for state, level in character.states.items() if level)
    return DOT.join(spelt) or plain("word-well", g=character.sheet.gender)


def moment(at: float, zone: str, style: str = "t") -> Html:
    """Telegram shows it in each reader's own zone; the fallback is in the group's."""
    local = datetime.fromtimestamp(at, ZoneInfo(zone))
    fallback = f"{local:%H:%M}" if style == "t" else f"{local:%d.%m %H:%M}"
    return Html(f'<tg-time unix="{int(at)}" format="{style}">{fallback}</tg-time>')

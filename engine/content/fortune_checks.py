"""Checks the turning points: help has a price and a refusal, and a last throw is chosen and final."""

from collections.abc import Iterator

from engine.content.card_parts import conditions_of, effects_of
from engine.content.cards import START, Debt, Ending, LastThrow, Node, SceneCard, TurningPoint, WayOut
from engine.content.library import Library
from engine.content.table_checks import unknown_if_given
from engine.content.terms import Data


def fortune_faults(library: Library, card: Data) -> Iterator[str]:
    if not isinstance(card, LastThrow) and any(do.escape for do in effects_of(card)):
        yield "`escape` works only in a last throw"
    if not isinstance(card, WayOut) and any(do.remember in library.debt_of for do in effects_of(card)):
        yield "only a way out may set a debt's flag"
    if throws := [when.throw for when in conditions_of(card) if when.throw]:
        yield from unknown_if_given("last throw", throws, {"any", *library.last_throws})
        if not isinstance(card, Ending):
            yield "`throw` works only in an ending or an epilogue"
    if isinstance(card, Debt):
        if set(card.when.given) != {"flag", "after"} or card.when.after < 1:
            yield "a debt's `when` is a `flag` and an `after` of 1 or more, so that it comes on its day"
        elif sum(other.when.flag == card.when.flag for other in library.debts.values()) > 1:
            yield f"another debt has the flag {card.when.flag!r}"
    if not isinstance(card, TurningPoint) or START not in card.nodes:
        return
    if card.when.personal:
        yield "the whole house decides on this card, so its `when` cannot be about one character"
    if isinstance(card, WayOut | LastThrow):
        yield from _refusal_faults(card)
    if isinstance(card, WayOut):
        yield from _price_faults(library, card)
    if isinstance(card, LastThrow):
        yield from _throw_faults(card)


def _refusal_faults(card: SceneCard) -> Iterator[str]:
    start = card.nodes[START]
    after = [card.nodes.get(choice.go, Node()) for choice in start.options.values() if choice.safe]
    if start.do.given or not after or any(node.do.given or node.exits() for node in after):
        yield "`start` must ask and do nothing else, and its safe option must refuse, with no effect"


def _price_faults(library: Library, card: WayOut) -> Iterator[str]:
    named = {choice.go for choice in card.nodes[START].options.values() if not choice.check}
    owing = {name for name, node in card.nodes.items() if node.do.remember in library.debt_of}
    if not owing or owing - named:
        yield "an option of `start`, with no check, must lead straight to where a debt's flag is set"


def _throw_faults(card: LastThrow) -> Iterator[str]:
    for name, choice in card.nodes[START].options.items():
        won, lost = (card.nodes.get(node, Node()) for node in (choice.go, choice.fail))
        final = won.do.escape in ("everyone", "others") and lost.do.escape == "nobody"
        if not choice.safe and (not final or choice.check != "luck" or won.exits() or lost.exits()):
            yield f'option {name}: needs a `luck` check, and last nodes with an `escape`: "nobody" in `fail`'
        if won.do.escape == "others" and choice.needs.survivors[0] < 2:
            yield f"option {name}: somebody must be left to escape, so it needs `survivors = [2, 8]`"

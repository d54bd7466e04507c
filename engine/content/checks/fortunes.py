"""Checks the turning points: help has a price and a refusal, and a last throw is chosen and final."""

from collections.abc import Iterator

from engine.content.card_parts import conditions_of, effects_of
from engine.content.cards import START, Debt, Ending, LastThrow, Node, SceneCard, TurningPoint, WayOut
from engine.content.checks.tables import unknown_if_given
from engine.content.faults import CardFault, fault
from engine.content.library import Library
from engine.content.terms import Data


def fortune_faults(library: Library, card: Data) -> Iterator[CardFault]:
    if not isinstance(card, LastThrow) and any(do.escape for do in effects_of(card)):
        yield fault("stray-escape")
    if not isinstance(card, WayOut) and any(do.remember in library.debt_of for do in effects_of(card)):
        yield fault("stray-debt")
    if throws := [when.throw for when in conditions_of(card) if when.throw]:
        yield from unknown_if_given("throw", throws, {"any", *library.last_throws})
        if not isinstance(card, Ending):
            yield fault("stray-throw")
    if isinstance(card, Debt):
        if set(card.when.given) != {"flag", "after"} or card.when.after < 1:
            yield fault("debt-day")
        elif sum(other.when.flag == card.when.flag for other in library.debts.values()) > 1:
            yield fault("debt-twice", name=card.when.flag)
    if not isinstance(card, TurningPoint) or START not in card.nodes:
        return
    if card.when.personal:
        yield fault("personal-vote")
    if isinstance(card, WayOut | LastThrow):
        yield from _refusal_faults(card)
    if isinstance(card, WayOut):
        yield from _price_faults(library, card)
    if isinstance(card, LastThrow):
        yield from _throw_faults(card)


def _refusal_faults(card: SceneCard) -> Iterator[CardFault]:
    start = card.nodes[START]
    after = [card.nodes.get(choice.go, Node()) for choice in start.options.values() if choice.safe]
    if start.do.given or not after or any(node.do.given or node.exits() for node in after):
        yield fault("no-refusal")


def _price_faults(library: Library, card: WayOut) -> Iterator[CardFault]:
    named = {choice.go for choice in card.nodes[START].options.values() if not choice.check}
    owing = {name for name, node in card.nodes.items() if node.do.remember in library.debt_of}
    if not owing or owing - named:
        yield fault("no-price")


def _throw_faults(card: LastThrow) -> Iterator[CardFault]:
    for name, choice in card.nodes[START].options.items():
        won, lost = (card.nodes.get(node, Node()) for node in (choice.go, choice.fail))
        final = won.do.escape in ("everyone", "others") and lost.do.escape == "nobody"
        if not choice.safe and (not final or choice.check != "luck" or won.exits() or lost.exits()):
            yield fault("throw-shape").at("nodes", START, "options", name)
        if won.do.escape == "others" and choice.needs.survivors[0] < 2:
            yield fault("throw-alone").at("nodes", START, "options", name)

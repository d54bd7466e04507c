"""Checks a pack's cards: they stay within the limits, leave the shipped ones alone, and can be played."""

from collections.abc import Iterator
from functools import cache
from graphlib import CycleError, TopologicalSorter
from typing import Any

from engine.content import card_files, limits, loader, selection
from engine.content.card_files import Sources, Tables, blame
from engine.content.card_parts import effects_of
from engine.content.cards import START, SceneCard
from engine.content.checks.cards import card_faults, library_faults
from engine.content.edition import Pack
from engine.content.faults import CardFault, fault, refuse_any
from engine.content.library import CARD_DECKS, WRITTEN, Library
from engine.content.pack_cards import PackCards, cards_of
from engine.content.terms import Data


def check_cards(pack: Pack) -> Library:
    """Raises `ContentError`. Returns a library that holds every card of the pack."""
    own = cards_of(pack)
    # The limits come first, since they bound the work of the other checks.
    refuse_any(blame(own.sources, [*_limit_faults(pack, own), *_reach_faults(own)]))
    if pack.scenario:
        loaded = own.as_scenario
        balance = loaded.library.balance.model_dump()
        large = (
            each.of("scenarios", pack.scenario) for each in _large(balance, ("balance",), limits.PER_CENT)
        )
        refuse_any(blame(loaded.sources, [*large, *library_faults(loaded.library, loaded.tables)]))
        return loaded.library
    # It may build on the cards of any scenario, and is dealt where those are.
    library = _all_scenarios().extended(own.cards, (pack,))
    refuse_any(blame(own.sources, card_faults(library, own.cards)))
    return library


@cache
def shipped_ids() -> dict[str, str]:
    """With the file of each."""
    return {name: file for (deck, name), file in _shipped()[1].items() if deck in WRITTEN}


@cache
def _shipped_flags() -> set[str]:
    return selection.flags(_shipped()[0])


@cache
def _all_scenarios() -> Library:
    cards = selection.cards_in(_shipped()[0])
    return loader.shipped().library.extended({key: cards[key] for key in cards if key[0] in CARD_DECKS}, ())


@cache
def _shipped() -> tuple[Tables, Sources]:
    files = dict(loader.shared_files())
    for scenario in loader.scenario_ids():
        files |= loader.own_files(scenario)
    return card_files.merge(files)


def _reach_faults(own: PackCards) -> Iterator[CardFault]:
    taken, flags = shipped_ids(), _shipped_flags()
    for (deck, name), card in own.cards.items():
        if name in taken:
            yield fault("shipped-id", where=taken[name]).of(deck, name)
        for flag in sorted({flag for do in effects_of(card) for flag in (do.remember, do.forget)} & flags):
            yield fault("shipped-flag", name=flag).of(deck, name)
        if deck == "residents" and any(do.meet for do in effects_of(card)):
            yield fault("endless-meeting").of(deck, name)


def _limit_faults(pack: Pack, own: PackCards) -> Iterator[CardFault]:
    allowed = WRITTEN if pack.scenario else CARD_DECKS
    yield from (fault("not-a-card").of(deck, name) for deck, name in own.sources if deck not in allowed)
    if not own.sources:
        yield fault("no-cards")
    if len(own.sources) > limits.CARDS:
        yield fault("many-cards", n=len(own.sources), most=limits.CARDS)
        return
    if len(own.tables.get("presets", ())) > limits.PRESETS:
        yield fault("many-cards", n=len(own.tables["presets"]), most=limits.PRESETS).of("presets")
    for (deck, name), card in own.cards.items():
        yield from (each.of(deck, name) for each in _card_limit_faults(card))


def _card_limit_faults(card: Data) -> Iterator[CardFault]:
    if isinstance(card, SceneCard):
        if len(card.nodes) > limits.NODES:
            yield fault("many-entries", n=limits.NODES).at("nodes")
            return
        yield from _way_faults(card)
    # These two are checked against the cards and the balance that they name.
    yield from _large(
        card.model_dump(exclude_unset=True, exclude={"leave_out", "balance"}), (), limits.NUMBER
    )


def _way_faults(scene: SceneCard) -> Iterator[CardFault]:
    """Odds and stakes are summed over every way through a scene."""
    exits = {name: node.exits() for name, node in scene.nodes.items()}
    ways: dict[str, int] = {}
    depth: dict[str, int] = {}
    try:
        for name in TopologicalSorter(exits).static_order():
            ways[name] = sum(ways[after] for after in exits.get(name, ())) or 1
            depth[name] = 1 + max((depth[after] for after in exits.get(name, ())), default=0)
    except CycleError:
        return  # the graph's own check names the loop
    if depth.get(START, 0) > limits.DEPTH:
        yield fault("deep-scene", n=depth[START], most=limits.DEPTH)
    elif ways.get(START, 0) > limits.WAYS:
        yield fault("many-ways", most=limits.WAYS)


def _large(value: Any, path: tuple[str, ...], most: int) -> Iterator[CardFault]:
    if isinstance(value, dict | tuple) and len(value) > limits.ENTRIES:
        yield fault("many-entries", n=limits.ENTRIES).at(*path)
    elif isinstance(value, dict):
        for name, part in value.items():
            own = limits.LARGER_NUMBERS.get(name, most) if not path else most
            yield from _large(part, (*path, str(name)), limits.NUMBER if name == "raid" else own)
    elif isinstance(value, tuple):
        yield from (each for part in value for each in _large(part, path, most))
    elif isinstance(value, str) and len(value) > limits.WORD:
        yield fault("long-word", most=limits.WORD).at(*path)
    elif isinstance(value, int) and abs(value) > most:
        yield (fault("at-most", n=most) if value > 0 else fault("at-least", n=-most)).at(*path)

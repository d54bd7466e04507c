"""Which cards a scenario deals: its own, and the shared ones that fit it."""

from collections.abc import Iterator, Mapping, Set
from typing import Any

from engine.content.card_files import Tables
from engine.content.card_parts import awaited_flags, conditions_of, effects_of
from engine.content.cards import Card, Ending, Location, Seasonal
from engine.content.library import CARD_DECKS, WRITTEN
from engine.content.scenarios import Scenario
from engine.content.terms import Data

Key = tuple[str, str]
# Characters are chosen in the lobby while the scenario can still change, so all scenarios have the same.
_OWN_DECKS = tuple(deck for deck in CARD_DECKS if deck != "presets")
# These are never dealt by themselves: they stay or go with the cards that name them.
_BROUGHT = ("scenes", "recruits")


def scenario_faults(name: str, tables: Tables, own: Set[Key]) -> Iterator[tuple[str, str, str]]:
    """Yields deck, card and cause."""
    headings = tables.get("scenarios", {})
    for other in sorted(headings.keys() - {name}):
        yield "scenarios", other, "a folder or a pack holds one scenario, and a folder bears its id"
    if name not in headings:
        yield "scenarios", name, "missing from the scenario's folder"
        return
    for deck, card in sorted(own):
        if deck not in (*_OWN_DECKS, "scenarios"):
            yield deck, card, f"a scenario cannot have `{deck}` of its own"
    shared = {card for deck, card in _cards(tables).keys() - own if deck in _OWN_DECKS}
    for deck in sorted(set(headings[name].own) - set(_OWN_DECKS)):
        yield "scenarios", name, f"own: {deck!r} is not a deck that a scenario can have to itself"
    for card in sorted(set(headings[name].leave_out) - shared):
        yield "scenarios", name, f"leave_out: {card!r} is not a shared card that can be left out"


def flags(tables: Tables) -> set[str]:
    """All that any card sets, dealt or not."""
    return _remembered(_cards(tables))


def select(name: str, tables: Tables, own: Set[Key]) -> Tables:
    scenario: Scenario = tables["scenarios"][name]
    everything = _cards(tables)
    dealt = {key: card for key, card in everything.items() if key in own or _fits(scenario, key, card)}
    while orphans := _orphans(dealt, everything) - own:
        dealt = {key: card for key, card in dealt.items() if key not in orphans}
    chosen: Tables = tables | {deck: {} for deck in WRITTEN}
    for (deck, id_), card in dealt.items():
        chosen[deck][id_] = _favoured(card, scenario.favour) if (deck, id_) in own else card
    return chosen | {"balance": _laid_over(tables.get("balance", {}), scenario.balance)}


def _cards(tables: Tables) -> dict[Key, Data]:
    return {(deck, name): card for deck in WRITTEN for name, card in tables.get(deck, {}).items()}


def _fits(scenario: Scenario, key: Key, card: Data) -> bool:
    deck, name = key
    in_season = not isinstance(card, Seasonal) or scenario.season in card.seasons
    brought = deck in _BROUGHT or (isinstance(card, Ending) and bool(card.when.throw))
    return in_season and (brought or deck not in scenario.own) and name not in scenario.leave_out


def _orphans(dealt: Mapping[Key, Data], everything: Mapping[Key, Data]) -> set[Key]:
    """The cards that hang on one that is left out. One that hangs on nothing at all is left to the checks."""
    gone = everything.keys() - dealt.keys()
    lost_flags = _remembered({key: everything[key] for key in gone}) - _remembered(dealt)
    lost_settings = _settings(everything) - _settings(dealt)
    unnamed = {named for key in gone for named in _brings(everything[key])}
    orphans = set()
    for key, card in dealt.items():
        unnamed -= _brings(card)
        nowhere = isinstance(card, Card) and card.when.setting in lost_settings
        if nowhere or _needs(card) & gone or awaited_flags(card) & lost_flags:
            orphans.add(key)
    return orphans | (unnamed & dealt.keys())


def _remembered(cards: Mapping[Key, Data]) -> set[str]:
    return {do.remember for card in cards.values() for do in effects_of(card) if do.remember}


def _settings(cards: Mapping[Key, Data]) -> set[str]:
    return {setting for card in cards.values() if isinstance(card, Location) for setting in card.settings}


def _brings(card: Data) -> set[Key]:
    if isinstance(card, Location):
        return {("scenes", card.look), ("scenes", card.special)}
    return {("recruits", do.recruit) for do in effects_of(card) if do.recruit}


def _needs(card: Data) -> set[Key]:
    """The other cards without which this one cannot be played."""
    named = _brings(card) | {("locations", vars(card).get("place", ""))}
    named |= {("recruits", when.preset) for when in conditions_of(card) if when.preset}
    named |= {("last_throws", when.throw) for when in conditions_of(card) if when.throw}
    named |= {("perks", do.perk) for do in effects_of(card) if do.perk}
    return named | {("residents", do.meet) for do in effects_of(card) if do.meet}


def _favoured(card: Data, favour: int) -> Data:
    return (
        card.model_copy(update={"weight": card.weight * favour})
        if isinstance(card, Card | Location)
        else card
    )


def _laid_over(under: Mapping[str, Any], over: Mapping[str, Any]) -> dict[str, Any]:
    return dict(under) | {
        name: _laid_over(under[name], value)
        if isinstance(value, dict) and isinstance(under.get(name), dict)
        else value
        for name, value in over.items()
    }

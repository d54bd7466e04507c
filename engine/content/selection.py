"""Which cards a scenario deals: its own, and the shared ones that fit it."""

from collections.abc import Iterator, Mapping, Set
from typing import Any, NamedTuple

from engine.content.card_files import Key, Tables
from engine.content.card_parts import awaited_flags, conditions_of, effects_of
from engine.content.cards import Card, Ending, Location, Seasonal
from engine.content.faults import CardFault, fault
from engine.content.library import CARD_DECKS, WRITTEN, Library
from engine.content.scenarios import Scenario
from engine.content.terms import Data

# Characters are chosen in the lobby while the scenario can still change, so all scenarios have the same.
_OWN_DECKS = tuple(deck for deck in CARD_DECKS if deck != "presets")
# These are never dealt by themselves: they stay or go with the cards that name them.
_BROUGHT = ("scenes", "recruits")


def scenario_faults(name: str, tables: Tables, own: Set[Key]) -> Iterator[CardFault]:
    headings = tables.get("scenarios", {})
    for other in sorted(headings.keys() - {name}):
        yield fault("two-scenarios").of("scenarios", other)
    if name not in headings:
        yield fault("no-heading").of("scenarios", name)
        return
    for deck, card in sorted(own):
        if deck not in (*_OWN_DECKS, "scenarios"):
            yield fault("not-own", name=deck).of(deck, card)
    shared = {card for deck, card in cards_in(tables).keys() - own if deck in _OWN_DECKS}
    for deck in sorted(set(headings[name].own) - set(_OWN_DECKS)):
        yield fault("own-deck", name=deck).of("scenarios", name).at("own")
    for card in sorted(set(headings[name].leave_out) - shared):
        yield fault("leave-out", name=card).of("scenarios", name).at("leave_out")


def flags(tables: Tables) -> set[str]:
    """All that any card sets, dealt or not."""
    return _remembered(cards_in(tables))


def select(name: str, tables: Tables, own: Set[Key]) -> Tables:
    scenario: Scenario = tables["scenarios"][name]
    everything = cards_in(tables)
    dealt = {key: card for key, card in everything.items() if key in own or _fits(scenario, key, card)}
    while orphans := _orphans(dealt, everything) - own:
        dealt = {key: card for key, card in dealt.items() if key not in orphans}
    chosen: Tables = tables | {deck: {} for deck in WRITTEN}
    for (deck, id_), card in dealt.items():
        chosen[deck][id_] = _favoured(card, scenario.favour) if (deck, id_) in own else card
    return chosen | {"balance": _laid_over(tables.get("balance", {}), scenario.balance)}


class InPlay(NamedTuple):
    """What a card can hang on."""

    ids: set[str]
    flags: set[str]
    settings: set[str]


def in_play(library: Library) -> InPlay:
    return _in_play(cards_in(vars(library)))


def joining(scenario: Scenario, base: InPlay, added: Mapping[Key, Data]) -> dict[Key, Data]:
    """Those of the packs' cards that fit the season, and hang on nothing that the scenario lacks."""
    kept = {key: card for key, card in added.items() if _in_season(scenario, card)}
    while True:
        own = _in_play(kept)
        playable = {key: card for key, card in kept.items() if _has_all(card, base, own)}
        if len(playable) == len(kept):
            return kept
        kept = playable


def _in_play(cards: Mapping[Key, Data]) -> InPlay:
    return InPlay({name for _, name in cards}, _remembered(cards), _settings(cards))


def _has_all(card: Data, base: InPlay, own: InPlay) -> bool:
    ids = {name for _, name in _needs(card)} - {"", "any"} - base.ids - own.ids
    setting = card.when.setting if isinstance(card, Card) else None
    somewhere = setting is None or setting in base.settings or setting in own.settings
    return somewhere and not ids and not awaited_flags(card) - base.flags - own.flags


def cards_in(tables: Tables) -> dict[Key, Data]:
    return {(deck, name): card for deck in WRITTEN for name, card in tables.get(deck, {}).items()}


def _fits(scenario: Scenario, key: Key, card: Data) -> bool:
    deck, name = key
    brought = deck in _BROUGHT or (isinstance(card, Ending) and bool(card.when.throw))
    wanted = (brought or deck not in scenario.own) and name not in scenario.leave_out
    return wanted and _in_season(scenario, card)


def _in_season(scenario: Scenario, card: Data) -> bool:
    return not isinstance(card, Seasonal) or scenario.season in card.seasons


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
    named |= {("recruits", when.lodger) for when in conditions_of(card) if when.lodger}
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

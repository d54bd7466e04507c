"""Checks that the rules always have a card to deal."""

from collections.abc import Iterator
from typing import get_args

from engine.content.cards import Chapter, Distance
from engine.content.library import Library
from engine.content.terms import Fate

# Each of seven other players can rule out two: one by taking it, and one by taking its skill.
_FEWEST_PRESETS = 15


def gaps(library: Library) -> Iterator[tuple[str, str, str]]:
    """Yields the deck, no card, and the cause."""
    anywhere = [card for card in library.exploration.values() if not card.place and not card.when.given]
    dealt = {"events": library.events.values(), "raids": library.raids.values(), "exploration": anywhere}
    for deck, cards in dealt.items():
        for chapter in get_args(Chapter):
            if not any(chapter in card.chapters for card in cards):
                yield deck, "", f"no card that can always be dealt in chapter {chapter}"
    for distance in get_args(Distance):
        if not any(place.distance == distance for place in library.locations.values()):
            yield "locations", "", f"no {distance} place"
    for deck in ("houses", "perks"):
        if not library.deck(deck):
            yield deck, "", "no cards"
    if len(library.presets) < _FEWEST_PRESETS:
        yield "presets", "", f"fewer than {_FEWEST_PRESETS}, so a player could be left without one"
    if all(card.when.given for card in library.endings.values()):
        yield "endings", "", "no fallback: one card must have no `when`"
    if library.last_throws:
        yield from _throw_gaps(library)
    plain = {card.when.fate for card in library.epilogues.values() if set(card.when.given) <= {"fate"}}
    for fate in get_args(Fate):
        if not plain & {None, fate, fate if fate == "alive" else "gone"}:
            yield "epilogues", "", f"no fallback for the fate {fate!r}: one card must ask for nothing else"


def _throw_gaps(library: Library) -> Iterator[tuple[str, str, str]]:
    for deck, field, values in (
        ("endings", "survivors", ((0, 0), (1, 8))),
        ("epilogues", "fate", ("alive", "missing")),
    ):
        whens = [card.when for card in getattr(library, deck).values() if card.when.throw == "any"]
        for value in values:
            if not any(len(when.given) == 2 and getattr(when, field) == value for when in whens):
                yield deck, "", f'no fallback after a last throw: `throw = "any"` with `{field}` {value}'

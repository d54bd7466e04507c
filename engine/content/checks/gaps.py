"""Checks that the rules always have a card to deal."""

from collections.abc import Iterator
from typing import get_args

from engine.content.cards import Chapter, Distance
from engine.content.faults import CardFault, fault
from engine.content.library import Library
from engine.content.terms import Fate

# Each of seven other players can rule out two: one by taking it, and one by taking its skill.
_FEWEST_PRESETS = 15


def gaps(library: Library) -> Iterator[CardFault]:
    anywhere = [card for card in library.exploration.values() if not card.place and not card.when.given]
    dealt = {"events": library.events.values(), "raids": library.raids.values(), "exploration": anywhere}
    for deck, cards in dealt.items():
        for chapter in get_args(Chapter):
            if not any(chapter in card.chapters for card in cards):
                yield fault("gap-chapter", chapter=chapter).of(deck)
    for distance in get_args(Distance):
        if not any(place.distance == distance for place in library.locations.values()):
            yield fault("gap-distance", name=distance).of("locations")
    for deck in ("houses", "perks"):
        if not library.deck(deck):
            yield fault("no-cards").of(deck)
    if len(library.presets) < _FEWEST_PRESETS:
        yield fault("gap-presets", least=_FEWEST_PRESETS).of("presets")
    if all(card.when.given for card in library.endings.values()):
        yield fault("gap-ending").of("endings")
    if library.last_throws:
        yield from _throw_gaps(library)
    plain = {card.when.fate for card in library.epilogues.values() if set(card.when.given) <= {"fate"}}
    for fate in get_args(Fate):
        if not plain & {None, fate, fate if fate == "alive" else "gone"}:
            yield fault("gap-fate", name=fate).of("epilogues")


def _throw_gaps(library: Library) -> Iterator[CardFault]:
    for deck, field, values in (
        ("endings", "survivors", ((0, 0), (1, 8))),
        ("epilogues", "fate", ("alive", "missing")),
    ):
        whens = [card.when for card in getattr(library, deck).values() if card.when.throw == "any"]
        for value in values:
            if not any(len(when.given) == 2 and getattr(when, field) == value for when in whens):
                yield fault("gap-throw", name=field, value=str(value)).of(deck)

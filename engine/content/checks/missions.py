"""Checks the stories of errands, which are played far from the house and its stock."""

from collections.abc import Iterator

from engine.content.card_parts import choices_of, effects_of
from engine.content.cards import Mission
from engine.content.checks.tables import unknown_if_given
from engine.content.faults import CardFault, fault
from engine.content.library import Library

_ON_THE_ROAD = {"gain", "actor", "empathy", "deed", "remember", "forget", "perk"}


def mission_faults(library: Library, card: Mission) -> Iterator[CardFault]:
    yield from unknown_if_given("skill", [card.skill], library.skills)
    yield from unknown_if_given("trait", [card.trait], library.traits)
    if bool(card.skill) == bool(card.trait):
        yield fault("mission-reward")
    barred = {name for do in effects_of(card) for name in do.given} - _ON_THE_ROAD
    barred |= {"other", "when", "chapters"}.intersection(card.given)
    for choice in choices_of(card):
        barred |= {"pay"}.intersection(choice.given) | {"has", "lacks", "armed"}.intersection(
            choice.needs.given
        )
    yield from (fault("not-in-deck", name=name) for name in sorted(barred))

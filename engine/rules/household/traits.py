"""Traits: they fire by themselves, mostly at dawn, and stop being secret when they do."""

from collections.abc import Collection, Mapping

from engine.content import Library
from engine.content.rulebook import Trait
from engine.content.terms import State, States
from engine.rules.state.character import WORST, Character
from engine.rules.state.events.household import TraitFired
from engine.rules.state.site import Site

ONE_IN = 3


def fire_at_dawn(site: Site) -> None:
    """Each trait that could do something rolls by itself, and all are judged before any fires."""
    world = site.world
    primed = [(who, name) for who in site.present for name in _primed(site, who)]
    fired = [(who, name) for who, name in primed if world.dice.roll(ONE_IN) == 1]
    for who, name in sorted(fired, key=lambda pair: _turn(world.content.traits[pair[1]])):
        _fire(site, who, name)


def fire_one(site: Site, character: Character) -> None:
    """Never one that has just fired by itself."""
    fired = {(event.who, event.trait) for event in site.world.news if event.kind == "trait"}
    if primed := [name for name in _primed(site, character) if (character.id, name) not in fired]:
        _fire(site, character, site.world.dice.pick(primed))


def in_order(content: Library, who: Character) -> list[str]:
    """Whatever the order in which they were picked."""
    return sorted(who.sheet.traits, key=lambda name: (_turn(content.traits[name]), name))


def _turn(trait: Trait) -> tuple[bool, bool]:
    """Harm, then help for oneself, then comfort, which so finds whoever needs it most."""
    return trait.comfort is not None, any(by < 0 for by in trait.change.values())


def stirs(trait: Trait, states: Mapping[State, int], treated: Collection[str], cold: int) -> bool:
    """The part of a trait's condition that depends on neither the stock nor the others."""
    return (
        trait.unless_given not in treated
        and cold >= trait.cold
        and (not trait.own or meets(trait.own, states))
        and all(states[state] for state, by in trait.change.items() if by < 0)
    )


def meets(levels: States, states: Mapping[State, int]) -> bool:
    """Level 1 is the rulebook's "wounded", however badly. Level 2 is its "2 or 3", which 4 is not."""
    return any(level <= states[state] <= WORST - (level > 1) for state, level in levels.items())


def _primed(site: Site, who: Character) -> list[str]:
    content = site.world.content
    return [name for name in in_order(content, who) if _can_fire(site, who, content.traits[name])]


def _can_fire(site: Site, who: Character, trait: Trait) -> bool:
    present = site.present
    return (
        stirs(trait, who.states, who.treated, site.world.shelter.cold)
        and (not trait.stocked or trait.stocked in site.items)
        and (not trait.anyone or any(meets(trait.anyone, one.states) for one in present))
        and (not trait.another or any(meets(trait.another, one.states) for one in present if one is not who))
        and (not trait.comfort or any(one.states["depression"] for one in present))
    )


def _fire(site: Site, character: Character, name: str) -> None:
    trait = site.world.content.traits[name]
    sated = trait.craves in site.items
    site.tell(TraitFired(who=character.id, trait=name, sated=sated))
    site.reveal(character, name)
    if sated:
        site.lose({trait.craves: 1})
        return
    for state, by in trait.change.items():
        site.change(character, state, by)
    if trait.comfort:
        gloomiest = sorted(site.present, key=lambda other: -other.states["depression"])
        for other in gloomiest[: trait.comfort.people]:
            site.change(other, "depression", -trait.comfort.by)

"""Traits: they fire by themselves, mostly at dawn, and stop being secret when they do."""

from engine.content.rulebook import Trait
from engine.content.terms import States
from engine.rules.state.character import Character
from engine.rules.state.events.household import TraitFired
from engine.rules.state.site import Site


def fire_at_dawn(site: Site, character: Character) -> None:
    """Each trait that could do something has one chance in three, and at most one fires."""
    for name in _primed(site, character):
        if site.world.dice.roll(3) == 1:
            _fire(site, character, name)
            return


def fire_one(site: Site, character: Character) -> None:
    if primed := _primed(site, character):
        _fire(site, character, site.world.dice.pick(primed))


def _primed(site: Site, character: Character) -> list[str]:
    traits = site.world.content.traits
    return [
        name
        for name in character.sheet.traits
        if traits[name].unless_given not in character.treated and _can_fire(site, character, traits[name])
    ]


def _can_fire(site: Site, character: Character, trait: Trait) -> bool:
    present = site.present
    reliefs = [state for state, by in trait.change.items() if by < 0]
    return (
        (not trait.stocked or trait.stocked in site.items)
        and site.world.shelter.cold >= trait.cold
        and _any_at(trait.own, [character])
        and _any_at(trait.anyone, present)
        and _any_at(trait.another, [other for other in present if other is not character])
        and all(character.states[state] for state in reliefs)
        and (not trait.comfort or any(other.states["depression"] for other in present))
    )


def _any_at(levels: States, among: list[Character]) -> bool:
    return not levels or any(who.states[state] >= level for who in among for state, level in levels.items())


def _fire(site: Site, character: Character, name: str) -> None:
    world, trait = site.world, site.world.content.traits[name]
    sated = trait.craves in site.items
    site.tell(TraitFired(who=character.id, trait=name, sated=sated))
    site.reveal(character, name)
    if sated:
        site.lose({trait.craves: 1})
        return
    for state, by in trait.change.items():
        world.change(character, state, by)
    if trait.comfort:
        gloomiest = sorted(site.present, key=lambda other: -other.states["depression"])
        for other in gloomiest[: trait.comfort.people]:
            world.change(other, "depression", -trait.comfort.by)

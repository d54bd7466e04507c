"""The kinds of things that a sortie is sent for: which the house lacks, and where they are found."""

from collections import Counter

from engine.content import Library
from engine.rules.household import shares
from engine.rules.state import goods
from engine.rules.state.world import World

# The keys are in sent buttons and in journals.
WANTS: dict[str, tuple[str, ...]] = {
    "water": shares.NEEDS["water"],
    "food": shares.NEEDS["food"],
    "bandages": shares.NEEDS["wounds"],
    "medicine": shares.NEEDS["illness"],
    "wood": ("wood",),
    "components": ("component",),
    "parts": ("mechanical_part", "electrical_part", "weapon_part"),
    "weapons": ("knife", "axe", "pistol", "rifle", "shotgun", "ammo"),
    "drink": shares.NEEDS["drink"],
    "cigarettes": ("cigarette",),
    "coffee": ("coffee",),
    "books": ("book",),
}
_RUMOURS = 3
_WOOD_FOR_A_FIRE = 3


def lacking(world: World) -> list[str]:
    """What will not last the next day, once supper has been eaten."""
    people, shelter = world.household, world.shelter
    supper = shares.proposal(world).values() if world.stage == "evening" else ()
    left = goods.without(shelter.stock, Counter(supper))
    needed = {
        "water": len(people),
        "food": len(people),
        "bandages": sum(who.states["wounds"] > 0 for who in people),
        "medicine": sum(who.states["illness"] > 0 for who in people),
        "wood": _WOOD_FOR_A_FIRE * (shelter.cold > len(shelter.boarded)),
    }
    return [want for want, count in needed.items() if sum(left.get(item, 0) for item in WANTS[want]) < count]


def plenty(content: Library, name: str, want: str) -> float:
    """How the place compares with the average one, which is 1: in its supplies, or else in its finds."""
    for by_item in content.yields:
        places = [by_item[item] for item in WANTS[want] if item in by_item]
        if total := sum(sum(amounts.values()) for amounts in places):
            return sum(amounts.get(name, 0) for amounts in places) * len(content.locations) / total
    return 0


def water_at(world: World, name: str) -> int:
    """The litres that a party can draw at the place, whatever else it finds."""
    return world.content.locations[name].supplies.get("water", 0) * world.crowd.provisions // 100


def rumours(content: Library, name: str) -> list[str]:
    """Water if there is any; food and cures if above the average; and the few things it is richest in."""
    richness = {want: plenty(content, name, want) for want in WANTS}
    rich = sorted(
        (want for want in WANTS if want != "water" and richness[want] > 1), key=lambda w: -richness[w]
    )
    known = {*rich[:_RUMOURS], *(want for want in ("food", "bandages", "medicine") if want in rich)}
    return [want for want in WANTS if want in known or (want == "water" and richness[want])]

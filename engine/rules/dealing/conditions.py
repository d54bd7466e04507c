"""Whether a card's `when` holds, and for whom."""

from collections.abc import Callable, Iterable
from functools import partial

from engine.content.terms import Condition
from engine.rules.household import fortune
from engine.rules.state import goods
from engine.rules.state.character import Character
from engine.rules.state.site import Site
from engine.rules.state.world import LARGEST_PARTY


def holds(site: Site, when: Condition, ignoring: str = "") -> bool:
    """The part of a condition that is about the world."""
    for name in when.worldly:  # noqa: SIM110 (asked of every card in a deck, and twice as fast as `all`)
        if name != ignoring and not _WORLDLY[name](site, when):
            return False
    return True


def fits(site: Site, when: Condition, character: Character) -> bool:
    for name in when.personal:  # noqa: SIM110 (as above)
        if not _PERSONAL[name](site, when, character):
            return False
    return True


def suits(site: Site, when: Condition, other: Character, actor: Character) -> bool:
    """Whether a housemate fits a scene's `other`, where a bond or a grudge is one with the actor."""
    closeness = actor.bonds.get(other.id, 0)
    if (when.bond and closeness < when.bond) or (when.grudge and -closeness < when.grudge):
        return False
    return holds(site, when) and fits(site, when, other)


def cast(site: Site, when: Condition, among: Iterable[Character]) -> list[Character]:
    """Who could be the card's actor: nobody if the condition fails."""
    return [character for character in among if fits(site, when, character)] if holds(site, when) else []


def castable(site: Site, when: Condition, among: Iterable[Character]) -> bool:
    """Whether `cast` would find anybody among one or more characters."""
    if not holds(site, when):
        return False
    return not when.personal or any(map(partial(fits, site, when), among))


def notice(site: Site, when: Condition, character: Character) -> None:
    """A trait or skill that a card relies on has shown."""
    for secret in filter(None, (when.trait, when.skill)):
        site.reveal(character, secret)


def recalled(site: Site, when: Condition) -> int | None:
    memory = site.world.flags.get(when.recalls)
    return memory.who if memory else None


def _long_enough_ago(site: Site, when: Condition) -> bool:
    memory = site.world.flags.get(when.recalls)
    return memory is not None and site.world.day - memory.day >= when.after


def _marked(site: Site, when: Condition) -> bool:
    mark = site.sortie.found_as if site.sortie else None
    return mark is not None and when.mark in ("visited", mark)


def _in_setting(site: Site, when: Condition) -> bool:
    return when.setting in site.world.content.locations[site.away.place].settings


def _everyone_well(site: Site, when: Condition) -> bool:
    return all(who.states[state] <= most for who in site.present for state, most in when.well.items())


def _has_room(site: Site, when: Condition) -> bool:
    at_the_door = sum(seat.sheet is not None for seat in site.world.seats)
    return when.room == (site.world.living + at_the_door < LARGEST_PARTY)


def _chose(site: Site, when: Condition, character: Character) -> bool:
    memory = site.world.flags.get(when.chose)
    return memory is not None and memory.who == character.id


def _shared(site: Site, when: Condition, character: Character) -> bool:
    memory = site.world.flags.get(when.shared)
    return memory is not None and memory.other == character.id


def _wishes(site: Site, when: Condition, character: Character) -> bool:
    return character.wish is not None and character.wish.granted == (when.wish == "granted")


def _armed(site: Site, when: Condition, character: Character) -> bool:
    on_watch = character.role == "guard" and site.world.stage != "dawn"
    at_hand = [character.weapon] if on_watch else site.items
    return when.armed == any(item and site.world.content.group_of(item) == "weapon" for item in at_hand)


_WORLDLY: dict[str, Callable[[Site, Condition], bool]] = {
    "flag": lambda g, c: c.flag in g.world.flags,
    "after": _long_enough_ago,
    "no_flag": lambda g, c: c.no_flag not in g.world.flags,
    "day": lambda g, c: g.world.day >= c.day,
    "has": lambda g, c: not goods.without(c.has, g.items),
    "lacks": lambda g, c: not any(item in g.items for item in c.lacks),
    "fitting": lambda g, c: c.fitting in g.world.shelter.fittings,
    "begun": lambda g, c: c.begun in g.world.shelter.begun,
    "unbuilt": lambda g, c: c.unbuilt not in g.world.shelter.fittings,
    "boards": lambda g, c: len(g.world.shelter.boarded) >= c.boards,
    "holes": lambda g, c: len(g.world.shelter.open_holes) >= c.holes,
    "cold": lambda g, c: g.world.shelter.cold >= c.cold,
    "warm": lambda g, c: g.world.shelter.cold <= c.warm,
    "well": _everyone_well,
    "deaths": lambda g, c: len(g.world.characters) - g.world.living >= c.deaths,
    "survivors": lambda g, c: c.survivors[0] <= g.world.survivors <= c.survivors[1],
    "company": lambda g, c: len(g.present) >= c.company,
    "room": _has_room,
    "lodger": lambda g, c: any(who.sheet.preset == c.lodger for who in g.world.household),
    "fortune": lambda g, c: fortune.of(g.world) == c.fortune,
    "trouble": lambda g, c: c.trouble in fortune.troubles(g.world),
    "throw": lambda g, c: bool(g.world.throw) and c.throw in ("any", g.world.throw),
    "mark": _marked,
    "setting": _in_setting,
    "tally": lambda g, c: all(g.world.tally(deed) >= count for deed, count in c.tally.items()),
}

_PERSONAL: dict[str, Callable[[Site, Condition, Character], bool]] = {
    "preset": lambda g, c, who: who.sheet.original(g.world.content) == c.preset,
    "calling": lambda g, c, who: who.sheet.calling == c.calling,
    "trait": lambda g, c, who: c.trait in who.sheet.traits,
    "skill": lambda g, c, who: who.has_skill(c.skill),
    "state": lambda g, c, who: all(who.states[state] >= level for state, level in c.state.items()),
    "chose": _chose,
    "armed": _armed,
    "deeds": lambda g, c, who: all(who.deeds.get(deed, 0) >= count for deed, count in c.deeds.items()),
    "fate": lambda g, c, who: not who.alive if c.fate == "gone" else who.fate == c.fate,
    "scarred": lambda g, c, who: bool(who.scars) == c.scarred,
    "newcomer": lambda g, c, who: who.founder != c.newcomer,
    "bond": lambda g, c, who: max([0, *who.bonds.values()]) >= c.bond,
    "grudge": lambda g, c, who: -min([0, *who.bonds.values()]) >= c.grudge,
    "wish": _wishes,
    "shared": _shared,
}

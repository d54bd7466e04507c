"""The closed set of things that a card can do."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from engine.content.terms import Effects, States
from engine.rules.household import traits
from engine.rules.scenes import begun, encounter, trade
from engine.rules.scenes.common import last_throw
from engine.rules.scenes.fighting import fight
from engine.rules.seats import newcomers
from engine.rules.state.character import Character
from engine.rules.state.events import Change
from engine.rules.state.site import Site
from engine.rules.state.world import Memory, Visit, World

COLDEST = 6
MOST_BONUS_TIME = 4


def apply(site: Site, do: Effects, actor: Character, provoked: bool = False) -> None:
    """The consequences join the event that was told last. Only a choice or a shown roll can provoke a 4."""
    site = replace(site, unprovoked=not provoked)
    for name in do.given:
        if getattr(do, name) and name != "fire_trait":
            _EFFECTS[name](site, do, actor)
    # A trait is an event of its own, so it follows the card's other consequences.
    if do.fire_trait:
        traits.fire_one(site, actor)


def cold_after(cold: int, by: int) -> int:
    return max(0, min(COLDEST, cold + by))


def change_cold(world: World, by: int) -> None:
    before = world.shelter.cold
    world.shelter.cold = cold_after(before, by)
    world.note(Change("cold", "", world.shelter.cold - before))


def change_boards(world: World, by: int) -> None:
    shelter = world.shelter
    before = len(shelter.boarded)
    shelter.boarded = shelter.boarded + shelter.unboarded[:by] if by > 0 else shelter.boarded[:by]
    world.note(Change("boards", "", len(shelter.boarded) - before))


def promise_perk(world: World, character: Character, perk: str) -> None:
    if perk == "any":
        held = {name for other in world.characters for name in (*other.perks, *other.perks_due)}
        perk = world.dice.pick(
            [name for name in world.content.perks if name not in held] or list(world.content.perks)
        )
    character.perks_due.append(perk)


def _change(site: Site, characters: Iterable[Character], states: States) -> None:
    for character in characters:
        for state, by in states.items():
            site.change(character, state, by)


def _neediest(site: Site, do: Effects, actor: Character) -> None:
    for state, by in do.neediest.items():
        worst = max(site.present or [actor], key=lambda character: character.states[state])
        site.change(worst, state, by)


def _empathy(site: Site, do: Effects, actor: Character) -> None:
    for character in site.present if do.empathy == "everyone" else [actor]:
        site.test_empathy(character)


def _loot(site: Site, do: Effects, actor: Character) -> None:
    world, balance = site.world, site.world.content.balance
    place = site.world.content.locations[site.away.place]
    draws = do.loot + world.dice.chance(balance.extra_find[place.distance])
    if site.away.found_as and world.dice.chance(balance.picked_over):
        draws -= 1
    for _ in range(max(1, draws)):
        site.find({world.dice.weighted(place.loot): 1})


def _time(site: Site, do: Effects, actor: Character) -> None:
    sortie = site.away
    if do.time < 0:
        site.spend_time(-do.time)
        return
    bonus = min(do.time, MOST_BONUS_TIME - sortie.bonus)
    sortie.bonus += bonus
    sortie.time += bonus
    site.world.note(Change("time", "", bonus))


def _raid(site: Site, do: Effects, actor: Character) -> None:
    assert do.raid is not None
    night = site.world.night
    night.theft += do.raid.theft
    night.wounds += do.raid.wounds
    site.world.note(Change("raid", "theft", do.raid.theft))
    site.world.note(Change("raid", "wounds", do.raid.wounds))


def _mark(site: Site, do: Effects, actor: Character) -> None:
    assert do.mark is not None
    site.world.visits.setdefault(site.away.place, Visit(site.world.day)).mark = do.mark


def _remember(site: Site, do: Effects, actor: Character) -> None:
    site.world.flags[do.remember] = Memory(actor.id, site.world.day)


def _deed(site: Site, do: Effects, actor: Character) -> None:
    assert do.deed is not None
    actor.credit(do.deed)


def _trade(site: Site, do: Effects, actor: Character) -> None:
    assert do.trade is not None
    trade.start(site, do.trade, actor)


def _fight(site: Site, do: Effects, actor: Character) -> None:
    assert do.fight is not None
    fight.start(site, do.fight, ambush=do.fight.ambush, spoils=encounter.spoils(site))


_EFFECTS: dict[str, Callable[[Site, Effects, Character], object]] = {
    "lose": lambda g, do, actor: g.lose(do.lose),
    "steal": lambda g, do, actor: g.steal(do.steal),
    "gain": lambda g, do, actor: g.find(do.gain),
    "start": lambda g, do, actor: begun.start(g, do.start),
    "loot": _loot,
    "actor": lambda g, do, actor: _change(g, [actor], do.actor),
    "everyone": lambda g, do, actor: _change(g, g.present, do.everyone),
    "someone": lambda g, do, actor: _change(g, [g.world.dice.pick(g.present or [actor])], do.someone),
    "neediest": _neediest,
    "empathy": _empathy,
    "cold": lambda g, do, actor: change_cold(g.world, do.cold),
    "boards": lambda g, do, actor: change_boards(g.world, do.boards),
    "raid": _raid,
    "time": _time,
    "noise": lambda g, do, actor: g.make_noise(do.noise),
    "mark": _mark,
    "remember": _remember,
    "forget": lambda g, do, actor: g.world.flags.pop(do.forget, None),
    "deed": _deed,
    "perk": lambda g, do, actor: promise_perk(g.world, actor, do.perk),
    "recruit": lambda g, do, actor: newcomers.recruit(g.world, do.recruit),
    "escape": last_throw.escape,
    "trade": _trade,
    "fight": _fight,
    "meet": lambda g, do, actor: encounter.meet(g, do.meet),
    "leave": lambda g, do, actor: g.head_home(),
}

"""The one filter between the world and what anybody is shown."""

from collections.abc import Iterable
from dataclasses import fields, replace
from operator import attrgetter
from typing import TypeVar

from engine.rules.state.character import Character, Seat, Sheet
from engine.rules.state.dice import Dice
from engine.rules.state.events import Event
from engine.rules.state.world import LONGEST, Decks, Sortie, World

T = TypeVar("T", World, Character, Sheet)
_VALUES = {kind: attrgetter(*(field.name for field in fields(kind))) for kind in (World, Character, Sheet)}


def seen_by(world: World, player: int | None) -> World:
    """The world without what is secret from this player, or with None from the group. Not to be changed.

    When the campaign is over, only the dice stay hidden.
    """
    if world.stage == "over":
        return replace(world, dice=Dice(""))
    in_party = world.sortie is not None and _witness(world, player, world.sortie.party)
    if world.sortie and not in_party:
        world = _before(world, world.sortie)
    seen = _copy(world)
    seen.dice, seen.decks = Dice(""), Decks()
    if world.setup.secret:
        seen.setup = replace(world.setup, days=max(LONGEST, world.nights + 1))
    seen.characters = [_character(world, who, player) for who in world.characters]
    seen.seats = [seat if seat.player == player else _seat(seat) for seat in world.seats]
    return seen


def _before(world: World, sortie: Sortie) -> World:
    """Until the morning, the house knows the scavengers and the city as they were at nightfall."""
    visits = {place: visit for place, visit in world.visits.items() if place != sortie.place}
    if sortie.found_as:
        visits[sortie.place] = replace(world.visits[sortie.place], mark=sortie.found_as)
    return replace(
        world,
        sortie=None,
        visits=visits,
        flags={
            flag: memory
            for flag, memory in world.flags.items()
            if memory.day < world.day or memory.who not in sortie.party
        },
        characters=[
            replace(who, states=sortie.left_as[who.id], deeds=sortie.deeds_before.get(who.id, {}))
            if who.id in sortie.party
            else who
            for who in world.characters
        ],
    )


def heard_by(world: World, player: int | None, events: Iterable[Event]) -> list[Event]:
    return [event for event in events if event.to is None or _witness(world, player, event.to)]


def _witness(world: World, player: int | None, characters: Iterable[int]) -> bool:
    return player is not None and any(world.characters[who].player == player for who in characters)


def _sheet(sheet: Sheet, revealed: list[str]) -> Sheet:
    seen = _copy(sheet)
    seen.traits = [trait for trait in sheet.traits if trait in revealed]
    seen.skill = sheet.skill if sheet.skill in revealed else ""
    return seen


def _seat(seat: Seat) -> Seat:
    if seat.draft is None and seat.sheet is None:
        return seat
    return replace(seat, draft=None, sheet=seat.sheet and _sheet(seat.sheet, []))


def _character(world: World, who: Character, player: int | None) -> Character:
    if player is not None and world.runner(who) == player:
        return who
    seen = _copy(who)
    seen.sheet, seen.perks_due = _sheet(who.sheet, who.revealed), []
    if who.plan.diary or ("forage" in who.plan.orders.values() and "forager" not in who.revealed):
        # An order that only a secret skill allows would give the skill away.
        orders = {round_: "rest" if code == "forage" else code for round_, code in who.plan.orders.items()}
        seen.plan = replace(who.plan, orders=orders, diary=0)
    return seen


def _copy(original: T) -> T:
    """Shallow, like `replace`, and several times as fast."""
    kind = type(original)
    return kind(*_VALUES[kind](original))

"""The one filter between the world and what anybody is shown."""

from collections.abc import Iterable
from dataclasses import replace

from engine.rules.character import Character, Sheet
from engine.rules.dice import Dice
from engine.rules.events import Event
from engine.rules.world import LONGEST, Decks, World


def seen_by(world: World, player: int | None) -> World:
    """The world without what is secret from this player, or with None from the group. Not to be changed.

    When the campaign is over, only the dice stay hidden.
    """
    if world.stage == "over":
        return replace(world, dice=Dice(""))
    in_party = world.sortie is not None and _witness(world, player, world.sortie.party)
    return replace(
        world,
        dice=Dice(""),
        decks=Decks(),
        setup=replace(world.setup, days=max(LONGEST, world.nights + 1))
        if world.setup.secret
        else world.setup,
        characters=[_character(world, who, player, in_party) for who in world.characters],
        seats=[
            seat
            if seat.player == player
            else replace(seat, draft=None, sheet=seat.sheet and _sheet(seat.sheet, []))
            for seat in world.seats
        ],
        sortie=world.sortie if in_party else None,
    )


def heard_by(world: World, player: int | None, events: Iterable[Event]) -> list[Event]:
    return [event for event in events if event.to is None or _witness(world, player, event.to)]


def _witness(world: World, player: int | None, characters: Iterable[int]) -> bool:
    return player is not None and any(world.characters[who].player == player for who in characters)


def _sheet(sheet: Sheet, revealed: list[str]) -> Sheet:
    traits = [trait for trait in sheet.traits if trait in revealed]
    return replace(sheet, traits=traits, skill=sheet.skill if sheet.skill in revealed else "")


def _character(world: World, who: Character, player: int | None, in_party: bool) -> Character:
    if player is not None and world.runner(who) == player:
        return who
    seen = replace(who, sheet=_sheet(who.sheet, who.revealed), perks_due=[])
    if who.plan.diary or ("forage" in who.plan.orders.values() and "forager" not in who.revealed):
        # An order that only a secret skill allows would give the skill away.
        orders = {round_: "rest" if code == "forage" else code for round_, code in who.plan.orders.items()}
        seen.plan = replace(who.plan, orders=orders, diary=0)
    if world.sortie and who.id in world.sortie.party and not in_party:
        seen.states, seen.deeds = world.sortie.left_as[who.id], {}
    return seen

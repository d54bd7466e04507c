"""Seating the people of a finished campaign in a new lobby."""

from collections.abc import Collection
from copy import deepcopy

from engine.rules.seats import builder, sheets
from engine.rules.state.character import Seat, Sheet
from engine.rules.state.moves import Move
from engine.rules.state.verbs import VerbName
from engine.rules.state.world import World


def of(world: World) -> dict[int, Sheet | None]:
    """Those who played to the end, each with the first character that they brought to the house."""
    company: dict[int, Sheet | None] = {}
    for seat in world.seats:
        own = [sheets.as_brought(who) for who in world.characters if who.player == seat.player]
        own += filter(None, [seat.sheet])
        if own and seat.presence in ("here", "away"):
            # A recruit belongs to the story that brought them.
            company[seat.player] = next((s for s in own if s.preset not in world.content.recruits), None)
    return company


def seat_again(world: World, earlier: World, present: Collection[int]) -> None:
    """A sheet that the lobby would not confirm now, for its points or its skill, comes as a draft.

    The cheapest go first, since what they leave pays for the dearer.
    """
    seats = [Seat(player, deepcopy(sheet)) for player, sheet in of(earlier).items() if player in present]
    world.seats += seats
    world.regathered = bool(seats)
    confirm, move = builder.Confirm(), Move(VerbName.CONFIRM)
    for seat in sorted(seats, key=lambda one: sheets.points(builder.draft_of(one), world.content)):
        if seat.draft and not confirm.refusal(world, seat, move):
            confirm.apply(world, seat, move, seat.player)

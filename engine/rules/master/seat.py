"""Taking the master's seat, handing it on and giving it up."""

from engine.rules.master import journal
from engine.rules.phases import lobby
from engine.rules.seats import presence
from engine.rules.state import typed
from engine.rules.state.master import ANYBODY, DeskMove, MasterReason
from engine.rules.state.reasons import Reason
from engine.rules.state.typed import Typed
from engine.rules.state.world import World


def is_offered(world: World, player: int) -> bool:
    return world.master.offered_to in (player, ANYBODY)


def candidates(world: World) -> list[int]:
    """The players whom the seat can be offered to by name."""
    return [seat.player for seat in world.seats if seat.presence in ("here", "away")]


def offer(world: World, move: DeskMove) -> None:
    """`what` is a player, `ANYBODY`, or empty to withdraw the offer."""
    if move.what not in ("", *map(str, (ANYBODY, *candidates(world)))):
        raise journal.refused(Reason.UNKNOWN)
    world.master.offered_to = int(move.what) if move.what else None


def take(world: World, player: int) -> None:
    """The player's characters go to the steward, until a newcomer takes one."""
    vacate(world)
    master = world.master
    if own := [who.id for who in world.characters if who.player == player]:
        master.given_up.setdefault(player, []).extend(own)
    release(world, player)
    master.player = player
    master.holders += [player] * (player not in master.holders)
    journal.tell(world, "seated")


def vacate(world: World) -> None:
    """What was lined up stays, and what was not sent goes."""
    master = world.master
    if master.player is not None:
        journal.tell(world, "unseated")
    master.player = master.offered_to = master.held = None
    master.drafts, master.slips = {}, []


def release(world: World, player: int) -> None:
    if world.stage != "lobby":
        presence.release(world, player)
    elif seat := world.seat(player):
        lobby.vacate(world, seat)


def review(world: World) -> None:
    """After every command of a running campaign. The group is told when its secrets come back to play."""
    master = world.master
    if master.player is not None:
        master.used = True
        master.informed += [master.player] * (master.player not in master.informed)
    for player in list(master.informed):
        if ((seat := world.seat(player)) and seat.sheet) or world.owned_by(player):
            master.informed.remove(player)
            journal.tell(world, "returned", Typed(author=player))


def forget(world: World, player: int) -> None:
    """Nothing will tell one who knows the secrets from a stranger, so strangers must now be let in."""
    master = world.master
    if master.player == player:
        vacate(world)
    if master.offered_to == player:
        master.offered_to = None
    for house in filter(None, (world, world.before_night)):
        house.by_admission |= player in master.informed
    for who in master.given_up.pop(player, ()):
        world.characters[who].erase_words()
    master.holders = [each for each in master.holders if each != player]
    master.informed = [each for each in master.informed if each != player]
    typed.erase(world, player)


def check(world: World, player: int) -> None:
    if world.master.player != player:
        raise journal.refused(MasterReason.NOT_MASTER)

"""Taking back an intervention that nobody has acted on."""

from engine.rules.master import journal, outcomes, swaps
from engine.rules.state.master import DeskMove, MasterReason, Slip
from engine.rules.state.site import Site
from engine.rules.state.world import World


def latest(world: World) -> Slip | None:
    """The one that would be taken back now."""
    return next((slip for slip in reversed(world.master.slips) if _is_open(world, slip)), None)


def _is_open(world: World, slip: Slip) -> bool:
    if slip.event.deed == "swapped":
        return swaps.is_pending(world, slip.event)
    return slip.turn == world.turn


def note_move(world: World, player: int) -> None:
    """A move acts on everything that the player has been told."""
    if world.master.slips:
        own = {who.id for who in world.characters if world.runner(who) == player}
        world.master.slips = [
            slip for slip in world.master.slips if slip.event.to is not None and own.isdisjoint(slip.event.to)
        ]


def take_back(world: World, move: DeskMove) -> None:
    """`n` is the intervention's place in the journal, so a second tap takes back nothing more."""
    slip = latest(world)
    if slip is None or slip.event.seq != move.n:
        raise journal.refused(MasterReason.ACTED_ON)
    event = slip.event
    site = Site(world, world.sortie if event.away else None)
    changes = [change._replace(by=-change.by) for change in reversed(event.changes)]
    outcomes.check_party(site, changes)
    world.master.slips.remove(slip)
    journal.tell(world, "took_back", to=event.to, who=event.who, away=event.away, undoes=event.seq)
    outcomes.apply(site, changes)
    if event.deed == "swapped":
        swaps.put_back(world, slip)

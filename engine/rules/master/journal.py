"""Every intervention goes into the journal, and counts against the master's limits."""

from typing import Any

from engine.rules.state.events.master import Intervened, MasterDeed
from engine.rules.state.master import MasterReason, Slip
from engine.rules.state.moves import Refusal, Refused
from engine.rules.state.reasons import Reason
from engine.rules.state.typed import Typed
from engine.rules.state.world import World

MOST_A_DAY, MOST_PICTURES, MOST_SLIPS = 60, 30, 5


def refused(reason: MasterReason | Reason, n: int = 0) -> Refused:
    return Refused(Refusal(reason, n=n))


def tell(
    world: World,
    deed: MasterDeed,
    words: Typed | None = None,
    to: tuple[int, ...] | None = None,
    **details: Any,
) -> Intervened:
    return world.tell(Intervened(deed=deed, words=words or Typed(author=world.master.player), **details), to)


def intervene(
    world: World,
    deed: MasterDeed,
    words: Typed | None = None,
    to: tuple[int, ...] | None = None,
    **details: Any,
) -> Intervened:
    """It may refuse, so it comes before any change."""
    count(world, words)
    return tell(world, deed, words, to, **details)


def count(world: World, words: Typed | None) -> None:
    seat, picture = world.master, words.picture if words else ""
    if seat.made.get(world.day, 0) >= MOST_A_DAY:
        raise refused(MasterReason.DESK_ENOUGH, MOST_A_DAY)
    if picture and picture not in seat.pictures:
        if len(seat.pictures) >= MOST_PICTURES:
            raise refused(MasterReason.DESK_PICTURES, MOST_PICTURES)
        seat.pictures.append(picture)
    seat.made[world.day] = seat.made.get(world.day, 0) + 1


def keep_slip(world: World, event: Intervened, *replaced: str) -> None:
    world.master.slips = [*world.master.slips, Slip(event, world.turn, list(replaced))][-MOST_SLIPS:]


def build_on_slips(world: World) -> None:
    """What was given or told can no longer be taken back. A swap can, until its card is played."""
    world.master.slips = [slip for slip in world.master.slips if slip.event.deed == "swapped"]


def check_awake(world: World, lobby_too: bool = False) -> None:
    """While the house sleeps the night is resolved already, and anything told now would be told too early."""
    if world.stage == "sleep":
        raise refused(MasterReason.DESK_ASLEEP)
    if world.stage == "lobby" and not lobby_too:
        raise refused(MasterReason.DESK_NOT_BEGUN)

"""The table of all that a master can do."""

from collections.abc import Callable

from engine.rules.master import (
    claims,
    drafts,
    improvising,
    interventions,
    pacing,
    rulings,
    seat,
    slips,
    swaps,
)
from engine.rules.master.journal import refused
from engine.rules.phases import agreement, errands
from engine.rules.state.master import DeskDraft, DeskMove, DeskVerb, MasterReason
from engine.rules.state.world import World

Command = Callable[[World, DeskMove], None]

# By the kind of draft.
SENDERS: dict[str, Callable[[World, DeskDraft], None]] = {
    "tell": interventions.narrate,
    "speak": interventions.speak,
    "give": interventions.give,
    "roll": interventions.roll,
    "skip": pacing.skip_day,
    drafts.SCENE: improvising.deal,
    drafts.RULING: rulings.rule,
}


def _send(world: World, move: DeskMove) -> None:
    """`n` is the stamp of the draft as the master saw it. No stamp repeats, so a second tap is stale."""
    draft = world.master.drafts.get(move.slot)
    if move.slot not in SENDERS or draft is None or draft.stamp != move.n:
        raise refused(MasterReason.DESK_STALE)
    SENDERS[move.slot](world, draft)
    del world.master.drafts[move.slot]


def _write(world: World, move: DeskMove) -> None:
    (improvising.write if move.slot == drafts.SCENE and move.typed else drafts.write)(world, move)
    if drafts.parts_of(move.slot)[0] == "speak" and (draft := world.master.drafts.get("speak")):
        # Somebody who turns up before it is sent must not take the words over.
        draft.marks["speaker"] = interventions.speaker_of(world, draft)


# These change only what lies on the desk.
EDITS: dict[DeskVerb, Command] = {
    DeskVerb.WRITE: _write,
    DeskVerb.UNPIC: drafts.drop_picture,
    DeskVerb.WHOM: drafts.address,
    DeskVerb.MARK: drafts.mark,
    DeskVerb.ITEM: drafts.set_item,
    DeskVerb.STATE: drafts.set_state,
    DeskVerb.COLD: drafts.set_cold,
    DeskVerb.ALL: drafts.set_everyone,
    DeskVerb.CHECK: drafts.set_check,
    DeskVerb.DISCARD: drafts.discard,
    DeskVerb.REUSE: improvising.reuse,
    DeskVerb.TAKE_UP: rulings.take_up,
}
_COMMANDS: dict[DeskVerb, Command] = {
    **EDITS,
    DeskVerb.SEND: _send,
    DeskVerb.SWAP: swaps.swap,
    DeskVerb.INVITE: swaps.invite,
    DeskVerb.HOLD: pacing.hold,
    DeskVerb.RELEASE: pacing.release,
    DeskVerb.CLOSE: pacing.close,
    DeskVerb.FREE_ORDER: pacing.order_fights,
    DeskVerb.UNDO: slips.take_back,
    DeskVerb.OFFER: seat.offer,
    DeskVerb.POINT: rulings.point,
    DeskVerb.DECLINE: rulings.decline,
}


def run(world: World, player: int, move: DeskMove) -> None:
    """The last thing that the group is told names those whom it has made to wait again."""
    seat.check(world, player)
    turn, ready = world.turn, [each for each in world.active if each.ready]
    _COMMANDS[move.verb](world, move)
    if world.turn != turn:
        return
    swaps.warn(world)
    if world.stage == "evening":
        errands.reconsider(world)
    agreement.review(world, None)
    made = [event for event in world.news if event.kind == "master"]
    told = [event for event in made if event.to is None] or [event for event in made if event.deed == "ruled"]
    if told:
        told[-1].awaited = [world.owned_by(each.player)[0].id for each in ready if not each.ready]


def review(world: World) -> None:
    """After every command of a running campaign."""
    if world.master.holders or world.master.used:
        seat.review(world)
        claims.review(world)
    if world.master.holders or world.master.used or world.master.lineup.raid_days:
        swaps.warn(world)

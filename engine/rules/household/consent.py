"""Trading away or carrying off the last food, medicine or weapon takes a second player's word."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from engine.rules.state import goods
from engine.rules.state.character import Character, Seat
from engine.rules.state.events.household import Consented
from engine.rules.state.frames import LoadFrame, TradeFrame
from engine.rules.state.moves import Move, Refusal, Verb
from engine.rules.state.reasons import Reason
from engine.rules.state.verbs import VerbName
from engine.rules.state.world import World

_GUARDED = ("food", "medicine", "weapon")


class Request(NamedTuple):
    who: Character
    group: str


def lacking(world: World, who: Character, out: Mapping[str, int], back: Mapping[str, int]) -> list[str]:
    """The groups that the house would be left without, where somebody could agree to that and has not."""
    if all(seat.player == world.runner(who) for seat in world.active):
        return []
    held = [guard.weapon for guard in world.household if guard.weapon]
    kept = {world.content.group_of(item) for item in (*goods.without(world.shelter.stock, out), *back, *held)}
    leaving = {world.content.group_of(item) for item in out}
    return [group for group in _GUARDED if group in leaving - kept and group not in world.consents]


def refusal(world: World, who: Character, out: Mapping[str, int], back: Mapping[str, int]) -> Refusal | None:
    groups = lacking(world, who, out, back)
    return Refusal(Reason.NEEDS_CONSENT, what=groups[0]) if groups else None


def expire(world: World) -> None:
    """A consent is for the one trade or bag that it was given to."""
    world.consents.clear()


def requests(world: World) -> list[Request]:
    """Read from the open drafts, so that there is nothing to ask for and nothing to withdraw."""
    found = []
    for stack in (world.home, world.sortie.stack) if world.sortie else (world.home,):
        if stack.prompt is None:
            continue
        who, frame = world.characters[stack.prompt.asked[0]], stack.frames[-1]
        if isinstance(frame, TradeFrame) and stack is world.home:
            found += [Request(who, group) for group in lacking(world, who, frame.give, frame.take)]
        elif isinstance(frame, LoadFrame) and frame.kind == "pack":
            found += [Request(who, group) for group in lacking(world, who, frame.draft, {})]
    return found


class Consent(Verb[Seat]):
    name, stages = VerbName.CONSENT, ("day", "evening", "night")

    def choices(self, world: World, subject: Seat) -> Iterable[tuple[str, int]]:
        return [(request.group, request.who.id) for request in requests(world)]

    def refusal(self, world: World, subject: Seat, move: Move) -> Refusal | None:
        if world.runner(world.characters[move.n]) == subject.player:
            return Refusal(Reason.OWN_REQUEST)
        return None if world.owned_by(subject.player) else Refusal(Reason.NO_CHARACTER)

    def apply(self, world: World, subject: Seat, move: Move, player: int) -> None:
        world.consents.append(move.what)
        world.tell(Consented(who=world.owned_by(player)[0].id, group=move.what, asker=move.n))

"""People who join the household after the first morning."""

from typing import Literal

from engine.rules.dealing import decks
from engine.rules.seats import sheets
from engine.rules.state.character import Character, Seat, Sheet
from engine.rules.state.events.seats import MovedIn
from engine.rules.state.master import MasterReason
from engine.rules.state.moves import Refusal
from engine.rules.state.reasons import Reason
from engine.rules.state.world import LARGEST_PARTY, LONGEST, World

LAST_DAYS_CLOSED = 2


def has_room(world: World, seat: Seat | None = None) -> bool:
    return len(sheets.others(world, seat)) < LARGEST_PARTY


def next_morning(world: World) -> int:
    return world.nights + (1 if world.stage in ("sleep", "dawn") else 2)


def door_closed(world: World, seat: Seat) -> Refusal | None:
    if seat.player == world.master.player:
        return Refusal(MasterReason.IS_MASTER)
    if world.stage == "sleep" and any(who.player == seat.player for who in world.characters):
        # An open door would tell a player, before the morning, that their character did not last the night.
        return Refusal(Reason.UNTIL_MORNING)
    if world.owned_by(seat.player):
        return Refusal(Reason.ALREADY_PLAYING)
    if orphan := orphan_for(world, seat):
        return Refusal(Reason.ORPHAN_WAITS, who=orphan.id)
    if not has_room(world, seat):
        return Refusal(Reason.HOUSE_FULL)
    # While the day of the ceasefire is secret, the door must not give it away.
    days = LONGEST if world.setup.secret else world.setup.days
    late = world.stage != "lobby" and next_morning(world) > days - LAST_DAYS_CLOSED
    return Refusal(Reason.TOO_LATE) if late else None


def orphan_for(world: World, seat: Seat) -> Character | None:
    """A forgotten player's character, which a stranger takes in place of bringing one.

    Nothing tells that player from a stranger, so this is what keeps them from adding a second character.
    """
    if seat.sheet or seat.draft or any(who.player == seat.player for who in world.characters):
        return None
    return next((world.characters[who] for who in world.orphans if world.characters[who].alive), None)


def knock(world: World) -> None:
    for seat in world.seats:
        if seat.sheet and seat.presence in ("here", "away"):
            _enter(world, seat, seat.sheet, "newcomer")


def recruit(world: World, name: str) -> None:
    """Goes to a player who has lost their character and chosen no other, else to the steward."""
    if not has_room(world):
        return
    bereft = {character.player for character in world.characters} - {
        who.player for who in world.characters if who.alive
    }
    seat = next((s for s in world.seats if s.player in bereft and s.presence == "here" and not s.sheet), None)
    sheet = sheets.from_preset(name, world.content)
    if any(other.skill == sheet.skill for other in sheets.others(world, None)):
        sheet.skill = ""
    _enter(world, seat, sheet, "recruit")


def _enter(world: World, seat: Seat | None, sheet: Sheet, how: Literal["newcomer", "recruit"]) -> None:
    character = Character(len(world.characters), seat.player if seat else None, sheet, founder=False)
    character.actions = character.action_cap
    world.characters.append(character)
    if sheet.preset:
        decks.mark_drawn(world, sheet.preset)
    if seat:
        seat.sheet = seat.draft = seat.focus = None
        seat.put_aside = []
    world.tell(MovedIn(who=character.id, how=how))

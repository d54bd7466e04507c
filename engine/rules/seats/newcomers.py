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
    if world.owned_by(seat.player) and absentee(world, seat, next_morning(world)) is None:
        return Refusal(Reason.ALREADY_PLAYING)
    if orphan := orphan_for(world, seat):
        return Refusal(Reason.ORPHAN_WAITS, who=orphan.id)
    if not has_room(world, seat):
        return Refusal(Reason.HOUSE_FULL)
    # While the day of the ceasefire is secret, the door must not give it away.
    days = LONGEST if world.setup.secret else world.setup.days
    late = world.stage != "lobby" and next_morning(world) > days - LAST_DAYS_CLOSED
    return Refusal(Reason.TOO_LATE) if late and not world.owned_by(seat.player) else None


def absentee(world: World, seat: Seat, morning: int) -> Character | None:
    """The player's only character, if it is on an errand that morning and may have a stand-in.

    A player gets one stand-in, and so does a character, whoever has taken it over.
    """
    own = world.owned_by(seat.player)
    if len(own) != 1 or not own[0].errand_days:
        return None
    who = own[0]
    stand_ins = (one for one in world.characters if one.stands_in_for is not None)
    if any(one.player == seat.player or one.stands_in_for == who.id for one in stand_ins):
        return None
    return who if (who.errand_ends or world.day + who.errand_days + 1) > morning else None


def orphan_for(world: World, seat: Seat) -> Character | None:
    """A forgotten player's character, which a stranger takes in place of bringing one.

    Nothing tells that player from a stranger, so this is what keeps them from adding a second character.
    """
    if seat.sheet or seat.draft or any(who.player == seat.player for who in world.characters):
        return None
    return next((world.characters[who] for who in world.orphans if world.characters[who].alive), None)


def knock(world: World) -> None:
    for seat in world.seats:
        if not seat.sheet or seat.presence not in ("here", "away"):
            continue
        if not world.owned_by(seat.player):
            _enter(world, seat, seat.sheet, "newcomer")
        elif away := absentee(world, seat, world.day):
            # After a day that the master passed over, the errand is still only planned.
            if away.errand_ends:
                _enter(world, seat, seat.sheet, "stand_in").stands_in_for = away.id
        else:
            # The errand was called off, or is over.
            seat.draft, seat.sheet = seat.draft or seat.sheet, None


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


def _enter(
    world: World, seat: Seat | None, sheet: Sheet, how: Literal["newcomer", "recruit", "stand_in"]
) -> Character:
    character = Character(len(world.characters), seat.player if seat else None, sheet, founder=False)
    character.actions = character.action_cap
    world.characters.append(character)
    if sheet.preset:
        decks.mark_drawn(world, sheet.preset)
    if seat:
        seat.sheet = seat.draft = seat.focus = None
        seat.put_aside = []
    world.tell(MovedIn(who=character.id, how=how))
    return character

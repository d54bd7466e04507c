"""The rules' front door. Each command changes the world in place and returns the events for the journal."""

from collections.abc import Iterable
from typing import Any, Literal

from engine.content import Edition, Library
from engine.content.balance import Difficulty
from engine.content.edition import DEFAULT_EDITION
from engine.rules.advice.day import advise
from engine.rules.advice.verbs import AsProposed, Ready
from engine.rules.dealing import easing
from engine.rules.household.consent import Consent
from engine.rules.household.requests import AskSortie
from engine.rules.household.shares import Share
from engine.rules.master import claims, desk, pacing, slips
from engine.rules.master import seat as masters
from engine.rules.phases import agreement, ending, lobby, night, readiness, sequence, wishes
from engine.rules.phases.bedside import Bedside
from engine.rules.phases.dawn import Diary, Nightcap
from engine.rules.phases.day import Order
from engine.rules.phases.errands import Errand
from engine.rules.phases.evening import ChooseRole, TakeWeapon
from engine.rules.phases.goals import HandOver
from engine.rules.phases.perks import UsePerk
from engine.rules.phases.readiness import awaited, undecided
from engine.rules.private.scenes import AnswerInPrivate
from engine.rules.scenes import answers, stack
from engine.rules.scenes.common.assists import ChooseAssist
from engine.rules.scenes.fighting.blows import ChooseRerolls
from engine.rules.scenes.sortie import Hush, Onward
from engine.rules.seats import afterlife, builder, presence
from engine.rules.state.character import Character, Seat
from engine.rules.state.dice import Dice
from engine.rules.state.events import Event
from engine.rules.state.events.story import Abandoned
from engine.rules.state.frames import Stack
from engine.rules.state.master import DeskMove, MasterReason
from engine.rules.state.moves import Move, Option, Refusal, Refused, Verb
from engine.rules.state.reasons import Reason
from engine.rules.state.site import Site
from engine.rules.state.unannounced import announced
from engine.rules.state.verbs import VerbName
from engine.rules.state.world import Decks, Shelter, World

__all__ = [
    "abandon",
    "advise",
    "awaited",
    "begin",
    "close",
    "ease",
    "forget",
    "intervene",
    "new_world",
    "options",
    "play",
    "players",
    "refusal",
    "seat_master",
    "set_presence",
    "settle_sortie",
    "settled",
    "silent",
    "stamped",
    "undecided",
    "wake",
]

_OF_SEAT: tuple[Verb[Seat], ...] = (
    *builder.VERBS,
    *answers.VERBS,
    AnswerInPrivate(),
    claims.Propose(),
    Share(),
    Consent(),
    HandOver(),
    Ready(),
    AsProposed(),
    presence.Away(),
    presence.Back(),
    presence.Focus(),
    afterlife.LastWords(),
    afterlife.Omen(),
)
_OF_CHARACTER: tuple[Verb[Character], ...] = (
    Order(),
    Bedside(),
    ChooseRole(),
    TakeWeapon(),
    AskSortie(),
    Diary(),
    Nightcap(),
    UsePerk(),
    Hush(),
    Onward(),
    ChooseAssist(),
    ChooseRerolls(),
    Errand(),
    *wishes.VERBS,
    presence.DeclareStance(),
)
VERBS: dict[VerbName, Verb[Any]] = {verb.name: verb for verb in _OF_SEAT} | {
    verb.name: verb for verb in _OF_CHARACTER
}
_PERSONAL = frozenset(verb.name for verb in _OF_CHARACTER)


def new_world(
    seed: str,
    seen_before: Iterable[str] = (),
    *,
    content: Library,
    edition: Edition = DEFAULT_EDITION,
) -> World:
    """`content` is the library of the `edition`."""
    # A twist that is due may have been announced, so it does not give way to one that the group has not met.
    seen = [name for name in seen_before if name not in content.fate_deck.recalling]
    return World(Dice(seed), Shelter(content=content), edition, decks=Decks(seen_before=seen))


def begin(world: World) -> list[Event]:
    lobby.move_in(world)
    sequence.open_day(world)
    return _news(world)


def close(world: World) -> list[Event]:
    """One deadline. Whoever has not answered is played by the defaults."""
    if world.stage in ("lobby", "over"):
        raise Refused(Refusal(Reason.STALE))
    sequence.close(world)
    return _news(world)


def settle_sortie(world: World) -> list[Event]:
    """The night's time is up for the party: the defaults answer whatever it has left open."""
    if world.sortie:
        site = Site(world, world.sortie)
        for seat in filter(None, (world.seat(who.player) for who in stack.unanswered(site))):
            seat.missed_on = world.day
        stack.finish(site)
    return _news(world)


def play(world: World, player: int, move: Move) -> list[Event]:
    """While the house sleeps a move is judged by what the group knows, so a refusal tells nothing."""
    known = announced(world)
    verb, seat, subject = _admit(known, player, move)
    if world.seat(player) is None:
        world.seats.append(seat)
    if world.stage != "lobby" and seat.presence != "benched":
        if seat.presence == "away" and move.verb != VerbName.AWAY:
            presence.welcome_back(world, seat, known.owned_by(player))
        seat.presence = "here"
        presence.note_move(world, seat)
    if move.stamp or not verb.standing:
        slips.note_move(world, player)
    verb.apply(world, subject, move, player)
    # A private scene's screen does not show what it has done to the player's own plans.
    return _news(world, None if move.verb == VerbName.SCENE else player)


def refusal(world: World, player: int, move: Move) -> Refusal | None:
    """Why `play` would refuse the move, without making it."""
    try:
        _admit(announced(world), player, move)
    except Refused as refused:
        return refused.refusal
    return None


def stamped(world: World, move: Move) -> Move:
    """The move as it would be offered now."""
    verb = VERBS.get(move.verb)
    return Move(move.verb, move.what, move.n, move.who, verb.stamp(world), move.sure) if verb else move


def options(world: World, player: int, verb: VerbName | None = None, who: int | None = None) -> list[Option]:
    """What the player may do now, and why not the rest. A dangerous move comes confirmed."""
    found, world = [], announced(world)
    for name in [verb] if verb else VERBS:
        try:
            doer, _, subject = _subject(world, player, Move(name, who=who))
        except Refused:
            continue
        stamp, character = doer.stamp(world), subject.id if isinstance(subject, Character) else None
        moves = (Move(name, what, n, character, stamp, sure=True) for what, n in doer.choices(world, subject))
        found += doer.options(world, subject, moves)
    return found


def _admit(world: World, player: int, move: Move) -> tuple[Verb[Any], Seat, Seat | Character]:
    verb, seat, subject = _subject(world, player, move)
    if not verb.is_current(world, move.stamp):
        raise Refused(Refusal(Reason.STALE))
    if not verb.knows(world, subject, move):
        raise Refused(Refusal(Reason.UNKNOWN))
    if objection := verb.refusal(world, subject, move):
        raise Refused(objection)
    return verb, seat, subject


def _subject(world: World, player: int, move: Move) -> tuple[Verb[Any], Seat, Seat | Character]:
    verb, seat = VERBS.get(move.verb), world.seat(player)
    if verb is None:
        raise Refused(Refusal(Reason.UNKNOWN))
    if player == world.master.player:
        raise Refused(Refusal(MasterReason.IS_MASTER))
    joining = isinstance(verb, builder.Joining)
    if not joining and not (seat and (_plays(world, seat) or verb.name == VerbName.PORTRAIT)):
        raise Refused(Refusal(Reason.NOT_PLAYING))
    if world.stage not in verb.stages:
        raise Refused(Refusal(Reason.STALE))
    if seat is None:
        seat = Seat(player, presence="benched" if world.by_admission else "here")
        if verb.name == VerbName.KNOCK:
            return verb, seat, seat
    if seat.presence == "benched" and not _plays(world, seat):
        raise Refused(Refusal(Reason.NOT_ADMITTED))
    if seat.presence == "benched" or (seat.presence == "left" and not joining and verb.name != VerbName.BACK):
        raise Refused(Refusal(Reason(seat.presence)))
    return verb, seat, _character(world, seat, move) if verb.name in _PERSONAL else seat


def _character(world: World, seat: Seat, move: Move) -> Character:
    named = (who for who in world.run_by(seat.player) if who.id == move.who)
    character = presence.in_focus(world, seat) if move.who is None else next(named, None)
    if character is None:
        raise Refused(Refusal(Reason.NO_CHARACTER))
    if not character.at_home and not VERBS[move.verb].standing:
        raise Refused(Refusal(Reason.ON_ERRAND, who=character.id))
    return character


def _plays(world: World, seat: Seat) -> bool:
    return seat.sheet is not None or any(character.player == seat.player for character in world.characters)


def players(world: World) -> list[int]:
    """Those who count towards a majority."""
    return [seat.player for seat in world.seats if seat.presence in ("here", "away") and _plays(world, seat)]


def settled(world: World) -> bool:
    """Whether the phase may close before its deadline. With everyone on autopilot, it never does."""
    playing = world.stage not in ("lobby", "over") and not pacing.is_held(world)
    return playing and next(readiness.each_awaited(world), None) is None and bool(world.active)


def silent(world: World) -> bool:
    """Whether a day is opening after a whole one in which nobody acted.

    A day that awaited nobody does not count, unless that was because all are on autopilot.
    """
    yesterday = world.day - 1
    if (world.stage, world.round) != ("day", 1) or world.latest.get("acted", 0) >= yesterday:
        return False
    return not world.active or any(seat.missed_days and seat.missed_on >= yesterday for seat in world.seats)


def wake(world: World) -> list[Event]:
    world.latest["acted"] = world.day
    return []


def set_presence(world: World, player: int, state: Literal["here", "away", "benched", "left"]) -> list[Event]:
    seat = world.seat(player)
    if seat is None:
        raise Refused(Refusal(Reason.NOT_PLAYING))
    if world.stage == "lobby" and state in ("left", "benched"):
        lobby.vacate(world, seat, bench=state == "benched")
    elif world.stage == "lobby":
        seat.presence = "here"
    else:
        seat.presence = state
        if state == "left":
            seat.draft, seat.sheet = seat.draft or seat.sheet, None
    return _news(world)


def seat_master(world: World, player: int | None) -> list[Event]:
    """With None, the seat is left empty."""
    if player is None:
        masters.vacate(world)
    else:
        masters.take(world, player)
    return _news(world)


def intervene(world: World, player: int, move: DeskMove) -> list[Event]:
    desk.run(world, player, move)
    return _news(world)


def forget(world: World, player: int) -> list[Event]:
    """The characters stay, under the steward and without anything that the person typed or sent.

    Nothing will tell the person from a stranger, so what held them back now holds for every stranger.
    """
    seat = world.seat(player)
    for character in world.characters:
        if character.player == player:
            character.erase_words()
    masters.release(world, player)
    masters.forget(world, player)
    for house in filter(None, (world, world.before_night)):
        house.by_admission |= seat is not None and seat.presence == "benched"
    return _news(world)


def ease(world: World, difficulty: Difficulty) -> list[Event]:
    if world.stage in ("lobby", "over") or difficulty not in easing.easier(world):
        raise Refused(Refusal(Reason.STALE))
    easing.ease(world, difficulty)
    return _news(world)


def abandon(world: World) -> list[Event]:
    world.stage, world.home, world.sortie, world.before_night = "over", Stack(), None, None
    world.tell(Abandoned())
    return _news(world)


def _news(world: World, mover: int | None = None) -> list[Event]:
    if world.stage not in ("lobby", "over"):
        presence.keep_a_steward(world)
        # The command may have taken away the one player whom an open question was waiting for.
        stack.run(Site(world))
    if not ending.after_a_throw(world) and world.stage not in ("lobby", "over"):
        if world.sortie:
            stack.run(Site(world, world.sortie))
        night.go_on(world)
        desk.review(world)
        agreement.review(world, mover)
    news, world.news = world.news, []
    return news

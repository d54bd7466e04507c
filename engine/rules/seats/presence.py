"""The players behind the characters: stewardship, stances, autopilot and missed days."""

from collections.abc import Iterable
from typing import get_args

from engine.rules.state.character import Character, Seat, Stance
from engine.rules.state.events.seats import AutopilotBegun, PlayerReturned
from engine.rules.state.moves import PLAYING, WAKING, Move, Refusal, Verb
from engine.rules.state.reasons import Reason
from engine.rules.state.verbs import VerbName
from engine.rules.state.world import World

STANCES: tuple[Stance, ...] = get_args(Stance)
MISSED_DAYS_TO_AUTOPILOT = 2


def pass_stewardship(world: World) -> None:
    """To the next active seat after the last steward's."""
    players = [seat.player for seat in world.seats]
    start = players.index(world.steward) + 1 if world.steward in players else 0
    active = {seat.player for seat in world.active}
    world.steward = next((player for player in players[start:] + players[:start] if player in active), None)


def keep_a_steward(world: World) -> None:
    if all(seat.player != world.steward for seat in world.active):
        pass_stewardship(world)


def release(world: World, player: int) -> None:
    """Takes the seat away. Its characters go to the steward, and wait for a stranger to take them."""
    seat, own = world.seat(player), [who.id for who in world.characters if who.player == player]
    if seat:
        world.seats.remove(seat)
    if prompt := world.home.prompt:
        # Or the vote would pass for the steward's.
        prompt.answers = {who: answer for who, answer in prompt.answers.items() if who not in own}
    for character in world.characters:
        for voters in (*character.plan.withhold.values(), *character.plan.backing.values()):
            voters[:] = [voter for voter in voters if voter != player]
        if character.player == player:
            character.player = None
    for house in filter(None, (world, world.before_night)):
        house.orphans += own
        if house.steward == player:
            house.steward = None


def note_move(world: World, seat: Seat) -> None:
    seat.acted_on = world.latest["acted"] = world.day
    seat.missed_days, seat.seen_to = 0, world.seq


def welcome_back(world: World, seat: Seat, own: list[Character]) -> None:
    """`since` is the last journal entry that the player can have seen."""
    if own:
        world.tell(PlayerReturned(characters=[who.id for who in own], since=seat.seen_to))


def count_missed_day(world: World) -> None:
    """A day counts only against someone who was awaited in it and never came."""
    for seat in world.active:
        if seat.missed_on == world.day > seat.acted_on:
            seat.missed_days += 1
            if seat.missed_days >= MISSED_DAYS_TO_AUTOPILOT:
                seat.presence = "away"
                world.tell(AutopilotBegun(characters=[who.id for who in world.owned_by(seat.player)]))


class Away(Verb[Seat]):
    name, stages, standing = VerbName.AWAY, PLAYING, True

    def apply(self, world: World, subject: Seat, move: Move, player: int) -> None:
        subject.presence = "away"


class Back(Verb[Seat]):
    """Any move ends the autopilot; this one does nothing else."""

    name, stages, standing = VerbName.BACK, PLAYING, True

    def apply(self, world: World, subject: Seat, move: Move, player: int) -> None:
        subject.presence = "here"


class Focus(Verb[Seat]):
    """Chooses which of a player's characters the shared board's buttons move."""

    name, stages, standing = VerbName.FOCUS, WAKING, True

    def choices(self, world: World, subject: Seat) -> Iterable[tuple[str, int]]:
        return [("", who.id) for who in world.run_by(subject.player) if who.at_home]

    def knows(self, world: World, subject: Seat, move: Move) -> bool:
        return not move.what and any(who.id == move.n and who.alive for who in world.characters)

    def refusal(self, world: World, subject: Seat, move: Move) -> Refusal | None:
        who = world.characters[move.n]
        if world.runner(who) != subject.player:
            return Refusal(Reason.NOT_OWN, who=who.id)
        return None if who.at_home else Refusal(Reason.ON_ERRAND, who=who.id)

    def apply(self, world: World, subject: Seat, move: Move, player: int) -> None:
        subject.focus = move.n


def in_focus(world: World, seat: Seat) -> Character | None:
    mine = world.run_by(seat.player)
    return min(
        mine, key=lambda who: (not who.at_home, who.id != seat.focus, who.player is None), default=None
    )


class DeclareStance(Verb[Character]):
    name, stages, standing = VerbName.STANCE, WAKING, True

    def choices(self, world: World, subject: Character) -> Iterable[tuple[str, int]]:
        return [(stance, 0) for stance in STANCES] if subject.player is not None else []

    def apply(self, world: World, subject: Character, move: Move, player: int) -> None:
        subject.stance = next(stance for stance in STANCES if stance == move.what)

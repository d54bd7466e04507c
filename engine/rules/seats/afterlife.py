"""What a player can still do when their character is gone."""

from collections.abc import Iterable

from engine.rules.state.character import Character, Seat
from engine.rules.state.events.seats import LastWordsLeft, OmenChosen
from engine.rules.state.moves import PLAYING, Move, Refusal, Verb
from engine.rules.state.reasons import Reason
from engine.rules.state.verbs import VerbName
from engine.rules.state.world import World

LONGEST_WORDS = 200


def unspoken(world: World, player: int) -> list[Character]:
    return [who for who in world.characters if who.player == player and not who.alive and not who.last_words]


def is_voice(world: World, seat: Seat) -> bool:
    """The voice on the radio: had a character, and has neither one now nor one at the door."""
    played = any(character.player == seat.player for character in world.characters)
    return played and not seat.sheet and not world.owned_by(seat.player)


class LastWords(Verb[Seat]):
    """`what` is typed text, and `n` the character."""

    name, stages, standing = VerbName.LAST_WORDS, PLAYING, True

    def choices(self, world: World, subject: Seat) -> Iterable[tuple[str, int]]:
        return []

    def knows(self, world: World, subject: Seat, move: Move) -> bool:
        return any(who.id == move.n for who in unspoken(world, subject.player))

    def refusal(self, world: World, subject: Seat, move: Move) -> Refusal | None:
        if len(move.what) > LONGEST_WORDS:
            return Refusal(Reason.TOO_LONG, n=LONGEST_WORDS)
        return None if move.what.strip() else Refusal(Reason.EMPTY_TEXT)

    def apply(self, world: World, subject: Seat, move: Move, player: int) -> None:
        world.characters[move.n].last_words = move.what
        world.tell(LastWordsLeft(who=move.n))


class Omen(Verb[Seat]):
    """Picks tomorrow's event from two that lie face down, unless the radio has already foretold it."""

    name, stages = VerbName.OMEN, ("day", "evening", "night")

    def choices(self, world: World, subject: Seat) -> Iterable[tuple[str, int]]:
        return [("", 0), ("", 1)] if is_voice(world, subject) and not _fixed_by(world) else []

    def knows(self, world: World, subject: Seat, move: Move) -> bool:
        return is_voice(world, subject) and not move.what and move.n in (0, 1)

    def refusal(self, world: World, subject: Seat, move: Move) -> Refusal | None:
        cause = _fixed_by(world)
        return Refusal(Reason.OMEN_FIXED, what=cause) if cause else None

    def apply(self, world: World, subject: Seat, move: Move, player: int) -> None:
        world.latest["omen"] = world.day + 1
        if move.n and world.day < len(world.decks.mornings):
            world.decks.mornings[world.day].reverse()
        world.tell(OmenChosen(who=max(who.id for who in world.characters if who.player == player)))


def _fixed_by(world: World) -> str:
    """Why there is no event to pick for tomorrow, or nothing."""
    if world.day >= world.setup.days and not world.setup.secret:
        return "ceasefire"
    return next((what for what in ("omen", "events_foretold") if world.latest.get(what, 0) > world.day), "")

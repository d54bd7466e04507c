"""What a player can still do when their character is gone."""

from collections.abc import Iterable

from engine.rules.state.character import Character, Seat
from engine.rules.state.moves import PLAYING, Move, Refusal, Verb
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

    name, stages, standing = "last_words", PLAYING, True

    def choices(self, world: World, subject: Seat) -> Iterable[tuple[str, int]]:
        return []

    def knows(self, world: World, subject: Seat, move: Move) -> bool:
        return any(who.id == move.n for who in unspoken(world, subject.player))

    def refusal(self, world: World, subject: Seat, move: Move) -> Refusal | None:
        if len(move.what) > LONGEST_WORDS:
            return Refusal("too_long", n=LONGEST_WORDS)
        return None if move.what.strip() else Refusal("empty_text")

    def apply(self, world: World, subject: Seat, move: Move, player: int) -> None:
        world.characters[move.n].last_words = move.what
        world.tell("last_words", move.n)


class Omen(Verb[Seat]):
    """Picks tomorrow's event from two that lie face down, unless the radio has already foretold it."""

    name, stages = "omen", ("day", "evening", "night")

    def choices(self, world: World, subject: Seat) -> Iterable[tuple[str, int]]:
        fixed = max(world.latest.get("omen", 0), world.latest.get("events_foretold", 0)) > world.day
        last_day = world.day >= world.setup.days and not world.setup.secret
        return [("", 0), ("", 1)] if is_voice(world, subject) and not fixed and not last_day else []

    def apply(self, world: World, subject: Seat, move: Move, player: int) -> None:
        world.latest["omen"] = world.day + 1
        if move.n and world.day < len(world.decks.mornings):
            world.decks.mornings[world.day].reverse()
        world.tell("omen", max(who.id for who in world.characters if who.player == player))

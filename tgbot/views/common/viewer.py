"""A campaign as one reader may see it, and the buttons that can be put before that reader."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from engine.campaigns.records import Snapshot
from engine.rules import game
from engine.rules.seats import presence
from engine.rules.state import sight
from engine.rules.state.character import Character
from engine.rules.state.moves import Move, Option, Refusal
from engine.rules.state.verbs import VerbName
from engine.rules.state.world import World
from locales import Html
from tgbot.buttons import Act, ActTap, MoveTap, Page, PageTap, encode
from tgbot.screen import InlineButton, Screen, Style
from tgbot.text import words
from tgbot.text.texts import Texts

Row = list[InlineButton]


@dataclass(frozen=True)
class Viewer:
    """With no `player`, the reader is the whole group. With `several`, the player has other campaigns.

    Views read `world`, which holds no secrets. Only the rules are asked about the real one.
    """

    texts: Texts
    campaign: Snapshot
    player: int | None = None
    in_menu: bool = False
    several: bool = False

    @cached_property
    def world(self) -> World:
        return sight.seen_by(self.campaign.world, self.player)

    @cached_property
    def names(self) -> list[str]:
        return words.names(self.texts, self.campaign.world)

    @cached_property
    def awaited(self) -> list[int]:
        """A party is awaited as a whole: whose turn it is would tell who is fighting and who is down."""
        world = self.campaign.world
        party = world.sortie.party if world.sortie and world.sortie.stack.prompt else []
        waited = {*game.awaited(world), *(world.characters[who].player for who in party)}
        return [seat.player for seat in world.active if seat.player in waited]

    def who(self, character: int | None) -> dict[str, str]:
        """The `$name` and `$g` of a text."""
        if character is None:
            return {"name": self.texts.plain("word-someone"), "g": "m"}
        return {"name": self.names[character], "g": self.campaign.world.characters[character].sheet.gender}

    def listed(self, characters: Iterable[int]) -> str:
        return words.listing(self.texts, (self.names[character] for character in characters))

    def person(self, player: int | None) -> str:
        return self.campaign.names.get(player or 0) or self.texts.plain("word-player")

    def character(self, who: int | None = None) -> Character | None:
        """The one named, if the player runs it; else the one in focus."""
        seat = self.world.seat(self.player)
        if seat is None:
            return None
        named = (character for character in self.world.run_by(seat.player) if character.id == who)
        return next(named, None) or presence.in_focus(self.world, seat)

    def options(self, verb: VerbName, who: int | None = None) -> list[Option]:
        return [] if self.player is None else game.options(self.campaign.world, self.player, verb, who)

    def refusal(self, move: Move) -> Refusal | None:
        assert self.player is not None, "the group makes no moves"
        return game.refusal(self.campaign.world, self.player, game.stamped(self.campaign.world, move))

    def move(self, text: str, move: Move, style: Style | None = None) -> InlineButton:
        tap = MoveTap(self.campaign.id, game.stamped(self.campaign.world, move), self.in_menu)
        return InlineButton(text, encode(tap), style)

    def page(
        self,
        text: str,
        page: Page,
        what: str = "",
        n: int = 0,
        who: int | None = None,
        style: Style | None = None,
    ) -> InlineButton:
        return InlineButton(text, encode(PageTap(self.campaign.id, page, what, n, who, self.in_menu)), style)

    def act(self, text: str, act: Act, what: str = "", style: Style | None = None) -> InlineButton:
        return InlineButton(text, encode(ActTap(self.campaign.id, act, what)), style)

    def origin(self) -> Html:
        """Says which group a private message is about, to someone who plays in more than one."""
        return (
            self.texts.html("word-origin", title=self.campaign.title)
            if self.several and self.campaign.title
            else Html("")
        )


# None means that the page makes no sense any more, in this phase or for this reader.
PageView = Callable[[Viewer, PageTap], Screen | None]


def rows(buttons: Sequence[InlineButton], width: int = 2) -> list[Row]:
    return [list(buttons[start : start + width]) for start in range(0, len(buttons), width)]


def name_rows(buttons: Sequence[InlineButton]) -> list[Row]:
    """Buttons that carry characters' names, as many to a row as the longest name allows."""
    longest = max((len(button.text) for button in buttons), default=0)
    return rows(buttons, 4 if longest <= 7 else 3 if longest <= 10 else 2)


def ticked(label: str, chosen: bool) -> str:
    return f"✓ {label}" if chosen else label

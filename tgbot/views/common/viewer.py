"""A campaign as one reader may see it, and the buttons that can be put before that reader."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from engine.rules.perspective import Perspective
from engine.rules.seats import presence
from engine.rules.state.character import Character
from engine.rules.state.moves import Move
from engine.rules.state.world import World
from locales import Html
from tgbot.buttons import Act, ActTap, MoveTap, Page, PageTap, encode
from tgbot.screen import InlineButton, Screen, Style
from tgbot.text import words
from tgbot.text.texts import Texts
from tgbot.views.common.facts import CampaignFacts

Row = list[InlineButton]


@dataclass(frozen=True)
class Viewer:
    """With no `player`, the reader is the whole group. With `several`, the player has other campaigns.

    `world` holds no secrets, and `rules` answers what depends on them. The `texts` are the reader's own.
    """

    texts: Texts
    campaign: CampaignFacts
    rules: Perspective
    in_menu: bool = False
    several: bool = False

    @property
    def player(self) -> int | None:
        return self.rules.player

    @property
    def world(self) -> World:
        return self.rules.world

    @cached_property
    def names(self) -> list[str]:
        return words.names(self.texts, self.world)

    def who(self, character: int | None) -> dict[str, str]:
        """The `$name` and `$g` of a text."""
        if character is None:
            return {"name": self.texts.plain("word-someone"), "g": "m"}
        return {"name": self.names[character], "g": self.world.characters[character].sheet.gender}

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

    def move(self, text: str, move: Move, style: Style | None = None) -> InlineButton:
        tap = MoveTap(self.campaign.id, self.rules.stamped(move), self.in_menu)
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

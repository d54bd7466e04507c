"""A campaign as one reader may see it, and the buttons that can be put before that reader."""

import re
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
from tgbot.text.names import SHORT, all_shortened, told_apart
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
        """The Telegram name. Namesakes are numbered."""
        return self._people.get(player or 0) or self.texts.plain("word-player")

    @cached_property
    def _people(self) -> dict[int, str]:
        named = {player: name for player, name in sorted(self.campaign.names.items()) if name}
        return dict(zip(named, told_apart(named.values()), strict=True))

    @cached_property
    def _short_names(self) -> dict[str, str]:
        """For buttons, by the whole name, longest first. Empty unless some name is too long."""
        everyone = [self.names, list(self._people.values())]
        pairs = [
            pair
            for names in everyone
            if any(len(name) > SHORT for name in names)
            for pair in zip(names, all_shortened(names), strict=True)
        ]
        return dict(sorted(pairs, key=lambda pair: -len(pair[0])))

    def label(self, text: str) -> str:
        """With long names shortened, for a button or a toast."""
        if not (short := self._short_names):
            return text
        return re.sub("|".join(map(re.escape, short)), lambda name: short[name[0]], text)

    def character(self, who: int | None = None) -> Character | None:
        """The one named, if the player runs it; else the one in focus."""
        seat = self.world.seat(self.player)
        if seat is None:
            return None
        named = (character for character in self.world.run_by(seat.player) if character.id == who)
        return next(named, None) or presence.in_focus(self.world, seat)

    def move(self, text: str, move: Move, style: Style | None = None) -> InlineButton:
        tap = MoveTap(self.campaign.id, self.rules.stamped(move), self.in_menu)
        return InlineButton(self.label(text), encode(tap), style)

    def page(
        self,
        text: str,
        page: Page,
        what: str = "",
        n: int = 0,
        who: int | None = None,
        style: Style | None = None,
    ) -> InlineButton:
        tap = PageTap(self.campaign.id, page, what, n, who, self.in_menu)
        return InlineButton(self.label(text), encode(tap), style)

    def act(self, text: str, act: Act, what: str = "", style: Style | None = None) -> InlineButton:
        return InlineButton(self.label(text), encode(ActTap(self.campaign.id, act, what)), style)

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

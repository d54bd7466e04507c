"""What the pages of the desk share. The desk is one private message, and each tap redraws it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.rules.master import drafts
from engine.rules.state.events import Event
from engine.rules.state.master import DeskDraft, DeskMove, DeskVerb
from engine.rules.state.world import World
from locales import Html
from locales.catalog import Argument
from tgbot.buttons import DeskMoveTap, DeskPageName, DeskTap, encode
from tgbot.screen import InlineButton, Screen, Style
from tgbot.text import words
from tgbot.text.texts import Texts
from tgbot.views.common.viewer import Row, Viewer, name_rows, ticked


class DeskPage(NamedTuple):
    """While it is the last page shown, what the master types goes into the slot that it `asks` for.

    The desk then opens at `then`, or else at the same page.
    """

    screen: Screen
    asks: str = ""
    then: DeskTap | None = None


@dataclass(frozen=True)
class Desk:
    """The `viewer` sees everything but the dice. `tap` names the page."""

    viewer: Viewer
    tap: DeskTap
    journal: Sequence[Event] = ()

    @property
    def world(self) -> World:
        return self.viewer.world

    @property
    def texts(self) -> Texts:
        return self.viewer.texts

    def say(self, key: str, /, **arguments: Argument) -> Html:
        return self.texts.html(f"desk-{key}", **arguments)

    def label(self, key: str, /, **arguments: Argument) -> str:
        return self.texts.plain(f"desk-{key}", **arguments)

    def draft(self, slot: str) -> DeskDraft:
        return drafts.of(self.world, slot)

    def link(
        self,
        label: str,
        page: DeskPageName,
        slot: str = "",
        what: str = "",
        n: int = 0,
        style: Style | None = None,
    ) -> InlineButton:
        tap = DeskTap(self.tap.campaign, page, slot, what, n)
        return InlineButton(self.viewer.label(label), encode(tap), style)

    def do(
        self,
        label: str,
        verb: DeskVerb,
        slot: str = "",
        what: str = "",
        n: int = 0,
        style: Style | None = None,
    ) -> InlineButton:
        tap = DeskMoveTap(self.tap.campaign, DeskMove(verb, slot, what, n))
        return InlineButton(self.viewer.label(label), encode(tap), style)

    def back(
        self, page: DeskPageName = DeskPageName.HOME, slot: str = "", what: str = "", n: int = 0
    ) -> InlineButton:
        return self.link(
            self.label("back") if page == DeskPageName.HOME else self.texts.plain("word-back"),
            page,
            slot,
            what,
            n,
        )

    def page(self, parts: Iterable[str], keys: Iterable[Row], asks: str = "") -> DeskPage:
        text = words.paragraphs(self.viewer.origin(), *parts)
        return DeskPage(Screen(text, [row for row in keys if row]), asks)

    def typed(self, slot: str) -> Html:
        """The words of a draft, as a quote."""
        typed = self.draft(slot).texts.get(drafts.parts_of(slot)[1])
        quote = f"<blockquote>{words.text(typed.text)}</blockquote>" if typed and typed.text else ""
        return words.join([quote, self.say("pictured") if typed and typed.picture else ""])

    def whom(self, kind: str, everybody: str) -> list[Row]:
        """Buttons for whom a draft is for. `everybody` is the label for nobody in particular."""
        chosen = self.draft(kind).who
        people = [
            self.do(ticked(self.viewer.names[who.id], who.id == chosen), DeskVerb.WHOM, kind, str(who.id))
            for who in self.world.characters
            if who.alive
        ]
        return (
            name_rows([self.do(ticked(everybody, chosen is None), DeskVerb.WHOM, kind), *people])
            if people
            else []
        )

    def closing(self, kind: str, label: str, ready: bool) -> list[Row]:
        """The last rows of a draft's page: sending it once it is `ready`, clearing it, and the way back."""
        begun = kind in self.world.master.drafts
        send = (
            [self.do(label, DeskVerb.SEND, kind, n=self.draft(kind).stamp, style="success")] if ready else []
        )
        clear = [self.do(self.label("discard"), DeskVerb.DISCARD, kind, style="danger")] if begun else []
        return [send, [self.back(), *clear]]


# None means that the page makes no sense now, and the desk's first page is shown.
DeskView = Callable[[Desk], DeskPage | None]

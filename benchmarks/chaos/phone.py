"""One player's hands: finding the button for a move, through the menus if need be, and tapping it."""

import contextlib
import itertools
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple, TypeVar

from benchmarks.chaos.record import Entry
from engine.rules.state.moves import Move
from tgbot import buttons
from tgbot.buttons import MoveTap, Page, PageTap
from tgbot.emulator import Button, Chat, Emulator, Message, Tap, User

T = TypeVar("T")

TRIES, MOST_DOUBLINGS, MOST_TAPS, SCROLL = 2, 2, 12, 100
# The menus on the way to a button: by the verb, or for an order by the kind of work.
_ROUTES = {
    "order": (Page.PLAN,),
    "build": (Page.BUILD,),
    "study": (Page.BUILD, Page.STUDY),
    "use": (Page.CRAFT, Page.RECIPE),
    "bedside": (Page.BEDSIDE,),
    "weapon": (Page.WEAPONS,),
    "diary": (Page.SHARES,),
    "barter": (Page.TRADE,),
    "vote": (Page.TRADE,),
    "perk": (Page.ME,),
}
_ON_THE_SORTIE = "answer", "draft", "hush"
_COUNTED = "draft", "barter"
_decode = lru_cache(maxsize=50_000)(buttons.decode)


class Offer(NamedTuple):
    message: Message
    button: Button
    tap: buttons.Tap


class Phone:
    """`patience` is how long its owner waits for a toast or a screen. It doubles while the bot is silent."""

    def __init__(self, tg: Emulator, user: User, group: Chat, record: list[Entry], patience: float) -> None:
        self.user = user
        self._tg, self._group, self._record, self._patience = tg, group, record, patience
        self._silences = 0
        self._focus: Move | None = None

    @property
    def unheard(self) -> bool:
        """Whether the last tap got no answer."""
        return self._silences > 0

    async def make(self, move: Move) -> bool:
        """Whether the bot confirmed it. A count is reached a step at a time, as the buttons allow."""
        await self.wait(lambda: self.shows(move))
        if not await self._turn_to(move):
            return False
        opened: set[tuple[Page, str]] = set()
        for _ in range(MOST_TAPS):
            if offer := self._button_for(move):
                screen = self._screen()
                if not await self.tap(offer):
                    return False
                if offer.tap.move.n == move.n:
                    return True
            elif offer := self._page_towards(move, opened):
                screen = self._screen()
                opened.add((offer.tap.page, offer.tap.what))
                if not await self._is_answered(self.user.press(offer.message, offer.button)):
                    return False
            else:
                return False
            await self.wait(lambda screen=screen: self._screen() != screen)
        return False

    async def tap(self, offer: Offer) -> bool:
        for _ in range(TRIES):
            entry = Entry(self.user.id, offer.tap.move, self.user.press(offer.message, offer.button))
            self._record.append(entry)
            await self._is_answered(entry.tap)
            if not entry.in_doubt:
                break
        return entry.confirmed

    async def wait(self, found: Callable[[], T | None]) -> T | None:
        with contextlib.suppress(TimeoutError):
            return await self._tg.until(found, self._patience, chat=(self._group, self.user.private))
        return None

    def shows(self, move: Move) -> bool:
        """Whether the screen for it has come, or a later one. A sortie has a screen of its own."""
        away = move.verb in _ON_THE_SORTIE
        offered = (offer.tap.move for offer in self.moves())
        return any(each.stamp >= move.stamp and (each.verb in _ON_THE_SORTIE or not away) for each in offered)

    def moves(self) -> list[Offer]:
        return [offer for offer in self._offers() if isinstance(offer.tap, MoveTap)]

    async def _turn_to(self, move: Move) -> bool:
        """Whoever runs several characters first says which of them the board's buttons are for."""
        choices = (offer for offer in self.moves() if offer.tap.move.verb == "focus")
        offer = next((offer for offer in choices if offer.tap.move.n == move.who), None)
        if offer and offer.tap.move != self._focus:
            self._focus = offer.tap.move if await self.tap(offer) else None
            return self._focus is not None
        return True

    async def _is_answered(self, tap: Tap) -> bool:
        with contextlib.suppress(TimeoutError):
            await tap.wait(self._patience * 2**self._silences)
        self._silences = 0 if tap.answer else min(self._silences + 1, MOST_DOUBLINGS)
        return tap.answer is not None

    def _offers(self) -> list[Offer]:
        return [*board(self._group), *(offer for message in self._own() for offer in offers(message))]

    def _own(self) -> list[Message]:
        """The open menu in the group, and the last two messages with buttons in the private chat."""
        menus = (message for message in latest(self._group) if message.receiver is self.user)
        private = (message for message in latest(self.user.private) if message.buttons)
        return [*itertools.islice(menus, 1), *itertools.islice(private, 2)]

    def _screen(self) -> list[tuple[int, object]]:
        return [(message.key, message.keyboard) for message in self._own() if message.keyboard]

    def _button_for(self, move: Move) -> Offer | None:
        """An order for the same work in another amount or place will do."""

        def fits(offered: Move) -> bool:
            same = (offered.verb, offered.stamp) == (move.verb, move.stamp) and offered.who in (
                None,
                move.who,
            )
            what = _gist(offered) == _gist(move)
            return same and what and (offered.n == move.n or move.verb in _COUNTED)

        def distance(offer: Offer) -> tuple[int, bool]:
            return abs(offer.tap.move.n - move.n), offer.tap.move.what != move.what

        return min((offer for offer in self.moves() if fits(offer.tap.move)), key=distance, default=None)

    def _page_towards(self, move: Move, opened: set[tuple[Page, str]]) -> Offer | None:
        """The deepest page on the route that has not been tried."""
        kind = move.what.partition(".")[0] if move.verb == "order" else ""
        route = _ROUTES.get(kind) or _ROUTES.get(move.verb, ())

        def leads_on(tap: buttons.Tap) -> bool:
            if not isinstance(tap, PageTap) or tap.page not in route or (tap.page, tap.what) in opened:
                return False
            about_it = tap.page is Page.CRAFT or tap.what in move.what
            return about_it and tap.who in (None, move.who) and (move.verb != "order" or tap.n == move.n)

        onward = (offer for offer in self._offers() if leads_on(offer.tap))
        return max(onward, key=lambda offer: route.index(offer.tap.page), default=None)


def _gist(move: Move) -> list[str]:
    return move.what.split(".")[:2] if move.verb == "order" else [move.what]


def latest(chat: Chat) -> Iterator[Message]:
    """What is within a scroll of the bottom, newest first."""
    return itertools.islice(reversed(chat.history.values()), SCROLL)


def offers(message: Message) -> list[Offer]:
    return [Offer(message, button, tap) for button in message.buttons if (tap := _decode(button.data))]


def board(group: Chat) -> list[Offer]:
    """The buttons of the newest message for everyone that has a move or the player's own page."""
    for message in latest(group):
        if message.keyboard and not message.ephemeral:
            found = offers(message)
            if any(
                isinstance(offer.tap, MoveTap) or getattr(offer.tap, "page", None) is Page.ME
                for offer in found
            ):
                return found
    return []

"""Who taps what, and how fast."""

import asyncio
import itertools
import math
import time
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from random import Random

from benchmarks.chaos.record import confirms
from benchmarks.speed import bare
from benchmarks.speed.seeding import Copy
from benchmarks.speed.specimens import PLAYERS
from tgbot.buttons import ActTap, MoveTap, decode, encode
from tgbot.emulator import Button, Chat, Emulator, Message, Tap, User
from tgbot.emulator.methods.sending import ANSWER_SECONDS

AT_ONCE, STEADY_RATE = 64, 50
# Refusals are part of play, but they are cheap, and a figure made of them would mean nothing.
ENOUGH_TO_JUDGE, LEAST_MOVES = 200, 0.15
_BOARD_VERBS = "order", "role", "vote", "ready", "accept"
_decode = lru_cache(maxsize=None)(decode)


class Tappers:
    """The players of `tapped`, in a shuffled circle. Each taps any button of the group's newest board."""

    def __init__(self, tg: Emulator, tapped: Sequence[Copy]) -> None:
        self.tg, self.count, self._random = tg, 0, Random(0)
        seats = [(copy, player) for copy in tapped for player in self._players(copy)]
        self._random.shuffle(seats)
        self._moves = 0
        self._boards: dict[int, tuple[Message, list[Button]]] = {}
        self._seats = itertools.cycle(seats)

    async def tap(self) -> float:
        """Returns the milliseconds to the toast: infinite, if none came while Telegram would take it."""
        started = time.perf_counter()
        try:
            self._check((await self._press(*next(self._seats)).wait(ANSWER_SECONDS)).text)
        except TimeoutError:
            return math.inf
        self.count += 1
        return 1000 * (time.perf_counter() - started)

    async def saturate(self, seconds: float) -> None:
        """Keeps `AT_ONCE` taps waiting for their toasts."""
        end = time.perf_counter() + seconds

        async def keep_tapping() -> None:
            while time.perf_counter() < end:
                await self.tap()

        await asyncio.gather(*(keep_tapping() for _ in range(AT_ONCE)))

    async def steadily(self, goes_on: Callable[[float], bool]) -> list[float]:
        """Taps at random moments, whether or not the earlier ones were answered."""
        random, started, elapsed, taps = Random(0), time.perf_counter(), 0.0, []
        while goes_on(elapsed):
            elapsed += random.expovariate(STEADY_RATE)
            await asyncio.sleep(started + elapsed - time.perf_counter())
            taps.append(asyncio.create_task(self.tap()))
        return await asyncio.gather(*taps)

    def _players(self, copy: Copy) -> Sequence[int]:
        return PLAYERS

    def _press(self, copy: Copy, player: int) -> Tap:
        user = self.tg.accounts[copy.player(player)]
        # Between one board and the next, and on a night, they tap the one that they saw last.
        if board := newest_board(self.tg.chats[copy.chat_id]):
            self._boards[copy.id] = board, [button for button in board.buttons if button.data]
        board, buttons = self._boards[copy.id]
        return user.press(board, self._random.choice(buttons))

    def _check(self, toast: str) -> None:
        self._moves += toast == bare.TOAST or any(confirms(toast, verb) for verb in _BOARD_VERBS)
        if self.count >= ENOUGH_TO_JUDGE and self._moves < LEAST_MOVES * self.count:
            raise RuntimeError(f"Only {self._moves} of {self.count} taps were moves that the bot took")


class MenuTappers(Tappers):
    """Whoever has a menu open taps in it, every other time: a move or another page."""

    def _press(self, copy: Copy, player: int) -> Tap:
        user: User = self.tg.accounts[copy.player(player)]
        menu = next((m for m in reversed(user.sees(self.tg.chats[copy.chat_id])) if m.ephemeral), None)
        buttons = (
            [b for b in menu.buttons if b.data and not isinstance(_decode(b.data), ActTap)] if menu else []
        )
        if buttons and self._random.random() < 0.5:
            return user.press(menu, self._random.choice(buttons))
        return super()._press(copy, player)


class OrderTappers(Tappers):
    """Every tap changes an order, by going back and forth between two."""

    def __init__(self, tg: Emulator, tapped: Sequence[Copy]) -> None:
        super().__init__(tg, tapped)
        self._orders: dict[int, Iterator[str]] = {
            copy.player(player): itertools.cycle([encode(MoveTap(copy.id, order)) for order in orders])
            for copy in tapped
            for player, orders in copy.specimen.orders.items()
        }

    def _players(self, copy: Copy) -> Sequence[int]:
        return list(copy.specimen.orders)

    def _press(self, copy: Copy, player: int) -> Tap:
        user = self.tg.accounts[copy.player(player)]
        return user.press(self.tg.chats[copy.chat_id].messages[0], data=next(self._orders[user.id]))

    def _check(self, toast: str) -> None:
        if toast != bare.TOAST and not confirms(toast, "order"):
            raise RuntimeError(f"An order was not taken: {toast!r}")


def newest_board(group: Chat) -> Message | None:
    return next((message for message in reversed(group.messages) if stamps(message)), None)


def stamps(message: Message) -> set[int]:
    """The phases and questions that its buttons belong to."""
    taps = (_decode(button.data) for button in message.buttons)
    return {tap.move.stamp for tap in taps if isinstance(tap, MoveTap)}

"""Telegram's flood limits, and whose turn it is."""

import asyncio
import itertools
from collections import deque
from enum import Enum, auto
from typing import NamedTuple

from tgbot.outbound.rate_limiter import Rate, RateLimiter

# Each stays a little inside the limit, since requests bunch up on their way.
CHAT_SECONDS, CHAT_BURST = 1.0, 3
GROUP_SECONDS, GROUP_BURST = 4.7, 8  # 8 at once and 12 more make 20 in a minute
OVERALL_SECONDS, OVERALL_BURST = 1 / 29, 5
# What replies and redraws leave unspent in a group, so that a new phase's messages do not wait for them.
GROUP_RESERVE = 4
# Replies take at most half of a group's budget, and the board keeps the rest.
GROUP_REPLY_SECONDS, GROUP_REPLY_BURST = 2 * GROUP_SECONDS, 4


class Traffic(Enum):
    REPLY = auto()  # a menu, or the answer to a command
    SORTIE = auto()  # the answer to a move on a sortie
    NEWS = auto()  # a new board, round or report, and any other post of the game
    REDRAW = auto()  # a board that says the same as before, but for the latest orders


# Who has a turn while the bot's budget is short. A kind with nothing to send passes its turn on.
_TURNS = (*(Traffic.SORTIE, Traffic.REPLY, Traffic.NEWS) * 3, Traffic.REDRAW)


class _Waiter(NamedTuple):
    rates: list[Rate]
    admitted: asyncio.Future[float]


class Pacer:
    """The kinds of traffic take turns, and within a kind the chats do."""

    def __init__(self, limiter: RateLimiter, rate_factor: float) -> None:
        self._limiter = limiter
        self._factor = rate_factor
        self._overall = Rate("all", OVERALL_SECONDS / rate_factor, OVERALL_BURST)
        self._waiting: dict[Traffic, dict[int, deque[_Waiter]]] = {traffic: {} for traffic in Traffic}
        self._turns = itertools.cycle(_TURNS)
        self._serving: asyncio.Task[None] | None = None
        self._turn_unused = False

    async def admit(self, chat_id: int, receiver: int, traffic: Traffic) -> float:
        """Wait for a turn among all chats. Return 0, or the seconds that this chat must still wait."""
        rates = self._rates(chat_id, receiver, traffic)
        if not any(self._waiting.values()) and not await self._limiter.take([*rates, self._overall]):
            return 0
        waiter = _Waiter(rates, asyncio.get_running_loop().create_future())
        self._waiting[traffic].setdefault(chat_id, deque()).append(waiter)
        if self._serving is None or self._serving.done():
            self._serving = asyncio.create_task(self._serve())
        return await waiter.admitted

    async def hold(self, chat_id: int, receiver: int, seconds: float) -> None:
        """Telegram has asked for silence in this chat."""
        await self._limiter.hold(self._chat(chat_id, receiver), seconds)

    def _rates(self, chat_id: int, receiver: int, traffic: Traffic) -> list[Rate]:
        rates = [self._chat(chat_id, receiver)]
        if chat_id < 0 and not receiver:
            burst = GROUP_BURST - GROUP_RESERVE * (traffic in (Traffic.REPLY, Traffic.REDRAW))
            rates.append(Rate(f"group:{chat_id}", GROUP_SECONDS / self._factor, burst))
            if traffic is Traffic.REPLY:
                rates.append(
                    Rate(f"replies:{chat_id}", GROUP_REPLY_SECONDS / self._factor, GROUP_REPLY_BURST)
                )
        return rates

    def _chat(self, chat_id: int, receiver: int) -> Rate:
        return Rate(f"chat:{chat_id}:{receiver}", CHAT_SECONDS / self._factor, CHAT_BURST)

    async def _serve(self) -> None:
        """A chat's own budget is spent only when its turn comes: Telegram counts from the sending."""
        while any(self._waiting.values()):
            if not self._turn_unused and (wait := await self._limiter.take([self._overall])):
                await asyncio.sleep(wait)
                continue
            waiter = self._next()
            wait = await self._limiter.take(waiter.rates)
            self._turn_unused = bool(wait)
            if not waiter.admitted.cancelled():
                waiter.admitted.set_result(wait)

    def _next(self) -> _Waiter:
        chats = next(self._waiting[traffic] for traffic in self._turns if self._waiting[traffic])
        chat_id = next(iter(chats))
        waiters = chats.pop(chat_id)
        if len(waiters) > 1:
            chats[chat_id] = waiters
        return waiters.popleft()

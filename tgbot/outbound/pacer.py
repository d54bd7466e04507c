"""Telegram's flood limits, and whose turn it is."""

import asyncio
import heapq
import itertools
from enum import IntEnum

from tgbot.outbound.rate_limiter import Rate, RateLimiter

# Each stays a little inside the limit, since requests bunch up on their way.
CHAT_SECONDS, CHAT_BURST = 1.0, 3
GROUP_SECONDS, GROUP_BURST = 4.7, 8  # 8 at once and 12 more make 20 in a minute
OVERALL_SECONDS, OVERALL_BURST = 1 / 29, 5
# What redrawing a board leaves unspent, so that a new phase's messages never wait for it.
GROUP_RESERVE = 3


class Urgency(IntEnum):
    ANSWER = 0  # a person has just tapped or typed, and is looking
    NEWS = 1
    REDRAW = 2


class Pacer:
    def __init__(self, budget: RateLimiter, rate_factor: float) -> None:
        self._budget = budget
        self._factor = rate_factor
        self._overall = [Rate("all", OVERALL_SECONDS / rate_factor, OVERALL_BURST)]
        self._queue: list[tuple[Urgency, int, asyncio.Future[None]]] = []
        self._order = itertools.count()
        self._usher: asyncio.Task[None] | None = None

    async def admit(self, chat_id: int, receiver: int, urgency: Urgency) -> float:
        """Return the seconds that this chat must still wait, or else wait for a turn among all chats."""
        allowances = [self._chat(chat_id, receiver)]
        if chat_id < 0 and not receiver:
            burst = GROUP_BURST - GROUP_RESERVE * (urgency is Urgency.REDRAW)
            allowances.append(Rate(f"group:{chat_id}", GROUP_SECONDS / self._factor, burst))
        if wait := await self._budget.take(allowances):
            return wait
        if self._queue or await self._budget.take(self._overall):
            await self._stand_in_line(urgency)
        return 0

    async def hold(self, chat_id: int, receiver: int, seconds: float) -> None:
        """Telegram has asked for silence in this chat."""
        await self._budget.hold(self._chat(chat_id, receiver), seconds)

    def _chat(self, chat_id: int, receiver: int) -> Rate:
        return Rate(f"chat:{chat_id}:{receiver}", CHAT_SECONDS / self._factor, CHAT_BURST)

    async def _stand_in_line(self, urgency: Urgency) -> None:
        turn = asyncio.get_running_loop().create_future()
        heapq.heappush(self._queue, (urgency, next(self._order), turn))
        if self._usher is None or self._usher.done():
            self._usher = asyncio.create_task(self._let_through())
        await turn

    async def _let_through(self) -> None:
        while self._queue:
            if self._queue[0][2].cancelled():
                heapq.heappop(self._queue)
            elif wait := await self._budget.take(self._overall):
                await asyncio.sleep(wait)
            elif not (turn := heapq.heappop(self._queue)[2]).cancelled():
                turn.set_result(None)

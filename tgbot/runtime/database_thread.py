"""The way from the event loop to the synchronous service."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, ParamSpec, TypeVar

from engine.campaigns.service.campaigns import Campaigns

P = ParamSpec("P")
T = TypeVar("T")

LARGEST_BATCH = 32


class DatabaseThread:
    """A thread with its own connection. Calls that arrive while it is busy share its next commit."""

    def __init__(self, campaigns: Campaigns) -> None:
        self._campaigns = campaigns
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="clerk")
        self._waiting: list[tuple[Callable[[], Any], asyncio.Future[Any]]] = []
        self._working: asyncio.Task[None] | None = None

    async def run(self, call: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """The call may be made twice, so it must touch nothing but the service."""
        answer: asyncio.Future[T | Exception] = asyncio.get_running_loop().create_future()
        self._waiting.append((partial(call, *args, **kwargs), answer))
        if self._working is None or self._working.done():
            self._working = asyncio.create_task(self._work())
        result = await answer
        if isinstance(result, Exception):
            raise result
        return result

    async def alone(self, call: Callable[[], T]) -> T:
        """For a call that opens its own transactions, or needs none."""
        return await asyncio.get_running_loop().run_in_executor(self._thread, call)

    async def close(self) -> None:
        if self._working:
            await self._working
        await self.alone(self._campaigns.db.close)
        self._thread.shutdown()

    async def _work(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting[:LARGEST_BATCH], self._waiting[LARGEST_BATCH:]
            try:
                results = await self.alone(partial(self._campaigns.together, [call for call, _ in batch]))
            except Exception as error:
                results = [error] * len(batch)
            for (_, answer), result in zip(batch, results, strict=True):
                if not answer.cancelled():
                    answer.set_result(result)

"""The way from the event loop to the synchronous service."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial
from typing import Any, ParamSpec, TypeVar

from engine.campaigns.service.campaigns import Campaigns
from engine.content import NotLoaded
from tgbot.runtime import background

P = ParamSpec("P")
T = TypeVar("T")

LARGEST_BATCH = 64
CallGuard = Callable[[Callable[[], Any]], Awaitable[Any]]
_guard: ContextVar[CallGuard | None] = ContextVar("guard", default=None)


class DatabaseThread:
    """A thread with its own connection. Calls that arrive while it is busy share its next commit."""

    def __init__(self, campaigns: Campaigns) -> None:
        self._campaigns = campaigns
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="database")
        self._waiting: list[tuple[Callable[[], Any], asyncio.Future[Any]]] = []
        self._working: asyncio.Task[None] | None = None

    async def run(self, call: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """The call may be made twice, so it must touch nothing but the service."""
        result: T = await (_guard.get() or self.commit)(partial(call, *args, **kwargs))
        return result

    @contextmanager
    def through(self, guard: CallGuard) -> Iterator[None]:
        """Whatever this task, or any that it starts, asks of `run` goes to the guard."""
        token = _guard.set(guard)
        try:
            yield
        finally:
            _guard.reset(token)

    async def commit(self, call: Callable[[], T]) -> T:
        """Like `run`, past any guard. A slow pack is parsed on another thread, so only this call waits."""
        loaded: list[NotLoaded] = []
        while isinstance(result := await self._in_next_batch(call), NotLoaded):
            await background.run(result.load)
            loaded.append(result)
        if isinstance(result, Exception):
            raise result
        return result

    async def _in_next_batch(self, call: Callable[[], T]) -> T | Exception:
        answer: asyncio.Future[T | Exception] = asyncio.get_running_loop().create_future()
        self._waiting.append((call, answer))
        if self._working is None or self._working.done():
            self._working = asyncio.create_task(self._work())
        return await answer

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
            calls = [call for call, _ in batch]
            try:
                results = await self.alone(partial(self._campaigns.together, calls, hurried=True))
            except Exception as error:
                results = [error] * len(batch)
            for (_, answer), result in zip(batch, results, strict=True):
                if not answer.cancelled():
                    answer.set_result(result)

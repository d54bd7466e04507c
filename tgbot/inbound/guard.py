"""The guard against replays. A handler cannot forget it: every call that it makes passes through here."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, TypeVar

from engine.campaigns.service.inbox import Inbox, Replayed
from engine.rules.state.moves import Refused

T = TypeVar("T")


class ReplayGuard:
    """The update is done with its first call that writes or is refused, and is never handled after that.

    So writes that must not be parted by a crash belong in one call.
    """

    def __init__(self, inbox: Inbox, id: int, commit: Callable[[Callable[[], Any]], Awaitable[Any]]) -> None:
        self._inbox, self._id, self._commit = inbox, id, commit
        self._turn = asyncio.Lock()
        self.done = False

    async def __call__(self, call: Callable[[], T]) -> T:
        result: T
        async with self._turn:
            if not self.done:
                try:
                    result, self.done = await self._commit(partial(self._inbox.apply, self._id, call))
                except Refused:
                    # By a second try the move might be possible, after the player was told that it is not.
                    if await self.finish():
                        raise
                    raise Replayed from None
                return result
        result = await self._commit(call)
        return result

    async def finish(self) -> bool:
        """False if the update was done before."""
        first = not self.done and await self._commit(partial(self._inbox.finish, self._id))
        self.done = True
        return bool(first)

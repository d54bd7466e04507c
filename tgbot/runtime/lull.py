"""Taps go first. The sender does its reading and drawing between them, a piece at a time."""

import asyncio
import threading
from contextlib import suppress

# Long enough for the event loop to notice a tap that came during the last piece.
BREATH_SECONDS = 0.001
# Under taps without end, this still lets through more than the 30 messages a second that Telegram takes.
PATIENCE_SECONDS = 0.015


class Lull:
    """`calm` tells the same to other threads, such as an embedded worker's."""

    def __init__(self, calm: threading.Event | None = None) -> None:
        self._calm = calm or threading.Event()
        self._in_hand = 0
        self._quiet = asyncio.Event()
        self._quiet.set()
        self._turns = asyncio.Lock()

    def hold(self, work: asyncio.Future[None]) -> None:
        """There is no lull until this is done."""
        self._in_hand += 1
        self._quiet.clear()
        self._calm.clear()
        work.add_done_callback(self._release)

    async def turn(self) -> None:
        """Like `quiet`, for one caller at a time."""
        async with self._turns:
            await asyncio.sleep(BREATH_SECONDS)
            await self.quiet()

    async def quiet(self) -> None:
        """Returns once no tap is in hand, or after `PATIENCE_SECONDS` anyway."""
        if self._in_hand:
            with suppress(TimeoutError):
                async with asyncio.timeout(PATIENCE_SECONDS):
                    await self._quiet.wait()

    def _release(self, _: object) -> None:
        self._in_hand -= 1
        if not self._in_hand:
            self._quiet.set()
            self._calm.set()

"""The network between Telegram and the bot: its delay, and stretches in which it hangs or fails."""

import asyncio
import contextlib
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

Direction = Literal["calls", "webhook"]
Ending = Literal["drop", "resume", "silence"]


@dataclass(eq=False)
class Cut:
    hangs: bool
    only: Direction | None
    then: Ending = "drop"
    code: int | None = None
    over: asyncio.Event = field(default_factory=asyncio.Event)


class LineDownError(Exception):
    """What was on its way did not arrive. `code` is a gateway's HTTP status, if one answered instead."""

    def __init__(self, cut: Cut) -> None:
        super().__init__("Connection timed out" if cut.hangs else "Connection refused")
        self.code = cut.code


class Line:
    """A cut lasts for `seconds` of real time, or until `restore`. `only` spares the other direction."""

    def __init__(self, round_trip: float) -> None:
        self.round_trip = round_trip
        self.cut: Cut | None = None
        self.closing = asyncio.Event()
        self.on_failure: Callable[[], None] = lambda: None
        self._timer: asyncio.TimerHandle | None = None

    def hang(
        self, seconds: float | None = None, *, only: Direction | None = None, then: Ending = "drop"
    ) -> None:
        """Nothing gets through, and nobody is told. `then` is the fate of the connections caught."""
        self._begin(Cut(True, only, then), seconds)

    def fail(
        self, seconds: float | None = None, *, only: Direction | None = None, code: int | None = None
    ) -> None:
        """Every connection is dropped at once, a waiting poll too, or answered with the status `code`."""
        self._begin(Cut(False, only, code=code), seconds)
        if only != "webhook":
            self.on_failure()

    def restore(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self.cut:
            self.cut.over.set()
        self.cut = self._timer = None

    def close(self) -> None:
        self.closing.set()
        self.restore()

    async def cross(self, direction: Direction) -> None:
        """Carry a request or an answer one way."""
        if self.round_trip:
            await asyncio.sleep(self.round_trip / 2)
        while (cut := self.cut) and cut.only in (None, direction):
            if cut.hangs:
                await (self.closing if cut.then == "silence" else cut.over).wait()
            if cut.then != "resume":
                raise LineDownError(cut)

    async def wait(self, seconds: float) -> None:
        """Sleep, but not past the emulator's end."""
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(self.closing.wait(), seconds)

    def _begin(self, cut: Cut, seconds: float | None) -> None:
        self.restore()
        self.cut = cut
        if seconds is not None:
            self._timer = asyncio.get_running_loop().call_later(seconds, self.restore)

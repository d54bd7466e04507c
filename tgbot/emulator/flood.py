"""Flood limits: one message a second in a chat, twenty a minute in a group, thirty a second in all."""

import math
from collections import defaultdict, deque
from collections.abc import Callable
from dataclasses import dataclass

from .errors import too_many_requests

CHAT_RATE, CHAT_BURST = 1, 5
OVERALL_RATE, OVERALL_BURST = 30, 30
GROUP_MESSAGES, GROUP_SECONDS = 20, 60


@dataclass(slots=True)
class _Bucket:
    rate: float
    burst: int
    full_at: float = -math.inf

    def wait(self, now: float) -> float:
        return self.full_at - now - (self.burst - 1) / self.rate

    def spend(self, now: float) -> None:
        self.full_at = max(self.full_at, now) + 1 / self.rate


class _Window:
    def __init__(self, size: int, seconds: float) -> None:
        self._times: deque[float] = deque(maxlen=size)
        self._seconds = seconds

    def wait(self, now: float) -> float:
        return self._times[0] + self._seconds - now if len(self._times) == self._times.maxlen else 0

    def spend(self, now: float) -> None:
        self._times.append(now)


class Flood:
    def __init__(self, clock: Callable[[], float], rate_factor: float | None) -> None:
        self._clock = clock
        self._enabled = bool(rate_factor)
        factor = rate_factor or 1
        self._overall = _Bucket(OVERALL_RATE * factor, OVERALL_BURST)
        self._chats: defaultdict[tuple[int, int], _Bucket] = defaultdict(
            lambda: _Bucket(CHAT_RATE * factor, CHAT_BURST)
        )
        self._groups: defaultdict[int, _Window] = defaultdict(
            lambda: _Window(GROUP_MESSAGES, GROUP_SECONDS / factor)
        )

    def spend(self, chat_id: int, receiver_id: int = 0) -> None:
        """Count a send or an edit, or refuse it. An ephemeral one counts for its receiver, not the group."""
        if not self._enabled:
            return
        now = self._clock()
        limits: list[_Bucket | _Window] = [self._overall, self._chats[chat_id, receiver_id]]
        if chat_id < 0 and not receiver_id:
            limits.append(self._groups[chat_id])
        wait = max(limit.wait(now) for limit in limits)
        if wait > 1e-5:
            raise too_many_requests(math.ceil(wait))
        for limit in limits:
            limit.spend(now)

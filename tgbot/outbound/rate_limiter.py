"""Token buckets that refill with time, kept in memory or shared through Redis.

Each is stored as one number, the moment when it will be full again, so a forgotten one is simply full.
"""

import logging
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

from redis.asyncio import Redis
from redis.exceptions import RedisError

log = logging.getLogger(__name__)

REDIS_RETRY_SECONDS = 5
_SLACK = 1e-4

_TAKE = """
local time = redis.call('TIME')
local now, wait, full = time[1] + time[2] / 1e6, 0, {}
for i, key in ipairs(KEYS) do
    full[i] = math.max(tonumber(redis.call('GET', key) or 0), now)
    wait = math.max(wait, full[i] - now - (ARGV[2 * i] - 1) * ARGV[2 * i - 1])
end
if wait > 1e-4 then return tostring(wait) end
for i, key in ipairs(KEYS) do
    local at = full[i] + ARGV[2 * i - 1]
    redis.call('SET', key, string.format('%.6f', at), 'PX', math.ceil((at - now) * 1000) + 1)
end
return '0'
"""
_HOLD = """
local time = redis.call('TIME')
local at = time[1] + time[2] / 1e6 + ARGV[1]
if at > tonumber(redis.call('GET', KEYS[1]) or 0) then
    redis.call('SET', KEYS[1], string.format('%.6f', at), 'PX', math.ceil(ARGV[1] * 1000) + 1)
end
"""


class Rate(NamedTuple):
    """One use every `seconds`, and up to `burst` at once."""

    key: str
    seconds: float
    burst: int

    @property
    def span(self) -> float:
        return (self.burst - 1) * self.seconds


class LocalBuckets:
    """Token buckets in memory."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._full_at: dict[str, float] = {}
        self._sweep_at = 1000

    def __len__(self) -> int:
        return len(self._full_at)

    def take(self, *rates: Rate) -> float:
        """Spend one use of each and return 0, or spend nothing and return the seconds to wait."""
        now = self._clock()
        full = [max(self._full_at.get(each.key, now), now) for each in rates]
        wait = max(at - now - each.span for at, each in zip(full, rates, strict=True))
        if wait > _SLACK:
            return wait
        for at, each in zip(full, rates, strict=True):
            self._full_at[each.key] = at + each.seconds
        if len(self._full_at) > self._sweep_at:
            self._full_at = {key: at for key, at in self._full_at.items() if at > now}
            self._sweep_at = 1000 + 2 * len(self._full_at)
        return 0

    def hold(self, rate: Rate, seconds: float) -> None:
        """Allow nothing for this long."""
        until = self._clock() + seconds + rate.span
        self._full_at[rate.key] = max(self._full_at.get(rate.key, until), until)


class RateLimiter:
    """One process's own buckets."""

    def __init__(self) -> None:
        self._buckets = LocalBuckets()

    async def take(self, rates: Sequence[Rate]) -> float:
        return self._buckets.take(*rates)

    async def hold(self, rate: Rate, seconds: float) -> None:
        self._buckets.hold(rate, seconds)


class SharedRateLimiter(RateLimiter):
    """Token buckets that several processes share. While Redis is away, each keeps to its own."""

    def __init__(self, redis: Redis, prefix: str) -> None:
        super().__init__()
        self._redis = redis
        self._prefix = prefix
        self._retry_at = 0.0

    async def take(self, rates: Sequence[Rate]) -> float:
        numbers = [number for each in rates for number in (each.seconds, each.burst)]
        answer = await self._run(_TAKE, rates, numbers)
        if answer is None:
            return await super().take(rates)
        if not float(answer):
            await super().take(rates)  # so that losing Redis does not grant a fresh burst
        return float(answer)

    async def hold(self, rate: Rate, seconds: float) -> None:
        await super().hold(rate, seconds)
        await self._run(_HOLD, [rate], [seconds + rate.span])

    async def _run(self, script: str, rates: Sequence[Rate], numbers: list[float]) -> bytes | None:
        if time.monotonic() < self._retry_at:
            return None
        keys = [self._prefix + each.key for each in rates]
        try:
            answer: bytes | None = await self._redis.eval(script, len(keys), *keys, *numbers)
        except (RedisError, OSError) as error:
            if not self._retry_at:
                log.warning("Redis is away (%s); this process keeps its own flood budget", error)
            self._retry_at = time.monotonic() + REDIS_RETRY_SECONDS
            return None
        if self._retry_at:
            log.info("Redis is back; the flood budget is shared again")
            self._retry_at = 0
        return answer

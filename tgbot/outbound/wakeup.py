"""How a worker in another process tells the bot that the outbox has news. A lost call costs a second."""

import asyncio
import contextlib
import threading
from collections.abc import Callable
from typing import TYPE_CHECKING

# The client is imported where it is used, so that a process with no Redis does not carry it.
if TYPE_CHECKING:
    from redis.asyncio import Redis

CHANNEL = "shelterbot:outbox"
SOCKET_SECONDS = 1
RETRY_SECONDS = 2


def connect(url: str) -> "Redis":
    """A client that gives up quickly: nothing that it is used for is worth a player's wait."""
    from redis.asyncio import Redis
    from redis.asyncio.retry import Retry
    from redis.backoff import NoBackoff

    client: Redis = Redis.from_url(
        url, socket_timeout=SOCKET_SECONDS, socket_connect_timeout=SOCKET_SECONDS, retry=Retry(NoBackoff(), 1)
    )
    return client


class Bell:
    """Ringing never blocks and never raises: a thread of its own talks to Redis."""

    def __init__(self, url: str) -> None:
        from redis import Redis

        self._redis = Redis.from_url(
            url, socket_timeout=SOCKET_SECONDS, socket_connect_timeout=SOCKET_SECONDS
        )
        self._rung = threading.Event()
        threading.Thread(target=self._run, name="bell", daemon=True).start()

    def __call__(self) -> None:
        self._rung.set()

    def _run(self) -> None:
        from redis import RedisError

        while self._rung.wait():
            self._rung.clear()
            with contextlib.suppress(RedisError, OSError):
                self._redis.publish(CHANNEL, "")


async def listen(client: "Redis", wake: Callable[[], None]) -> None:
    from redis import RedisError

    while True:
        with contextlib.suppress(RedisError, OSError):
            async with client.pubsub(ignore_subscribe_messages=True) as subscription:
                await subscription.subscribe(CHANNEL)
                while True:
                    if await subscription.get_message(timeout=30):
                        wake()
        await asyncio.sleep(RETRY_SECONDS)

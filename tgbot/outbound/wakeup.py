"""How the bot hears from a worker in another process that the outbox has news."""

import asyncio
import contextlib
from collections.abc import Callable

from redis import RedisError
from redis.asyncio import Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

from engine.startup.broker import OUTBOX_CHANNEL

SOCKET_SECONDS = 1
RETRY_SECONDS = 2


def connect(url: str) -> Redis:
    """A client that gives up quickly: nothing that it is used for is worth a player's wait."""
    client: Redis = Redis.from_url(
        url, socket_timeout=SOCKET_SECONDS, socket_connect_timeout=SOCKET_SECONDS, retry=Retry(NoBackoff(), 1)
    )
    return client


async def listen(client: Redis, wake: Callable[[], None]) -> None:
    while True:
        with contextlib.suppress(RedisError, OSError):
            async with client.pubsub(ignore_subscribe_messages=True) as subscription:
                await subscription.subscribe(OUTBOX_CHANNEL)
                while True:
                    if await subscription.get_message(timeout=30):
                        wake()
        await asyncio.sleep(RETRY_SECONDS)

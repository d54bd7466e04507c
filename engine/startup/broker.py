"""Redis, as every role meets it."""

import time

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from engine.startup import network
from engine.startup.settings import Settings, SetupError

# Where a worker tells the bots that the outbox has news.
OUTBOX_CHANNEL = "shelterbot:outbox"
# Redis may be starting at the same moment.
PATIENCE, PAUSE, SOCKET_SECONDS = 5, 0.25, 3


def connect(url: str) -> redis.Redis:
    timeouts = dict.fromkeys(("socket_timeout", "socket_connect_timeout"), SOCKET_SECONDS)
    client: redis.Redis = redis.Redis.from_url(url, retry=Retry(NoBackoff(), 1), **timeouts)
    return client


def reach(url: str, patience: float) -> None:
    """Waits for a server that is not there yet, but not for one that refuses us."""
    deadline = time.monotonic() + patience
    while True:
        try:
            with connect(url) as client:
                client.ping()
                return
        except (redis.RedisError, OSError) as error:
            cause = " ".join(str(error).split()).rstrip(".")
            if isinstance(error, redis.AuthenticationError):
                raise SetupError("Redis refused the password. Correct it in REDIS_URL.") from None
            if not isinstance(error, redis.ConnectionError) or time.monotonic() >= deadline:
                raise SetupError(f"Cannot use Redis: {cause}. Start it, or correct REDIS_URL.") from None
        time.sleep(PAUSE)


def require(settings: Settings) -> None:
    if settings.redis_url is None:
        raise SetupError("REDIS_URL is not set, and the separate roles need it. `shelterbot run` needs none.")
    network.wait_for(settings.redis_url)
    reach(settings.redis_url, PATIENCE)

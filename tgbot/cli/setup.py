"""What most commands begin with."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from engine.campaigns.errors import StorageError
from engine.startup import logs
from engine.startup import settings as configuration
from engine.startup.settings import Settings, SetupError

if TYPE_CHECKING:
    from engine.campaigns.service.campaigns import Campaigns

# Redis may be starting at the same moment.
REDIS_PATIENCE, REDIS_PAUSE, REDIS_SECONDS = 5, 0.25, 3


def read_settings() -> Settings:
    settings = configuration.load()
    logs.configure(settings.log_level, settings.secrets)
    return settings


def open_campaigns(settings: Settings, migrate: bool = False) -> "Campaigns":
    from engine.campaigns.db.database import open_database
    from engine.campaigns.service.campaigns import Campaigns

    return Campaigns(open_database(settings.database_url, migrate), edit_delay=settings.edit_delay)


def open_for_writing(settings: Settings, migrate: bool = False) -> "Campaigns":
    from engine.campaigns.db import connect

    campaigns = open_campaigns(settings, migrate)
    try:
        connect.try_writing(campaigns.db.peewee)
    except connect.DRIVER_ERRORS as error:
        place = settings.database_place
        raise StorageError(f"DATABASE_URL: cannot write to {place}: {connect.brief(error)}") from None
    finally:
        campaigns.db.close()
    return campaigns


@contextmanager
def damage_explained() -> Iterator[None]:
    """A damaged SQLite file opens, and fails only when a bad page is read."""
    try:
        yield
    except sqlite3.DatabaseError as error:
        if getattr(error, "sqlite_errorcode", 0) & 0xFF != sqlite3.SQLITE_CORRUPT:
            raise
        raise StorageError(
            "DATABASE_URL: the file is damaged. Move it aside, and run `shelterbot restore` with a backup."
        ) from None


def reach_redis(url: str, patience: float) -> None:
    """Waits for a server that is not there yet, but not for one that refuses us."""
    import redis
    from redis.backoff import NoBackoff
    from redis.retry import Retry

    deadline = time.monotonic() + patience
    timeouts = dict.fromkeys(("socket_timeout", "socket_connect_timeout"), REDIS_SECONDS)
    while True:
        try:
            with redis.Redis.from_url(url, retry=Retry(NoBackoff(), 0), **timeouts) as client:
                client.ping()
                return
        except (redis.RedisError, OSError) as error:
            cause = " ".join(str(error).split()).rstrip(".")
            if isinstance(error, redis.AuthenticationError):
                raise SetupError("Redis refused the password. Correct it in REDIS_URL.") from None
            if not isinstance(error, redis.ConnectionError) or time.monotonic() >= deadline:
                raise SetupError(f"Cannot use Redis: {cause}. Start it, or correct REDIS_URL.") from None
        time.sleep(REDIS_PAUSE)


def require_redis(settings: Settings) -> str:
    if settings.redis_url is None:
        raise SetupError("REDIS_URL is not set, and the separate roles need it. `shelterbot run` needs none.")
    reach_redis(settings.redis_url, REDIS_PATIENCE)
    return settings.redis_url

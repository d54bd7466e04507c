"""What Celery is told, wherever it runs. The broker only carries hints: every deadline is in the database."""

import logging
import time
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any

from celery import Celery, beat, schedules
from kombu.exceptions import OperationalError
from redis import RedisError

from engine.campaigns.service.campaigns import Campaigns

log = logging.getLogger(__name__)

QUEUE = "shelterbot"
SWEEP, HOUSEKEEPING = "shelterbot.sweep", "shelterbot.housekeeping"
BROKER_ERRORS = OperationalError, RedisError, OSError
SOCKET_TIMEOUT = 5
# With this many tasks waiting, no more are sent. Celery's `expires` would compare two machines' clocks.
BACKLOG = 5


class TaskApp(Celery):
    """`campaigns` gives the service that the tasks work on."""

    campaigns: Callable[[], Campaigns]

    def __init__(self, redis_url: Callable[[], str | None], queue: str = QUEUE, **options: Any) -> None:
        super().__init__("shelterbot", include=["tasks.deadlines"], fixups=[], **options)
        self.add_defaults(lambda: _configuration(redis_url(), queue))

    def behind(self) -> bool:
        with self.producer_pool.acquire(block=True) as producer:
            channel: Any = producer.channel
            return bool(channel.queue_declare(self.conf.task_default_queue).message_count >= BACKLOG)

    def request(self, task: str = SWEEP) -> None:
        """Sends a periodic task, unless the workers are behind or the broker is down: another will follow."""
        try:
            if not self.behind():
                self.send_task(task)
        except BROKER_ERRORS as error:
            log.warning("The broker does not answer: %s", error)


def make_app(redis_url: str | None, queue: str = QUEUE) -> TaskApp:
    """An app with the same tasks as `tasks.app`, for a process that has read its settings already."""
    return TaskApp(lambda: redis_url, queue, set_as_current=False)


class SweepScheduler(beat.Scheduler):
    """Keeps nothing on disk."""

    def apply_entry(self, entry: beat.ScheduleEntry, producer: Any = None) -> None:
        self.app.request(entry.task)  # type: ignore[attr-defined]

    @property
    def producer(self) -> Any:
        """Celery's own would wait for the broker without end, and could not be stopped meanwhile."""
        return None


def _every(seconds: float) -> schedules.schedule:
    """By a clock that never steps back."""
    return schedules.schedule(seconds, nowfun=_monotonic_now)


def _monotonic_now() -> datetime:
    return datetime.fromtimestamp(time.monotonic(), UTC)


def _configuration(redis_url: str | None, queue: str) -> dict[str, Any]:
    """With no Redis the broker is in memory, and reaches only the threads of this process."""
    redis_options = {
        "socket_timeout": SOCKET_TIMEOUT,
        "socket_connect_timeout": SOCKET_TIMEOUT,
        "socket_keepalive": True,
        "max_retries": 1,
    }
    return {
        "broker_url": redis_url or "memory://localhost/",
        "broker_transport_options": redis_options if redis_url else {"polling_interval": 0.02},
        "broker_connection_retry_on_startup": True,
        "broker_connection_max_retries": None,
        "broker_channel_error_retry": True,
        "task_default_queue": queue,
        "task_ignore_result": True,
        "result_expires": None,
        # Whatever is lost on the way, the next sweep finds again.
        "task_publish_retry": False,
        "worker_prefetch_multiplier": 1,
        # No task is acknowledged late, so this only spares the log a warning about the default.
        "worker_cancel_long_running_tasks_on_connection_loss": True,
        "beat_scheduler": "tasks.base:SweepScheduler",
        "beat_schedule": {
            "sweep": {"task": SWEEP, "schedule": _every(1)},
            "housekeeping": {"task": HOUSEKEEPING, "schedule": _every(600)},
        },
    }


def _without_traceback(record: logging.LogRecord) -> bool:
    """A lost broker is expected, and a traceback means a bug."""
    if record.exc_info and isinstance(record.exc_info[1], BROKER_ERRORS):
        record.exc_info = None
    return True


logging.getLogger("celery.worker.consumer.consumer").addFilter(_without_traceback)
logging.getLogger("celery.worker.request").addFilter(_without_traceback)

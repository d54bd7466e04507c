"""The Celery app. The broker only carries hints: every deadline lives in the database."""

from celery import Celery
from kombu.exceptions import OperationalError

QUEUE = "shelterbot"
SWEEP, HOUSEKEEPING = "shelterbot.sweep", "shelterbot.housekeeping"
# A sweep that has waited this many seconds is dropped, since a fresher one is right behind it.
SWEEP_EXPIRES = 2
SOCKET_TIMEOUT = 5


def broker_errors() -> tuple[type[Exception], ...]:
    """A function, so that a process with no Redis does not carry its client: 7 MB."""
    from redis import RedisError

    return OperationalError, RedisError, OSError


def make_app(redis_url: str | None, queue: str = QUEUE) -> Celery:
    """With no Redis the broker is in memory, and reaches only the threads of this process."""
    app = Celery("shelterbot", set_as_current=False, fixups=[])
    redis_options = {
        "socket_timeout": SOCKET_TIMEOUT,
        "socket_connect_timeout": SOCKET_TIMEOUT,
        "socket_keepalive": True,
        "max_retries": 1,
    }
    app.conf.update(
        broker_url=redis_url or "memory://localhost/",
        broker_transport_options=redis_options if redis_url else {"polling_interval": 0.02},
        broker_connection_retry_on_startup=True,
        broker_connection_max_retries=None,
        broker_channel_error_retry=True,
        task_default_queue=queue,
        task_ignore_result=True,
        # Whatever is lost on the way, the next sweep finds again.
        task_publish_retry=False,
        worker_prefetch_multiplier=1,
        worker_enable_remote_control=False,
        worker_cancel_long_running_tasks_on_connection_loss=False,
        worker_hijack_root_logger=False,
        beat_schedule={
            "sweep": {"task": SWEEP, "schedule": 1.0, "options": {"expires": SWEEP_EXPIRES}},
            "housekeeping": {"task": HOUSEKEEPING, "schedule": 600.0, "options": {"expires": 600}},
        },
    )
    return app

"""Worker and beat inside the bot's own process."""

import secrets

from engine.campaigns.service.campaigns import Campaigns
from tasks.app import QUEUE, make_app
from tasks.threads import Beat, Worker, quieten_celery


class Embedded:
    def __init__(self, campaigns: Campaigns, redis_url: str | None = None) -> None:
        # The broker in memory is shared by the whole process, and outlives a worker.
        self.app = make_app(redis_url, QUEUE if redis_url else f"{QUEUE}.{secrets.token_hex(4)}")
        self._worker = Worker(self.app, campaigns)
        self._beat = Beat(self.app)

    @property
    def alive(self) -> bool:
        return self._worker.thread.is_alive() and self._beat.thread.is_alive()

    def start(self) -> None:
        quieten_celery()
        self._worker.start()
        self._beat.start()

    def stop(self) -> None:
        """Blocks until the task in hand is finished."""
        self._beat.stop()
        self._worker.stop()
        self.app.close()

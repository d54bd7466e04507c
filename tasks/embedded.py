"""Celery's worker and beat as threads of the bot's own process, for `shelterbot run`."""

import secrets
import threading
from typing import Any

from celery.worker import state

import tasks.deadlines  # noqa: F401  (declared before the first hint is sent, which closes the app's registry)
from engine.campaigns.service.campaigns import Campaigns
from tasks.base import QUEUE, SweepScheduler, make_app
from tasks.signal import Signal


class Embedded:
    """One task at a time. Celery allows one running worker a process."""

    def __init__(self, campaigns: Campaigns, redis_url: str | None = None) -> None:
        # The broker in memory is shared by the whole process, and outlives a worker.
        self.app = make_app(redis_url, QUEUE if redis_url else f"{QUEUE}.{secrets.token_hex(4)}")
        self.app.campaigns = lambda: campaigns
        self.app.conf.worker_enable_remote_control = False
        self._stopping = threading.Event()
        self._worker = threading.Thread(target=self._work, name="worker", daemon=True)
        self._beat = threading.Thread(target=self._tick, name="beat", daemon=True)

    @property
    def alive(self) -> bool:
        return self._worker.is_alive() and self._beat.is_alive()

    def start(self) -> None:
        state.should_stop = None
        self.app.finalize()
        self.app.campaigns().on_due = self._sweep_now = Signal(self.app.request)
        self._worker.start()
        self._beat.start()

    def stop(self) -> None:
        """Blocks until the task in hand is finished."""
        self._stopping.set()
        self._beat.join()
        state.should_stop = 0  # type: ignore[assignment]
        while self._worker.is_alive():
            # An idle worker looks up only when a message comes.
            self._sweep_now()
            self._worker.join(0.05)
        self._sweep_now.stop()
        state.should_stop = None
        self.app.close()

    def _work(self) -> None:
        self.app.set_current()
        alone: dict[str, Any] = {"without_heartbeat": True, "without_mingle": True, "without_gossip": True}
        try:
            self.app.WorkController(pool_cls="solo", concurrency=1, use_eventloop=False, **alone).start()
        finally:
            self.app.campaigns().db.close()

    def _tick(self) -> None:
        scheduler = SweepScheduler(self.app)
        while not self._stopping.wait(max(0, scheduler.tick())):
            pass

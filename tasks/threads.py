"""Celery's worker and beat, each as a thread that can be stopped."""

import logging
import threading
from typing import Any

from celery import Celery
from celery.beat import ScheduleEntry, Scheduler, SchedulingError
from celery.worker import state

from engine.campaigns.service.campaigns import Campaigns
from tasks.app import broker_errors
from tasks.chores import register
from tasks.nudge import Nudger

log = logging.getLogger(__name__)


def quieten_celery() -> None:
    """Celery reports every task and every expired sweep, which is several lines a second."""
    for name in ("celery", "kombu"):
        logging.getLogger(name).setLevel(logging.WARNING)
    logging.getLogger("celery.worker.request").setLevel(logging.ERROR)
    logging.getLogger("celery.worker.consumer.consumer").addFilter(_without_traceback)


def _without_traceback(record: logging.LogRecord) -> bool:
    """A lost broker is expected, and a traceback means a bug."""
    if record.exc_info and isinstance(record.exc_info[1], broker_errors()):
        record.exc_info = None
    return True


class Worker:
    """One task at a time; more work needs more processes. Celery allows one running worker a process."""

    def __init__(self, app: Celery, campaigns: Campaigns) -> None:
        register(app, campaigns)
        self._app, self._campaigns = app, campaigns
        self._nudger = Nudger(app)
        self.thread = threading.Thread(target=self._run, name="worker", daemon=True)

    def start(self) -> None:
        state.should_stop = None
        self._campaigns.on_due = self._nudger
        self._nudger.start()
        self.thread.start()

    def stop(self) -> None:
        """Waits for the task in hand."""
        state.should_stop = 0  # type: ignore[assignment]
        while self.thread.is_alive():
            # An idle worker looks up only when a message comes.
            self._nudger()
            self.thread.join(0.05)
        self._nudger.stop()
        state.should_stop = None

    def _run(self) -> None:
        self._app.set_current()
        try:
            self._app.WorkController(
                pool_cls="solo",
                concurrency=1,
                use_eventloop=False,
                without_heartbeat=True,
                without_mingle=True,
                without_gossip=True,
            ).start()
        finally:
            self._campaigns.db.close()


class _Scheduler(Scheduler):
    """Keeps nothing on disk, and takes a broker that is down in one line."""

    def apply_entry(self, entry: ScheduleEntry, producer: Any = None) -> None:
        try:
            self.apply_async(entry, advance=False)
        except SchedulingError as error:
            log.warning("%s", error)

    @property
    def producer(self) -> Any:
        """Celery's own would wait for the broker without end, and could not be stopped meanwhile."""
        return None


class Beat:
    def __init__(self, app: Celery) -> None:
        self._app = app
        self._stopping = threading.Event()
        self.thread = threading.Thread(target=self._run, name="beat", daemon=True)

    def start(self) -> None:
        self.thread.start()

    def stop(self) -> None:
        self._stopping.set()
        self.thread.join()

    def _run(self) -> None:
        scheduler = _Scheduler(self._app, max_interval=1)
        while not self._stopping.wait(max(0, scheduler.tick())):
            pass

"""Asks for a sweep now, so that a phase in which everyone is ready does not wait for beat's next second."""

import logging
import threading

from celery import Celery

from tasks.app import SWEEP, SWEEP_EXPIRES, broker_errors

log = logging.getLogger(__name__)

# Nudges within this many seconds share a sweep.
SPACING = 0.05


class Nudger:
    """Calling it never blocks: a thread of its own talks to the broker."""

    def __init__(self, app: Celery) -> None:
        self._app = app
        self._wanted = threading.Event()
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, name="nudger", daemon=True)

    def __call__(self) -> None:
        self._wanted.set()

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        self._wanted.set()
        self._thread.join()

    def _run(self) -> None:
        while self._wanted.wait():
            self._wanted.clear()
            if self._stopping.is_set():
                return
            try:
                self._app.send_task(SWEEP, expires=SWEEP_EXPIRES)
            except broker_errors() as error:
                log.warning("The broker does not answer: %s", error)
            self._stopping.wait(SPACING)

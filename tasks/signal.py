"""A hint for another process, such as "sweep now" or "the outbox has news". A lost one costs a second."""

import logging
import threading
from collections.abc import Callable

from tasks.base import BROKER_ERRORS

log = logging.getLogger(__name__)

# Calls within this many seconds share one hint.
SPACING = 0.05


class Signal:
    """Calling it never blocks and never raises: a thread of its own talks to the broker."""

    def __init__(self, send: Callable[[], object]) -> None:
        self._send = send
        self._wanted, self._stopping = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._run, name="signal", daemon=True)
        self._thread.start()

    def __call__(self) -> None:
        self._wanted.set()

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
                self._send()
            except BROKER_ERRORS as error:
                log.warning("The broker does not answer: %s", error)
            self._stopping.wait(SPACING)

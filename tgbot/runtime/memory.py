"""Settings of the interpreter and the allocator for a process that runs for weeks."""

import ctypes
import gc
import sys
import threading
from collections.abc import Callable

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
_MEGABYTE = 2**20
# Allocations between collections. Nearly all that a tap makes is freed by counting before then.
_YOUNG_OBJECTS = 20_000
# A tap changes threads a dozen times, and by default would wait 5 ms at each for a busy one to let go.
_TURN_SECONDS = 0.001


def share_one_heap() -> None:
    """For before any thread starts. They seldom run at once, and a heap for each wastes memory."""
    _glibc("mallopt", _M_ARENA_MAX, 1)


def settle(warm_up: Callable[[], None]) -> None:
    """For when everything has been imported and loaded. `warm_up` is run in the background."""
    gc.freeze()  # or each full collection would walk all of aiogram's models while a tap waits
    gc.set_threshold(_YOUNG_OBJECTS)
    sys.setswitchinterval(_TURN_SECONDS)
    # Left alone, glibc keeps the sheets that pictures were drawn on, some 60 MB for each thread.
    _glibc("mallopt", _M_MMAP_THRESHOLD, _MEGABYTE)
    _glibc("mallopt", _M_TRIM_THRESHOLD, 2 * _MEGABYTE)

    def prepare() -> None:
        warm_up()
        _glibc("malloc_trim", 0)

    threading.Thread(target=prepare, name="warm-up", daemon=True).start()


def _glibc(name: str, *arguments: int) -> None:
    """Does nothing with another C library."""
    if sys.platform == "linux" and (function := getattr(ctypes.CDLL(None), name, None)):
        function(*arguments)

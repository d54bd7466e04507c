"""Settings of the collector and the allocator for a process that runs for weeks."""

import ctypes
import gc
import sys

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_MEGABYTE = 2**20
# Allocations between collections. Nearly all that a tap makes is freed by counting before then.
_YOUNG_OBJECTS = 20_000


def settle() -> None:
    """For when everything has been imported and loaded."""
    gc.freeze()  # or each full collection would walk all of aiogram's models while a tap waits
    gc.set_threshold(_YOUNG_OBJECTS)
    # Left alone, glibc keeps the sheets that pictures were drawn on, some 60 MB for each thread.
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(_M_MMAP_THRESHOLD, _MEGABYTE)
        mallopt(_M_TRIM_THRESHOLD, 2 * _MEGABYTE)

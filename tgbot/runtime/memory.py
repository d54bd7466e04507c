"""Makes the process give back the memory that a picture was drawn on."""

import ctypes
import platform

_M_MMAP_THRESHOLD, _MEGABYTE = -3, 2**20


def return_large_blocks() -> None:
    """Left alone, glibc keeps them: some 45 MB, which a small server needs for decoding a portrait."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, _MEGABYTE)

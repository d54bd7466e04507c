"""A thread for long stretches of pure Python, which would hold up every tap if they ran on the event loop."""

import asyncio
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")

# A tap lets go of the GIL at each query and each send, and by default would wait 5 ms to get it back.
SWITCH_SECONDS = 0.0002
_THREAD = ThreadPoolExecutor(1, thread_name_prefix="background")


async def run(work: Callable[[], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(_THREAD, _giving_way, work)


def _giving_way(work: Callable[[], T]) -> T:
    usual = sys.getswitchinterval()
    sys.setswitchinterval(SWITCH_SECONDS)
    try:
        return work()
    finally:
        sys.setswitchinterval(usual)

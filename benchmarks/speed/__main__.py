"""`make bench`, or `python -m benchmarks.speed [MEASURE ...] [--scale 0.1] [--sqlite-only]`."""

import argparse
import asyncio
import gc
import inspect
import os
import signal
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

from benchmarks.speed import drawing, fairness, growth, packs, portraits, rush, throughput, toasts, traffic
from benchmarks.speed.rig import Measurement, Rig
from tests.servers import find_program

MEASURES = {
    "toasts": toasts.measure,
    "buttons": throughput.buttons,
    "orders": throughput.orders,
    "fairness": fairness.measure,
    "portraits": portraits.measure,
    "rush": rush.measure,
    "growth": growth.measure,
    "packs": packs.measure,
    "boards": drawing.boards,
    "pictures": drawing.illustrations,
    "traffic": traffic.measure,
}


def main() -> None:
    options = _options()
    engines = ["SQLite"] if options.sqlite_only else ["SQLite", "PostgreSQL"]
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the bots and servers stop too
    started, load = time.monotonic(), os.getloadavg()[0]
    print(_row(["Measure", "Product", "Floor", "Ratio", "Target", ""]), _row(["---"] * 6), sep="\n")
    with tempfile.TemporaryDirectory(prefix="shelterbot-bench-") as folder, ExitStack() as servers:
        rig = Rig(Path(folder), servers, engines, options.scale, options.seconds)
        for name in options.measures or MEASURES:
            for line in _run(name, rig):
                print(_row([*line[:-1], {True: "hit", False: "**miss**", None: ""}[line.hit]]), flush=True)
    print(f"\n{time.monotonic() - started:.0f} s on {os.cpu_count()} cores; load at the start {load:.1f}")


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description="Measure the product beside its floors, on loopback.")
    parser.add_argument("measures", nargs="*", metavar="MEASURE", help=f"any of {', '.join(MEASURES)}")
    parser.add_argument("--scale", type=float, default=1, help="multiplies the numbers of campaigns")
    parser.add_argument(
        "--seconds", type=float, default=2.5, help="of the floor's taps; every other stretch is a multiple"
    )
    parser.add_argument("--sqlite-only", action="store_true", help="leave out PostgreSQL and Redis")
    options = parser.parse_args()
    if unknown := [name for name in options.measures if name not in MEASURES]:
        parser.error(f"there is no measure {unknown[0]!r}; choose from {', '.join(MEASURES)}")
    if not (0 < options.scale <= 1 and 0 < options.seconds <= 5):
        parser.error("--scale goes up to 1 and --seconds to 5, and each must be above 0")
    if sys.platform != "linux":
        parser.error("the processes' memory and CPU time are read from Linux's /proc")
    if not options.sqlite_only and not all(map(find_program, ("initdb", "postgres", "redis-server"))):
        parser.error("install PostgreSQL and Redis (postgresql and redis-server), or pass --sqlite-only")
    return options


def _run(name: str, rig: Rig) -> list[Measurement]:
    measure = MEASURES[name]
    gc.collect()
    if not inspect.iscoroutinefunction(measure):
        return measure(rig)
    gc.disable()  # a collection in the emulator would count as the bot's delay
    try:
        return asyncio.run(measure(rig))
    finally:
        gc.enable()


def _row(cells: Sequence[str]) -> str:
    return f"| {' | '.join(cells)} |"


if __name__ == "__main__":
    main()

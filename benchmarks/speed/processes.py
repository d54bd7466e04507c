"""A bot's process, and what Linux says of it."""

import asyncio
import contextlib
import os
import re
import sys
from collections.abc import AsyncIterator, Callable, Iterator
from pathlib import Path

from benchmarks.environment import environment
from tgbot.emulator import Emulator

PATIENCE = 600


async def until(condition: Callable[[], object]) -> None:
    async with asyncio.timeout(PATIENCE):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.05)


@contextlib.asynccontextmanager
async def running(
    tg: Emulator, log: Path, module: list[str], variables: dict[str, str]
) -> AsyncIterator[int]:
    """Gives its id once it polls and has gone quiet. It is an error if it stops or logs a traceback."""
    with log.open("wb") as output:
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", *module),
            cwd=log.parent,
            env=environment(tg) | variables,
            stdout=output,
            stderr=output,
        )
    try:
        await until(lambda: tg.counts["getUpdates"] or process.returncode is not None)
        if process.returncode is None:
            await _warmed_up(process.pid)
            yield process.pid
        if process.returncode is not None or "Traceback" in (await asyncio.to_thread(log.read_text)):
            raise RuntimeError(
                f"{' '.join(module)} failed:\n{(await asyncio.to_thread(log.read_text))[-3000:]}"
            )
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()


async def _warmed_up(pid: int) -> None:
    """Whatever the process prepares in the background after its start is no part of any measure."""
    before = -1.0
    async with asyncio.timeout(PATIENCE):
        while cpu_seconds(pid) - before > 0.03:
            before = cpu_seconds(pid)
            await asyncio.sleep(0.5)


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def peak_megabytes(pid: int) -> float:
    """The most that it has ever held, and the same of the programs that it is running now."""
    return sum(map(_own_peak, (pid, *_children(pid))))


def forget_peak(pid: int) -> None:
    """From now on its peak is counted afresh."""
    Path(f"/proc/{pid}/clear_refs").write_text("5")


def _own_peak(pid: int) -> float:
    found = re.search(r"VmHWM:\s+(\d+) kB", _read(Path(f"/proc/{pid}/status")))
    return int(found[1]) * 1024 / 1e6 if found else 0


def _children(pid: int) -> Iterator[int]:
    """Not one that is still a copy of its parent, whose memory would count twice."""
    own = _read(Path(f"/proc/{pid}/cmdline"))
    for listing in Path(f"/proc/{pid}/task").glob("*/children"):
        for child in _read(listing).split():
            if _read(Path(f"/proc/{child}/cmdline")) != own:
                yield int(child)


def _read(file: Path) -> str:
    """Nothing, if its process or thread has just ended."""
    with contextlib.suppress(FileNotFoundError, ProcessLookupError):
        return file.read_text()
    return ""

"""Checks a stranger's files in a process of its own, under a cap on memory and time."""

import asyncio
import json
import logging
import os
import subprocess
import sys
from base64 import b64decode, b64encode
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from pydantic import TypeAdapter

from engine.content import ContentError, Pack, pack_files
from engine.content.faults import CardFault, fault
from tgbot.proofread.content import proofread_pack

log = logging.getLogger(__name__)

MOST_MEMORY, CPU_SECONDS, WAITING_SECONDS = 256 * 2**20, 10, 90
MOST_FAULTS = 1000
_THREAD = ThreadPoolExecutor(1, thread_name_prefix="packs")


class Passed(NamedTuple):
    pack: Pack
    cards: int


class _Answer(NamedTuple):
    files: dict[str, str]
    cards: int
    faults: list[CardFault]


_ANSWER = TypeAdapter(_Answer)


async def check(files: Mapping[str, bytes]) -> Passed:
    """Raises `ContentError`. One at a time, so that many at once take no more memory than one."""
    return await asyncio.get_running_loop().run_in_executor(_THREAD, _check, files)


def _check(files: Mapping[str, bytes]) -> Passed:
    answer = _ANSWER.validate_json(
        _ask(json.dumps({name: b64encode(files[name]).decode() for name in files}))
    )
    if answer.faults:
        raise ContentError(answer.faults)
    return Passed(Pack(answer.files), answer.cards)


def _ask(question: str) -> bytes:
    try:
        done = subprocess.run(
            [sys.executable, "-P", "-m", __name__],
            input=question.encode(),
            env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
            capture_output=True,
            timeout=WAITING_SECONDS,
            check=False,
        )
    except subprocess.TimeoutExpired:
        log.warning("The check of a pack did not end in %d s", WAITING_SECONDS)
    else:
        if not done.returncode:
            return done.stdout
        # Only the error's name: its message may quote the files.
        name = done.stderr.decode(errors="replace").strip().rpartition("\n")[2].partition(":")[0]
        log.warning("The check of a pack ended with status %d %s", done.returncode, name[:40])
    raise ContentError([fault("too-heavy", seconds=CPU_SECONDS, most=MOST_MEMORY // 2**20)])


def answer(question: str) -> bytes:
    try:
        pack = pack_files.from_files({name: b64decode(data) for name, data in json.loads(question).items()})
        return _ANSWER.dump_json(_Answer(dict(pack.files), proofread_pack(pack), []))
    except ContentError as error:
        return _ANSWER.dump_json(_Answer({}, 0, error.faults[:MOST_FAULTS]))


def _limit_process() -> None:
    if sys.platform == "linux":  # elsewhere the limits on sizes and on waiting stand alone
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
        resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))
        os.nice(5)


if __name__ == "__main__":
    _limit_process()
    sys.stdout.buffer.write(answer(sys.stdin.read()))

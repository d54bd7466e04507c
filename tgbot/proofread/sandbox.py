"""Checks a stranger's files in a process of its own, under a cap on memory and time."""

import asyncio
import json
import logging
import os
import subprocess
import sys
from base64 import b64decode, b64encode
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from pydantic import TypeAdapter

from engine.campaigns.records import CheckedPack
from engine.content import ContentError, Pack, pack_files
from engine.content.faults import CardFault, fault, refuse_any
from engine.content.pack_cards import cards_of
from tgbot.proofread.content import proofread_pack

log = logging.getLogger(__name__)

MOST_MEMORY, CPU_SECONDS, WAITING_SECONDS = 256 * 2**20, 10, 90
MOST_FAULTS = 1000
_THREAD = ThreadPoolExecutor(1, thread_name_prefix="packs")


class _Answer(NamedTuple):
    faults: list[CardFault]
    files: Mapping[str, str] = {}
    cards: int = 0
    scenario: bool = False
    names: Sequence[str] = ()


_ANSWER = TypeAdapter(_Answer)


async def check(files: Mapping[str, bytes]) -> CheckedPack:
    """Raises `ContentError`. One at a time, so that many at once take no more memory than one."""
    return await asyncio.get_running_loop().run_in_executor(_THREAD, _check, files)


async def check_pack(pack: Pack) -> CheckedPack:
    return await check({name: text.encode() for name, text in pack.files.items()})


def _check(files: Mapping[str, bytes]) -> CheckedPack:
    question = json.dumps({name: b64encode(data).decode() for name, data in files.items()})
    faults, texts, cards, scenario, names = _ANSWER.validate_json(_ask(question))
    refuse_any(faults)
    return CheckedPack(Pack(texts), cards, scenario, names)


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
        cards = proofread_pack(pack)
    except ContentError as error:
        return _ANSWER.dump_json(_Answer(error.faults[:MOST_FAULTS]))
    return _ANSWER.dump_json(
        _Answer([], dict(pack.files), cards, bool(pack.scenario), list(cards_of(pack).names))
    )


def _limit_process() -> None:
    if sys.platform == "linux":  # elsewhere the limits on sizes and on waiting stand alone
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
        resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))
        os.nice(5)


if __name__ == "__main__":
    _limit_process()
    sys.stdout.buffer.write(answer(sys.stdin.read()))

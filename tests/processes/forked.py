"""`shelterbot` as a process of its own, forked from a server that has done the imports and the warm-up.

The server costs as much as one ordinary start, so this pays only where several are made.
`tests/tgbot/cli/test_cli.py` and `tests/tasks/test_celery.py` start the command the ordinary way.
"""

import asyncio
import multiprocessing
import os
import runpy
import sys

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["tests.processes.preloaded"])


class Forked:
    """Has as much of `asyncio.subprocess.Process` as the harness uses."""

    def __init__(self, process):
        self._process = process
        self.terminate, self.kill = process.terminate, process.kill

    @classmethod
    async def start(cls, arguments, folder, environment, output_file, log_file):
        process = _FORKS.Process(target=_run, args=(arguments, folder, environment, output_file, log_file))
        await asyncio.to_thread(process.start)
        return cls(process)

    @property
    def returncode(self):
        return self._process.exitcode

    async def wait(self):
        while self.returncode is None:  # noqa: ASYNC110
            await asyncio.sleep(0.02)
        return self.returncode


def _run(arguments, folder, environment, output_file, log_file):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    for stream, path in ((sys.stdout, output_file), (sys.stderr, log_file)):
        with path.open("ab") as file:
            os.dup2(file.fileno(), stream.fileno())
    sys.argv = ["shelterbot", *arguments]
    runpy.run_module("tgbot", run_name="__main__")

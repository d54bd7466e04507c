"""The real stack for end-to-end tests: emulator, intake, handlers, sender, Celery worker and beat.

    async with run_stack(tmp_path) as stack:
        anna = stack.tg.user("Анна")
        group = stack.tg.group("Подвал", [anna])
        anna.command(group, "/newgame 10m")
        await stack.idle()            # every update handled, nothing due, the outbox drained
        await stack.skip(group)       # the open phase's deadline comes now
        await stack.advance(3600)     # an hour passes
        await stack.restart()

Celery allows one worker in a process, so only one stack can run at a time. For the command itself, as a
process, there are `spawn` and `shelterbot`.
"""

import asyncio
import itertools
import logging
import os
import sys
import time
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from pathlib import Path
from unittest.mock import patch

from engine.campaigns.db.database import open_database
from engine.campaigns.service.campaigns import Campaigns
from engine.startup.settings import Settings
from tests.databases import copy_migrated_sqlite
from tests.processes.forked import Forked
from tests.texts import TRANSLATIONS
from tgbot.cli import play
from tgbot.emulator import Emulator
from tgbot.pictures.canvas import paper

ROOT = Path(__file__).parent.parent
FAST = 100_000
NEVER = 10.0**9
_develop, _drawn = paper._develop, {}


def _develop_once(texts, subject, paint):
    """Stacks have one seed, so most of them ask for the same few pictures."""
    key = repr((texts, subject)), paint
    if key not in _drawn:
        _drawn[key] = _develop(texts, subject, paint)
    return _drawn[key]


def the_game():
    return play.the_game(TRANSLATIONS)


class Clock:
    """Starts at `start`, in Unix seconds, runs by itself like any clock, and can be put forward."""

    def __init__(self, start=None):
        self._ahead = 0 if start is None else start - time.time()
        self._stepped = 0

    def __call__(self):
        return time.time() + self._ahead

    def advance(self, seconds):
        self._ahead += seconds

    def step(self, seconds):
        """The clock is set, and no time passes."""
        self._ahead += seconds
        self._stepped += seconds

    def stopwatch(self):
        return self() - self._stepped


class Stack:
    """`campaigns` is the service, which a test may call directly. `errors` holds the errors logged."""

    def __init__(self, tg, settings, campaigns, clock, definition, errors):
        self.tg, self.settings, self.campaigns, self.clock, self.errors = (
            tg,
            settings,
            campaigns,
            clock,
            errors,
        )
        self.app = None
        self._definition = definition
        self._running = AsyncExitStack()

    async def start(self):
        self.app = await self._running.enter_async_context(
            play.everything(self.settings, self.campaigns, self._definition())
        )

    async def stop(self):
        """As SIGTERM does. The emulator and the database stay."""
        await self._running.aclose()

    async def restart(self):
        await self.stop()
        await self.start()

    async def idle(self, timeout=30):  # noqa: ASYNC109
        await self.until(lambda: not self._unfinished(), timeout)

    async def until(self, predicate, timeout=30):  # noqa: ASYNC109
        """Like `tg.until`, for what changes outside the emulator, such as the database."""
        give_up = time.monotonic() + timeout
        while not (value := predicate()):
            if self.app.crashed.done():
                raise self.app.crashed.result()
            if time.monotonic() > give_up:
                raise TimeoutError(f"Not so after {timeout} s. Unfinished: {self._unfinished() or 'nothing'}")
            await asyncio.sleep(0.002)
        return value

    async def advance(self, seconds):
        """Jump ahead, and let the bot catch up. However far the jump, it passes one deadline."""
        await self.idle()
        self.clock.advance(seconds)
        # Nothing waits in the emulator, which the bot would take a poll to learn.
        self.campaigns.health.heard(self.clock())
        self.campaigns.on_due()
        await self.idle()

    async def skip(self, chat):
        """Close the chat's open phase without moving the clock. False if no campaign is running there."""
        await self.idle()
        skipped = await self.app.context.run(self.campaigns.skip, chat.id)
        await self.idle()
        return skipped

    def campaign(self, chat):
        """The chat's latest campaign, as committed."""
        return self.campaigns.latest(chat.id)

    def _unfinished(self):
        """Asked in the order in which work flows, so that none slips between two questions."""
        if self._updates_wait():
            return "updates"
        if self.app.busy:
            return "answers or messages in hand"
        if due := self.campaigns.deadlines.due():
            return f"chores {due}"
        return "the outbox" if self.campaigns.outbox.next_at() is not None else ""

    def _updates_wait(self):
        updates = self.tg.updates
        return updates._replays or any(map(updates.is_alive, updates.pending))


@asynccontextmanager
async def run_stack(
    folder,
    *,
    clock=None,
    seed="test",
    definition=the_game,
    flood=None,
    outage_seconds=NEVER,
    faulty=False,
    **settings,
):
    """`settings` override fields of `Settings`. `flood` is the emulator's rate factor; None means no limits.

    A jump of the clock is an outage only if longer than `outage_seconds`. Unless the test is `faulty` on
    purpose, it fails if anything was logged as an error.
    """
    clock = clock or Clock()
    seeds = (f"{seed}-{n}" for n in itertools.count())
    async with Emulator(rate_factor=flood, clock=clock) as tg:
        settings = Settings(**(_fast_settings(tg, folder) | settings))
        copy_migrated_sqlite(settings.database_url)
        database = open_database(settings.database_url)
        campaigns = Campaigns(database, clock, settings.edit_delay, outage_seconds, lambda: next(seeds))
        campaigns.health.stopwatch = clock.stopwatch
        with _logged_errors() as errors, patch.object(paper, "_develop", _develop_once):
            stack = Stack(tg, settings, campaigns, clock, definition, errors)
            try:
                await stack.start()
                yield stack
            finally:
                await stack.stop()
                database.close()
        assert faulty or not errors, "\n".join(errors)


def _fast_settings(tg, folder):
    return {
        "bot_token": tg.token,
        "telegram_api_url": tg.url,
        "database_url": f"sqlite:///{folder / 'game.sqlite3'}",
        "min_phase_seconds": 1,
        "send_rate_factor": FAST,
        "user_rate_factor": FAST,
    }


@contextmanager
def _logged_errors():
    errors, handler = [], logging.Handler(logging.ERROR)
    handler.emit = lambda record: errors.append(handler.format(record))
    logging.getLogger().addHandler(handler)
    try:
        yield errors
    finally:
        logging.getLogger().removeHandler(handler)


class Process:
    """A running `shelterbot`. `output` is its standard output so far, and `log` its standard error."""

    def __init__(self, process, output_file, log_file):
        self._process, self._output_file, self._log_file = process, output_file, log_file

    @property
    def output(self):
        return self._output_file.read_text(encoding="utf-8")

    @property
    def log(self):
        return self._log_file.read_text(encoding="utf-8")

    @property
    def status(self):
        return self._process.returncode

    async def says(self, text, timeout=90):  # noqa: ASYNC109
        """Wait for the text in either stream. `run` and `bot` say "is running" once they are."""
        give_up = time.monotonic() + timeout
        while True:
            over = self.status is not None or time.monotonic() > give_up
            if text in self.output + self.log:
                return
            assert not over, f"It never said {text!r}:\n{self.log}"
            await asyncio.sleep(0.05)

    async def wait(self, timeout=90):  # noqa: ASYNC109
        return await asyncio.wait_for(self._process.wait(), timeout)

    async def stop(self):
        """SIGTERM. Returns the exit status."""
        self._process.terminate()
        return await self.wait()

    async def kill(self):
        if self.status is None:
            self._process.kill()
        await self.wait()


_runs = itertools.count()


@asynccontextmanager
async def spawn(tg, folder, *arguments, forked=False, **variables):
    """Start `shelterbot` in `folder`, against the emulator and the database that a stack there would use.

    `variables` are set in its environment; "" unsets one. None of the developer's own settings get through.
    A `forked` process has its imports behind it: see `tests/processes/forked.py`.
    """
    inherited = {
        name: value for name, value in os.environ.items() if name.lower() not in Settings.model_fields
    }
    ours = {name.upper(): value for name, value in _fast_settings(tg, folder).items()}
    ours |= {"PYTHONPATH": ROOT, "XDG_DATA_HOME": folder, **variables}
    name = f"shelterbot-{next(_runs)}"
    output_file, log_file = folder / f"{name}.out", folder / f"{name}.log"
    environment = inherited | {name: str(value) for name, value in ours.items()}
    arguments = [str(argument) for argument in arguments]
    with output_file.open("wb") as output, log_file.open("wb") as log:
        if forked:
            started = await Forked.start(arguments, folder, environment, output_file, log_file)
        else:
            started = await asyncio.create_subprocess_exec(
                sys.executable,
                "-m",
                "tgbot",
                *arguments,
                cwd=folder,
                env=environment,
                stdout=output,
                stderr=log,
            )
    process = Process(started, output_file, log_file)
    try:
        yield process
    finally:
        await process.kill()


async def shelterbot(tg, folder, *arguments, **variables):
    """Run a command to its end."""
    async with spawn(tg, folder, *arguments, **variables) as process:
        await process.wait()
        return process

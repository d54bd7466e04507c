"""PostgreSQL, Redis and the three roles, run as docker-compose.yml runs them."""

import asyncio
import os
import signal
import sys
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

from benchmarks.chaos import witness
from engine.campaigns.db.database import open_database
from engine.startup.settings import Settings
from tests.servers import Postgres, Redis
from tgbot.emulator import Emulator

ROOT = Path(__file__).parents[2]
RESTART_SECONDS = 0.5
_GREETINGS = {"bot": "is running", "worker": "is starting", "beat": "is starting"}


class Role:
    """A `shelterbot` process under the policy `restart: unless-stopped`."""

    def __init__(self, command: str, log: Path, environment: dict[str, str]) -> None:
        self.command, self.log, self._environment = command, log, environment
        # Exits that nobody asked for, by a process that had finished starting.
        self.crashes = 0
        self.starts = 0
        self._process: asyncio.subprocess.Process | None = None
        self._log_from = 0
        self._pause = RESTART_SECONDS
        self._keeper: asyncio.Task[None] | None = None

    @property
    def up(self) -> bool:
        return self._process is not None and self._greeted()

    def start(self) -> None:
        self._keeper = asyncio.create_task(self._keep())

    def kill(self, down_for: float = RESTART_SECONDS) -> None:
        process, self._process, self._pause = self._process, None, down_for
        if process and process.returncode is None:
            process.kill()

    async def stop(self) -> None:
        process = self._process
        self.kill()
        if self._keeper:
            self._keeper.cancel()
        if process:
            await process.wait()

    def _greeted(self) -> bool:
        with self.log.open("rb") as log:
            log.seek(self._log_from)
            return _GREETINGS[self.command].encode() in log.read()

    async def _keep(self) -> None:
        while True:
            self.starts += 1
            with self.log.open("ab") as log:
                self._log_from, self._pause = log.tell(), RESTART_SECONDS
                self._process = await asyncio.create_subprocess_exec(
                    *(sys.executable, "-m", "tgbot", self.command),
                    cwd=self.log.parent,
                    env=self._environment,
                    stdout=log,
                    stderr=log,
                )
            await self._process.wait()
            self.crashes += self.up
            self._process = None
            await asyncio.sleep(self._pause)


class Cluster:
    def __init__(self, tg: Emulator, folder: Path, rate: int, postgres: Postgres, redis: Redis) -> None:
        self.tg, self.postgres, self.redis = tg, postgres, redis
        self.database_url = postgres.new_database()
        inherited = {
            name: value for name, value in os.environ.items() if name.lower() not in Settings.model_fields
        }
        environment = inherited | {
            "PYTHONPATH": str(ROOT),
            "BOT_TOKEN": tg.token,
            "TELEGRAM_API_URL": tg.url,
            "DATABASE_URL": self.database_url,
            "REDIS_URL": redis.url,
            "MIN_PHASE_SECONDS": "1",
            "SEND_RATE_FACTOR": str(rate),
            "USER_RATE_FACTOR": str(rate),
        }
        names = "bot", "worker-1", "worker-2", "beat-1", "beat-2"
        self.roles = [Role(name.partition("-")[0], folder / f"{name}.log", environment) for name in names]
        self.bot, *self.workers, self.beat, self.second_beat = self.roles

    def restart_postgres(self, crash: bool) -> None:
        """SIGQUIT skips the checkpoint, so the server comes back through crash recovery."""
        self.postgres.stop_signal = signal.SIGQUIT if crash else signal.SIGINT
        self.postgres.restart()

    def deadlocks(self) -> int:
        return (self.postgres.folder / "log").read_text().count("deadlock detected")

    def bugs(self) -> int:
        """Tracebacks in the roles' logs, and roles that stopped by themselves."""
        logs = (role.log.read_text(errors="replace") for role in self.roles if role.log.exists())
        return sum(log.count("Traceback (") for log in logs) + sum(role.crashes for role in self.roles)


@asynccontextmanager
async def running(tg: Emulator, folder: Path, rate: int) -> AsyncIterator[Cluster]:
    async with AsyncExitStack() as stack:
        cluster = Cluster(tg, folder, rate, stack.enter_context(Postgres()), stack.enter_context(Redis()))
        open_database(cluster.database_url).close()
        witness.install(cluster.database_url)
        for role in cluster.roles:
            stack.push_async_callback(role.stop)
        for role in (cluster.bot, *cluster.workers, cluster.beat):
            role.start()
        while not cluster.bot.up:
            if cluster.bot.starts > 1:
                raise SystemExit(f"The bot does not start:\n{cluster.bot.log.read_text()}")
            await asyncio.sleep(0.1)
        yield cluster

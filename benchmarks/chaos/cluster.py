"""PostgreSQL, Redis and the three roles, run as docker-compose.yml runs them."""

import asyncio
import re
import signal
import sys
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

from benchmarks.chaos import launcher, witness
from benchmarks.chaos.blackout import Blackout
from benchmarks.environment import environment
from engine.campaigns.db.database import open_database
from tests.servers import Postgres, Redis, free_port
from tgbot.emulator import Emulator

RESTART_SECONDS = 0.5
_SECRET = "a-secret-for-the-chaos-run"
_GREETINGS = {"bot": "is running", "worker": "is starting", "beat": "is starting"}


class RoleProcess:
    """A `shelterbot` process under the policy `restart: unless-stopped`."""

    def __init__(self, command: str, log: Path, variables: dict[str, str]) -> None:
        self.command, self.log, self.variables = command, log, variables
        # Exits that nobody asked for, by a process that had finished starting.
        self.crashes = 0
        self.starts = 0
        self.up = False
        self.downtime = [Blackout(time.time())]
        self._process: asyncio.subprocess.Process | None = None
        self._pause = RESTART_SECONDS
        self._keeper: asyncio.Task[None] | None = None

    def start(self) -> None:
        self._keeper = asyncio.create_task(self._keep())

    def kill(self, down_for: float = RESTART_SECONDS) -> None:
        self._pause = down_for
        if self._process and self._process.returncode is None:
            self._process.kill()
        self._went_down()

    async def stop(self) -> None:
        self.kill()
        if self._keeper:
            self._keeper.cancel()
        if self._process:
            await self._process.wait()

    def uptime_since(self, moment: float) -> float:
        now = time.time()
        down = (min(now, out.end) - max(moment, out.start) for out in self.downtime)
        return now - moment - sum(seconds for seconds in down if seconds > 0)

    def _went_down(self) -> None:
        if self.up:
            self.downtime.append(Blackout(time.time()))
        self.up = False

    async def _keep(self) -> None:
        while True:
            self.starts += 1
            with self.log.open("ab") as log:
                offset, self._pause = log.tell(), RESTART_SECONDS
                self._process = process = await asyncio.create_subprocess_exec(
                    *(sys.executable, "-m", launcher.__name__, self.command),
                    cwd=self.log.parent,
                    env=self.variables,
                    stdout=log,
                    stderr=log,
                )
            while process.returncode is None and not self.up:
                self.downtime[-1].end = time.time()
                await asyncio.sleep(0.05)
                self.up = self._has_greeted(offset)
            code = await process.wait()
            self.crashes += self.up and code != launcher.POISONED
            self._went_down()
            await asyncio.sleep(self._pause)

    def _has_greeted(self, offset: int) -> bool:
        with self.log.open("rb") as log:
            log.seek(offset)
            return _GREETINGS[self.command].encode() in log.read()


class Cluster:
    def __init__(self, tg: Emulator, folder: Path, rate: int, postgres: Postgres, redis: Redis) -> None:
        self.tg, self.postgres, self.redis = tg, postgres, redis
        self.database_url = postgres.new_database()
        self._polling = environment(tg) | {
            "DATABASE_URL": self.database_url,
            "REDIS_URL": redis.url,
            "MIN_PHASE_SECONDS": "1",
            "SEND_RATE_FACTOR": str(rate),
            "USER_RATE_FACTOR": str(rate),
        }
        names = "bot", "worker-1", "worker-2", "beat-1", "beat-2"
        self.roles = [
            RoleProcess(name.partition("-")[0], folder / f"{name}.log", self._polling) for name in names
        ]
        self.bot, *self.workers, self.beat, self.second_beat = self.roles
        self.clock_offset = 0.0
        self._clock_file = folder / launcher.CLOCK_FILE
        self._clock_file.write_bytes(launcher.OFFSET.pack(0))

    def step_clock(self, seconds: float) -> None:
        self.clock_offset += seconds
        with self._clock_file.open("r+b") as file:
            file.write(launcher.OFFSET.pack(self.clock_offset))

    def switch_mode(self) -> None:
        """From polling to a webhook or back, at the bot's next start."""
        port = str(free_port())
        hook = {
            "WEBHOOK_URL": f"http://127.0.0.1:{port}/hook",
            "WEBHOOK_PORT": port,
            "WEBHOOK_SECRET": _SECRET,
        }
        self.bot.variables = self._polling | ({} if "WEBHOOK_URL" in self.bot.variables else hook)

    def deaths_by_poison(self) -> Counter[str]:
        """By the update's id."""
        return Counter(re.findall(rf"{launcher.POISON} (\d+)", self.bot.log.read_text(errors="replace")))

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

"""PostgreSQL, PgBouncer and Redis servers of the tests' own, on free loopback ports.

A test that needs one is skipped when it is not installed, or fails if REQUIRE_SERVERS is set.
"""

import itertools
import os
import pwd
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from pathlib import Path

import psycopg
import pytest
import redis


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def find_program(name):
    versions = Path("/usr/lib/postgresql").glob(f"*/bin/{name}")
    newest = max(versions, key=lambda path: float(path.parts[-3]), default=None)
    return shutil.which(name) or shutil.which(name, path="/usr/sbin") or (str(newest) if newest else None)


class Server:
    """A child process with a folder and a port, both of which it keeps across restarts."""

    stop_signal = signal.SIGTERM

    def __init__(self):
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="shelterbot-"))
        self.identity = {}
        self.process = None

    def drop_root(self):
        """PostgreSQL and PgBouncer refuse to run as root."""
        if os.geteuid() == 0:
            nobody = pwd.getpwnam("nobody")
            self.identity = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
            os.chown(self.folder, nobody.pw_uid, nobody.pw_gid)

    def start(self):
        log = self.folder / "log"
        with log.open("a") as output:
            self.process = subprocess.Popen(
                self.command(), stdout=output, stderr=output, cwd=self.folder, **self.identity
            )
        deadline = time.monotonic() + 60
        while not self.answers():
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.stop()
                raise RuntimeError(f"{type(self).__name__} did not start:\n{log.read_text()}")
            time.sleep(0.02)

    def stop(self):
        if self.process:
            self.process.send_signal(self.stop_signal)
            self.process.wait(60)
            self.process = None

    def restart(self):
        self.stop()
        self.start()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)


class Postgres(Server):
    """With `durable`, commits are flushed to the disk, as a benchmark needs."""

    stop_signal = signal.SIGINT

    def __init__(self, durable=False):
        super().__init__()
        self.durable = durable
        self.numbers = itertools.count(1)
        self.drop_root()
        options = ["--username=postgres", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync"]
        command = [find_program("initdb"), "data", *options]
        subprocess.run(command, check=True, capture_output=True, cwd=self.folder, **self.identity)

    def command(self):
        settings = {
            "listen_addresses": "127.0.0.1",
            "port": self.port,
            "unix_socket_directories": "",
            "fsync": "on" if self.durable else "off",
        }
        return [
            find_program("postgres"),
            "-D",
            "data",
            *(f"--{key}={value}" for key, value in settings.items()),
        ]

    def url(self, name="postgres"):
        return f"postgresql://postgres@127.0.0.1:{self.port}/{name}"

    def answers(self):
        try:
            psycopg.connect(self.url(), connect_timeout=2).close()
        except psycopg.OperationalError:
            return False
        return True

    def execute(self, sql):
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(sql)

    def new_database(self, template="template1"):
        name = f"shelter_{next(self.numbers)}"
        self.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return self.url(name)

    def drop_database(self, url):
        self.execute(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")


class PgBouncer(Server):
    """In transaction mode, and otherwise as it is installed."""

    # SIGTERM waits for the clients in newer versions.
    stop_signal = signal.SIGKILL

    def __init__(self, postgres):
        super().__init__()
        self.drop_root()
        (self.folder / "users").write_text('"postgres" ""\n')
        (self.folder / "pgbouncer.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={postgres.port}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {self.port}\nunix_socket_dir =\n"
            "auth_type = trust\nauth_file = users\npool_mode = transaction\n"
            # So that one client's transactions meet different server processes.
            "server_round_robin = 1\n"
        )

    def command(self):
        return [find_program("pgbouncer"), "pgbouncer.ini"]

    def answers(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


class Redis(Server):
    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}/0"

    def command(self):
        return [find_program("redis-server"), "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]

    def answers(self):
        try:
            with redis.Redis.from_url(self.url, socket_timeout=2) as client:
                return client.ping()
        except redis.RedisError:
            return False

    def flush(self):
        with redis.Redis.from_url(self.url) as client:
            client.flushall()


def give_up(reason):
    (pytest.fail if os.environ.get("REQUIRE_SERVERS") else pytest.skip)(reason)


def require(*programs):
    for program in programs:
        if not find_program(program):
            give_up(f"{program} is not installed; Debian has it in postgresql, pgbouncer or redis-server")


@pytest.fixture(scope="session")
def postgres_server():
    require("initdb", "postgres")
    with Postgres() as server:
        yield server


@pytest.fixture(scope="session")
def redis_server():
    require("redis-server")
    with Redis() as server:
        yield server


@pytest.fixture
def postgres_url(postgres_server):
    """An empty database."""
    url = postgres_server.new_database()
    yield url
    postgres_server.drop_database(url)


@pytest.fixture
def pooled_url(postgres_server, postgres_url):
    """An empty database behind PgBouncer."""
    require("pgbouncer")
    with PgBouncer(postgres_server) as pooler:
        yield postgres_url.replace(f":{postgres_server.port}/", f":{pooler.port}/")


@pytest.fixture
def redis_url(redis_server):
    redis_server.flush()
    return redis_server.url

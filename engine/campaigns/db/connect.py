"""From DATABASE_URL to a connection with the right tables, or to one line that says what is wrong."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from importlib import resources
from pathlib import Path
from typing import Any

import peewee
import psycopg
from playhouse.migrations import Runner  # type: ignore[import-untyped]
from psycopg.conninfo import conninfo_to_dict

from engine.campaigns.db.models import TABLES, Heartbeat
from engine.campaigns.errors import NewerFormat, StorageError, Unavailable

DRIVER_ERRORS = (peewee.PeeweeException, psycopg.Error, sqlite3.Error)
EXAMPLES = "sqlite:///relative.db, sqlite:////absolute.db or postgresql://user:password@host/name"
POSTGRES_DEFAULTS = {
    "connect_timeout": "5",
    "tcp_user_timeout": "15000",
    "keepalives_idle": "30",
    "client_encoding": "utf8",
}
PRAGMAS = {"synchronous": "full", "foreign_keys": "on", "secure_delete": "on"}
# SQL_ASCII stores whatever bytes it is given.
ENCODINGS = ("UTF8", "SQL_ASCII")
MIGRATION_LOCK = 0x5E17E4


class _Postgres(peewee.PostgresqlDatabase):
    def _initialize_connection(self, conn: Any) -> None:
        """Prepared statements save two fifths of a tap's cost. But a pooler, which greets us with a
        made-up process id, may give each transaction another process, where they are missing."""
        if conn.execute("SELECT pg_backend_pid()").fetchone() == (conn.info.backend_pid,):
            conn.prepare_threshold = 5
            # A plan made while the outbox is empty is kept, and would read all of a backlog for every
            # message. Without scans, a query that needs one looks costly enough to compile.
            conn.execute(
                "SELECT set_config(name, 'off', false) FROM pg_settings "
                "WHERE name IN ('enable_seqscan', 'jit') AND source <> 'client'"
            )


def brief(error: BaseException) -> str:
    # On a full disk SQLite rolls back by itself, and the complaint about our own rollback hides the cause.
    while "cannot rollback" in str(error) and error.__context__:
        error = error.__context__
    return next(iter(str(error).splitlines()), type(error).__name__)


def locate(url: str, create: bool) -> tuple[peewee.Database, str]:
    """The database, not yet connected, and what to call it in a message."""
    scheme, _, rest = url.partition("://")
    if scheme in ("postgresql", "postgres"):
        return _postgres(url)
    if scheme == "sqlite" and rest.startswith("/") and rest not in ("/", "/:memory:"):
        return _sqlite(Path(rest[1:]), create)
    raise StorageError(f"DATABASE_URL must look like {EXAMPLES}")


def connect(url: str, migrate: bool) -> peewee.Database:
    database, place = locate(url, create=migrate)
    with closing(database), explained(database, place):
        _prepare(database, place, migrate)
    return database


@contextmanager
def explained(database: peewee.Database, place: str) -> Iterator[None]:
    try:
        yield
    except DRIVER_ERRORS as error:
        down = isinstance(database, peewee.PostgresqlDatabase) and database.is_closed()
        problem = Unavailable if down else StorageError
        raise problem(f"DATABASE_URL: cannot use {place}: {brief(error)}") from None


def _postgres(url: str) -> tuple[peewee.Database, str]:
    try:
        given: dict[str, Any] = conninfo_to_dict(url)
    except psycopg.Error:
        # The driver's own message quotes the address, password and all.
        raise StorageError(
            "DATABASE_URL has a parameter that PostgreSQL does not know, "
            "or a space or % that is not written as %20 or %25"
        ) from None
    name = given.pop("dbname", "")
    if not name or "@" in name + given.get("host", "") + given.get("port", ""):
        raise StorageError(
            "DATABASE_URL must name a database, and write any @ or / in a password as %40 or %2F"
        )
    options: dict[str, Any] = POSTGRES_DEFAULTS | given
    database = _Postgres(name, prefer_psycopg3=True, prepare_threshold=None, **options)
    return database, f"the PostgreSQL database {name}"


def _sqlite(path: Path, create: bool) -> tuple[peewee.Database, str]:
    path = path.absolute()
    try:
        if create:
            path.parent.mkdir(parents=True, exist_ok=True)
            create_private(path)
        elif not path.exists():
            raise StorageError(f"DATABASE_URL: {path} does not exist; `shelterbot migrate` creates it")
    except OSError as error:
        raise StorageError(f"DATABASE_URL: cannot use {path}: {error.strerror}") from None
    return peewee.SqliteDatabase(str(path), timeout=10, pragmas=PRAGMAS), str(path)


def create_private(path: Path) -> None:
    """SQLite gives the files that it adds beside this one the same mode."""
    with suppress(FileExistsError):
        path.resolve().touch(0o600, exist_ok=False)


def _make_private(path: Path) -> None:
    """Earlier releases left the mode to the umask. Only a file's owner can change it."""
    for file in (Path(f"{path.resolve()}{suffix}") for suffix in ("", "-wal", "-shm")):
        with suppress(OSError):
            file.chmod(file.stat().st_mode & 0o700)


def _prepare(database: Any, place: str, migrate: bool) -> None:
    if database.for_update:
        encoding = database.connection().info.parameter_status("server_encoding")
        if encoding not in ENCODINGS:
            raise StorageError(f"DATABASE_URL: {place} is in {encoding}; create one with ENCODING 'UTF8'")
    with resources.as_file(resources.files("engine.campaigns.db") / "migrations") as folder:
        runner = Runner(database, str(folder))
        status = runner.status()
        if any(migration.path is None for migration in status):
            raise NewerFormat(f"DATABASE_URL: {place} was written by a newer shelterbot; upgrade to open it")
        if not all(migration.applied for migration in status):
            if not migrate:
                raise StorageError(f"DATABASE_URL: {place} needs `shelterbot migrate`")
            _refuse_a_strangers(database, runner, place)
            _migrate(database, runner)
    if not database.for_update:
        _make_private(Path(database.database))
    if migrate:
        try_writing(database)


def try_writing(database: Any) -> None:
    """Deletes nothing, but raises the driver's error now if the database is read-only."""
    database.execute(Heartbeat.delete().where(Heartbeat.role == ""))
    if not database.for_update and database.user_version:
        # A backup is being put to use as it is, and its checksum will not hold.
        database.user_version = 0
        database.journal_mode = "wal"


def _refuse_a_strangers(database: Any, runner: Runner, place: str) -> None:
    """Tables before history: another process that is migrating commits both at once."""
    taken = sorted({table._meta.table_name for table in TABLES} & set(database.get_tables()))
    if taken and not runner.applied():
        raise StorageError(
            f"DATABASE_URL: {place} has another program's table `{taken[0]}`; name an empty database"
        )


def _migrate(database: Any, runner: Runner) -> None:
    """Under a lock, since several processes may start at once."""
    if not database.for_update:
        database.execute_sql("PRAGMA journal_mode = wal")
        # For this connection, which is closed afterwards. Inside a transaction it would have no effect.
        database.foreign_keys = False
        with database.atomic("IMMEDIATE"):
            runner.up()
    else:
        with database.atomic():
            database.execute_sql("SELECT pg_advisory_xact_lock(%s)", (MIGRATION_LOCK,))
            runner.up()

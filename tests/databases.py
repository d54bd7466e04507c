"""A database for each test, of either kind. It is a copy of one that was migrated, which costs far less."""

import tempfile
from functools import cache
from pathlib import Path

import pytest

from engine.campaigns.db import connect
from engine.campaigns.db.database import open_database

KINDS = ["sqlite", "postgresql"]


@cache
def _migrated_sqlite():
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "template.db"
        open_database(f"sqlite:///{path}").close()
        return path.read_bytes()


def copy_migrated_sqlite(url):
    """Does nothing for a file that is there already, or for PostgreSQL."""
    if url.startswith("sqlite:///") and not (path := Path(url.removeprefix("sqlite:///"))).exists():
        connect.create_private(path)
        path.write_bytes(_migrated_sqlite())


@pytest.fixture(scope="session")
def postgres_template(postgres_server):
    url = postgres_server.new_database()
    open_database(url).close()
    return url.rpartition("/")[2]


@pytest.fixture(params=KINDS)
def empty_database_url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/shelter.db"
    return request.getfixturevalue("postgres_url")


@pytest.fixture(params=KINDS)
def database_url(request, tmp_path):
    """With tables, and no rows."""
    if request.param == "sqlite":
        url = f"sqlite:///{tmp_path}/shelter.db"
        copy_migrated_sqlite(url)
        yield url
    else:
        server = request.getfixturevalue("postgres_server")
        url = server.new_database(request.getfixturevalue("postgres_template"))
        yield url
        server.drop_database(url)


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(request, monkeypatch):
    """As with the tests' PostgreSQL. Only a power cut could tell: a killed process loses nothing by it."""
    if not request.node.get_closest_marker("durable"):
        monkeypatch.setitem(connect.PRAGMAS, "synchronous", "off")

import subprocess
import sys
import threading

import pytest

from engine.campaigns.db import run_lock
from engine.campaigns.db.run_lock import only_copy
from engine.campaigns.errors import StorageError, Unavailable
from tests.servers import free_port

HOLDER = """
import sys
from engine.campaigns.db.run_lock import only_copy
with only_copy(sys.argv[1], create=True):
    print("held", flush=True)
    sys.stdin.read()
"""


def assert_refused(url, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(run_lock, "PATIENCE_SECONDS", 0.01)
        with pytest.raises(StorageError, match=r"^Another shelterbot is already .*$"), only_copy(url, True):
            pass


@pytest.mark.parametrize("kind", ["sqlite", "postgres_url", "pooled_url"])
def test_a_second_copy_is_refused_until_the_first_is_killed_or_stops(kind, request, tmp_path, monkeypatch):
    url = f"sqlite:///{tmp_path}/shelter.db" if kind == "sqlite" else request.getfixturevalue(kind)
    pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", HOLDER, url], text=True, **pipes) as first:
        assert first.stdout.readline() == "held\n"
        assert_refused(url, monkeypatch)
        first.kill()
    for _ in range(2):
        with only_copy(url, create=True):
            assert_refused(url, monkeypatch)


def test_a_link_to_the_file_is_the_same_database(tmp_path, monkeypatch):
    (tmp_path / "link.db").symlink_to(tmp_path / "shelter.db")
    with only_copy(f"sqlite:///{tmp_path}/shelter.db", create=True):
        assert_refused(f"sqlite:///{tmp_path}/link.db", monkeypatch)


def test_the_lock_is_taken_again_after_a_drop(postgres_server, postgres_url, monkeypatch):
    take, retaken = run_lock._take, threading.Event()
    monkeypatch.setattr(run_lock, "PING_SECONDS", 0.2)
    with only_copy(postgres_url, create=True):
        monkeypatch.setattr(run_lock, "_take", lambda database: (take(database), retaken.set())[0])
        postgres_server.execute("SELECT pg_terminate_backend(pid) FROM pg_locks WHERE locktype = 'advisory'")
        assert retaken.wait(30)
        assert_refused(postgres_url, monkeypatch)


def test_a_server_that_is_not_there_gets_one_line():
    url = f"postgresql://user@127.0.0.1:{free_port()}/x"
    with pytest.raises(Unavailable, match=r"^DATABASE_URL: .*$"), only_copy(url, create=True):
        pass

import os
from contextlib import ExitStack, closing

import psycopg

from engine.campaigns.admin.backup import backup, restore
from engine.campaigns.admin.disk import check_room
from engine.campaigns.db.run_lock import only_copy
from tests.engine.campaigns.harness import ANNA, DAY, Harness


def modes(folder):
    return {file.name: file.stat().st_mode & 0o777 for file in folder.iterdir()}


def test_the_files_are_private_to_their_owner_and_old_ones_become_so(tmp_path, request):
    before = os.umask(0o022)
    request.addfinalizer(lambda: os.umask(before))
    url = f"sqlite:///{tmp_path}/a"
    with only_copy(url, create=True):
        play = Harness(url)
        backup(play.service.db, tmp_path / "backup")
        play.start()
    private = dict.fromkeys(("a", "a-wal", "a-shm", "a-lock", "backup"), 0o600)
    assert modes(tmp_path) == private
    for name in ("a", "a-wal", "a-shm"):
        (tmp_path / name).chmod(0o664)
    play.another_process()
    assert modes(tmp_path) == private


def test_everything_works_behind_pgbouncer_in_transaction_mode(pooled_url, tmp_path):
    # The run lock keeps one server process, and the other two take turns.
    with ExitStack() as clients:
        for _ in range(3):
            clients.enter_context(psycopg.connect(pooled_url)).execute("SELECT 1")
    source = Harness(f"sqlite:///{tmp_path}/source.db")
    source.start()
    backup(source.service.db, tmp_path / "first")
    play = Harness(pooled_url)
    with only_copy(pooled_url, create=True), closing(play.service.db) as db:
        restore(db, tmp_path / "first")
        play.id = source.id
        play.go_out(ANNA)
        play.go_on(ANNA)
        play.to_stage("day")
        check_room(db)
        backup(db, tmp_path / "second")
        assert play.world.day == 2
        assert len({play.sql("SELECT pg_backend_pid()")[0] for _ in range(4)}) > 1
        assert play.sql("SHOW idle_in_transaction_session_timeout") == [("0",)]


def test_a_direct_connection_prepares_statements_whose_plans_read_no_table_whole(postgres_url):
    play = Harness(postgres_url)
    play.start()
    play.sql("ANALYZE")

    def a_phase():
        scans = "SELECT sum(seq_scan) FROM pg_stat_xact_user_tables"
        before = play.sql(scans)
        assert play.wait(DAY)
        assert play.sql(scans) == before

    with closing(play.service.db) as db:
        db.transact(a_phase)
        assert play.sql("SELECT name FROM pg_prepared_statements")

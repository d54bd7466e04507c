import json
import sqlite3
import threading
from contextlib import closing
from urllib.parse import quote

import pytest

from engine.campaigns.admin.backup import backup, restore
from engine.campaigns.admin.export import export
from engine.campaigns.db import formats
from engine.campaigns.db.database import open_database
from engine.campaigns.db.models import TABLES
from engine.campaigns.errors import NewerFormat, StorageError, Unavailable
from tests.engine.campaigns.harness import ANNA, BORIS, DAY, GROUP, Harness, kinds
from tests.servers import free_port


def complaint(url, kind=StorageError, **options):
    with pytest.raises(kind) as caught:
        open_database(url, **options)
    assert "\n" not in str(caught.value)
    return str(caught.value)


def test_the_migration_makes_the_tables_that_the_models_describe(play):
    connection = play.service.db.peewee
    for table in TABLES:
        name, fields = table._meta.table_name, table._meta.sorted_fields
        columns = {(column.name, column.null) for column in connection.get_columns(name)}
        assert columns == {(field.column_name, field.null) for field in fields}
        indexes = {index.name for index in connection.get_indexes(name)}
        assert {index._name for index in table._meta.fields_to_index()} <= indexes
        keys = {(key.column, key.dest_table) for key in connection.get_foreign_keys(name)}
        assert keys == {(field.column_name, to._meta.table_name) for field, to in table._meta.refs.items()}


@pytest.mark.parametrize(
    "url",
    [
        "",
        "shelter.db",
        "sqlite://shelter.db",
        "sqlite:///:memory:",
        "mysql://user:hunter2@127.0.0.1/x",
        "postgresql://user:hunter2@[",
        "postgresql://user:hunter2@127.0.0.1",
    ],
)
def test_an_unusable_address_gets_one_line_without_the_password(url):
    message = complaint(url)
    assert "DATABASE_URL" in message
    assert "hunter2" not in message


def test_a_server_that_is_not_there_gets_one_line_without_the_password():
    assert "hunter2" not in complaint(f"postgresql://user:hunter2@127.0.0.1:{free_port()}/x", Unavailable)


def test_a_file_that_cannot_be_a_database_is_named_and_left_alone(tmp_path):
    letter = tmp_path / "letter"
    letter.write_text("Dear Anna, " * 100)
    for path in (letter, letter / "shelter.db", tmp_path):
        assert str(path) in complaint(f"sqlite:///{path}")
    assert letter.read_text() == "Dear Anna, " * 100


def test_a_read_only_database_is_refused_at_the_start(postgres_server, postgres_url):
    open_database(postgres_url)
    postgres_server.execute(
        f"ALTER DATABASE {postgres_url.rpartition('/')[2]} SET default_transaction_read_only = on"
    )
    assert "read-only" in complaint(postgres_url)


@pytest.mark.parametrize("in_address", [True, False])
def test_the_operators_session_settings_add_to_ours(postgres_url, monkeypatch, in_address):
    options = "-c statement_timeout=7s -c jit=on"
    monkeypatch.setenv("PGOPTIONS", "" if in_address else options)
    url = f"{postgres_url}?options={quote(options)}" if in_address else postgres_url
    with closing(open_database(url)) as db:
        names = "statement_timeout", "jit", "idle_in_transaction_session_timeout"
        shown = db.transact(lambda: [db.peewee.execute_sql(f"SHOW {name}").fetchone()[0] for name in names])
    assert shown == ["7s", "on", "1min"]


def test_a_database_that_cannot_hold_russian_is_refused_at_the_start(postgres_server):
    postgres_server.execute("CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0")
    assert "is in LATIN1" in complaint(postgres_server.url("latin"))


def test_another_programs_tables_are_not_taken_for_ours(tmp_path):
    path = tmp_path / "club.db"
    with closing(sqlite3.connect(path)) as club:
        club.execute("CREATE TABLE member (name)")
    before = path.read_bytes()
    assert "another program's table `member`" in complaint(f"sqlite:///{path}")
    assert path.read_bytes() == before


def test_a_backup_that_fills_the_disk_says_so_and_leaves_nothing(tmp_path, monkeypatch):
    db, real = open_database(f"sqlite:///{tmp_path}/shelter.db"), sqlite3.connect

    def cramped(path, **options):
        connection = real(path, **options)
        connection.execute("PRAGMA max_page_count = 8")
        return connection

    monkeypatch.setattr(sqlite3, "connect", cramped)
    with pytest.raises(StorageError, match=r"^Cannot write \S+copy: database or disk is full$"):
        backup(db, tmp_path / "copy")
    assert [path.name for path in tmp_path.iterdir()] == ["shelter.db"]


def test_a_role_that_may_not_migrate_says_what_to_run(empty_database_url):
    assert "shelterbot migrate" in complaint(empty_database_url, migrate=False)


@pytest.mark.durable
def test_sqlite_commits_are_flushed_to_the_disk(tmp_path):
    play = Harness(f"sqlite:///{tmp_path}/shelter.db")
    assert (play.sql("PRAGMA synchronous"), play.sql("PRAGMA journal_mode")) == ([(2,)], [("wal",)])


def test_a_database_from_a_newer_release_is_refused(play):
    play.sql("INSERT INTO schema_migration (name, applied) VALUES ('9999_future', '2030-01-01')")
    assert "newer" in complaint(play.url, NewerFormat)


def test_a_campaign_from_a_newer_release_is_refused_untouched(play):
    play.start()
    play.ready(ANNA)
    play.sql("UPDATE campaign SET format = 99")
    before = play.sql("SELECT * FROM campaign")
    with pytest.raises(NewerFormat):
        play.ask(ANNA, "pause")
    play.service.health.beat("worker")
    assert play.wait(DAY) == []
    play.service.health.beat("worker")
    assert play.sql("SELECT * FROM campaign") == before
    assert play.service.health.report().outbox == 1


def test_an_older_campaign_is_upgraded_once(play, monkeypatch):
    play.start()
    cold = play.world.shelter.cold

    def upgrade(world):
        world["shelter"]["cold"] += 1
        world["characters"][0]["story_points"] = 7

    monkeypatch.setattr(formats, "UPGRADERS", [*formats.UPGRADERS, upgrade])
    play.ready(ANNA, BORIS)
    assert (play.world.shelter.cold, play.world.characters[0].story_points) == (cold + 1, 7)
    assert play.sql("SELECT format FROM campaign") == [(formats.current(),)]


def test_a_dropped_connection_heals_and_a_server_that_is_down_is_one_line(postgres_server, postgres_url):
    play = Harness(postgres_url)
    play.start()
    move = play.moves(ANNA, "ready")[0]
    postgres_server.restart()
    play.service.play(play.id, ANNA, move)
    postgres_server.stop()
    try:
        with pytest.raises(Unavailable, match=r"^The database does not answer: .*$"):
            play.service.get(play.id)
    finally:
        postgres_server.start()
    assert play.world.seat(ANNA.id).ready
    play.service.db.close()


def test_a_backup_restores_into_either_database_and_play_goes_on(play, tmp_path, postgres_server):
    play.start()
    play.go_out(ANNA)
    play.go_on(ANNA)
    key = play.service.people.save_portrait(ANNA.id, b"\0\xff")
    backup(play.service.db, tmp_path / "backup")
    for url in (f"sqlite:///{tmp_path}/restored.db", postgres_server.new_database()):
        copy = Harness(url)
        restore(copy.service.db, tmp_path / "backup")
        copy.id, copy.now = play.id, play.now
        assert (copy.campaign, copy.service.journal(play.id)) == (
            play.campaign,
            play.service.journal(play.id),
        )
        assert copy.service.people.portrait(key) == b"\0\xff"
        assert "sortie" in kinds(copy.send())
        copy.to_deadline()
        assert copy.world.nights == 1
        assert copy.start(chat=-2) > play.id
        copy.service.db.close()


def test_a_backup_taken_during_play_is_of_one_moment(play, tmp_path):
    play.start()
    done = threading.Event()

    def keep_playing():
        while not done.is_set():
            play.start([BORIS], chat=-next(play.message_ids) - 1000)
        play.service.db.close()

    player = threading.Thread(target=keep_playing)
    player.start()
    try:
        for number in range(3):
            backup(play.another_process().db, tmp_path / f"{number}")
    finally:
        done.set()
        player.join()
    for number in range(3):
        with closing(sqlite3.connect(tmp_path / f"{number}")) as copy:
            worlds = {
                id: json.loads(text)["seq"] for id, text in copy.execute("SELECT id, world FROM campaign")
            }
            entries = dict(copy.execute("SELECT campaign_id, max(seq) FROM journal_entry GROUP BY 1"))
        assert entries == {id: seq for id, seq in worlds.items() if seq}


def test_backup_and_restore_overwrite_nothing(play, tmp_path):
    play.start()
    before, file = play.campaign, tmp_path / "backup"
    backup(play.service.db, file)
    (tmp_path / "letter").write_text("Dear Anna, " * 100)
    (tmp_path / "empty").touch()
    for action, path, words in [
        (backup, file, "already exists"),
        (backup, tmp_path / "nowhere" / "backup", "Cannot write"),
        (restore, file, "already holds"),
        (restore, tmp_path / "missing", "Cannot restore"),
        (restore, tmp_path / "letter", "not a database"),
        (restore, tmp_path / "empty", "not a shelterbot backup"),
    ]:
        with pytest.raises(StorageError, match=words):
            action(play.service.db, path)
    assert play.campaign == before


def test_an_export_is_plain_json_without_the_dice(play):
    assert export(play.service, GROUP, lambda _, preset: preset.upper()) is None
    play.start()
    play.to_deadline()
    text = json.dumps(export(play.service, GROUP, lambda _, preset: preset.upper()))
    data, world = json.loads(text), play.world
    assert world.dice.seed not in text
    assert [data[key] for key in ("status", "day", "phase", "step", "phase_seconds", "due_at")] == [
        *("running", 1, "day", 1, 600),
        "2027-02-01T07:20:00+00:00",
    ]
    assert data["stock"] == world.shelter.stock
    first = world.characters[0]
    expected = {"name": first.sheet.preset.upper(), "player_id": ANNA.id, "alive": True, **first.states}
    assert expected.items() <= data["characters"][0].items()
    assert [entry["seq"] for entry in data["journal"]] == list(range(1, world.seq + 1))

"""The tables of format 1 reach today's, in place and through a backup, on both databases."""

import sqlite3
from contextlib import closing
from pathlib import Path

import peewee
import psycopg
import pytest
from playhouse.migrations import Runner

from engine.campaigns.admin.backup import restore
from engine.campaigns.db import connect
from engine.campaigns.db.database import open_database
from engine.campaigns.db.models import Campaign, CharacterRow, JournalEntry, Member
from engine.campaigns.service.campaigns import Campaigns
from engine.campaigns.service.people import portrait_key

DUMP = Path(__file__).with_name("frozen") / "1" / "database.sql"
KEY = portrait_key(6, b"\0\xff")
KEPT = ("campaign", "character", "member", "journal_entry", "panel", "outbox_message")
FLAGS = ("reminders", "blocked", "playing", "silent", "refused")


@pytest.fixture
def old(tmp_path):
    """With rows that a foreign key would not allow, and a campaign that is owed an outage."""
    with closing(sqlite3.connect(tmp_path / "old.db")) as source:
        source.executescript(DUMP.read_text(encoding="utf-8"))
        counts = [source.execute(f"SELECT count(*) FROM {table}").fetchone()[0] for table in KEPT]
        source.executescript(f"""
            INSERT INTO character VALUES (999, 0, '[]');
            INSERT INTO member VALUES (999, 5, 1);
            INSERT INTO journal_entry VALUES (999, 1, '[]');
            INSERT INTO portrait VALUES ('{KEY}', 6, x'00ff');
            DELETE FROM player WHERE id = (SELECT host FROM campaign WHERE id = 1);
            UPDATE campaign SET chore = 'mend', check_at = 0, down_since = opened_at, curtain = 3
                WHERE id = 2;
        """)
    return tmp_path / "old.db", counts


def load_into_postgres(path, url):
    with closing(peewee.PostgresqlDatabase(url, prefer_psycopg3=True)) as database:
        Runner(database, str(Path(connect.__file__).with_name("migrations"))).up("0001_initial")
    with closing(sqlite3.connect(path)) as source, psycopg.connect(url) as target:
        for table in (*KEPT, "player", "portrait", "seen_update", "heartbeat"):
            rows = source.execute(f"SELECT * FROM {table}")
            flags = [column[0] in FLAGS for column in rows.description]
            with target.cursor().copy(f'COPY "{table}" FROM STDIN') as stream:
                for row in rows:
                    stream.write_row([bool(v) if flag else v for v, flag in zip(row, flags, strict=True)])


@pytest.mark.parametrize("way", ["in place", "from a backup"])
def test_format_1_keeps_its_rows_loses_its_orphans_and_gains_foreign_keys(old, empty_database_url, way):
    url = empty_database_url
    path, counts = old
    if way == "in place" and url.startswith("sqlite"):
        url = f"sqlite:///{path}"
    elif way == "in place":
        load_into_postgres(path, url)
    with closing(open_database(url)) as db:
        if way == "from a backup":
            restore(db, path)
        service = Campaigns(db, clock=lambda: 0)
        assert [db.peewee.execute_sql(f'SELECT count(*) FROM "{t}"').fetchone()[0] for t in KEPT] == counts
        assert sum(len(service.get(id).world.characters) for id in range(1, 6)) == counts[1]
        assert service.people.portrait(KEY) == b"\0\xff"
        assert service.deadlines.due() == {"repay_outage": [2]}
        assert [event.seq for event in service.journal(2)] == [1, 2, 3]
        assert db.read(Member.select().where(Member.finished_at.is_null(False)).count) == 4
        with pytest.raises(peewee.IntegrityError):
            db.transact(CharacterRow.insert(campaign_id=999, number=0, state="{}").execute)
        db.transact(Campaign.delete().execute)
        assert not db.read(JournalEntry.select().exists)


def test_an_open_question_of_format_1_is_as_old_as_the_last_update(old):
    path, _ = old
    with closing(sqlite3.connect(path)) as source, source:
        source.execute("""UPDATE player SET asking = '[1, "name", null]' WHERE id = 5000000002""")
        (last,) = source.execute("SELECT MAX(at) FROM seen_update").fetchone()
    with closing(open_database(f"sqlite:///{path}")) as database:
        people = Campaigns(database).people
        assert people.profile(5000000002).asking.what == "name"
        assert people.asked_at(5000000002) == last > 0

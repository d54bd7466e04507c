import random
import sqlite3
from contextlib import closing

import pytest

from engine.campaigns.admin.backup import backup, restore
from engine.campaigns.db.database import open_database
from engine.campaigns.db.models import Campaign
from engine.campaigns.errors import StorageError
from engine.campaigns.service.people import portrait_key
from tests.engine.campaigns.harness import ANNA, Harness
from tests.formats.freeze import FROZEN

PICTURE = random.Random(1).randbytes(30_000)


@pytest.fixture(scope="module", params=["today's", "format 1"])
def whole(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("backup")
    if request.param == "format 1":
        with closing(sqlite3.connect(folder / "backup", isolation_level=None)) as old:
            old.executescript((FROZEN / "1" / "database.sql").read_text(encoding="utf-8"))
            old.execute("INSERT INTO portrait VALUES (?, 1, ?)", (portrait_key(1, PICTURE), PICTURE))
    else:
        play = Harness(f"sqlite:///{folder}/live.db")
        play.start()
        play.service.people.save_portrait(ANNA.id, PICTURE)
        backup(play.service.db, folder / "backup")
    return (folder / "backup").read_bytes()


def test_a_backup_that_is_cut_or_damaged_restores_nothing(whole, tmp_path):
    file, db = tmp_path / "backup", open_database(f"sqlite:///{tmp_path}/new.db")
    damaged = [whole[:-cut] for cut in (1, 100, 4096, 3 * 4096, len(whole) // 2)]
    damaged += [whole.replace(PICTURE[20_000:20_010], bytes(10)), whole.replace(b'"kind":', b'"kind";')]
    damaged += [whole[:8192] + bytes(4096) + whole[8192 + 4096 :]]
    for content in damaged:
        file.write_bytes(content)
        with pytest.raises(StorageError, match=r"^.*backup.* (damaged|malformed).*$"):
            restore(db, file)
    assert not db.read(Campaign.select().exists)
    file.write_bytes(whole)
    restore(db, file)
    assert db.read(Campaign.select().exists)


def test_one_wrong_letter_in_a_backup_is_found_but_a_backup_put_to_use_may_change(tmp_path):
    play, file = Harness(f"sqlite:///{tmp_path}/live.db"), tmp_path / "backup"
    play.start()
    backup(play.service.db, file)
    (tmp_path / "altered").write_bytes(file.read_bytes().replace(b"Boris", b"Doris"))
    target = Harness(f"sqlite:///{tmp_path}/new.db").service
    with pytest.raises(StorageError, match="checksum"):
        restore(target.db, tmp_path / "altered")
    used = Harness(f"sqlite:///{file}")
    used.start(chat=-2)
    assert used.sql("PRAGMA journal_mode") == [("wal",)]
    used.service.db.close()
    restore(target.db, file)
    assert target.in_chat(-2) == used.campaign

import shutil

import pytest

from engine.campaigns.admin.disk import check_room
from engine.campaigns.db.connect import PRAGMAS
from engine.campaigns.errors import StorageError
from tests.engine.campaigns.harness import Harness


def test_the_check_for_room_leaves_nothing_behind(play):
    check_room(play.service.db)
    assert play.sql("SELECT hash FROM pack") == []


def test_a_file_that_cannot_grow_is_reported(tmp_path, monkeypatch):
    url = f"sqlite:///{tmp_path}/shelter.db"
    ((pages,),) = Harness(url).sql("PRAGMA page_count")
    monkeypatch.setitem(PRAGMAS, "max_page_count", pages)
    with pytest.raises(StorageError, match=r"^The database cannot grow: database or disk is full\."):
        check_room(Harness(url).service.db)


def test_a_disk_that_is_nearly_full_is_reported(tmp_path, monkeypatch):
    usage = shutil.disk_usage(tmp_path)._replace(free=3 * 2**20)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    with pytest.raises(StorageError, match="has 3 MB left"):
        check_room(Harness(f"sqlite:///{tmp_path}/shelter.db").service.db)

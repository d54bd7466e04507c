import random
import sqlite3
from contextlib import closing

import pytest

from engine.campaigns.db import scrub
from engine.campaigns.db.models import Player
from engine.campaigns.records import Person
from engine.campaigns.service.inbox import Arrival
from engine.rules.state.moves import Move
from tests.engine.campaigns.harness import ANNA, Harness

LEAVER = Person(987_654_321, "Евдокия Телеграмова")
PICTURE = random.Random(1).randbytes(20_000)
NAME, STORY = "Аглая", "Жила у старой водокачки"
TRACES = [text.encode() for text in (str(LEAVER.id), LEAVER.name, NAME, STORY)]
TRACES += [PICTURE[start : start + 16] for start in (0, 10_000, 19_000)]


@pytest.fixture
def play(tmp_path):
    play = Harness(f"sqlite:///{tmp_path}/shelter.db")
    service = play.service
    play.start([ANNA, LEAVER])
    service.play(play.id, LEAVER, Move("portrait", service.people.save_portrait(LEAVER.id, PICTURE)))

    def tell(world):
        sheet = world.characters[1].sheet
        sheet.name, sheet.notes["story"] = NAME, STORY

    play.edit(tell)
    play.to_stage("evening")
    service.inbox.admit([Arrival(1, LEAVER.id, LEAVER.name)])
    assert left(tmp_path) == TRACES
    return play


def left(folder, traces=TRACES):
    """SQLite's locks on a file go when any descriptor of it is closed, but no other process is there."""
    stored = b"".join(file.read_bytes() for file in folder.iterdir())
    return [trace for trace in traces if trace in stored]


def forget(play):
    play.service.together(
        [lambda: play.service.inbox.apply(1, lambda: play.service.people.forget(LEAVER.id))]
    )


def test_nothing_of_a_forgotten_person_is_left_in_the_file_or_its_log(play, tmp_path):
    forget(play)
    assert left(tmp_path) == []
    assert play.sql("SELECT * FROM fact") == []


def test_what_a_reader_held_back_is_scrubbed_later(play, tmp_path, monkeypatch):
    monkeypatch.setattr(scrub, "READER_WAIT_MS", 1)
    with closing(sqlite3.connect(tmp_path / "shelter.db")) as reader:
        reader.execute("BEGIN").execute("SELECT * FROM player").fetchall()
        forget(play)
    assert left(tmp_path)
    scrub.if_wanted(play.service.db)
    assert left(tmp_path) == []


def test_a_large_file_is_zeroed_at_once_and_loses_stray_copies_when_it_is_rewritten(
    play, tmp_path, monkeypatch
):
    monkeypatch.setattr(scrub, "AT_ONCE", 0)
    db = play.service.db
    play.sql("PRAGMA secure_delete = off")
    db.transact(Player.insert(id=5, name="stray " * 2000).execute)
    play.sql("DELETE FROM player WHERE id = 5")
    db.close()
    forget(play)
    assert left(tmp_path, [*TRACES, b"stray"]) == [b"stray"]
    scrub.if_wanted(db)
    assert left(tmp_path, [b"stray"]) == []

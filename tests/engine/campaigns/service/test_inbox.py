import sqlite3
from contextlib import closing
from functools import partial

import pytest

from engine.campaigns.db.database import open_database
from engine.campaigns.service import health
from engine.campaigns.service.campaigns import Campaigns
from engine.campaigns.service.inbox import Arrival, Replayed
from tests.engine.campaigns.db.test_writers import race
from tests.engine.campaigns.harness import ANNA, BORIS, DAY, STRANGER
from tests.formats.test_migration import DUMP


def admit(play, id, person=ANNA, body="{}"):
    return play.service.inbox.admit([Arrival(id, person.id, body)])


def test_an_update_is_admitted_once_whether_it_waits_is_done_or_was_turned_away(play):
    assert admit(play, 1) | admit(play, 2) | admit(play, 3, body=None) == {1, 2, 3}
    play.service.inbox.finish(2)
    assert admit(play, 1) | admit(play, 2) | admit(play, 3) == set()
    assert play.sql("SELECT id, author, body FROM seen_update ORDER BY id") == [
        (1, ANNA.id, "{}"),
        (2, None, None),
        (3, None, None),
    ]


def test_an_update_is_done_with_its_first_write_and_a_second_try_changes_nothing(play):
    play.start()
    admit(play, 1)
    inbox, pause = play.service.inbox, partial(play.ask, ANNA, "pause")
    assert inbox.apply(1, partial(play.service.get, play.id)) == (play.campaign, False)
    assert inbox.apply(1, pause)[1]
    play.ask(ANNA, "resume")
    with pytest.raises(Replayed):
        inbox.apply(1, pause)
    assert play.campaign.status == "running"


def test_one_update_in_the_hands_of_four_bots_at_once_counts_once(play):
    play.start()
    admit(play, 9)

    def switch(service):
        people = service.people
        toggle = partial(service.inbox.apply, 9, partial(people.set_reminders, ANNA.id, False))
        return type(service.together([toggle])[0])

    assert race(play, [switch] * 4).count(Replayed) == 3


def test_an_update_is_taken_over_only_when_its_holder_has_fallen_silent(play):
    inbox = play.service.inbox
    admit(play, 1)
    admit(play, 2, BORIS)
    play.now += 5
    assert inbox.adopt({1}, lease=6) == []
    play.now += 5
    assert [orphan.id for orphan in inbox.adopt((), lease=6)] == [2]
    assert inbox.adopt((), lease=6) == []
    inbox.put_on_trial(1)
    inbox.release([1])
    assert inbox.adopt((), lease=6) == [Arrival(1, ANNA.id, "{}", on_trial=False)]


def test_a_phase_waits_for_what_its_own_players_sent_in_time_and_for_nothing_else(play):
    play.start()
    admit(play, 1)
    admit(play, 2, STRANGER)
    play.now += 500
    admit(play, 3)
    play.service.inbox.finish(1)
    play.wait(120)
    assert play.campaign.step == 0
    admit(play, 4, BORIS)
    play.service.inbox.finish(3)
    play.work()
    assert play.campaign.step == 1


def test_pruning_keeps_only_the_latest_ids_and_all_that_is_in_hand(play, monkeypatch):
    admit(play, 1)
    admit(play, 2, body=None)
    play.now += 3 * DAY
    for id in range(3, 8):
        play.now += 1
        admit(play, id, body=None)
    play.service.health.prune()
    assert play.sql("SELECT count(*) FROM seen_update") == [(6,)]
    monkeypatch.setattr(health, "MOST_UPDATES", 2)
    play.service.health.prune()
    assert play.sql("SELECT id FROM seen_update ORDER BY id") == [(1,), (6,), (7,)]


def test_the_updates_that_format_1_accepted_or_refused_stay_done(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript(DUMP.read_text(encoding="utf-8"))
        old.executescript("INSERT INTO seen_update VALUES (1, 0, FALSE), (2, 0, TRUE)")
    with closing(open_database(f"sqlite:///{tmp_path / 'old.db'}")) as db:
        inbox = Campaigns(db).inbox
        assert inbox.admit([Arrival(id, ANNA.id, "{}") for id in (1, 2, 3)]) == {3}
        assert [orphan.id for orphan in inbox.adopt((), lease=None)] == [3]

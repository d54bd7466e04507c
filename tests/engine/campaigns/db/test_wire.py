"""On PostgreSQL a write goes out with the next question, which must change nothing but the speed."""

from functools import partial

import psycopg
import pytest

from engine.campaigns.db.connect import DRIVER_ERRORS
from engine.campaigns.records import Person
from tests.engine.campaigns.harness import ANNA, BORIS, CLARA, Harness


@pytest.fixture
def postgres(postgres_url):
    harness = Harness(postgres_url)
    yield harness
    harness.service.db.close()


@pytest.mark.parametrize("fault", ["the database refuses it", "the driver cannot encode it"])
def test_a_write_that_fails_late_is_blamed_on_its_own_call_and_leaves_nothing(play, fault, caplog):
    play.start()

    def faulty():
        with play.service.store.editing(play.id) as campaign:
            campaign.world.characters[1].last_words = "half done"
            campaign.header.title = None if "refuses" in fault else "\ud800"

    results = play.service.together([partial(play.ready, ANNA), faulty, partial(play.ready, CLARA)])
    assert (results[0], results[2]) == (None, None)
    assert isinstance(results[1], (*DRIVER_ERRORS, UnicodeError))
    assert [seat.ready for seat in play.world.seats] == [True, False, True, False]
    assert (play.world.characters[1].last_words, caplog.messages) == ("", [])


def test_a_query_made_past_the_statements_is_inside_the_transaction_and_sees_its_writes(play):
    play.start()

    def work():
        play.service.people.set_reminders(BORIS.id, False)
        assert play.sql("SELECT id FROM player WHERE NOT reminders") == [(BORIS.id,)]
        play.sql("DELETE FROM player")
        raise KeyError("a bug")

    with pytest.raises(KeyError):
        play.service.db.transact(work)
    profile = play.service.people.profile(BORIS.id)
    assert (Person(BORIS.id, profile.name), profile.reminders) == (BORIS, True)


def test_a_tap_takes_three_round_trips(postgres, monkeypatch):
    postgres.start()
    move, trips = postgres.moves(ANNA, "order")[1], []
    pipeline, execute = psycopg.Connection.pipeline, psycopg.Cursor.execute

    def one_trip(connection):
        trips.append("several statements")
        return pipeline(connection)

    def alone(cursor, *arguments):
        if not cursor.connection.pgconn.pipeline_status:
            trips.append("one statement")
        return execute(cursor, *arguments)

    monkeypatch.setattr(psycopg.Connection, "pipeline", one_trip)
    monkeypatch.setattr(psycopg.Cursor, "execute", alone)
    postgres.service.play(postgres.id, ANNA, move, update_id=1)
    assert trips == ["several statements", "one statement", "several statements"]


def test_plans_made_while_the_tables_were_small_do_not_read_them_whole(postgres):
    postgres.start()
    postgres.send()
    postgres.sql("ANALYZE")

    def a_phase():
        scans = "SELECT sum(seq_scan) FROM pg_stat_xact_user_tables"
        before = postgres.sql(scans)
        postgres.now += 24 * 3600
        assert postgres.service.deadlines.run_due() and postgres.send()
        assert postgres.sql(scans) == before

    postgres.service.db.transact(a_phase)

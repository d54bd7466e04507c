import random
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from engine.campaigns.admin.export import export
from engine.campaigns.db.connect import DRIVER_ERRORS
from engine.campaigns.db.database import open_database
from engine.campaigns.db.models import Player
from engine.campaigns.db.statements import Template
from engine.campaigns.records import Pace, Person
from engine.rules import game
from engine.rules.state.moves import Refused
from tests.engine.campaigns.harness import ANNA, BORIS, CLARA, FOUR, GROUP, kinds


def race(play, calls):
    """Each call gets its own connection and its own locks, as another process would."""
    services, line = [play.another_process() for _ in calls], threading.Barrier(len(calls))

    def run(call, service):
        service.get(play.id)
        line.wait()
        try:
            return call(service)
        except Refused as error:
            return error.refusal.reason
        finally:
            service.db.close()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls, services))


def statements(play, monkeypatch, action):
    """The first words of each statement that the action runs, bar BEGIN and COMMIT."""
    seen, fill = [], Template.fill

    def spy(self, database, arguments):
        sql, values = fill(self, database, arguments)
        words = sql.replace('"', "").replace("OR IGNORE", "").split()
        seen.append({"SELECT": "read", "UPDATE": words[1]}.get(words[0], words[2]))
        return sql, values

    with monkeypatch.context() as patch:
        patch.setattr(Template, "fill", spy)
        action()
    return seen


def test_four_taps_in_the_same_instant_are_four_orders(play):
    for chat in range(-5, 0):
        play.start(chat=chat)
        moves = [(person, play.moves(person, "order")[0]) for person in FOUR]
        race(play, [lambda service, tap=tap: service.play(play.id, *tap) for tap in moves])
        assert all(character.plan.orders for character in play.world.characters)
        ready = play.moves(ANNA, "ready")[0]
        race(play, [lambda service, tap=(person, ready): service.play(play.id, *tap) for person in FOUR])
        assert all(seat.ready for seat in play.world.seats)


def test_two_answers_at_once_to_one_question_are_one_choice(play):
    play.start()
    play.go_out(ANNA)
    move = play.sortie_moves(ANNA)[0]
    results = race(play, [lambda service: service.play(play.id, ANNA, move)] * 2)
    assert results.count("stale") == 1


def test_racing_workers_close_a_phase_once(play):
    for chat in range(-3, 0):
        play.start(chat=chat)
        play.now = play.campaign.due_at
        play.service.deadlines.perform("remind", [play.id])
        assert sum(race(play, [lambda service: service.deadlines.perform("close", [play.id])] * 4)) == 1
        assert play.campaign.step == 1


def test_racing_newgames_open_one_lobby(play):
    results = race(play, [lambda service, host=host: service.open_lobby(GROUP, host) for host in FOUR])
    assert results.count("chat_busy") == 3


def test_a_tap_writes_only_the_rows_that_changed(play, monkeypatch):
    play.start()
    play.to_stage("evening")
    first, second = play.moves(ANNA, "role")[:2]
    play.service.play(play.id, ANNA, first)
    seen = statements(play, monkeypatch, lambda: play.service.play(play.id, ANNA, second))
    reads = ["read"] * (3 if play.service.db.postgres else 2)
    assert seen == [*reads, "character", "outbox_message"]


def test_a_batch_is_one_commit_in_which_each_call_stands_or_fails_alone(play):
    play.start()
    commits = []
    play.service.on_post = lambda: commits.append(1)
    results = play.service.together(
        [
            partial(play.ready, ANNA),
            partial(play.service.begin, play.id, BORIS.id),
            partial(play.ready, CLARA),
        ]
    )
    assert [type(result) for result in results] == [type(None), Refused, type(None)]
    assert ([seat.ready for seat in play.world.seats], commits) == ([True, False, True, False], [1])


def test_a_call_that_fails_half_way_leaves_nothing_and_spoils_no_other(play):
    play.start()

    def faulty():
        play.ready(BORIS)
        raise KeyError("a bug")

    results = play.service.together([partial(play.ready, ANNA), faulty, partial(play.ready, CLARA)])
    assert isinstance(results[1], KeyError)
    assert [seat.ready for seat in play.world.seats] == [True, False, True, False]


@pytest.mark.parametrize("pace", [Pace(120), Pace()], ids=["brisk", "daily"])
def test_a_whole_campaign_reloaded_at_every_step_matches_one_played_in_memory(play, pace):
    """The twin never touches the database, so any state that storing loses would set the two apart."""
    play.start(pace=pace)
    twin, chance, sent = play.world, random.Random(1), []
    journal = play.service.journal(play.id)
    while play.campaign.status != "finished":
        for person in FOUR * 2:
            offered = [option.move for option in game.options(twin, person.id) if not option.refusal]
            moves = [move for move in offered if move.verb in ("answer", "answer", "role", "order", "back")]
            if moves:
                move = chance.choice(moves)
                journal += game.play(twin, person.id, move)
                game.advise(twin)
                play.service.play(play.id, person, move)
        sent += play.send()
        play.service.db.close()
        play.service = play.another_process()
        sent += play.to_deadline()
        world = play.world
        while (twin.turn, twin.stage) != (world.turn, world.stage):
            journal += game.close(twin)
        game.advise(twin)
        assert world == twin
    assert [(e.seq, e.kind, e.changes, e.rolls) for e in play.service.journal(play.id)] == [
        (e.seq, e.kind, e.changes, e.rolls) for e in journal
    ]
    first_shown = [posting for posting in sent if posting.kind == "board" and posting.message_id is None]
    told = [event.seq for posting in first_shown for event in posting.report]
    assert told == [event.seq for event in journal if event.to is None and event.seq >= told[0]]
    assert kinds(sent, GROUP)[-3:] == ["board", "chronicle", "closing"]
    exported = export(play.service, GROUP, lambda _, preset: preset)["journal"]
    assert [entry["kind"] for entry in exported] == [event.kind for event in journal]
    assert any(event.to for event in journal), "the export holds private entries too"


@pytest.mark.parametrize("fault", ["the database refuses it", "the driver cannot encode it"])
def test_a_write_that_fails_late_is_blamed_on_its_own_call_and_leaves_nothing(play, fault, caplog):
    play.start()

    def faulty():
        with play.service.store.editing(play.id) as campaign:
            campaign.world.characters[1].last_words = "half done"
            campaign.row.title = None if "refuses" in fault else "\ud800"

    results = play.service.together([partial(play.ready, ANNA), faulty, partial(play.ready, CLARA)])
    assert (results[0], results[2]) == (None, None)
    assert isinstance(results[1], (*DRIVER_ERRORS, UnicodeError))
    assert [seat.ready for seat in play.world.seats] == [True, False, True, False]
    assert (play.world.characters[1].last_words, caplog.messages) == ("", [])


def test_a_plain_query_is_inside_the_transaction_and_sees_its_writes(play):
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


def test_a_batch_undoes_a_call_that_failed_after_writing_through_a_model(play):
    play.start()

    def faulty():
        Player.update(name="half done").execute()
        raise KeyError("a bug")

    assert play.service.together([partial(play.ready, ANNA), faulty])[0] is None
    assert play.service.people.profile(ANNA.id).name == ANNA.name


def test_the_models_follow_the_database_that_each_thread_works_on(play, tmp_path):
    play.start()
    other = open_database(f"sqlite:///{tmp_path}/other.db")

    def counts():
        with ThreadPoolExecutor(1) as pool:
            elsewhere = pool.submit(other.read, Player.select().count).result()
        return elsewhere, other.read(Player.select().count), Player.select().count()

    assert play.service.db.transact(counts) == (0, 0, 4)

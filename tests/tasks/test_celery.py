"""Real Celery workers and beats: as threads on either broker, and as processes on Redis."""

import logging
import math
import signal
import subprocess
import sys
import time
from collections import Counter
from contextlib import contextmanager

import pytest
from celery.signals import task_prerun

from engine.rules import game
from engine.rules.state.moves import Move
from tasks.app import SWEEP, make_app
from tasks.chores import TASKS, register
from tasks.embedded import Embedded
from tests.engine.campaigns.harness import ANNA, FOUR, HOUR, Harness, kinds

WORKER = """
import sys
from engine.campaigns.database import open_database
from engine.campaigns.service import Campaigns
from tasks.roles import run_worker
run_worker(Campaigns(open_database(sys.argv[1], migrate=False)), sys.argv[2])
"""
BEAT = "import sys; from tasks.roles import run_beat; run_beat(sys.argv[1])"


def until(condition):
    deadline = time.monotonic() + 90
    while not condition():
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.02)


@pytest.fixture
def play(database_url):
    harness = Harness(database_url, outage_seconds=math.inf)
    yield harness
    harness.service.db.close()


@pytest.fixture
def broker(database_url, request):
    """Each database with the broker that it is deployed with."""
    return request.getfixturevalue("redis_url") if database_url.startswith("postgresql") else None


@pytest.fixture
def tasks_run():
    names = []

    def note(task, **_):
        names.append(task.name)

    task_prerun.connect(note)
    yield names
    task_prerun.disconnect(note)


@contextmanager
def embedded(play, broker):
    running = Embedded(play.service, broker)
    running.start()
    try:
        yield running
        assert running.alive
    finally:
        running.stop()


@contextmanager
def process(code, *arguments):
    with subprocess.Popen(
        [sys.executable, "-c", code, *arguments], stderr=subprocess.PIPE, text=True
    ) as child:
        try:
            yield child
        finally:
            child.kill()


def test_beat_finds_the_deadlines_of_many_campaigns_with_nobody_tapping(play, broker, monkeypatch, tasks_run):
    monkeypatch.setattr("tasks.chores.BATCH", 4)
    ids = [play.start([ANNA], chat=-number) for number in range(1, 11)]
    play.now += 600
    with embedded(play, broker):
        until(lambda: all(play.service.get(id).step for id in ids))
    assert [play.service.get(id).step for id in ids] == [1] * 10
    assert tasks_run.count(TASKS["close"]) >= 3


def test_ready_players_go_through_a_day_without_beat_and_the_night_has_its_own_task(
    play, broker, monkeypatch, tasks_run
):
    monkeypatch.setattr("celery.beat.Scheduler.tick", lambda self: 1)
    play.start()
    with embedded(play, broker):

        def dawn_has_come():
            world = play.world
            for person in FOUR:
                if person.id in game.awaited(world):
                    play.service.play(play.id, person, Move("ready", stamp=world.turn))
            return world.nights > 0

        until(dawn_has_come)
    assert TASKS["night"] in tasks_run
    assert Counter(event.kind for event in play.service.journal(play.id))["raid_resolved"] == 1


def test_a_closing_task_delivered_three_times_is_one_dawn(play, broker, tasks_run):
    play.start()
    play.go_out(ANNA)
    play.now = play.campaign.due_at
    play.service.deadlines.perform("remind", [play.id])
    with embedded(play, broker) as running:
        for _ in range(3):
            running.app.send_task(TASKS["night"], [[play.id]])
        until(lambda: tasks_run.count(TASKS["night"]) >= 3)
    assert play.world.nights == 1
    assert Counter(event.kind for event in play.service.journal(play.id))["raid_resolved"] == 1


def test_workers_that_come_back_give_the_time_back_before_closing_anything(play, broker):
    play.service.health.outage_seconds = 30
    play.start()
    play.service.health.beat("worker")
    play.now += 10 * HOUR
    with embedded(play, broker):
        until(lambda: play.campaign.due_at > play.now)
    assert (play.campaign.step, kinds(play.send())) == (0, ["board", "outage"])


def test_the_worker_outlives_a_restart_of_both_servers_without_a_traceback(
    postgres_server, postgres_url, redis_server, redis_url, caplog
):
    play = Harness(postgres_url, outage_seconds=math.inf)
    play.start()
    with caplog.at_level(logging.WARNING), embedded(play, redis_url):
        play.now += 600
        until(lambda: play.campaign.step == 1)
        play.send()
        for server, words in (
            (postgres_server, "database does not answer"),
            (redis_server, "Couldn't apply"),
        ):
            server.stop()
            try:
                until(lambda words=words: words in caplog.text)
            finally:
                server.start()
        play.now += 600
        until(lambda: play.campaign.step == 2)
    assert "Traceback" not in caplog.text
    play.service.db.close()


def test_separate_processes_close_each_phase_once_through_a_kill_and_stop_on_sigterm(
    postgres_url, redis_server, redis_url
):
    play = Harness(postgres_url)
    play.now = time.time()
    chats = {play.start([ANNA], chat=-number): -number for number in range(1, 6)}

    def close_all(step):
        for chat in chats.values():
            play.service.skip(chat)
        until(lambda: all(play.service.get(id).step >= step for id in chats))

    with (
        process(BEAT, redis_url) as beat,
        process(WORKER, postgres_url, redis_url) as doomed,
        process(WORKER, postgres_url, redis_url) as worker,
    ):
        close_all(1)
        doomed.kill()
        redis_server.flush()
        close_all(2)
        for child in (beat, worker):
            child.send_signal(signal.SIGTERM)
            _, log = child.communicate(timeout=60)
            assert (child.returncode, "Traceback" in log) == (0, False), log
    assert [play.service.get(id).step for id in chats] == [2] * 5
    play.service.db.close()


def test_sweeps_that_piled_up_hand_a_backlog_out_once(play, monkeypatch):
    monkeypatch.setattr("tasks.chores.BATCH", 2)
    monkeypatch.setattr("tasks.chores.REST_SECONDS", 60)
    ids = [play.start([ANNA], chat=-number) for number in range(1, 4)]
    play.now += 600
    with make_app(None, "piled-up") as app, app.connection() as broker:
        register(app, play.service)
        for _ in range(3):
            app.tasks[SWEEP]()
        queue = broker.SimpleQueue(app.amqp.queues["piled-up"], no_ack=True)
        assert [queue.get_nowait().payload[0] for _ in range(queue.qsize())] == [[ids[:2]], [ids[2:]]]

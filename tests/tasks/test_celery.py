"""Real Celery workers and beats: as threads on either broker, and as processes on Redis."""

import logging
import math
import os
import signal
import subprocess
import sys
import time
from collections import Counter
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path
from types import SimpleNamespace

import pytest
from celery.signals import task_prerun

from engine.rules import game
from engine.rules.state.moves import Move
from engine.startup.settings import Settings
from tasks.base import BACKLOG, SWEEP, SweepScheduler, make_app
from tasks.deadlines import TASKS
from tasks.embedded import Embedded
from tests.engine.campaigns.harness import ANNA, FOUR, HOUR, Harness, kinds

ROOT = Path(__file__).parents[2]
CELERY, SHELTERBOT = ("celery", "-A", "tasks.app"), ("tgbot",)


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


@pytest.fixture
def process(tmp_path):
    """Starts a module in an empty folder, but for a `.env` with the given settings."""
    inherited = {
        name: value for name, value in os.environ.items() if name.lower() not in Settings.model_fields
    }
    children = []

    def start(*arguments, **variables):
        folder = tmp_path / str(len(children))
        folder.mkdir()
        (folder / ".env").write_text("".join(f"{name}={value}\n" for name, value in variables.items()))
        child = subprocess.Popen(
            [sys.executable, "-m", *arguments],
            cwd=folder,
            env=inherited | {"PYTHONPATH": str(ROOT)},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
        )
        children.append(child)
        return child

    yield start
    for child in children:
        if child.poll() is None:
            os.killpg(child.pid, signal.SIGKILL)
        child.communicate()
    assert {path.name for path in tmp_path.glob("[0-9]/*")} == {".env"}


def test_beat_finds_the_deadlines_of_many_campaigns_with_nobody_tapping(play, broker, monkeypatch, tasks_run):
    monkeypatch.setattr("tasks.deadlines.BATCH", 4)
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
            (redis_server, "broker does not answer"),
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


def test_stock_celery_and_shelterbots_worker_close_each_phase_once_through_a_kill_and_stop_when_told(
    process, postgres_url, redis_server, redis_url
):
    play = Harness(postgres_url, outage_seconds=math.inf)
    play.now = time.time()
    chats = {play.start([ANNA], chat=-number): -number for number in range(1, 6)}
    servers = {
        "DATABASE_URL": postgres_url.replace("postgres@", "postgres:hunter2@"),
        "REDIS_URL": redis_url.replace("//", "//default:hunter2@"),
    }

    def close_all(step):
        for chat in chats.values():
            play.service.skip(chat)
        until(lambda: all(play.service.get(id).step >= step for id in chats))
        play.send()

    beat = process(*CELERY, "beat", "--loglevel=debug", **servers)
    prefork = process(*CELERY, "worker", "--concurrency=2", "--without-mingle", **servers)
    close_all(1)
    solo = process(*SHELTERBOT, "worker", **servers)
    with make_app(redis_url) as app:
        until(lambda: len(app.control.ping(limit=2)) == 2)
    close_all(2)
    os.killpg(prefork.pid, signal.SIGKILL)
    redis_server.flush()
    close_all(3)
    beat.send_signal(signal.SIGTERM)
    solo.send_signal(signal.SIGINT)
    said = "".join(text for child in (beat, prefork, solo) for text in child.communicate(timeout=60))
    assert (beat.returncode, solo.returncode) == (0, 0), said
    assert "Traceback" not in said and "hunter2" not in said
    assert [play.service.get(id).step for id in chats] == [3] * 5
    play.service.db.close()


def test_a_worker_or_beat_that_cannot_start_says_why_in_one_line(process, redis_url):
    cases = {
        process(*CELERY, "worker"): "REDIS_URL is not set",
        process(*SHELTERBOT, "beat", REDIS_URL=f"{redis_url}99"): "correct REDIS_URL",
        process(*SHELTERBOT, "worker", REDIS_URL=redis_url, DATABASE_URL="sqlite:///none"): "does not exist",
    }
    for child, named in cases.items():
        (line,) = child.communicate(timeout=60)[1].splitlines()
        assert named in line and child.returncode == 1


@contextmanager
def unattended(name):
    """An app whose queue nobody serves, and a way to take what has been sent to it."""
    with make_app(None, name) as app, app.connection() as broker:
        queue = broker.SimpleQueue(app.amqp.queues[name], no_ack=True)
        yield app, lambda: [queue.get_nowait() for _ in range(queue.qsize())]


def test_sweeps_that_piled_up_do_not_enqueue_a_backlog_twice(play, monkeypatch):
    monkeypatch.setattr("tasks.deadlines.BATCH", 1)
    ids = [play.start([ANNA], chat=-number) for number in range(1, BACKLOG + 1)]
    play.now += 600
    with unattended("piled-up") as (app, sent):
        app.campaigns = lambda: play.service
        for _ in range(3):
            app.tasks[SWEEP]()
        assert [message.payload[0] for message in sent()] == [[[id]] for id in ids]


def test_sweeps_do_not_pile_up_and_no_workers_clock_can_expire_them():
    with unattended("no-workers") as (app, sent):
        for _ in range(3 * BACKLOG):
            app.request()
        assert [message.headers["expires"] for message in sent()] == [None] * BACKLOG


def test_beat_goes_on_when_the_system_clock_steps_back_an_hour(monkeypatch):
    clocks = SimpleNamespace(wall=datetime.now(UTC), steady=1000)
    monkeypatch.setattr("tasks.base.time", SimpleNamespace(monotonic=lambda: clocks.steady))
    monkeypatch.setattr("celery.Celery.now", lambda _: clocks.wall)
    with unattended("stepped-back") as (app, sent):
        scheduler = SweepScheduler(app)
        for step in (1, -3600, 1):
            clocks.wall += timedelta(seconds=step)
            clocks.steady += 1
            while not scheduler.tick():
                pass
            assert [message.headers["task"] for message in sent()] == [SWEEP]

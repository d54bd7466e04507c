"""Writers that want the same rows on PostgreSQL take turns, and never wait for it to break a deadlock."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from engine.rules.state.moves import Move
from tests.engine.campaigns.harness import ANNA, BORIS, Harness


@pytest.fixture
def game(postgres_url, postgres_server):
    log = postgres_server.folder / "log"
    before = log.read_text().count("deadlock detected")
    harness = Harness(postgres_url)
    yield harness
    harness.service.db.close()
    assert log.read_text().count("deadlock detected") == before


def side_by_side(game, *batches):
    def commit(batch):
        try:
            return game.service.together(batch)
        finally:
            game.service.db.close()

    with ThreadPoolExecutor() as threads:
        results = [result for done in threads.map(commit, batches) for result in done]
    assert [result for result in results if isinstance(result, Exception)] == []


def test_batches_that_lock_two_campaigns_in_opposite_orders_keep_every_tap(game):
    ids = [game.start(chat=chat) for chat in (-1, -2)]
    locked = {ANNA: threading.Event(), BORIS: threading.Event()}

    def batch(person, first, second):
        def both_hold_one():
            locked[person].set()
            assert all(each.wait(30) for each in locked.values())

        taps = [partial(game.service.play, id, person, Move("away")) for id in (first, second)]
        return [taps[0], both_hold_one, taps[1]]

    side_by_side(game, batch(ANNA, *ids), batch(BORIS, *reversed(ids)))
    for id in ids:
        assert [seat.presence for seat in game.service.get(id).world.seats[:2]] == ["away", "away"]


def test_a_sorties_step_and_the_sender_settling_the_step_before_it_take_turns(game):
    game.start()
    game.go_out(ANNA)
    game.go_on(ANNA)
    (posting,) = [each for each in game.service.outbox.claim() if each.kind == "sortie"]
    holding = threading.Event()

    def tap():
        """The rows in the order in which a tap takes them, with the sender let in half-way."""
        game.sql("SELECT 1 FROM campaign FOR UPDATE")
        game.sql("SELECT 1 FROM panel FOR UPDATE")
        holding.set()
        while not game.sql("SELECT 1 FROM pg_locks WHERE NOT granted"):
            time.sleep(0.01)
        game.go_on(ANNA)

    def settle():
        assert holding.wait(30)
        game.service.outbox.sent(posting, posting.message_id)

    side_by_side(game, [tap], [settle])
    assert "sortie" in [each.kind for each in game.send()]


def test_an_edit_whose_sender_died_is_not_taken_for_unsent(game):
    """Or a board changed back to what it was would be skipped, and show the wrong order for good."""
    game.start()
    game.tap(ANNA, "order")
    assert [posting.attempts for posting in game.service.outbox.claim(lease_seconds=3)] == [0]
    game.now += 4
    assert [posting.attempts for posting in game.service.outbox.claim()] == [1]

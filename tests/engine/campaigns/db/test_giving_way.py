"""SQLite has one writer, and a worker's batch must not keep a tap waiting for it."""

import time
from concurrent.futures import ThreadPoolExecutor

from engine.campaigns.clock import lifecycle
from tests.engine.campaigns.harness import ANNA, Harness


def test_a_batch_of_closings_lets_a_waiting_tap_in_and_then_closes_the_rest(tmp_path, monkeypatch):
    play = Harness(f"sqlite:///{tmp_path}/shelter.db")
    ids = [play.start([ANNA], chat=-chat) for chat in range(1, 6)]
    assert all(play.service.skip(-chat) for chat in range(1, 6))
    db, order, close = play.service.db, [], lifecycle.close

    def close_while_a_tap_comes(campaign, now):
        if not order:
            pool.submit(db.transact, lambda: order.append("tap"))
            give_up = time.monotonic() + 30
            while not db._turnstile.locked() and time.monotonic() < give_up:
                time.sleep(0.001)
        order.append(campaign.id)
        close(campaign, now)

    monkeypatch.setattr(lifecycle, "close", close_while_a_tap_comes)
    with ThreadPoolExecutor(1) as pool:
        assert play.service.deadlines.perform("close", ids) == 5
    assert order == [ids[0], "tap", *ids[1:]]


def test_taps_without_end_shorten_a_polite_batch_but_do_not_stop_it(play):
    db, calls = play.service.db, [lambda: "done"] * 3
    assert len(db.together(calls, polite=True)) == len(calls)
    db.calm.clear()
    assert db.together(calls, polite=True) == ["done"]
    assert len(db.together(calls)) == len(calls)

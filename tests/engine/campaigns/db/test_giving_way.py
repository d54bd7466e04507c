"""SQLite has one writer, and a tap waits for one of a worker's batches at most."""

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
    monkeypatch.setattr("engine.campaigns.service.deadlines.PER_COMMIT", 2)
    with ThreadPoolExecutor(1) as pool:
        assert play.service.deadlines.perform("close", ids) == 5
    assert order == [*ids[:2], "tap", *ids[2:]]

import asyncio

import pytest

from tgbot.inbound.limits import MESSAGES_AT_ONCE, TAPS_AT_ONCE, Limits
from tgbot.outbound import pacer
from tgbot.outbound.pacer import Pacer, Traffic
from tgbot.outbound.rate_limiter import LocalBuckets, Rate, RateLimiter


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


def test_a_bucket_gives_a_burst_and_then_one_at_a_time():
    clock, rate = Clock(), Rate("chat", 2, 3)
    buckets = LocalBuckets(clock)
    assert [buckets.take(rate) for _ in range(4)] == [0, 0, 0, 2]
    clock.now = 2
    assert [buckets.take(rate) for _ in range(2)] == [0, 2]


def test_a_refusal_by_one_bucket_spends_none_of_the_others():
    buckets, roomy, tight = LocalBuckets(Clock()), Rate("a", 1, 2), Rate("b", 9, 1)
    assert [buckets.take(roomy, tight), buckets.take(roomy, tight), buckets.take(roomy)] == [0, 9, 0]


def test_buckets_that_are_full_again_are_forgotten():
    clock = Clock()
    buckets = LocalBuckets(clock)
    for clock.now in range(10_000):
        buckets.take(Rate(str(clock.now), 1, 1))
    assert len(buckets) < 1100


@pytest.mark.parametrize(
    ("rate", "seconds", "limit"),
    [
        (Rate("group", pacer.GROUP_SECONDS, pacer.GROUP_BURST), 60, 20),
        (Rate("all", pacer.OVERALL_SECONDS, pacer.OVERALL_BURST), 10, 300),
    ],
)
def test_a_greedy_sender_uses_nine_tenths_of_a_limit_and_never_more_than_all(rate, seconds, limit):
    clock, sent = Clock(), 0
    buckets = LocalBuckets(clock)
    while clock.now <= seconds:
        wait = buckets.take(rate)
        clock.now, sent = clock.now + wait, sent + (not wait)
    assert 0.9 * limit <= sent <= limit


async def test_answers_overtake_a_backlog():
    paced, order = Pacer(RateLimiter(), rate_factor=1), []

    async def send(chat, traffic):
        await paced.admit(chat, 0, traffic)
        order.append(chat)

    await asyncio.gather(*(send(-n, Traffic.NEWS) for n in range(1, 16)), send(7, Traffic.REPLY))
    assert order.index(7) < 12


async def test_redrawing_a_board_leaves_room_for_the_next_phase():
    clock, limiter = Clock(), RateLimiter()
    limiter._buckets = LocalBuckets(clock)
    paced = Pacer(limiter, rate_factor=1)
    while not await paced.admit(-1, 0, Traffic.REDRAW):
        clock.now += 1
    waits = []
    for _ in range(3):
        waits.append(await paced.admit(-1, 0, Traffic.NEWS))
        clock.now += 1
    assert waits == [0, 0, 0]


def test_one_persons_limits_are_their_own_and_grow_with_the_factor():
    limits = Limits(2, LocalBuckets(Clock()))
    assert sum(limits.allows_tap(1) for _ in range(500)) == 2 * TAPS_AT_ONCE
    assert sum(limits.allows_message(1) for _ in range(500)) == 2 * MESSAGES_AT_ONCE
    assert limits.allows_tap(2)
    assert [limits.should_warn(1), limits.should_warn(1)] == [True, False]

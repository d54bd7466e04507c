from tgbot.inbound.limits import MESSAGES_AT_ONCE, TAPS_AT_ONCE, Limits
from tgbot.outbound.rate_limiter import LocalBuckets, Rate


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


def test_one_persons_limits_are_their_own_and_grow_with_the_factor():
    limits = Limits(2, LocalBuckets(Clock()))
    assert sum(limits.allows_tap(1) for _ in range(500)) == 2 * TAPS_AT_ONCE
    assert sum(limits.allows_message(1) for _ in range(500)) == 2 * MESSAGES_AT_ONCE
    assert limits.allows_tap(2)
    assert [limits.should_warn(1), limits.should_warn(1)] == [True, False]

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

from tgbot.inbound.envelope import Envelope, UpdateKind
from tgbot.inbound.limits import MESSAGES_AT_ONCE, TAPS_AT_ONCE, Limits
from tgbot.outbound.rate_limiter import LocalBuckets


def test_one_persons_limits_are_their_own_and_grow_with_the_factor():
    limits = Limits(2, LocalBuckets(lambda: 0.0))

    def allowed(author, kind):
        return sum(limits.allows(Envelope(id, author, kind, {}), waiting=0) for id in range(500))

    assert allowed(1, UpdateKind.TAP) == allowed(2, UpdateKind.TAP) == 2 * TAPS_AT_ONCE
    assert allowed(1, UpdateKind.MESSAGE) == 2 * MESSAGES_AT_ONCE
    assert [limits.should_warn(1), limits.should_warn(1)] == [True, False]

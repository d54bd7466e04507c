"""How fast one person may tap and type: well above real play, well below a script."""

from tgbot.inbound.envelope import Envelope, UpdateKind
from tgbot.outbound.rate_limiter import LocalBuckets, Rate

TAPS_AT_ONCE, TAPS_A_SECOND = 40, 4
MESSAGES_AT_ONCE, MESSAGES_A_SECOND = 20, 1
MOST_WAITING = TAPS_AT_ONCE + MESSAGES_AT_ONCE
WARNING_SECONDS = 30


class Limits:
    def __init__(self, rate_factor: float, buckets: LocalBuckets | None = None) -> None:
        self._factor = rate_factor
        self._buckets = LocalBuckets() if buckets is None else buckets

    def allows(self, envelope: Envelope, waiting: int) -> bool:
        """`waiting` is how many of the person's updates are still to be handled."""
        if envelope.kind is UpdateKind.SERVICE:
            return True
        if waiting >= MOST_WAITING * max(1, self._factor):
            return False
        if envelope.kind is UpdateKind.TAP:
            return self._allows(f"taps:{envelope.author}", TAPS_AT_ONCE, TAPS_A_SECOND)
        return self._allows(f"messages:{envelope.author}", MESSAGES_AT_ONCE, MESSAGES_A_SECOND)

    def should_warn(self, user_id: int) -> bool:
        """Answering every message over the limit would flood the chat on the sender's behalf."""
        return not self._buckets.take(Rate(f"warned:{user_id}", WARNING_SECONDS, 1))

    def _allows(self, key: str, at_once: int, a_second: float) -> bool:
        burst = max(1, round(at_once * self._factor))
        return not self._buckets.take(Rate(key, 1 / (a_second * self._factor), burst))

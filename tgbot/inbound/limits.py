"""How fast one person may tap and type: well above real play, well below a script."""

from tgbot.outbound.rate_limiter import LocalBuckets, Rate

TAPS_AT_ONCE, TAPS_A_SECOND = 40, 4
MESSAGES_AT_ONCE, MESSAGES_A_SECOND = 20, 1
WARNING_SECONDS = 30


class Limits:
    def __init__(self, rate_factor: float, ledger: LocalBuckets | None = None) -> None:
        self._factor = rate_factor
        self._ledger = LocalBuckets() if ledger is None else ledger

    def allows_tap(self, user_id: int) -> bool:
        return self._allows(f"taps:{user_id}", TAPS_AT_ONCE, TAPS_A_SECOND)

    def allows_message(self, user_id: int) -> bool:
        return self._allows(f"messages:{user_id}", MESSAGES_AT_ONCE, MESSAGES_A_SECOND)

    def should_warn(self, user_id: int) -> bool:
        """Answering every message over the limit would flood the chat on the sender's behalf."""
        return not self._ledger.take(Rate(f"warned:{user_id}", WARNING_SECONDS, 1))

    def _allows(self, key: str, at_once: int, a_second: float) -> bool:
        burst = max(1, round(at_once * self._factor))
        return not self._ledger.take(Rate(key, 1 / (a_second * self._factor), burst))

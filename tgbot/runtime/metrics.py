"""What one running bot counts about itself."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram

_TAP_BUCKETS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        self.tap_seconds = Histogram(
            "shelterbot_tap_seconds",
            "From a tap's arrival to its answer",
            buckets=_TAP_BUCKETS,
            registry=registry,
        )
        self.floods = Counter("shelterbot_telegram_429", "Calls refused with 429", registry=registry)
        self.sent = Counter("shelterbot_messages", "Messages sent or edited", registry=registry)
        self.bugs = Counter("shelterbot_errors", "Handlers and screens that raised", registry=registry)
        self.lateness = Gauge(
            "shelterbot_deadline_lateness_seconds", "How late the most overdue deadline is", registry=registry
        )
        self.outbox_age = Gauge(
            "shelterbot_outbox_age_seconds",
            "How long the oldest unsent message has waited",
            registry=registry,
        )

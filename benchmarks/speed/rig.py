"""What every measure is given, and what it gives back."""

import itertools
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple

from benchmarks.speed.specimens import Album, collect
from engine.campaigns.db.database import Database, open_database
from tests.servers import Postgres, Redis

SPECIMEN_GAMES = 3
Engine = Literal["SQLite", "PostgreSQL"]


class Measurement(NamedTuple):
    """A row of the table. With no target, `hit` is None."""

    measure: str
    product: str
    floor: str = ""
    result: str = ""
    target: str = ""
    hit: bool | None = None


def at_most(measure: str, product: float, floor: float, unit: str, target: float) -> Measurement:
    return _compared(measure, product, floor, unit)._replace(
        target=f"≤ {target:g}×", hit=product <= target * floor
    )


def at_least(measure: str, product: float, floor: float, unit: str, target: float) -> Measurement:
    return _compared(measure, product, floor, unit)._replace(
        target=f"≥ {target:g}×", hit=product >= target * floor
    )


def within(measure: str, product: float, unit: str, limit: float, floor: float | None = None) -> Measurement:
    """For a target that is no ratio."""
    beside = "" if floor is None else figure(floor, unit)
    return Measurement(
        measure, figure(product, unit), beside, target=f"≤ {limit:g} {unit}", hit=product <= limit
    )


def _compared(measure: str, product: float, floor: float, unit: str) -> Measurement:
    return Measurement(measure, figure(product, unit), figure(floor, unit), f"{product / floor:.2f}×")


def figure(value: float, unit: str) -> str:
    return f"{value:,.0f} {unit}" if value >= 100 else f"{value:.3g} {unit}"


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


@dataclass
class Rig:
    """`scale` multiplies the numbers of campaigns, and `seconds` is the floor's turn at tapping."""

    folder: Path
    servers: ExitStack
    engines: Sequence[Engine]
    scale: float
    seconds: float

    def __post_init__(self) -> None:
        self._numbers = itertools.count(1)

    def many(self, count: int) -> int:
        return max(10, round(count * self.scale))

    @cached_property
    def album(self) -> Album:
        return collect(self.new_path(".db"), SPECIMEN_GAMES)

    @cached_property
    def postgres(self) -> Postgres:
        return self.servers.enter_context(Postgres(durable=True))

    @cached_property
    def redis(self) -> Redis:
        return self.servers.enter_context(Redis())

    def redis_url(self, engine: Engine) -> str | None:
        return self.redis.url if engine == "PostgreSQL" else None

    def new_path(self, suffix: str) -> Path:
        return self.folder / f"{next(self._numbers)}{suffix}"

    @contextmanager
    def database(self, engine: Engine) -> Iterator[tuple[Database, str]]:
        """An empty one, and its address."""
        url = self.postgres.new_database() if engine == "PostgreSQL" else f"sqlite:///{self.new_path('.db')}"
        database = open_database(url)
        try:
            yield database, url
        finally:
            database.close()

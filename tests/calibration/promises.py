"""A promise, and the statistics that judge it.

Every promise gets a batch of dice. Whatever looks off gets more, until it is cleared or until an honest
figure would be that far off less than once in a million.
"""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from math import exp, lgamma, log, sqrt

from tests.calibration.replay import Replay

# In points. A figure is rounded, and never to 0 or 100.
ROUNDING = 0.5
SUSPECT, CONVICTED = 0.08, 1e-6
MOST_BATCHES = 128
# A pool is all the exact figures of a kind. Its bias is in points, and z in standard errors.
POOL_LEAST, POOL_MOST, POOL_SUSPECT, POOL_Z = 360, 20_000, 2, 4.9
# What is said to be possible is taken to happen at least this often, in per cent.
POSSIBLE = 2
RANGE_TRIALS = 45


@dataclass(eq=False)
class Promise:
    """`happened` reads one outcome of the `replay`. None means that the promise's condition did not arise.

    The chance is from `least` to `most` per cent. `about` tells promises on one screen apart.
    """

    kind: str
    least: int
    most: int
    replay: Replay
    happened: Callable
    about: str
    wanted: int = 0
    where: str = ""
    hits: int = 0
    trials: int = 0

    @property
    def exact(self):
        return 0 < self.least == self.most < 100

    @property
    def tail(self):
        """How likely an honest figure is to be this far off, to this side."""
        low, high = (
            figure / 100 if figure in (0, 100) else 0.0 if figure + by < 1 else min(1, (figure + by) / 100)
            for figure, by in ((self.least, -ROUNDING), (self.most, ROUNDING))
        )
        high = 1 if self.most >= 99 else high
        misses = self.trials - self.hits
        return min(_at_least(self.hits, self.trials, high), _at_least(misses, self.trials, 1 - low))

    @property
    def in_doubt(self):
        unseen = (self.least, self.most) == (POSSIBLE, 100) and self.trials and not self.hits
        return self.tail > CONVICTED and (self.tail < SUSPECT or unseen or 0 < self.trials < self.wanted)

    def __str__(self):
        shown = self.least if self.least == self.most else f"{self.least}-{self.most}"
        seen = f"{100 * self.hits / self.trials:.0f}% of {self.trials}"
        return f"{self.kind}: promised {shown}%, happened {seen}: {self.about} [{self.where}]"


def chance(kind, figure, replay, happened, about):
    """`figure` is a number, or the numbers of a span."""
    figures = [figure] if isinstance(figure, int) else figure
    return Promise(kind, min(figures), max(figures), replay, happened, about)


def always(kind, replay, happened, about):
    return Promise(kind, 100, 100, replay, happened, about)


def between(kind, least, most, replay, amount, about):
    """A range holds every `amount`, and both of its ends come up."""

    def where(test):
        return lambda outcome: None if (n := amount(outcome)) is None else test(n)

    within = where(lambda n: least <= n <= most)
    yield Promise(kind, 100, 100, replay, within, f"{about}: within {least}-{most}", RANGE_TRIALS)
    for end in {least, most}:
        yield Promise(kind, POSSIBLE, 100, replay, where(end.__eq__), f"{about}: can be {end}")


def _at_least(hits, trials, p):
    """The binomial tail, or 1 on the near side of the mean."""
    if hits <= trials * p:
        return 1
    if p <= 0:
        return 0
    return sum(
        exp(
            lgamma(trials + 1)
            - lgamma(n + 1)
            - lgamma(trials - n + 1)
            + n * log(p)
            + (trials - n) * log(1 - p)
        )
        for n in range(hits, trials + 1)
    )


@dataclass
class Pool:
    """Promises that share a run are not independent, so their errors are summed by run before squaring."""

    trials: int = 0
    error: float = 0
    expected_variance: float = 0
    seen_variance: float = 0

    def add(self, results):
        error = sum(hit - p for hit, p in results)
        self.trials += len(results)
        self.error += error
        self.expected_variance += sum(p * (1 - p) for _, p in results)
        self.seen_variance += error * error

    @property
    def bias(self):
        return 100 * self.error / self.trials

    @property
    def convicted(self):
        beyond_rounding = abs(self.error) - self.trials * ROUNDING / 100
        return beyond_rounding > POOL_Z * sqrt(max(self.expected_variance, self.seen_variance))

    @property
    def in_doubt(self):
        suspect = abs(self.bias) > POOL_SUSPECT and self.trials < POOL_MOST
        return not self.convicted and (self.trials < POOL_LEAST or suspect)


class Trial:
    """Plays the promises out. `broken` then says which did not hold."""

    def __init__(self, promises):
        self.promises, self.pools, self.runs = promises, defaultdict(Pool), 0
        self._sharing, self._batches = defaultdict(list), defaultdict(int)
        for promise in promises:
            self._sharing[promise.replay.key].append(promise)
        self._numbers = {key: number for number, key in enumerate(self._sharing)}
        for key in self._sharing:
            self._play(key)
        for promise in promises:
            while promise.in_doubt and self._batches[promise.replay.key] < MOST_BATCHES:
                self._play(promise.replay.key)
        for kind, pool in list(self.pools.items()):
            keys = {one.replay.key: None for one in promises if one.kind == kind and one.exact and one.trials}
            while pool.in_doubt:
                self._play(min(keys, key=self._batches.get))

    def _play(self, key):
        sharing = self._sharing[key]
        self._batches[key] += 1
        for outcome in sharing[0].replay.batch(f"{self._numbers[key]}:{self._batches[key]}"):
            self.runs += 1
            pooled = defaultdict(list)
            for promise in sharing:
                if (hit := promise.happened(outcome)) is not None:
                    promise.trials += 1
                    promise.hits += bool(hit)
                    if promise.exact:
                        pooled[promise.kind].append((bool(hit), promise.least / 100))
            for kind, results in pooled.items():
                self.pools[kind].add(results)

    @property
    def broken(self):
        return [str(promise) for promise in self.promises if promise.tail <= CONVICTED] + [
            f"{kind}: taken together, it happens {pool.bias:+.1f} points off, over {pool.trials} trials"
            for kind, pool in self.pools.items()
            if pool.convicted
        ]

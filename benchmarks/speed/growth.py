"""Whether a tap or a sweep gets slower as the database fills."""

import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from random import Random
from statistics import median

from benchmarks.speed.rig import Measurement, Rig, at_most
from benchmarks.speed.seeding import Copy, copies, fall_due, seed
from engine.campaigns.records import Person
from engine.campaigns.service.campaigns import Campaigns
from tests.tgbot.views.phone import viewer_of
from tgbot.views.toasts import confirmation

FEW, MANY = 1_000, 100_000
ROUNDS, CALLS, DUE, TARGET = 10, 50, 10, 1.3


def measure(rig: Rig) -> list[Measurement]:
    with ExitStack() as stack:

        def stored(count: int) -> _Stored:
            db, _ = stack.enter_context(rig.database("SQLite"))
            made = copies(rig.album.mornings(), count)
            seed(db, made, journals=False)
            return _Stored(Campaigns(db), made)

        many, few = (stored(rig.many(count)) for count in (MANY, FEW))
        sizes = f"{len(many.made):,} stored; beside {len(few.made):,}, SQLite"
        lines = [at_most(f"A tap with {sizes}", *_in_turn(many.tap, few.tap), "ms", TARGET)]
        for each in (many, few):
            fall_due(each.campaigns.db, 1, DUE)
        return [
            *lines,
            at_most(f"A sweep with {sizes}", *_in_turn(many.sweep, few.sweep), "ms", TARGET),
        ]


class _Stored:
    def __init__(self, campaigns: Campaigns, made: Sequence[Copy]) -> None:
        self.campaigns, self.made = campaigns, made
        self._random = Random(0)
        self._taps: dict[int, int] = {}

    def tap(self) -> None:
        """In any of the campaigns: the commit, and the toast's text."""
        copy = self._random.choice(self.made)
        original, orders = next(iter(copy.specimen.orders.items()))
        self._taps[copy.id] = taps = self._taps.get(copy.id, 0) + 1
        player, move = copy.player(original), orders[taps % 2]
        played = self.campaigns.play(copy.id, Person(player, f"P{player}"), move)
        confirmation(viewer_of(played.campaign, player), move)

    def sweep(self) -> None:
        self.campaigns.health.beat("worker")
        if sum(map(len, self.campaigns.deadlines.due().values())) != DUE:
            raise RuntimeError("The sweep did not find what is due")


def _in_turn(*calls: Callable[[], None]) -> list[float]:
    """The median milliseconds of each."""
    times: list[list[float]] = [[] for _ in calls]
    for _ in range(ROUNDS):
        for call, taken in zip(calls, times, strict=True):
            for _ in range(CALLS):
                started = time.perf_counter()
                call()
                taken.append(1000 * (time.perf_counter() - started))
    return list(map(median, times))

"""Reads the screens of some campaigns, picks promises of every kind, and plays them out."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import chain, zip_longest
from random import Random

from tests.calibration import census, losses, screens
from tests.calibration.checks import (  # noqa: F401
    CHECKS,
    fights,
    fortunes,
    options,
    overnight,
    printed,
    private,
    tactics,
    watch,
    work,
)
from tests.calibration.moments import Campaign, staged
from tests.calibration.promises import Trial
from tgbot.buttons import Page, PageTap


@dataclass
class Survey:
    """The promises by kind, and the faults that need no dice."""

    promises: dict = field(default_factory=lambda: defaultdict(list))
    faults: list = field(default_factory=list)
    losses: Counter = field(default_factory=Counter)
    screens: int = 0
    _met: set = field(default_factory=set)

    def read(self, shown):
        self.screens += 1
        self.faults += [*census.unaccounted(shown), *census.misstated(shown)]
        for promise in chain.from_iterable(check(shown) for check in CHECKS):
            key = promise.kind, promise.least, promise.most, promise.about, promise.replay.key
            if key not in self._met:
                self._met.add(key)
                promise.where = str(shown)
                self.promises[promise.kind].append(promise)

    def add(self, campaign, phases, questions):
        """Of so many of its phases and of its questions, a tactical turn first. Every loss is audited."""
        random, moments = Random(campaign.seed), campaign.moments
        opened = _varied(
            [one for one in moments if one.topic == "phase"], lambda one: one.world.stage, random
        )
        asked = _varied([one for one in moments if one.topic != "phase"], _question, random)
        fight = next((one for one in asked if one.topic == "sortie" and options.is_tactical(one.world)), None)
        asked.sort(key=lambda one: one is not fight)
        for moment in opened[:phases] + asked[:questions]:
            for shown in filter(None, screens.screens(moment, random)):
                self.read(shown)
        for verdict, loss in losses.audit(campaign.steps):
            self.losses[verdict] += 1
            self.faults += [f"no warning before the {loss}"] * (verdict == losses.UNWARNED)

    def trial(self, states, kinds=None):
        """Of each kind, the promises of so many states, with as many different figures as there are."""
        random, keys = Random(0), set()
        for kind in kinds or self.promises:
            promises = _varied(self.promises[kind], lambda one: (one.least, one.most), random)
            varied = list(dict.fromkeys(promise.replay.key for promise in promises))
            keys.update(varied if kind == "printed odds" else varied[:states])
        return Trial(
            [one for kind in kinds or self.promises for one in self.promises[kind] if one.replay.key in keys]
        )


def _question(moment):
    stack = moment.world.sortie.stack if moment.topic == "sortie" else moment.world.home
    frame = stack.frames[-1]
    return stack.prompt.topic, getattr(frame, "card", ""), repr(getattr(frame, "foes", ""))


def _varied(things, sort_of, random):
    """Shuffled, with one of each sort before the second of any."""
    sorts = defaultdict(list)
    for thing in random.sample(things, len(things)):
        sorts[sort_of(thing)].append(thing)
    return [thing for row in zip_longest(*sorts.values()) for thing in row if thing is not None]


def survey(seeds, phases, questions):
    found = Survey(faults=list(census.unchecked_messages()))
    for seed in seeds:
        campaign = Campaign(seed)
        found.add(campaign, phases, questions)
    day, *others = staged()
    menus = [screens.page(day, 1, PageTap(1, Page.PLAN, n=n, who=0)) for n in (1, 2)]
    menus.append(screens.page(others[0], 1, PageTap(1, Page.WEAPONS, who=0)))
    for shown in chain(menus, screens.rulebook(day), *(screens.screens(one, Random(0)) for one in others)):
        if shown:
            found.read(shown)
    return found

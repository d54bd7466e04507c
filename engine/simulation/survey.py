"""Many campaigns, added up. Survival counts the founders only."""

from collections import Counter
from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from math import isclose
from typing import Any

from engine.content.library import CARD_DECKS
from engine.rules.state.character import FATAL
from engine.rules.state.events import Event
from engine.simulation.campaign import SimulatedCampaign, Terms
from engine.simulation.table import Weighing

EARLY_DAY = 3
# A house is sinking if it has at most this many actions on the morning of this day.
SINKING_DAY, SINKING_ACTIONS = 4, 2
_RUNS_A_BATCH = 10
# A question met fewer times says too little about its options.
OFTEN_MET = 20


@dataclass(frozen=True)
class RunResult:
    """`deaths` holds the cause and the day of each founder's; walking out counts as one."""

    deaths: list[tuple[str, int]]
    built: list[str]
    drawn: list[str]
    goals: list[bool]
    fights: int
    # For each sortie of two, the card choices of the one who made fewer, and of both.
    choices: list[tuple[int, int]]
    # The mornings that characters lived to see, and those of them that began a day with nothing to do.
    days_lived: int = 0
    days_idle: int = 0
    weighed: list[Weighing] = field(default_factory=list)
    sinking: bool = False


def _shared_choices(journal: Iterable[Event]) -> list[tuple[int, int]]:
    made: dict[tuple[int, tuple[int, ...]], Counter[int]] = {}
    for event in journal:
        if event.kind == "sortie_choice" and event.card and event.to and len(event.to) == 2:
            made.setdefault((event.day, event.to), Counter())[event.who] += 1
    return [(min(each[who] for who in pair), each.total()) for (_, pair), each in made.items()]


def busy_days(journal: Iterable[Event]) -> set[tuple[int, int]]:
    """Each day and character with a day action, a sortie choice or a scene that was theirs to answer."""
    busy: set[tuple[int, int]] = set()
    for event in journal:
        if event.kind == "work" and event.task != "rest":
            busy.update((event.day, who) for who in (event.who, *event.crew))
        elif event.kind in ("sortie_choice", "night_choice") or (
            event.kind == "choice" and event.personal and event.card and not event.votes
        ):
            busy.add((event.day, event.who))
    return busy


def play(terms: Terms, seed: str) -> RunResult:
    campaign = SimulatedCampaign(seed, terms)
    world = campaign.world
    lived: set[tuple[int, int]] = set()
    # A death counts to the day of its phase. The world dates a night's by the morning that tells of it.
    last_day: dict[int, int] = {}
    sinking = False
    for _ in campaign.phases():
        last_day.update((who.id, world.day) for who in world.characters if who.alive)
        if (world.stage, world.round) == ("day", 1):
            lived.update((world.day, who.id) for who in world.characters if who.alive)
            if world.day == SINKING_DAY:
                sinking = sum(who.actions for who in world.household) <= SINKING_ACTIONS
    return RunResult(
        deaths=[(who.fate, last_day[who.id]) for who in world.founders if not who.alive],
        built=list(world.shelter.fittings),
        drawn=world.decks.drawn + [who.sheet.preset for who in world.characters if not who.founder],
        goals=[event.won for event in campaign.journal if event.kind == "goal_judged"],
        fights=sum(event.kind == "fight_over" for event in campaign.journal),
        choices=_shared_choices(campaign.journal),
        days_lived=len(lived),
        days_idle=len(lived - busy_days(campaign.journal)),
        weighed=campaign.policy.weighed,
        sinking=sinking,
    )


def outcomes(terms: Terms, seed: int, runs: int, jobs: int = 1) -> Iterator[RunResult]:
    """The same for any number of jobs, and with no campaign in common between two seeds."""
    seeds = (f"{seed}/{run}" for run in range(runs))
    if jobs == 1:
        yield from (play(terms, one) for one in seeds)
        return
    pool = ProcessPoolExecutor(jobs)
    try:
        yield from pool.map(partial(play, terms), seeds, chunksize=_RUNS_A_BATCH)
    finally:
        pool.shutdown(cancel_futures=True)


@dataclass
class Survey:
    terms: Terms
    runs: int = 0
    early: int = 0
    fights: int = 0
    sinking: int = 0
    comebacks: int = 0
    days_lived: int = 0
    days_idle: int = 0
    # Card choices on sorties of two: those of the one who made fewer, and all.
    lesser_choices: int = 0
    shared_choices: int = 0
    # Campaigns by their number of deaths.
    tolls: Counter[int] = field(default_factory=Counter)
    causes: Counter[str] = field(default_factory=Counter)
    days: Counter[int] = field(default_factory=Counter)
    built: Counter[str] = field(default_factory=Counter)
    drawn: Counter[str] = field(default_factory=Counter)
    goals: Counter[bool] = field(default_factory=Counter)
    # By question of a private scene or a wish: the times it was met, and that each option was the best.
    met: Counter[str] = field(default_factory=Counter)
    best: dict[str, Counter[str]] = field(default_factory=dict)

    def add(self, outcome: RunResult) -> None:
        self.runs += 1
        self.early += any(day <= EARLY_DAY for _, day in outcome.deaths)
        self.tolls[len(outcome.deaths)] += 1
        self.causes.update(cause for cause, _ in outcome.deaths)
        self.days.update(day for _, day in outcome.deaths)
        self.built.update(outcome.built)
        self.drawn.update(outcome.drawn)
        self.goals.update(outcome.goals)
        self.fights += outcome.fights
        self.sinking += outcome.sinking
        self.comebacks += outcome.sinking and len(outcome.deaths) < self.terms.characters
        self.days_lived += outcome.days_lived
        self.days_idle += outcome.days_idle
        self.lesser_choices += sum(fewer for fewer, _ in outcome.choices)
        self.shared_choices += sum(both for _, both in outcome.choices)
        for question, worth in outcome.weighed:
            self.met[question] += 1
            top = max(worth.values())
            first = [option for option in worth if isclose(worth[option], top, abs_tol=1e-9)]
            self.best.setdefault(question, Counter()).update(
                {option: int([option] == first) for option in worth}
            )

    def figures(self) -> dict[str, Any]:
        """Shares run from 0 to 1; `causes` and `death_days` count deaths."""
        content, runs, party = self.terms.content, self.runs, self.terms.characters
        mean_deaths = self.causes.total() / runs
        missed = {
            deck: [card for card in content.deck(deck) if card not in self.drawn] for deck in CARD_DECKS
        }
        return {
            "runs": runs,
            "someone_survives": (runs - self.tolls[party]) / runs,
            "all_survive": self.tolls[0] / runs,
            "characters_survive": 1 - mean_deaths / party,
            "death_by_day_3": self.early / runs,
            "mean_deaths": mean_deaths,
            "causes": {cause: self.causes[cause] for cause in (*FATAL, *sorted(self.causes))},
            "death_days": dict(sorted(self.days.items())),
            "goals_met": self.goals[True] / max(1, self.goals.total()),
            "idle_days": self.days_idle / max(1, self.days_lived),
            "companion_share": self.lesser_choices / max(1, self.shared_choices),
            "fights": self.fights / runs,
            "sinking": self.sinking,
            "comebacks": self.comebacks / self.sinking if self.sinking else None,
            "built": {fitting: self.built[fitting] / runs for fitting in content.fittings},
            "ranked_first": {
                question: {
                    "met": met,
                    "options": {option: n / met for option, n in self.best[question].items()},
                }
                for question, met in sorted(self.met.items())
            },
            "always_best": [
                f"{question}.{option}"
                for question, met in sorted(self.met.items())
                for option, times in self.best[question].items()
                if times == met >= OFTEN_MET
            ],
            "never_drawn": {deck: cards for deck, cards in missed.items() if cards},
        }

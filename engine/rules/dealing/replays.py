"""The same siege again: what is taken from a finished campaign, and how it is dealt."""

from collections.abc import Iterable, Mapping, Sequence
from copy import deepcopy
from typing import Literal

from engine.content.deck import Deck
from engine.rules.dealing import decks
from engine.rules.state.character import Character
from engine.rules.state.dice import Dice
from engine.rules.state.events import Event
from engine.rules.state.replay import Replay, SiegeTerms
from engine.rules.state.site import Site
from engine.rules.state.world import World

TimeOfDay = Literal["morning", "night"]
_TIMES: tuple[TimeOfDay, ...] = ("morning", "night")


def terms_of(world: World) -> SiegeTerms:
    edition, setup = world.edition, world.setup
    return SiegeTerms(edition.scenario, edition.packs, None if setup.secret else setup.days, setup.difficulty)


def holds(world: World) -> bool:
    """Whether a lobby would begin as a replay. Under other terms the same cards could not be dealt."""
    return world.replay is not None and world.replay.terms == terms_of(world)


def record(world: World, journal: Sequence[Event], origin: int) -> Replay:
    """The siege of a finished campaign. What it did not live to see is dealt now, the same every time."""
    if world.replay:
        return deepcopy(world.replay)
    content, dice = world.content, Dice(f"{world.dice.seed}:replay")
    goals = [event.card for event in journal if event.kind == "goal_set" and event.card in content.goals]
    places = [place for place in (*world.visits, *world.offer) if place in content.locations]
    return Replay(
        origin,
        terms_of(world),
        days=world.setup.days,
        house=world.shelter.house,
        mornings=deepcopy(world.decks.mornings),
        raids=list(world.decks.raids),
        raids_chosen=list(world.master.lineup.raid_days),
        raids_seen=[name for name in world.decks.seen_before if name in content.raids],
        trials=_trials(world, journal, dice),
        goals=_then_the_rest(goals, {name: goal.weight for name, goal in content.goals.items()}, dice),
        places=_then_the_rest(places, {name: one.weight for name, one in content.locations.items()}, dice),
    )


def _then_the_rest(first: Iterable[str], weights: Mapping[str, int], dice: Dice) -> list[str]:
    order = list(dict.fromkeys(first))
    while left := {name: weight for name, weight in weights.items() if name not in order}:
        order.append(dice.weighted(left))
    return order


def _trials(world: World, journal: Sequence[Event], dice: Dice) -> dict[str, str]:
    decks_by_time = world.content.home_trials
    invited = {
        (event.card, event.day) for event in journal if event.kind == "master" and event.deed == "invited"
    }
    trials = {
        f"{time}.{event.day}": event.card
        for event in journal
        for time in _TIMES
        if event.kind == "scene"
        and event.card in decks_by_time[time]
        and (event.card, event.day) not in invited
    }
    lived = {("morning", event.day) for event in journal if event.kind == "morning"}
    lived |= {("night", event.day) for event in journal if event.kind == "raid_resolved"}
    for day in range(1, world.setup.days + 1):
        for time in _TIMES:
            if (time, day) not in lived and dice.chance(_chance(world, time)):
                trials.setdefault(f"{time}.{day}", "")
    return trials


def _chance(world: World, time: TimeOfDay) -> int:
    balance = world.content.balance
    return balance.morning_trial if time == "morning" else balance.night_trial


def lay_out(world: World, replay: Replay) -> None:
    """In place of dealing ahead."""
    ahead = world.decks
    ahead.mornings, ahead.raids = deepcopy(replay.mornings), list(replay.raids)
    world.master.lineup.raid_days = list(replay.raids_chosen)
    own = [name for name in ahead.seen_before if name not in world.content.raids]
    ahead.seen_before = own + replay.raids_seen


def trial(home: Site, time: TimeOfDay, actors: Sequence[Character]) -> decks.Dealt | None:
    """In a replay, what the house's own choices have brought about goes before the trial of that day."""
    world = home.world
    deck = world.content.home_trials[time]
    if world.replay is None:
        return decks.deal(home, deck, actors, _chance(world, time))
    card, fixed = world.replay.trials.get(f"{time}.{world.day}"), world.replay.trials.values()
    due = Deck(
        {name: one for name, one in deck.items() if name == card or (card == "" and name not in fixed)}
    )
    return decks.deal(home, deck, actors, chance=0) or decks.deal(home, due, actors)


def goal(world: World, fitting: Sequence[str]) -> str:
    if world.replay:
        return min(fitting, key=world.replay.goals.index)
    return decks.choose(world, Deck(world.content.goals), fitting)


def place(world: World, rolled: str) -> str:
    """In a replay, a place that is new to the house gives way to the next one at that distance."""
    if world.replay is None or rolled in world.visits:
        return rolled
    places = world.content.locations
    ring = (name for name in world.replay.places if places[name].distance == places[rolled].distance)
    return next(name for name in ring if name not in world.visits)

"""Dealing cards: what is due comes first, then what the group has never seen."""

from collections.abc import Iterable, Sequence
from itertools import chain, filterfalse
from typing import Any, NamedTuple

from engine.content.cards import START
from engine.content.deck import Deck
from engine.rules.dealing import conditions
from engine.rules.state.character import Character
from engine.rules.state.frames import SceneFrame
from engine.rules.state.site import Site
from engine.rules.state.world import World


class Dealt(NamedTuple):
    card: str
    actor: Character
    recalled: int | None

    def frame(self) -> SceneFrame:
        return SceneFrame(self.card, START, self.actor.id, self.recalled)


def deal(
    site: Site,
    deck: Deck[Any],
    actors: Sequence[Character],
    chance: int = 100,
    again: bool = False,
) -> Dealt | None:
    """A card that recalls a choice is dealt whatever the `chance`. With `again`, a spent deck is reused."""
    world = site.world
    in_season, drawn, flags = deck.in_chapter[world.chapter], world.decks.drawn, world.flags

    def playable(names: Iterable[str]) -> list[str]:
        return [n for n in names if (when := in_season[n]) is None or conditions.castable(site, when, actors)]

    if not actors:
        return None
    due = [name for name, flag in deck.recalling.items() if flag in flags and name in in_season]
    names = _lined_up(site, deck, actors) or playable([name for name in due if name not in drawn])
    if not names and world.dice.chance(chance):
        names = playable(filterfalse(set(drawn).__contains__, in_season))
        if not names and again:
            # Whoever was met tonight has traded, fallen or been robbed, and does not come back restocked.
            spent = {*deck.recalling, *(site.sortie.met if site.sortie else ())}
            names = playable(name for name in in_season if name not in spent)
    if not names:
        return None
    name = choose(world, deck, names)
    when = deck[name].when
    actor = conditions.cast(site, when, actors)[0]
    conditions.notice(site, when, actor)
    mark_drawn(world, name)
    return Dealt(name, actor, conditions.recalled(site, when))


def _lined_up(site: Site, deck: Deck[Any], actors: Sequence[Character]) -> list[str]:
    """The master's card comes before any other, in any chapter, as soon as its condition holds."""
    waiting = site.world.master.lineup.cards
    for opening, name in waiting.items():
        if name in deck and conditions.castable(site, deck[name].when, actors):
            return [waiting.pop(opening)]
    return []


def choose(world: World, deck: Deck[Any], names: Sequence[str]) -> str:
    return world.dice.weighted(weights(world, deck, names))


def weights(world: World, deck: Deck[Any], names: Sequence[str]) -> dict[str, int]:
    tones, odds = world.level.tones, deck.odds
    return {name: odds[name][0] * tones[odds[name][1]] for name in unseen_first(world, names)}


def unseen_first(world: World, names: Sequence[str]) -> Sequence[str]:
    seen = set(world.decks.seen_before)
    return (seen and [name for name in names if name not in seen]) or names


def mark_drawn(world: World, name: str) -> None:
    if name not in world.decks.drawn:
        world.decks.drawn.append(name)


def shuffled(world: World, characters: Iterable[Character]) -> list[Character]:
    return sorted(characters, key=lambda _: world.dice.below(1 << 30))


def deal_ahead(world: World, mornings_kept: int = 0, raids_kept: int = 0) -> None:
    """Fixes every morning and raid now, but for those kept, so that the radio can tell the truth."""
    days, ahead = range(1, world.setup.days + 1), world.decks
    kept, rest = ahead.mornings[:mornings_kept], days[mornings_kept:]
    events = _one_a_day(world, Deck(world.content.events), [*rest, *rest], chain.from_iterable(kept))
    ahead.mornings = kept + [
        list(pair) for pair in zip(events[: len(rest)], events[len(rest) :], strict=True)
    ]
    raids = ahead.raids[:raids_kept]
    ahead.raids = raids + _one_a_day(world, Deck(world.content.raids), days[raids_kept:], raids)


def _one_a_day(world: World, deck: Deck[Any], days: Iterable[int], earlier: Iterable[str]) -> list[str]:
    dealt: list[str] = []
    spent = set(earlier)
    for chapter in map(world.chapter_of, days):
        in_season = list(deck.in_chapter[chapter])
        dealt.append(choose(world, deck, [name for name in in_season if name not in spent] or in_season))
        spent.add(dealt[-1])
    return dealt

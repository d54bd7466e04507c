"""Who gets which scene: first those that come back, then now and again one for two, then one each."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from engine.content.cards import START, NightScene, PrivateScene
from engine.rules.dealing import conditions, decks, speech
from engine.rules.private import scenes
from engine.rules.state.character import Character
from engine.rules.state.frames import SceneFrame
from engine.rules.state.private import DealtScene
from engine.rules.state.site import Site
from engine.rules.state.world import World

PAIR_CHANCE = 33
# For one player in one deal, however many characters they run.
MOST_SCENES = 3


class _Casting(NamedTuple):
    actor: Character
    other: Character | None


def at_nightfall(world: World) -> None:
    _Deal(world, world.content.night_scenes, Site(world).present).run()


def at_bedside(world: World, bedridden: Iterable[Character]) -> None:
    _Deal(world, world.content.bedside_scenes, bedridden).run()


def _for_two(card: PrivateScene) -> bool:
    return isinstance(card, NightScene) and card.pair


def _in_role(card: PrivateScene, who: Character) -> bool:
    role = card.role if isinstance(card, NightScene) else "any"
    return role in ("any", "guard" if who.role == "guard" else "sleeper")


def _fluent(world: World, people: Iterable[Character]) -> list[Character]:
    """The scenes are written for people who speak the city's language, but no player goes without."""
    return [who for who in people if who.player is not None or not speech.is_foreign(world, who)]


def _attended(world: World, people: Iterable[Character]) -> Iterator[Character]:
    """Those whose players are there. A player's own come before those whom they run as the steward."""
    here = [seat.player for seat in world.active]
    for player in here:
        run = [who for who in people if world.runner(who) == player]
        yield from sorted(decks.shuffled(world, run), key=lambda who: who.player is None)[:MOST_SCENES]


class _Deal:
    def __init__(self, world: World, deck: Mapping[str, PrivateScene], people: Iterable[Character]) -> None:
        self.world, self.site, self.deck = world, Site(world), deck
        self.waiting = decks.shuffled(world, _attended(world, _fluent(world, people))) if deck else []
        self.id = world.private.stamps + 1

    @cached_property
    def in_play(self) -> list[str]:
        return [
            name
            for name, card in self.deck.items()
            if self.world.chapter in card.chapters and conditions.holds(self.site, card.when)
        ]

    @cached_property
    def for_one(self) -> list[str]:
        return [name for name in self.in_play if not _for_two(self.deck[name])]

    def run(self) -> None:
        world, deck = self.world, self.deck
        if not self.waiting:
            return
        drawn = set(world.decks.drawn)
        fresh = [name for name in self.in_play if name not in drawn]
        due = [name for name in fresh if deck[name].when.recalls]
        for who in list(self.waiting):
            if who in self.waiting:
                self._give(due, [who])
        paired = any(_for_two(deck[scene.frame.card]) for scene in self._dealt())
        pairs = [name for name in fresh if _for_two(deck[name])]
        if pairs and not paired and world.dice.chance(PAIR_CHANCE):
            self._give(pairs, self.waiting)
        while self.waiting:
            self._alone(self.waiting[0])

    def _dealt(self) -> list[DealtScene]:
        return [scene for scene in self.world.private.scenes if scene.deal == self.id]

    def _alone(self, who: Character, spare_for: int | None = None) -> None:
        """A card comes round again only when no other fits."""
        drawn = set(self.world.decks.drawn)
        fresh = (name for name in self.for_one if name not in drawn)
        again = (name for name in self.for_one if not self.deck[name].when.recalls)
        if not (self._give(fresh, [who], spare_for) or self._give(again, [who], spare_for)):
            self.waiting.remove(who)

    def _give(self, names: Iterable[str], actors: Sequence[Character], spare_for: int | None = None) -> bool:
        world, taken = self.world, {scene.frame.card for scene in self._dealt()}
        castings = {
            name: found for name in names if name not in taken and (found := self._cast(name, actors))
        }
        apart = {name: found for name, found in castings.items() if self._two_players(name, found)}
        if not (castings := apart or castings):
            return False
        name = decks.choose(world, world.content.private_scenes, list(castings))
        card, (actor, other) = self.deck[name], castings[name]
        frame = SceneFrame(name, START, actor.id, conditions.recalled(self.site, card.when))
        scene = DealtScene(world.private.stamp(), self.id, world.day, frame, other.id if other else None)
        scene.spare_for = spare_for
        world.private.scenes.append(scene)
        self.waiting.remove(actor)
        if spare_for is None:
            scenes.begin(world, scene)
        if other and _for_two(card):
            # The second of two has a scene even if the first backs out or never comes.
            self._alone(other, spare_for=scene.id)
        return True

    def _two_players(self, name: str, casting: _Casting) -> bool:
        actor, other = casting
        runner = self.world.runner
        return other is None or not _for_two(self.deck[name]) or runner(actor) != runner(other)

    def _cast(self, name: str, actors: Sequence[Character]) -> _Casting | None:
        card, site = self.deck[name], self.site
        able = [who for who in actors if _in_role(card, who) and conditions.fits(site, card.when, who)]
        if not able or card.other is None:
            return _Casting(able[0], None) if able else None
        among = self.waiting if _for_two(card) else _fluent(self.world, site.present)
        found = [
            _Casting(actor, other)
            for actor in able
            for other in among
            if other is not actor and conditions.suits(site, card.other, other, actor)
        ]
        if isinstance(card, NightScene) and not (card.pair and card.role == "any"):
            # A guard is at the door, and not in the next bed.
            found = [casting for casting in found if casting.other and casting.other.role != "guard"]
        found = [casting for casting in found if self._two_players(name, casting)] or found
        return self.world.dice.pick(found) if found else None

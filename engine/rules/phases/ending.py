"""The ceasefire, or the empty house: the group's ending and each character's epilogue."""

from collections.abc import Mapping

from engine.content import library
from engine.content.cards import Ending
from engine.rules.dealing import conditions, decks
from engine.rules.state.character import Character
from engine.rules.state.frames import Stack
from engine.rules.state.site import Ground
from engine.rules.state.world import World


def conclude(world: World) -> None:
    content, ground = library(), Ground(world)
    world.stage, world.home = "over", Stack()
    world.ending = _best(ground, content.endings, world.characters)
    recalled = conditions.recalled(ground, content.endings[world.ending].when)
    world.tell("ending", card=world.ending, survivors=world.survivors, recalled=recalled)
    for who in world.characters:
        name = world.epilogues[who.id] = _best(ground, content.epilogues, [who])
        world.tell(
            "epilogue", who.id, card=name, recalled=conditions.recalled(ground, content.epilogues[name].when)
        )


def _best(ground: Ground, deck: Mapping[str, Ending], about: list[Character]) -> str:
    """The most particular one that holds and has not been told; among equals, one new to the group."""
    world = ground.world
    fitting = [name for name, card in deck.items() if conditions.castable(ground, card.when, about)]
    fresh = [name for name in fitting if name not in world.decks.drawn] or fitting
    top = max(deck[name].priority for name in fresh)
    name = world.dice.pick(decks.unseen_first(world, [name for name in fresh if deck[name].priority == top]))
    decks.mark_drawn(world, name)
    return name

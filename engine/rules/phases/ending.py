"""The ceasefire, the empty house or a last throw: the group's ending and each character's epilogue."""

from collections.abc import Mapping

from engine.content.cards import Ending
from engine.rules.dealing import conditions, debts, decks
from engine.rules.state.character import Character
from engine.rules.state.events.story import EndingDealt, EpilogueDealt
from engine.rules.state.frames import Stack
from engine.rules.state.site import Site
from engine.rules.state.world import World


def after_a_throw(world: World) -> bool:
    """Concludes the campaign if a last throw has been made, and says whether one has."""
    if world.throw and world.stage != "over":
        conclude(world)
    return bool(world.throw)


def conclude(world: World) -> None:
    content, site = world.content, Site(world)
    world.stage, world.home = "over", Stack()
    for who in world.characters:
        # Whoever is still out on an errand will come back to the house, so it does not stand empty.
        who.errand_ends = 0
    world.ending = _best(site, content.endings, world.characters, bool(world.throw))
    recalled = conditions.recalled(site, content.endings[world.ending].when)
    stayed = world.survivors and not world.throw
    unpaid = {debt.card: debt.who for debt in debts.owed(world) if stayed}
    world.tell(
        EndingDealt(card=world.ending, survivors=world.survivors, recalled=recalled, unpaid=unpaid or None)
    )
    for who in world.characters:
        set_out = bool(world.throw) and who.fate in ("alive", "missing")
        name = world.epilogues[who.id] = _best(site, content.epilogues, [who], set_out)
        world.tell(
            EpilogueDealt(
                who=who.id, card=name, recalled=conditions.recalled(site, content.epilogues[name].when)
            )
        )


def _best(site: Site, deck: Mapping[str, Ending], about: list[Character], thrown: bool) -> str:
    """The most particular one that holds and has not been told; among equals, one new to the group."""
    world = site.world
    whens = {name: card.when for name, card in deck.items() if bool(card.when.throw) == thrown}
    fitting = [name for name, when in whens.items() if conditions.castable(site, when, about)]
    fresh = [name for name in fitting if name not in world.decks.drawn] or fitting
    top = max(deck[name].priority for name in fresh)
    name = world.dice.pick(decks.unseen_first(world, [name for name in fresh if deck[name].priority == top]))
    decks.mark_drawn(world, name)
    return name

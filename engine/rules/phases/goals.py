"""The goal of each of the first two chapters."""

from engine.content.deck import Deck
from engine.rules.dealing import conditions, decks
from engine.rules.scenes import effects
from engine.rules.state.events.story import GoalJudged, GoalSet
from engine.rules.state.site import Site
from engine.rules.state.world import Aim, World


def set_for_chapter(world: World) -> None:
    chapter, deck = world.chapter, world.content.goals
    if chapter == 3 or (world.day > 1 and world.chapter_of(world.day - 1) == chapter):
        return
    names = [
        name for name, goal in deck.items() if chapter in goal.chapters and name not in world.decks.drawn
    ]
    if not names:
        return
    name = decks.choose(world, Deck(deck), names)
    last_day = max(day for day in range(1, world.setup.days + 1) if world.chapter_of(day) == chapter)
    world.aim = Aim(name, last_day, {deed: world.tally(deed) for deed in deck[name].need.tally})
    decks.mark_drawn(world, name)
    world.tell(GoalSet(card=name, last_day=last_day))


def met(world: World, aim: Aim) -> bool:
    site, need = Site(world), world.content.goals[aim.card].need
    counted = all(world.tally(deed) - aim.tally[deed] >= count for deed, count in need.tally.items())
    return counted and bool(conditions.cast(site, need, world.household))


def judge(world: World) -> None:
    """At the dawn after the chapter's last night."""
    aim = world.aim
    if aim is None or world.nights < aim.last_day:
        return
    world.aim = None
    if not world.household:
        return
    goal, won, actor = world.content.goals[aim.card], met(world, aim), world.dice.pick(world.household)
    world.tell(GoalJudged(card=aim.card, won=won))
    if won:
        actor.credit("goals")
    effects.apply(Site(world), goal.reward if won else goal.price, actor)

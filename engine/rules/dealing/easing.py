"""Easing the difficulty of a campaign that has begun."""

from typing import get_args

from engine.content.balance import Difficulty
from engine.rules.dealing import decks
from engine.rules.state.events.story import Eased
from engine.rules.state.world import World


def easier(world: World) -> tuple[Difficulty, ...]:
    """The nearest first."""
    levels: tuple[Difficulty, ...] = get_args(Difficulty)
    return levels[: levels.index(world.setup.difficulty)][::-1]


def ease(world: World, difficulty: Difficulty) -> None:
    """The founders get the story points that they would have had.

    Whatever nobody has seen is redealt, except for the master's own choices.
    """
    was, points = world.setup.difficulty, world.level.story_points
    for house in filter(None, (world, world.before_night)):
        house.setup.difficulty, house.setup.eased_from = difficulty, house.setup.eased_from or was
    more = max(0, world.level.story_points - points)
    spared = [who for who in world.founders if who.alive and more]
    for who in spared:
        who.story_points += more
    raid_dealt = world.stage == "night" and not world.night.held_back
    mornings, raids, chosen = world.decks.mornings, world.decks.raids, world.master.lineup
    decks.deal_ahead(
        world,
        # The dead may have looked at tomorrow's pair.
        mornings_kept=max(world.day + 1, world.latest.get("events_foretold", 0)),
        raids_kept=max(world.day - 1 + raid_dealt, world.latest.get("raid_foretold", 0)),
    )
    for day in chosen.event_days:
        world.decks.mornings[day - 1] = mornings[day - 1]
    for day in chosen.raid_days:
        world.decks.raids[day - 1] = raids[day - 1]
    world.tell(Eased(was=was, difficulty=difficulty, spared=[who.id for who in spared]))

"""The shipped scenarios, for tests that go through all cards: a shared card is met only once."""

from engine.content import Edition, scenario_ids, shipped
from engine.rules import game
from engine.rules.state.moves import Move

LIBRARIES = {scenario: shipped(scenario).library for scenario in scenario_ids()}


def every(deck):
    """The cards of all scenarios, by id."""
    return {name: card for library in LIBRARIES.values() for name, card in getattr(library, deck).items()}


def homes(deck):
    """For each card, the first scenario that deals it."""
    return {name: scenario for scenario in reversed(LIBRARIES) for name in getattr(LIBRARIES[scenario], deck)}


def first_dealt_in(scenario, deck):
    return [name for name, home in homes(deck).items() if home == scenario]


def lobby(scenario, seed="scenario"):
    return game.new_world(seed, content=LIBRARIES[scenario], edition=Edition(scenario=scenario))


def first_morning(scenario, seed="scenario"):
    """With four players, numbered from 1."""
    world = lobby(scenario, seed)
    for player in range(1, 5):
        game.play(world, player, Move("preset"))
    game.begin(world)
    return world

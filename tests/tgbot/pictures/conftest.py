import random
from copy import deepcopy

import pytest

from engine.content import shipped
from engine.rules import game
from engine.rules.state.moves import Move
from engine.rules.state.verbs import VerbName

VERBS = {
    "day": ["order"],
    "evening": ["role", "role", "errand"],
    "night": ["answer"],
    "sleep": ["back"],
    "dawn": ["share"],
}


def begun(seed, players):
    world = game.new_world(str(seed), content=shipped().library)
    for player in range(1, players + 1):
        game.play(world, player, Move(VerbName.PRESET))
    game.begin(world)
    return world


@pytest.fixture
def world():
    """The first morning in the cooper's house, with four players numbered from 1."""
    return next(w for w in (begun(seed, 4) for seed in range(50)) if w.shelter.house == "cooper_house")


@pytest.fixture(scope="session")
def moments():
    """Every phase of three campaigns played at random. Not to be changed."""
    seen = []
    for seed, players in enumerate((1, 5, 8)):
        world, lot = begun(seed, players), random.Random(seed)
        while world.stage != "over":
            for _ in range(6):
                player = lot.randint(1, players)
                options = game.options(world, player, lot.choice(VERBS[world.stage]))
                if allowed := [option for option in options if not option.refusal]:
                    game.play(world, player, lot.choice(allowed).move)
            seen.append(deepcopy(world))
            game.close(world)
        seen.append(world)
    return seen

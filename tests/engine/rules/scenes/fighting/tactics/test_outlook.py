"""The work behind a screen's odds does not grow with the party or the foes."""

import pytest

from engine.rules.advice import tactics
from engine.rules.scenes.fighting.tactics import options, outlook, rounds
from engine.rules.scenes.fighting.tactics.attributes import Fighter
from engine.rules.scenes.fighting.tactics.field import Field
from engine.rules.state.frames import Posture, Tactics

MOST_BRANCHES = 5500
PARTY, FOES = 8, ("pistol", "knife", "shotgun", "axe")


def crowd(order, free=False, warned=()):
    """The most on each side, with everything to choose from, and soldiers whom few blows fell."""
    party = [Fighter(who, 4, "fists", 1, silver_tongue=True, attentive=True) for who in range(PARTY)]
    fighters = (*party, *(Fighter(None, 4, arms, 1) for arms in FOES))
    waiting = tuple(place for place in range(len(fighters)) if place not in order)
    postures = tuple(Posture(initiative=6, rerolls=2 * (place < PARTY)) for place in range(len(fighters)))
    queue = tuple(sorted(order)) if free else order
    state = Tactics(free, 2, postures, (*order, *waiting), queue, warned, waiting=waiting)
    wounds = (1, *[0] * (len(fighters) - 1))
    return Field(fighters, PARTY, wounds, (0,) * PARTY, ("rifle", "knife"), 9, 1, False, True, state)


@pytest.mark.parametrize(
    "field",
    [
        crowd((0, 1, 8, 9)),
        crowd((0, 8, 1, 9)),
        crowd((0, 8, 9, 1)),
        crowd((8, 1, 9, 0), warned=(0, 1)),
        crowd((8, 0, 9, 1), free=True),
        crowd((8, 9, 0, 1), free=True),
    ],
    ids=["party first", "alternate", "companion last", "opening", "free order", "a clash with both"],
)
def test_a_screen_plays_a_bounded_number_of_branches(field, monkeypatch):
    branches, every_way = [], outlook.every_way
    monkeypatch.setattr(
        outlook, "every_way", lambda play: every_way(lambda luck: branches.append(1) or play(luck))
    )
    outlook.prospects.cache_clear()
    outlook._step.cache_clear()
    assert 0 in rounds.asked(field)
    offered = options.offered(field, 0)
    for option in offered:
        assert sum(outlook.prospects(field, 0, option).values()) == pytest.approx(1)
        outlook.comes_through(field, 0, option)
    tactics.suggestion(field, 0, offered)
    assert 0 < len(branches) <= MOST_BRANCHES

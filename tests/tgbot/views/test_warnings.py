"""The board warns of what will kill someone."""

import pytest

from engine.rules import game
from engine.rules.state.moves import Move
from engine.rules.state.verbs import VerbName
from tests.texts import CONTENT
from tests.tgbot.views.phone import viewer_of
from tgbot.views.boards.plans import warnings

PLENTY = {"water": 6, "canned_food": 9}


def warned(stage, stock, **states):
    world = game.new_world("warnings", content=CONTENT)
    for player, preset in enumerate(("vera", "ignat", "lida", "lev"), 1):
        game.play(world, player, Move(VerbName.PRESET, preset))
    game.begin(world)
    world.stage, world.shelter.stock = stage, dict(stock)
    for who in world.characters:
        who.states, who.story_points = dict.fromkeys(who.states, 0), 0
    world.characters[0].states.update(states)
    return warnings(viewer_of(world))


@pytest.mark.parametrize(
    ("stage", "stock", "states", "words"),
    [
        ("day", {"water": 6}, {"hunger": 3}, "без неё Вера не переживёт вечера"),
        ("evening", {"water": 6}, {"hunger": 3}, "Вера сегодня умрёт от голода"),
        ("evening", {}, {"hunger": 2}, "Без воды Вера"),
        ("evening", {"canned_food": 9}, {"depression": 3}, "Без воды Вера"),
        ("evening", {"water": 4, "canned_food": 9}, {}, "на завтра нет воды"),
        ("evening", {"water": 6, "vegetable": 4}, {}, "на завтра нет еды"),
        ("day", PLENTY, {"illness": 3}, "лекарств в доме нет"),
        ("dawn", PLENTY, {"wounds": 3}, "Без лечения Вера"),
    ],
)
def test_a_danger_is_named(stage, stock, states, words):
    assert words in warned(stage, stock, **states)


@pytest.mark.parametrize("stage", ["day", "evening", "dawn"])
def test_what_the_stock_covers_is_no_danger(stage):
    assert warned(stage, PLENTY | {"bandage": 1}, hunger=3, wounds=3) == ""

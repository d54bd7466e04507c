"""The lines of a board that say how much time there is, and what the goal is."""

from engine.content.cards import START
from engine.rules import game
from engine.rules.scenes import stack
from engine.rules.state.frames import SceneFrame
from engine.rules.state.site import Site
from tests.tgbot.views.phone import viewer_of, visible_text
from tests.tgbot.views.test_odd_states import house
from tgbot.views.boards import household
from tgbot.views.boards.board import board


def shown(world):
    return visible_text(board(viewer_of(world), [], []))


def test_the_heading_counts_the_actions_that_people_have():
    world = house()
    for who in world.characters:
        who.actions = 2
    assert "действие 1/2" in shown(world)
    world.characters[0].actions = 3
    assert "действие 1/3" in shown(world)


def test_the_first_days_boards_say_that_they_close_early():
    world = house()
    while world.stage != "night":
        assert ("раньше срока" in shown(world)) == bool(game.awaited(world))
        game.close(world)
    while world.stage != "day":
        game.close(world)
    assert "раньше срока" not in shown(world)


def test_an_open_question_does_not_hide_the_goal_on_its_last_day():
    world = house()
    world.home.frames.append(SceneFrame(next(iter(world.content.home_trials["morning"])), START, 0))
    stack.run(Site(world))
    world.aim.last_day = world.day
    assert world.home.prompt and "🎯" in shown(world)


def test_a_goal_that_makes_room_for_a_question_is_named_beside_its_reward():
    world = house()
    world.nights = 1
    world.home.frames.append(SceneFrame(next(iter(world.content.home_trials["morning"])), START, 0))
    stack.run(Site(world))
    viewer = viewer_of(world)
    task = viewer.texts.cards.html(f"{world.aim.card}.task")
    assert task not in household.house(viewer) and task in household.stock(viewer)

"""The day's menus and the goal's line word what the rules give."""

import pytest

from engine.rules import game
from engine.rules.state.events.story import GoalSet
from engine.rules.state.moves import Move
from engine.rules.state.verbs import VerbName
from engine.rules.state.world import Aim
from tests.scenarios import every, first_morning, homes
from tests.texts import CONTENT, RU
from tests.tgbot.views.phone import cut_labels, viewer_of, visible_text
from tgbot.buttons import Page, PageTap
from tgbot.views import pages
from tgbot.views.boards.board import board
from tgbot.views.help import tables
from tgbot.views.story.report import report


@pytest.fixture
def world():
    world = game.new_world("work", content=CONTENT)
    for player, preset in enumerate(("vera", "ignat", "lida", "lev"), 1):
        game.play(world, player, Move(VerbName.PRESET, preset))
    game.begin(world)
    return world


def plan(world, n=1):
    return pages.page(viewer_of(world, 1), PageTap(1, Page.PLAN, n=n))


def labels(screen):
    return [button.text for row in screen.keyboard for button in row]


@pytest.mark.parametrize(("points", "words"), [(0, "это смерть"), (1, "очко сюжета")])
def test_the_street_says_what_a_bullet_would_do(world, points, words):
    who = world.characters[0]
    who.states["wounds"], who.story_points = 2, points
    screen = plan(world)
    assert "10%" in screen.text and words in screen.text
    assert words in pages.page(viewer_of(world, 1), PageTap(1, Page.CONFIRM, n=1)).text
    assert any("☠" in label for label in labels(screen)) == (not points)


def test_a_forager_sees_the_order_and_the_group_sees_no_idler(world):
    world.characters[0].sheet.skill = "forager"
    game.play(world, 1, game.stamped(world, Move(VerbName.ORDER, "forage", 1)))
    assert "└ Искать еду" in plan(world).text
    shown = board(viewer_of(world), [], []).text
    assert "Свои дела" in shown and "Искать еду" not in shown and "Без дела" not in shown


def test_goods_in_stock_bring_a_button_and_only_handing_them_over_brings_a_tick(world):
    world.aim = Aim("goal_sergeants_price", 3, {"sorties": -1})
    world.shelter.stock["moonshine"] = 1
    before = board(viewer_of(world), [], [])
    assert "самогон (пока выходит)" in before.text
    assert any(label.startswith("🎯 Отдать") for label in labels(before)) and not cut_labels(before)
    events = game.play(world, 1, game.stamped(world, Move(VerbName.HAND_OVER)))
    after = visible_text(board(viewer_of(world), [], events))
    assert "самогон ✓" in after and "относит то, о чём просили" in after


@pytest.mark.parametrize(("card", "scenario"), homes("goals").items())
def test_a_goal_is_set_with_its_reward_and_its_price(card, scenario):
    told = report(viewer_of(first_morning(scenario)), [GoalSet(seq=1, day=1, card=card, last_day=3)])
    assert "бонус одному из вас. Если не выйдет: " in told and "ничего." not in told.partition("Награда")[2]
    assert ("пропадёт 5 вещей" in told) == (every("goals")[card].price.steal == 5)


@pytest.mark.parametrize(
    ("fitting", "words"),
    [
        ("rain_collector", "1–4 литра воды к утру"),
        ("herb_box", "3 растения через 2 дня"),
        ("radio", "депрессия −1, шанс 30%"),
        ("chair", "депрессия −1, шанс 50%"),
        ("bed", "усталость −2"),
        ("heater", "холод −1"),
    ],
)
def test_the_reference_quotes_the_rulebook(fitting, words):
    assert words in tables.fitting(RU, fitting)


def test_the_build_menu_gives_what_is_left_of_a_half_built_fitting(world):
    world.shelter.begun = {
        "still": {"mechanical_part": 1, "component": 2},
        "bed": dict(CONTENT.fittings["bed"].cost),
    }
    text = visible_text(pages.page(viewer_of(world, 1), PageTap(1, Page.BUILD, n=1)))
    assert f"Самогонный аппарат — начато, осталось {RU.plain('item-wood.icon')}2:" in text
    assert "Кровать — начато, всё нужное уже на месте:" in text

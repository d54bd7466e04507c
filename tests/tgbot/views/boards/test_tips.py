"""The screens say what the advice is, why, and that it takes a tap."""

import pytest

from engine.rules import game
from engine.rules.state.moves import Move
from tests.scenarios import first_morning
from tests.tgbot.views.phone import cut_labels, viewer_of, visible_text
from tgbot.buttons import Page, PageTap, decode
from tgbot.views import pages
from tgbot.views.boards.board import board
from tgbot.views.sortie import sortie
from tgbot.views.toasts import confirmation


@pytest.fixture
def world():
    world = first_morning("winter")
    world.shelter.cold, world.shelter.begun, world.aim = 2, {}, None
    world.shelter.stock = {"component": 5, "wood": 7}
    return world


def shown(world):
    return board(viewer_of(world), [], [])


def move_of(screen, label):
    return decode(next(b.data for row in screen.keyboard for b in row if label in b.text)).move


def test_the_boards_button_orders_what_the_board_advised(world):
    screen = shown(world)
    assert "💡 Строить обогреватель (от холода)" in visible_text(screen)
    builder = next(
        who for who, own in viewer_of(world).rules.advice.tips.items() if own[1].what == "build.heater"
    )
    player, move = world.characters[builder].player, move_of(screen, "Как предложено")
    game.play(world, player, move)
    assert "строить обогреватель →" in confirmation(viewer_of(world, player), move)
    assert "└ Строить обогреватель →" in visible_text(shown(world))


def test_the_autopilot_is_shown_its_chores_and_a_player_what_silence_means(world):
    game.play(world, 4, Move("away"))
    world.nights = 1
    text = visible_text(shown(world))
    assert text.count("└ 💡") == 3 and text.count("└ (") == 1 and "Кто промолчит" in text
    assert "Если промолчать" in visible_text(pages.current(viewer_of(world, 1)))


def test_the_build_menu_leads_with_what_matters_even_if_it_cannot_be_afforded(world):
    world.shelter.stock = {"component": 3, "wood": 4}
    screen = pages.page(viewer_of(world, 1), PageTap(1, Page.BUILD, n=1))
    assert "Сейчас нужнее всего\n💡 От холода: Обогреватель" in visible_text(screen)
    assert screen.keyboard[1][0].text == "Обогреватель"


def test_the_evening_names_who_should_go_and_the_sortie_marks_one_place(world):
    while world.stage == "day":
        game.close(world)
    assert visible_text(shown(world)).count("💡 на вылазку за") == 2
    game.play(world, 1, move_of(shown(world), "На вылазку"))
    game.close(world)
    screen = sortie(viewer_of(world, 1), [])
    assert sum(button.text.startswith("💡") for row in screen.keyboard for button in row) == 1
    assert "💡 Там" in visible_text(screen) and not cut_labels(screen)

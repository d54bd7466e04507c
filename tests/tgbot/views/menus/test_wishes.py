"""Wishes, as their owner, the confidant, the house and the chronicle read them."""

import pytest

from engine.rules import game
from engine.rules.household import bonds
from engine.rules.phases import ending
from engine.rules.state.events.wishes import WishPaid
from engine.rules.state.moves import Move
from engine.rules.state.secrets import Wish
from tests.scenarios import LIBRARIES, first_dealt_in, first_morning
from tests.tgbot.views.phone import LANGUAGES, SCREEN_AND_A_HALF, flaws, height, viewer_of, visible_text
from tests.tgbot.views.test_odd_states import house
from tgbot import chronicle
from tgbot.buttons import Page, PageTap
from tgbot.views import pages
from tgbot.views.story.report import report


def shown(world, player, page=Page.WISH, what="", language=None):
    return pages.page(viewer_of(world, player, language, in_menu=True), PageTap(1, page, what))


@pytest.fixture
def world():
    world = house()
    world.characters[0].wish, world.characters[0].states["depression"] = Wish("wish_hot_bath", 1), 1
    world.characters[1].wish = None
    world.shelter.stock = {"water": 2, "wood": 2}
    return world


@pytest.mark.parametrize("scenario", LIBRARIES)
def test_every_wish_fits_a_phone(scenario):
    world = first_morning(scenario)
    for card in first_dealt_in(scenario, "wishes"):
        world.characters[0].wish = Wish(card, 1)
        for language in LANGUAGES:
            screen, own = (shown(world, 1, page, language=language) for page in (Page.WISH, Page.ME))
            assert height(screen) <= SCREEN_AND_A_HALF, card
            assert flaws(screen, language) == flaws(own, language) == []


def test_a_gift_shows_the_house_the_price_and_the_chronicle_the_reason(world):
    assert "−2" in visible_text(shown(world, 1)) and "Горячая вода" in shown(world, 1, Page.SHEET).text
    assert shown(world, 2, what="0") is None and "Горячая вода" not in shown(world, 2, Page.SHEET, "0").text
    journal = game.play(world, 1, game.stamped(world, Move("confide", n=1)))
    journal += game.play(world, 2, game.stamped(world, Move("reply", "gift", 0)))
    group = viewer_of(world)
    told = report(group, group.rules.heard(journal))
    assert f"{group.names[1]} греет воду" in told and "родинка" not in told
    assert "родинка" in shown(world, 1).text and "близость 2" in shown(world, 2, Page.SHEET).text

    assert "На броски они не влияют" in shown(world, 1).text
    remembered = WishPaid(who=0, card="wish_hot_bath", remembered=True)
    assert "вспоминает что-то своё" in report(group, [remembered])

    ending.conclude(world)
    journal += world.news
    assert "Цинковое корыто" in report(viewer_of(world), world.news)
    diary = chronicle.diary(viewer_of(world), journal, {}).attachment.draw().decode()
    assert all(part in diary for part in ("Горячая вода. Сбылось в день 1", "родинка", "близость 2"))


def test_an_epilogue_names_the_closest_housemate(world):
    first, second, third = world.characters[:3]
    bonds.shift(world, first, second, 1)
    bonds.shift(world, first, third, 5)
    ending.conclude(world)
    viewer = viewer_of(world)
    own = report(
        viewer, [event for event in world.news if event.kind == "epilogue" and event.who == first.id]
    )
    assert [viewer.names[who.id] in own for who in (second, third)] == [False, True]

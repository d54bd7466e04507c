"""The evening and the night at home, as a player reads them."""

import pytest

from engine.rules import game
from engine.rules.phases.evening import arms
from engine.rules.state.events import Change
from engine.rules.state.events.night import RaidResolved
from engine.rules.state.frames import Stack
from engine.rules.state.moves import Move
from engine.rules.state.site import Site
from tests.texts import RU
from tests.tgbot.views.phone import viewer_of, visible_text
from tests.tgbot.views.test_odd_states import house, labelled, page, play, reader, until
from tgbot.buttons import Page, decode
from tgbot.views.boards.board import board
from tgbot.views.sortie import sortie
from tgbot.views.story.report import report
from tgbot.views.toasts import confirmation


def evening(**stock):
    world = house()
    until(world, "evening")
    world.home, world.shelter.stock = Stack(), {"water": 6, "canned_food": 9} | stock
    for who in world.characters:
        who.sheet.prowess, who.sheet.skill = 0, ""
    return world


def shown(world):
    return visible_text(board(viewer_of(world), [], []))


def test_the_board_and_the_menu_give_a_guard_the_same_odds():
    world = evening(knife=1, pistol=1)
    world.characters[0].sheet.prowess = 2
    play(world, 1, "role", "guard")
    assert "в карауле 🔪 🎲88%" in shown(world)
    menu = visible_text(page(world, Page.WEAPONS))
    assert "Нож, 🎲88%" in menu and "Пистолет, 🎲70% попасть в карауле: патронов не достанется" in menu


def test_the_guards_see_what_each_order_risks():
    world = evening()
    play(world, 1, "role", "guard")
    world.latest["trial"] = world.day
    name, card = next((name, card) for name, card in world.content.raids.items() if card.wounds)
    world.decks.raids[0], world.night.wounds = name, 4 - card.wounds
    until(world, "night")
    text = shown(world)
    assert "Беречь людей: кража 100%, раны 100%, четвёртая рана 67%" in text
    assert "Будить дом: кража 100%, раны 100%\n" in text and "Если никто не выберет — «Будить дом»" in text
    assert "ран на человека\n▫️ Беречь склад" in text and text.count("до 4 ран на человека") == 2
    assert text.partition("Будить дом:")[2].splitlines()[1].endswith("до 1 раны на человека")


def test_a_martial_artist_leaves_the_knife_to_another_guard():
    world = evening()
    world.shelter.stock["knife"], world.characters[0].sheet.skill = 1, "martial_artist"
    assert arms(world, {0: "guard", 1: "guard", 2: "floor", 3: "floor"}) == {1: "knife"}
    assert arms(world, {0: "guard", 1: "floor", 2: "floor", 3: "floor"}) == {}


@pytest.mark.parametrize(
    ("hits", "said"), [(3, "отбивает 3 из 5, доски сдерживают ещё 2."), (0, "доски сдерживают 3 из 5.")]
)
def test_a_raids_sum_adds_up(hits, said):
    event = RaidResolved(card="", guards=[0], theft=3, wounds=2, outcome="repelled", hits=hits, boards=3)
    assert said in report(viewer_of(house()), [event])


def test_water_spilt_over_the_cap_is_told():
    world = house(water=5)
    event = world.tell(RaidResolved(card="", guards=[], theft=0, wounds=0))
    Site(world).gain({"water": 4})
    assert event.changes == [Change("item", "water", 1), Change("spilt", "water", 3)]
    assert "некуда налить, пропало: 3" in report(viewer_of(world), [event])


def test_the_toast_of_a_sleeping_place_says_that_the_errand_is_off():
    world = evening()
    play(world, 1, "errand", "", 1)
    move = game.stamped(world, Move("role", "floor"))
    events = game.play(world, 1, move)
    assert confirmation(reader(world), move, events).startswith("Отлучка отменена.")


def test_the_gravely_ill_are_asked_about_their_illness():
    world = evening()
    world.characters[0].states["illness"] = 3
    assert "тяжело больна" in visible_text(page(world, Page.CONFIRM))


def test_a_request_reaches_the_board_the_scavenger_and_the_morning():
    world = evening(water=4)
    far = RU.cards.plain(world.offer[2])
    for label in (far, "Воду"):
        move = decode(labelled(page(world, Page.CITY, player=2), label).data).move
        game.play(world, 2, move)
    assert labelled(page(world, Page.CITY, player=2), "✓ Воду") and labelled(
        board(viewer_of(world), [], []), "Куда"
    )
    assert "Нужно: 💧" in shown(world) and "просят: 💧" in shown(world) and f"🙋 {far}: Игнат" in shown(world)
    play(world, 1, "role", "sortie")
    until(world, "night")
    route = visible_text(sortie(reader(world), []))
    assert "Сюда зовёт Игнат" in route and "Игнат просит воду" in route and "По слухам" in route
    events = game.close(world)
    until(world, "dawn")
    assert f"Игнат предлагал место «{far}»: туда и пошли." in report(viewer_of(world), events)

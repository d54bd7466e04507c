"""What a newcomer has to understand at the first reading."""

from dataclasses import replace

import pytest

from engine.rules.scenes import stack, trade
from engine.rules.state.events.story import EndingDealt
from engine.rules.state.frames import PlainFrame
from engine.rules.state.site import Site
from engine.rules.state.world import Night
from tests.calibration.moments import plain_house
from tests.scenarios import first_morning
from tests.texts import CONTENT, RU
from tests.tgbot.views.phone import snapshot, viewer_of, visible_text
from tests.tgbot.views.test_odd_states import PEDLAR, buttons, go_out, house, labelled, page, play
from tgbot.buttons import Page, PageTap, decode
from tgbot.screen import InlineButton
from tgbot.text import words
from tgbot.views.boards.board import board
from tgbot.views.common.viewer import name_rows
from tgbot.views.menus.me import bedside
from tgbot.views.questions.fights import armed
from tgbot.views.story.report import report


def shown(world, **changes):
    return visible_text(board(viewer_of(replace(snapshot(world), **changes)), [], []))


@pytest.mark.parametrize(
    ("arms", "said"),
    [
        (["axe"], "человек с топором"),
        (["fists", "fists"], "двое без оружия"),
        (["axe", "knife", "knife"], "трое: двое с ножами и один с топором"),
    ],
)
def test_strangers_are_counted_by_their_arms(arms, said):
    assert armed(RU, arms) == said


@pytest.mark.parametrize(
    ("label", "quoted"),
    [("«Не принимают»", "Не принимают"), ("Сказать: «Свои»", "Сказать: „Свои“"), ("Уйти", "Уйти")],
)
def test_a_quoted_label_does_not_double_its_quotation_marks(label, quoted):
    assert words.quotable(RU, label) == quoted


@pytest.mark.parametrize(("survivors", "icon"), [([0], "🕊"), ([], "🖤")])
def test_an_ending_has_the_icon_of_its_outcome(survivors, icon):
    data = {"card": next(iter(CONTENT.endings)), "survivors": survivors}
    assert report(
        viewer_of(snapshot(house())), [EndingDealt(seq=1, day=9, recalled=None, **data)]
    ).startswith(icon)


def test_the_first_hint_explains_the_buttons_and_goes_with_them_on_a_pause():
    assert "Мебель 🪑 и мусор 🗑 разбирают" in shown(house())
    assert "Мебель 🪑" not in shown(house(), status="paused", pause_reason="asked")


def test_a_question_to_the_guards_does_not_hide_where_the_sortie_is_played():
    world = house()
    go_out(world, 0)
    world.night, world.characters[1].role = Night(theft=3, wounds=2), "guard"
    world.home.frames.append(PlainFrame("watch"))
    stack.run(Site(world))
    assert "Часовые, что делать" in shown(world) and "в личном чате" in shown(world)


def test_only_the_one_who_trades_is_asked_to_choose():
    world = house()
    trade.start(Site(world), PEDLAR, world.characters[0])
    stack.run(Site(world))
    assert "На обмен предлагают" in shown(world) and "Выберите, что взять" not in shown(world)
    assert "Выберите, что взять" in page(world, Page.TRADE).text
    play(world, 1, "barter", "take.bandage", 1)
    assert "Берёте: 1 бинт, цена 10" in shown(world)


def test_a_fittings_button_is_never_a_bare_adjective():
    labels = [button.text for name in ("build", "study") for button in buttons(page(house(), name))]
    assert "Оруж. верстак" in labels
    assert [label for label in labels if " " not in label and label.endswith("ый")] == []


def test_the_habits_say_what_happens_until_one_is_chosen():
    world = house()
    assert "Пока ничего не выбрано" in page(world, Page.HABITS).text
    play(world, 1, "stance", "aggressive")
    assert "Пока ничего не выбрано" not in page(world, Page.HABITS).text


def test_the_radio_is_tuned_either_way():
    world = house()
    world.shelter.fittings["radio"] = next(iter(world.shelter.map.cells))
    draft = "use.hear_news"
    for label in ("О налёте", "О событиях"):
        draft = decode(labelled(page(world, Page.RECIPE, draft), label).data).what
        assert labelled(page(world, Page.RECIPE, draft), "✓ О").text == f"✓ {label}"


def test_a_six_letter_name_with_its_pointer_is_too_wide_for_a_row_of_four():
    assert [len(row) for row in name_rows([InlineButton("👈 Матвей")] * 4)] == [3, 1]


@pytest.mark.parametrize(
    ("fate", "asker"), [("alive", "{} спрашивает"), ("wounds", "Кто-то из вас спрашивает")]
)
def test_the_dead_take_no_part_in_an_ending(fate, asker):
    world = first_morning("cordon")
    world.characters[0].fate = fate
    viewer = viewer_of(world)
    ending = EndingDealt(seq=1, day=9, card="cordon_ending_serum", survivors=[1, 2], recalled=0)
    assert asker.format(viewer.names[0]) in report(viewer, [ending])


@pytest.mark.parametrize(("player", "told"), [(1, False), (2, True)])
def test_the_bedside_button_says_so_to_a_player_who_has_nobody_laid_up(player, told):
    world = plain_house("day")
    world.characters[0].actions, world.characters[0].states["wounds"] = 0, 3
    screen = bedside(viewer_of(world, player), PageTap(1, Page.BEDSIDE))
    assert ("среди ваших лежачих нет" in screen.text) == told

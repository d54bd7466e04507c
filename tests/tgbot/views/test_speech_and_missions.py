"""The shipped foreign speech and missions, as their players read them."""

import re

import pytest

from engine.content.card_parts import choices_of
from engine.content.cards import START
from engine.rules import game
from engine.rules.dealing import speech
from engine.rules.phases import ending
from engine.rules.private import dealing, missions
from engine.rules.scenes import stack
from engine.rules.seats import newcomers, sheets
from engine.rules.state.dice import Dice
from engine.rules.state.frames import SceneFrame, Stack
from engine.rules.state.moves import Move
from engine.rules.state.site import Site
from engine.rules.state.verbs import VerbName
from tests.calibration.moments import plain_house
from tests.scenarios import LIBRARIES, first_morning
from tests.texts import CONTENT, RU
from tests.tgbot.views.phone import SCREEN_AND_A_HALF, cut_labels, height, viewer_of, visible_text
from tgbot.buttons import Page, PageTap
from tgbot.views.boards.board import board
from tgbot.views.boards.question import opening, question
from tgbot.views.menus import errands, sheet
from tgbot.views.story.report import report

SPOKEN = {name: card for name, card in CONTENT.stories.items() if card.speech}


def house(*empathies):
    world = first_morning("winter", "speech")
    for who, empathy in zip(world.characters, empathies, strict=False):
        who.sheet.empathy = empathy
    newcomers.recruit(world, "iyla")
    return world


def asked(face, *known):
    world = house(2, 2, 2, 2)
    world.characters[1].words, world.dice.loaded = list(known), [face]
    world.home = Stack([SceneFrame("islander_saw_men", START, 0, 0)])
    stack.run(Site(world))
    viewer = viewer_of(world)
    text, keys = question(viewer, opening(viewer, []))
    return world, f"{text} {[key.text for row in keys for key in row]}"


@pytest.mark.parametrize("scenario", LIBRARIES)
def test_every_scenario_has_the_missions_and_the_islanders(scenario):
    content = LIBRARIES[scenario]
    assert len(content.missions) >= 12 and SPOKEN.keys() <= content.stories.keys()


def test_a_card_lists_exactly_the_foreign_words_in_its_texts():
    for name, card in SPOKEN.items():
        text = " ".join(RU.cards.plain(f"{name}-{node}", name="", g="m") for node in card.nodes).lower()
        assert {word for word in CONTENT.words if RU.cards.plain(word) in text} == set(card.speech), name


def test_the_third_morning_points_to_errands_unless_somebody_has_found_them():
    world = first_morning("summer")
    world.nights, world.home = 2, Stack()
    assert "«Отлучка»" in board(viewer_of(world), [], []).text
    world.characters[0].errand_done = True
    assert "«Отлучка»" not in board(viewer_of(world), [], []).text


def test_no_option_is_right_whatever_was_said():
    for name, card in SPOKEN.items():
        twins = [node for node in card.nodes.values() if any(c.guess for c in node.options.values())]
        for option in {option for node in twins for option, c in node.options.items() if c.guess}:
            assert len({node.options[option].go for node in twins}) == 2, name
    assert sum(any(choice.guess for choice in choices_of(card)) for card in SPOKEN.values()) >= 6


def test_words_come_with_each_morning_together_and_faster_to_the_empathetic():
    world = house(4, 5, 8, 9)
    world.characters[3].errand_ends = 9
    speech.teach(world)
    speech.teach(world)
    assert [len(who.words) for who in world.characters] == [2, 4, 6, 0, 0]
    assert [len(event.words) for event in world.news if event.kind == "words_learned"] == [3, 3]
    assert viewer_of(world).world.characters[2].words == []


def test_the_screen_of_a_guess_differs_only_by_the_word_that_was_said():
    (world, left), (_, right) = asked(1), asked(10)
    assert world.home.prompt.mode == "vote"
    assert "наугад" in left and re.sub("[Сс]ийру", "", left) == re.sub("[Гг]вэлло", "", right) != right


def test_a_word_that_one_of_the_house_knows_is_translated_and_shows_what_is_at_stake():
    _, text = asked(1, "say_left")
    assert "<i>Слева</i>, <i>слева</i>" in text and "Раштэй" in text and "наугад" not in text


@pytest.mark.parametrize(("option", "theft"), [("left", -2), ("right", 3)])
def test_a_guess_has_its_outcome_and_teaches_the_word(option, theft):
    world, _ = asked(1)
    before = world.night.theft
    for seat in world.seats:
        if world.home.prompt:
            game.play(world, seat.player, game.stamped(world, Move(VerbName.VOTE, option)))
    assert world.night.theft - before == theft
    assert all(who.words == ["say_left"] for who in world.founders)


def test_a_mission_is_offered_with_its_reward_which_stays_on_the_sheet_and_in_the_epilogue():
    world = first_morning("winter", "missions")
    who = world.characters[0]
    game.play(world, who.player, game.stamped(world, Move(VerbName.ERRAND, "", 2)))
    title, after = RU.cards.plain(who.mission), RU.cards.plain(f"{who.mission}.after", name="|")
    menu = errands.errand(viewer_of(world, who.player), PageTap(1, Page.ERRAND))
    assert title in menu.text and menu.text.count("🎓") == 3 and "Подмена" in menu.text
    assert cut_labels(menu) == [] and height(menu) <= SCREEN_AND_A_HALF
    missions.come_home(world, who)
    assert report(viewer_of(world), world.news).count("🎓") == 2
    assert title in visible_text(sheet.sheet(viewer_of(world, who.player), PageTap(1, Page.SHEET)))
    ending.conclude(world)
    assert max(after.split("|"), key=len) in report(viewer_of(world), world.news)


@pytest.mark.parametrize("own", [False, True])
def test_the_lodger_is_in_no_night_scene_unless_she_is_a_players_own(own):
    cast = set()
    for seed in range(12):
        world = plain_house("evening")
        world.dice, lodger = Dice(str(seed)), world.characters[3]
        lodger.sheet, lodger.player = sheets.from_preset("iyla", CONTENT), 4 if own else None
        dealing.at_nightfall(world)
        cast |= {who for scene in world.private.scenes for who in scene.cast}
    assert cast == {0, 1, 2, *[3] * own}

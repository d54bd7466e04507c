"""The checker fails when it should: each test puts one fault on the screens."""

import re
from dataclasses import replace

import pytest

from engine.rules import game
from engine.rules.perspective import Perspective
from locales import Catalog
from tests.calibration import census, losses, screens
from tests.calibration.moments import Moment, plain_house
from tests.calibration.promises import Trial, between, chance
from tests.calibration.replay import Replay, frozen
from tests.calibration.survey import Survey
from tests.texts import RU


@pytest.fixture
def reword(monkeypatch):
    """Passes a message's text through a function on its way to the screen."""
    originals = {name: getattr(RU.interface, name) for name in ("plain", "html")}

    def patch(message, rewrite):
        for name, original in originals.items():

            def worded(key, /, original=original, **arguments):
                text = original(key, **arguments)
                return type(text)(rewrite(text)) if key == message else text

            monkeypatch.setattr(RU.interface, name, worded)

    return patch


def board_of(world):
    return screens.group_board(Moment("staged", frozen(world)))


def broken(world, kind):
    found = Survey()
    found.read(board_of(world))
    assert found.promises[kind]
    return Trial(found.promises[kind]).broken


def a_cold_dawn():
    world = plain_house("dawn")
    world.shelter.cold, world.characters[0].story_points = 3, 0
    world.characters[0].states["illness"] = 3
    return world


def a_guard(prowess=0, door=False):
    world = plain_house("evening", ["knife", "water", "canned_food"])
    world.shelter.fittings |= {"reinforced_door": world.shelter.reached[0]} if door else {}
    for who in world.household:
        who.role, who.plan.role, who.sheet.prowess = None, "floor" if who.id else "guard", prowess
    return world


def test_a_risk_of_30_that_kills_twice_as_often_is_caught(reword):
    assert broken(a_cold_dawn(), "forecast-loss") == []
    reword("forecast-chance", lambda text: re.sub(r"\d+%", "30%", text))
    assert "promised 30%" in broken(a_cold_dawn(), "forecast-loss")[0]


def test_a_guard_shown_50_who_hits_97_is_caught(reword):
    assert broken(a_guard(2, door=True), "watch-odds") == []
    reword("watch-odds", lambda text: text.replace("97%", "50%"))
    assert "promised 50%" in broken(a_guard(2, door=True), "watch-odds")[0]


def test_a_figure_five_points_off_is_caught(reword):
    reword("forecast-chance", lambda text: re.sub(r"\d+", lambda n: str(int(n[0]) + 5), text))
    assert "taken together" in broken(a_cold_dawn(), "forecast-loss")[-1]


def test_a_death_with_no_warning_is_caught(monkeypatch):
    world = a_cold_dawn()
    moment, world.dice.loaded = Moment("staged", frozen(world)), [1, 1]
    steps = [(moment, None, game.close(world))]
    assert [verdict for verdict, _ in losses.audit(steps)] == [losses.WARNED]
    monkeypatch.setattr(Perspective, "risks", [])
    assert [verdict for verdict, _ in losses.audit(steps)] == [losses.UNWARNED]
    assert "promised 0%" in broken(a_cold_dawn(), "no warning for the night")[0]


@pytest.mark.parametrize("addition", ["удача 40%", "найдётся 2–5", "цель ✓", "будет не меньше трёх"])
def test_a_new_kind_of_promise_is_caught(reword, addition):
    assert list(census.unaccounted(board_of(a_guard()))) == []
    assert list(census.unchecked_messages(Catalog("ru", {"new.ftl": f"omen = {addition}".encode()})))
    reword("board-roles", lambda text: f"{text} {addition}")
    assert list(census.unaccounted(board_of(a_guard())))


def test_a_number_in_an_unlisted_message_or_in_none_is_caught(reword):
    shown = board_of(a_guard())
    assert list(census.unaccounted(replace(shown, screen=replace(shown.screen, text="Дров хватит на 3 дня"))))
    reword("key-ready", lambda text: f"{text} за 3 дня")
    assert list(census.unaccounted(board_of(a_guard())))


def test_a_misstated_fact_is_caught(reword):
    assert list(census.misstated(board_of(a_cold_dawn()))) == []
    reword("board-house", lambda text: text.replace("холод 3", "холод 2"))
    assert list(census.misstated(board_of(a_cold_dawn())))


def two_dice(run):
    return [run.world.dice.roll(6) + run.world.dice.roll(6)]


@pytest.mark.parametrize(("least", "most", "holds"), [(2, 12, True), (2, 11, False), (1, 12, False)])
def test_a_range_holds_every_result_and_reaches_both_ends(least, most, holds):
    replay = Replay(plain_house("day"), two_dice)
    assert (Trial(list(between("sum", least, most, replay, sum, ""))).broken == []) == holds


def test_true_odds_pass_however_many_there_are():
    replay = Replay(plain_house("day"), two_dice)
    promises = [
        chance("sum", round(100 * (6 - abs(total - 7)) / 36), replay, [total].__eq__, "")
        for total in range(2, 13)
    ]
    assert Trial(promises).broken == []

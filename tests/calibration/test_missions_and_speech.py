"""Missions and guesses at foreign words, which a few campaigns may never meet."""

import pytest

from engine.rules.private import missions
from engine.rules.state.frames import SceneFrame
from tests.calibration import census, screens
from tests.calibration.moments import Moment, plain_house, plain_sortie
from tests.calibration.replay import Run, frozen
from tests.calibration.test_rare_states import broken
from tgbot.buttons import Page, PageTap


@pytest.mark.parametrize("card", ["mission_what_grows", "mission_rescue_squad", "mission_market_row"])
def test_a_missions_odds_are_those_of_its_return(card):
    world = plain_house("day")
    who = world.characters[0]
    who.mission, who.errand_days, who.errand_ends = card, 1, world.day + 1
    world.private.scenes.clear()
    missions.set_out(world, who)
    shown = screens.page(Moment("staged", frozen(world)), 1, PageTap(1, Page.SCENE))
    assert broken(shown, "private-chance", "odds in a private scene") == []
    assert list(census.unaccounted(shown)) == []


def test_the_offer_of_missions_promises_nothing_unchecked():
    shown = screens.page(Moment("staged", frozen(plain_house("day"))), 1, PageTap(1, Page.ERRAND, who=0))
    assert "🎓" in shown.text and list(census.unaccounted(shown)) == []


@pytest.mark.parametrize("node", ["near", "gone"])
def test_a_guess_hides_no_fight(node):
    world = plain_sortie()
    world.sortie.stack.frames.append(SceneFrame("islander_deck_boy", node, 0))
    Run(world, []).go_on()
    shown = screens.sortie_screen(Moment("staged", frozen(world)), 1)
    assert "наугад" in shown.text and broken(shown, "no fight") == []
    assert list(census.unaccounted(shown)) == []

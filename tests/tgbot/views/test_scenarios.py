"""Every scenario's own cards on a phone. The shared ones are drawn by the other tests, in winter."""

import re

import pytest

from engine.content.cards import START
from engine.rules.scenes import stack
from engine.rules.state.frames import SceneFrame, Stack
from engine.rules.state.site import Site
from engine.simulation.campaign import SimulatedCampaign, Terms
from tests.scenarios import LIBRARIES, first_dealt_in, first_morning
from tests.tgbot.views.phone import (
    LANGUAGES,
    SCREEN_AND_A_HALF,
    flaws,
    height,
    language_of_the_day,
    viewer_of,
    visible_text,
)
from tgbot.buttons import Page, PageTap
from tgbot.views import pages
from tgbot.views.boards.board import board
from tgbot.views.story.report import report

OTHERS = [scenario for scenario in LIBRARIES if scenario != "winter"]


def board_fits(world, language):
    screen = board(viewer_of(world, language=language), [], [])
    return not flaws(screen, language) and height(screen) <= SCREEN_AND_A_HALF


@pytest.mark.parametrize("scenario", OTHERS)
def test_a_campaign_is_shown_and_told_to_its_end(scenario):
    campaign = SimulatedCampaign("shown", Terms(scenario=scenario))
    assert all(board_fits(world, language_of_the_day(world)) for world in campaign.phases())
    viewer = viewer_of(campaign.world)
    told = report(viewer, campaign.journal)
    assert viewer.texts.cards.html(f"{scenario}.opening") in told and not re.search(r"[{}$]|\bNone\b", told)


@pytest.mark.parametrize("scenario", OTHERS)
def test_every_question_at_home_fits_the_board(scenario):
    world, content = first_morning(scenario), LIBRARIES[scenario]
    asked = {*content.home_trials["morning"], *content.home_trials["night"], *content.guests}
    for card in asked.intersection(first_dealt_in(scenario, "stories")):
        world.home = Stack([SceneFrame(card, START, 0, 0)])
        stack.run(Site(world))
        assert all(board_fits(world, language) for language in LANGUAGES), card


def test_the_cold_is_on_a_summer_board_only_if_there_is_some():
    world = first_morning("summer")
    assert "холод" not in visible_text(board(viewer_of(world), [], []))
    world.shelter.cold = 1
    assert "холод 1" in visible_text(board(viewer_of(world), [], []))


@pytest.mark.parametrize("page", [Page.BUILD, Page.STUDY])
def test_a_heater_is_offered_in_summer_only_if_there_is_cold(page):
    world = first_morning("summer")

    def offered():
        screen = pages.page(viewer_of(world, 1, in_menu=True), PageTap(1, page, "", 1, 0))
        return any("обогрев" in button.text.lower() for row in screen.keyboard for button in row)

    assert not offered()
    world.shelter.cold = 1
    assert offered()

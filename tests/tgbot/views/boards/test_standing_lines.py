"""What a board must say about the house before the players act on it."""

from engine.rules.state.events.seats import PlanChanged
from engine.rules.state.frames import Stack
from engine.rules.state.world import Aim
from tests.scenarios import first_morning
from tests.tgbot.views.phone import viewer_of
from tests.tgbot.views.test_odd_states import house
from tgbot.views.boards import household
from tgbot.views.common import goals
from tgbot.views.story.report import report


def provisions(water):
    return " ".join(household.provisions(viewer_of(house(water=water))).split())


def test_a_full_store_of_water_says_so():
    assert provisions(6) == "💧 вода 6 (предел) · 🥫 консервы 9"
    assert provisions(5) == "💧 вода 5 · 🥫 консервы 9"


def test_a_question_does_not_hide_a_goal_on_the_day_that_it_is_set(monkeypatch):
    world = first_morning("winter")
    monkeypatch.setattr(Stack, "prompt", True)
    assert "🎯" in household.house(viewer_of(world))
    world.nights = 1
    assert "🎯" not in household.house(viewer_of(world))


def test_a_goal_counts_the_deeds_done_since_it_was_set():
    world = first_morning("gangs")
    world.household[0].credit("trades")
    aim, lines = Aim("gangs_goal_known_at_market", 6, {"trades": 1}), []
    for _ in range(3):
        lines.append(" ".join(goals.line(viewer_of(world), aim).split()))
        world.household[0].credit("trades")
    assert ["(обмены: 1 из 2)" in line for line in lines] == [False, True, False]
    assert "✓" in lines[2]


def test_a_plan_that_changed_twice_is_told_of_once():
    changes = [PlanChanged(who=who, matter="work") for who in (0, 1, 0)]
    assert report(viewer_of(house()), changes).count("↩️") == 2

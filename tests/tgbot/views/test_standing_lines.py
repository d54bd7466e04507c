"""What a board must say about the house before the players act on it."""

from engine.rules.state.frames import Stack
from tests.scenarios import first_morning
from tests.tgbot.views.phone import viewer_of
from tests.tgbot.views.test_odd_states import house
from tgbot.views.boards import household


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

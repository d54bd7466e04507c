import pytest

from engine.campaigns.db.upgraders import to_second_format


def stored(**fields):
    world = {"turn": 20, "round": 1, "aim": None, "characters": [{"deeds": {"crafted": 3}}, {"deeds": {}}]}
    to_second_format(world := world | fields)
    return world


def test_buttons_of_todays_earlier_rounds_count_and_yesterdays_do_not():
    """Yesterday's last round was turn 13 at the latest, and today's first was 18."""
    assert 13 < stored(round=3)["morning_turn"] <= 18


@pytest.mark.parametrize(("crafted_before", "fires_since"), [(3, 0), (2, 1)])
def test_the_heater_goal_keeps_what_may_have_been_its_fire(crafted_before, fires_since):
    aim = stored(aim={"card": "goal_warm_room", "tally": {"crafted": crafted_before}})["aim"]
    assert aim["tally"] == {"fires": -fires_since}

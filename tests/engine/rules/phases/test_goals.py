"""Goals: handing goods over, and what can still be undone."""

import pytest

from engine.content import shipped
from engine.rules.phases import goals
from engine.rules.state.dice import Dice
from engine.rules.state.world import Aim
from tests.scenarios import every

SURGERY = """
[goals.surgery]
need = { has = { bandage = 1 } }
reward = { lose = { bandage = 1 }, gain = { knife = 1 } }
price = { cold = 2 }
"""


def aim_at(table, card, text):
    table.cards(text)
    table.world.aim = Aim(card, 1, dict.fromkeys(table.content.goals[card].need.tally, 0))


def standing(table):
    return goals.standing(table.world, table.world.aim)


def test_goods_handed_over_are_safe_and_are_taken_once(table):
    aim_at(table, "surgery", SURGERY)
    assert table.why_not(1, "hand_over") == "short"
    table.given(bandage=2)
    assert standing(table) == "for_now"
    table.play(1, "hand_over")
    assert (table.stock, standing(table), table.why_not(2, "hand_over")) == (
        {"bandage": 1},
        "secure",
        "unknown",
    )
    table.morning()
    assert (table.told("goal_judged")[0].won, table.stock) == (True, {"bandage": 1, "knife": 1})


@pytest.mark.parametrize(("handed", "won"), [(True, True), (False, False)])
def test_the_last_dawn_treats_with_whatever_was_not_handed_over(table, handed, won):
    aim_at(table, "surgery", SURGERY)
    table.given(bandage=1)
    table.given(table.a, wounds=1)
    table.open("dawn")
    if handed:
        table.play(2, "hand_over")
        table.dice(5)
    table.close()
    assert table.told("goal_judged")[0].won == won


def test_an_absent_group_hands_over_what_is_left_at_the_verdict(table):
    aim_at(table, "surgery", SURGERY)
    table.given(bandage=1)
    table.morning()
    assert table.stock == {"knife": 1}


def test_a_life_saving_share_is_not_handed_over(table):
    aim_at(table, "surgery", SURGERY)
    table.given(bandage=1)
    table.given(table.a, wounds=3)
    assert table.why_not(2, "hand_over") == "spoken_for"


def test_an_errand_hides_nobody_from_a_goal(table):
    aim_at(table, "fed", "goals.fed = { need = { well = { hunger = 1 } }, reward = {}, price = {} }")
    for who in (table.a, table.b, table.c):
        table.given(who, hunger=1)
    table.given(table.d, errand_ends=3)
    assert standing(table) == "unmet"


def test_the_heater_goal_takes_a_fire_even_in_a_warm_house(table):
    table.content = table.content.model_copy(update={"goals": shipped().library.goals})
    aim_at(table, "goal_warm_room", "")
    table.world.dice = Dice("case")
    table.built("heater", "workbench")
    table.given(component=1, wood=2)
    table.work("use.make_filters")
    assert standing(table) == "unmet"
    table.work("use.light_fire")
    assert standing(table) == "for_now"


def test_a_shipped_goal_that_needs_goods_asks_for_them():
    for goal in every("goals").values():
        assert set(goals.asked(goal)) == set(goal.need.has) == set(goal.reward.lose)

"""Water and food: what they do, who is proposed to get them, and who may say otherwise."""

import pytest

from engine.rules import game
from engine.rules.household import shares


def proposed(table, need):
    given = shares.proposal(table.world)
    return [given[who.id, need] for who in table.world.household]


@pytest.fixture
def evening(table):
    table.open("evening")
    return table


@pytest.mark.parametrize(("food", "hunger"), [("canned_food", 0), ("raw_food", 1), ("vegetable", 2), ("", 3)])
def test_supper_changes_hunger_by_what_is_eaten(evening, food, hunger):
    evening.given(water=4, **({food: 4} if food else {}))
    evening.close()
    assert (evening.levels("hunger"), evening.stock) == ([hunger] * 4, {})


def test_without_water_1_to_5_is_hunger_and_6_to_10_is_depression(evening):
    evening.given(vegetable=4)
    evening.dice(1, 5, 6, 10)
    evening.close()
    assert (evening.levels("hunger"), evening.levels("depression")) == ([3, 3, 2, 2], [0, 0, 1, 1])


def test_thirst_and_a_missed_meal_add_up_and_death_is_checked_after_both(evening):
    evening.given(raw_food=1)
    evening.given(evening.a, hunger=3)
    evening.dice(1, 1, 6, 6)
    evening.close()
    assert evening.levels("hunger") == [3, 4, 3, 3]
    assert [who.fate for who in evening.world.characters] == ["alive", "hunger", "alive", "alive"]


def test_food_and_water_go_to_those_nearest_death(evening):
    evening.given(raw_food=1, water=1)
    evening.given(evening.c, hunger=3)
    for who in (evening.a, evening.b, evening.d):
        evening.given(who, hunger=1)
    assert proposed(evening, "food") == ["none", "none", "raw_food", "none"]
    assert proposed(evening, "water") == ["none", "none", "water", "none"]


def test_the_last_water_goes_to_whoever_supper_leaves_hungriest(evening):
    evening.given(canned_food=1, water=1)
    for who, hunger in zip(evening.world.characters, (3, 2, 0, 0), strict=True):
        evening.given(who, hunger=hunger)
    assert proposed(evening, "water") == ["none", "water", "none", "none"]


def test_anyone_changes_their_own_share_and_only_the_steward_anothers(evening):
    evening.given(canned_food=4, vegetable=4)
    assert evening.world.steward == 1
    assert evening.why_not(2, "share", "food.vegetable", evening.c.id) == "not_steward"
    evening.play(2, "share", "food.vegetable", evening.b.id)
    evening.play(1, "share", "food.none", evening.d.id)
    assert proposed(evening, "food") == ["canned_food", "vegetable", "canned_food", "none"]


def test_a_life_saving_share_is_withheld_only_by_a_majority(evening):
    evening.given(raw_food=1)
    evening.given(evening.d, hunger=3)
    evening.play(1, "share", "food.raw_food", evening.a.id)
    for player in (1, 2, 3):
        assert proposed(evening, "food")[3] == "raw_food"
        evening.play(player, "share", "food.none", evening.d.id)
    assert proposed(evening, "food")[3] == "none"


def test_the_one_player_left_at_the_phone_is_no_majority(evening):
    evening.given(raw_food=1)
    evening.given(evening.d, hunger=3)
    for player in (2, 3, 4):
        game.set_presence(evening.world, player, "away")
    evening.play(1, "share", "food.none", evening.d.id)
    assert proposed(evening, "food")[3] == "raw_food"


@pytest.mark.parametrize("needs", [("food", "water"), ("water", "food")])
def test_the_steward_cannot_kill_by_taking_away_both_food_and_water(evening, needs):
    evening.given(raw_food=4, water=4)
    for need in needs:
        evening.play(1, "share", f"{need}.none", evening.d.id)
    assert proposed(evening, "water")[3] == "water"


def test_a_death_in_a_large_party_lowers_the_water_cap(lobby):
    table = lobby.begin(6)
    table.given(water=8)
    table.given(table.a, hunger=4)
    for _ in range(3):
        table.work()
    assert table.stock == {"water": 7}


@pytest.mark.parametrize(("vegetables", "sated_gets"), [(3, "vegetable"), (2, "none")])
def test_the_sated_do_not_get_the_can_while_others_are_hungry(evening, vegetables, sated_gets):
    evening.given(canned_food=1, vegetable=vegetables)
    for who in evening.world.household:
        who.states["hunger"] = int(who is not evening.a)
    assert proposed(evening, "food")[0] == sated_gets
    assert proposed(evening, "food").count("canned_food") == 1

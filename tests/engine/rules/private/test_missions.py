"""Personal missions, and the stand-ins whom players run meanwhile."""

import pytest

from engine.rules.scenes.common import locks
from engine.rules.seats import company
from engine.rules.state.character import Character, Sheet
from engine.rules.state.dice import Dice
from tests.engine.rules.master.hand import Hand

MISSIONS = """
[missions.keys]
days = 1
skill = "burglar"
nodes.start.options.take = { go = "taken" }
nodes.start.options.leave = { safe = true }
nodes.taken.do = { gain = { jewelry = 1 }, actor = { wounds = 1 } }

[missions.porters]
days = 2
trait = "strong_as_ox"
stat = "inventory"
nodes.start.options.leave = { safe = true }
"""


@pytest.fixture
def house(table):
    table.cards(MISSIONS)
    table.world.dice = Dice("missions")
    table.given(table.a, skill="diarist", inventory=2)
    return table


def next_morning(table):
    day = table.world.day
    while (table.world.day, table.world.stage) != (day + 1, "day"):
        for who in table.world.characters:
            who.states["hunger"] = who.states["depression"] = who.states["fatigue"] = 0
        table.close()


def test_answers_on_the_road_take_effect_on_the_return_and_the_skill_joins_the_old_one(house):
    house.play(house.a, "errand", "keys", 1)
    next_morning(house)
    (scene,) = house.world.private.scenes
    house.play(1, "scene", "take", scene.turn)
    assert (house.a.states["wounds"], "jewelry" in house.stock, locks.chance(house.a)) == (0, False, 70)
    next_morning(house)
    assert (house.a.states["wounds"], house.stock["jewelry"], locks.chance(house.a)) == (1, 1, 91)
    assert house.a.has_skill("diarist") and house.world.private.scenes == []


def test_an_ignored_story_still_teaches_and_a_rematch_starts_without_the_reward(house):
    house.play(house.a, "errand", "", 2)
    for _ in range(3):
        assert not house.a.learned
        next_morning(house)
    assert (house.a.sheet.traits, house.a.sheet.inventory) == (["strong_as_ox"], 3)
    again = company.of(house.world)[1]
    assert (again.traits, again.inventory) == ([], 2)


def test_a_mission_with_nothing_to_teach_is_not_offered(house):
    house.given(house.a, skill="burglar")
    assert house.why_not(house.a, "errand", "keys", 1) == "unknown"


def test_an_errand_that_began_without_a_card_ends_with_a_find_or_a_perk(house):
    house.given(house.a, errand_days=1, errand_ends=2, errand_done=True)
    next_morning(house)
    assert [event.who for event in house.told("errand_back")] == [0] and not house.a.learned


def test_a_player_runs_a_stand_in_and_then_both_and_never_gets_another(house):
    assert house.why_not(1, "preset") == "already_playing"
    house.play(house.a, "errand", "", 1)
    house.play(1, "preset")
    next_morning(house)
    stand_in = house.world.characters[4]
    assert (stand_in.player, stand_in.founder, stand_in.at_home) == (1, False, True)
    next_morning(house)
    assert [who.id for who in house.world.run_by(1) if who.at_home] == [0, 4]
    assert (house.why_not(stand_in, "errand", "", 1), house.world.survivors) == ("unknown", 4)
    house.a.fate = stand_in.fate = "wounds"
    house.world.characters.append(later := Character(5, 1, Sheet(), founder=False))
    house.play(later, "errand", "", 1)
    assert house.why_not(1, "blank") == "already_playing"


def test_nobody_stands_in_for_one_who_stayed_after_all(house):
    house.play(house.a, "errand", "", 1)
    house.play(1, "preset")
    house.play(house.a, "errand", "", 0)
    next_morning(house)
    assert (len(house.world.characters), house.world.seat(1).sheet) == (4, None)


def test_a_stand_in_comes_even_when_the_door_is_closed_to_latecomers(house):
    house.world.nights = 6
    house.play(house.a, "errand", "", 1)
    assert house.why_not(5, "blank") == "too_late"
    house.play(1, "preset")
    next_morning(house)
    assert house.world.characters[4].stands_in_for == house.a.id


def test_a_stand_in_waits_while_a_day_is_passed_over_and_nobody_has_left(house):
    house.play(house.a, "errand", "", 1)
    house.play(1, "preset")
    hand = Hand(house)
    hand.write("skip", "Весь день идёт снег.")
    hand.send("skip")
    assert len(house.world.characters) == 4
    next_morning(house)
    assert house.world.characters[4].stands_in_for == house.a.id and house.a.errand_ends


def test_a_full_house_has_no_room_for_a_stand_in(house):
    house.world.characters += [Character(n, None, Sheet(), founder=False) for n in range(4, 8)]
    house.play(house.a, "errand", "", 1)
    assert house.why_not(1, "blank") == "house_full"

"""Dawn, step by step; chapters and their goals; and the campaign's end."""

import pytest

from engine.rules.state import sight
from engine.rules.state.world import Aim, Memory, Setup, World

GOAL = """
[goals.shutters]
need = { boards = 2 }
reward = { perk = "second_wind" }
price = { cold = 1 }
"""


def dawn(table, *moves):
    table.open("dawn")
    for move in moves:
        table.play(*move)
    return table.close()


def test_the_diary_turns_any_depression_into_fatigue_up_to_the_top_of_the_scale(table):
    table.given(table.a, skill="diarist", depression=3, fatigue=2)
    table.given(table.b, depression=3)
    table.open("dawn")
    assert table.why_not(table.a, "diary", "", 3) == table.why_not(table.b, "diary", "", 1) == "unknown"
    table.play(table.a, "diary", "", 2)
    assert sight.seen_by(table.world, 2).characters[0].plan.diary == 0
    table.close()
    assert (table.a.states["depression"], table.a.states["fatigue"], table.a.revealed) == (1, 4, ["diarist"])


@pytest.mark.parametrize(
    ("ailment", "item", "dice", "then"),
    [
        ("wounds", "bandage", [], 1),
        ("illness", "medicine", [], 1),
        ("wounds", "herbal_medicine", [1], 2),
        ("wounds", "herbal_medicine", [6], 1),
        ("illness", "herbal_medicine", [5], 2),
        ("illness", "herbal_medicine", [6], 1),
    ],
)
def test_treatment_is_used_up_and_heals_1(table, ailment, item, dice, then):
    table.given(**{item: 1})
    table.given(table.a, **{ailment: 2})
    table.dice(*dice)
    dawn(table)
    assert (table.a.states[ailment], table.stock) == (then, {})


@pytest.mark.parametrize("ailment", ["wounds", "illness"])
@pytest.mark.parametrize(
    ("role", "face", "then"),
    [("floor", 3, 3), ("floor", 4, 2), ("floor", 8, 2), ("floor", 9, 1), ("bed", 10, 1), ("guard", 10, 2)],
)
def test_the_untreated_worsen_on_1_to_3_and_sleepers_mend_on_9(table, ailment, role, face, then):
    table.given(table.a, role=role, **{ailment: 2})
    table.dice(face)
    dawn(table)
    assert table.a.states[ailment] == then


def test_the_only_bandage_goes_to_the_worst_wound(table):
    table.given(bandage=1)
    table.given(table.a, wounds=1)
    table.given(table.c, wounds=2)
    table.dice(5)
    dawn(table)
    assert table.levels("wounds") == [1, 0, 1, 0]


@pytest.mark.parametrize(("drink", "fatigue"), [("moonshine", 2), ("alcohol", 1)])
def test_a_drink_takes_off_1_depression_for_whoever_asks(table, drink, fatigue):
    table.given(**{drink: 2})
    table.given(table.a, depression=2)
    table.given(table.b, depression=3)
    dawn(table, (1, "share", f"drink.{drink}", 0))
    assert (table.levels("depression")[:2], table.levels("fatigue")[:2]) == ([1, 3], [fatigue, 0])
    assert table.stock == {drink: 1}


def test_the_second_drink_follows_the_standing_order_in_time_to_save(table):
    table.cards("fate.bad_news.do.everyone.depression = 1")
    table.given(alcohol=3)
    for who, depression in ((table.a, 3), (table.b, 2)):
        table.given(who, depression=depression, traits=["smoker"])
        table.play(who, "nightcap", "", 4)
    table.dice(1, 2)
    dawn(table)
    assert (table.levels("depression")[:2], table.stock) == ([3, 3], {"alcohol": 2})


@pytest.mark.parametrize(("cold", "boards", "up_to"), [(1, 0, 2), (3, 1, 4), (6, 2, 8)])
def test_the_cold_makes_ill_on_twice_what_the_boards_let_through(table, cold, boards, up_to):
    table.shelter.cold = cold
    table.boarded(boards)
    table.dice(1, up_to, up_to + 1, 10)
    dawn(table)
    assert table.levels("illness") == [1, 1, 0, 0]


def test_dawn_keeps_its_order(table):
    table.cards("fate.bad_news.do.everyone.depression = 1")
    table.given(alcohol=2, bandage=1)
    table.given(table.a, skill="diarist", depression=2, wounds=1, traits=["smoker"], nightcap=1)
    table.given(table.b, perks_due=["second_wind"])
    table.given(table.d, illness=3)
    table.shelter.cold = 1
    table.dice(1, 9, 9, 9, 9, 1, 10, 10, 10)
    events = dawn(table, (table.a, "diary", "", 1), (1, "share", "drink.alcohol", 0))
    assert " ".join(event.kind for event in events if event.kind != "defaults") == (
        "diary treatment treatment drink chill trait fate drink perk_gained gone grief morning"
    )


@pytest.mark.parametrize("state", ["hunger", "illness", "wounds", "depression"])
def test_a_state_at_4_ends_a_character_unless_a_story_point_leaves_a_scar(table, state):
    table.given(table.a, story_points=1, **{state: 4})
    table.given(table.b, **{state: 4})
    table.given(table.c, fatigue=4)
    for _ in range(3):
        table.work()
    assert (table.a.fate, table.a.states[state], table.a.scars, table.a.story_points) == (
        "alive",
        3,
        [state],
        0,
    )
    assert (table.b.fate, table.c.fate) == (state, "alive")


def test_grief_is_one_empathy_test_however_many_died_and_fails_at_or_below_empathy(table):
    for who in (table.a, table.b):
        table.given(who, hunger=4)
    for who in (table.c, table.d):
        table.given(who, empathy=5)
    table.dice(5, 6)
    dawn(table)
    dawn(table)
    assert table.levels("depression")[2:] == [1, 0]


def test_nobody_grieves_for_one_who_walked_out(table):
    table.given(table.a, depression=4)
    dawn(table)
    assert (table.a.fate, table.told("grief")) == ("depression", [])


def test_a_perk_that_would_change_nothing_is_kept(table):
    table.given(table.a, fatigue=0, perks=["second_wind"])
    assert table.why_not(table.a, "perk", "second_wind", 1) == "no_use"


def test_a_perk_is_used_once(table):
    table.given(table.a, fatigue=3, perks=["second_wind"])
    table.play(table.a, "perk", "second_wind", 1)
    assert table.a.states["fatigue"] == 1
    assert table.why_not(table.a, "perk", "second_wind", 1) == "unknown"


@pytest.mark.parametrize(("boards", "perks", "cold"), [(2, 1, 0), (1, 0, 1)])
def test_a_goal_is_judged_after_its_chapters_last_night(lobby, boards, perks, cold):
    lobby.cards(GOAL)
    table = lobby.begin()
    table.boarded(boards)
    for _ in range(3):
        assert not table.told("goal_judged")
        dawn(table)
    assert (sum(len(who.perks) for who in table.world.characters), table.shelter.cold) == (perks, cold)


def test_only_the_first_two_of_three_chapters_have_a_goal_and_the_ninth_night_ends_the_war(lobby):
    lobby.cards("".join(GOAL.replace("shutters", name) for name in ("first", "second", "third")))
    table = lobby.begin()
    table.boarded(3)
    for _ in range(9):
        assert table.world.stage == "day"
        dawn(table)
    assert [event.day for event in table.told("goal_set")] == [1, 4]
    assert (table.world.stage, table.told("ending")[0].survivors) == ("over", 4)


@pytest.mark.parametrize("days", [7, 8, 9, 10])
def test_a_secret_length_shows_neither_in_the_setup_nor_in_the_chapters(lobby, days):
    world = World(lobby.world.dice, lobby.shelter, setup=Setup(days, secret=True))
    assert sight.seen_by(world, None).setup == Setup(10, secret=True)
    assert [world.chapter_of(day) for day in range(1, 8)] == [1, 1, 1, 2, 2, 2, 3]


def test_the_campaign_ends_with_its_last_founder_though_a_newcomer_lives(table):
    table.play(5, "preset")
    dawn(table)
    for who in table.world.founders:
        table.given(who, depression=4)
    dawn(table)
    assert (table.world.stage, table.world.survivors, table.world.living) == ("over", 0, 1)


def test_one_story_point_is_no_help_against_two_fatal_states(table):
    table.given(table.a, story_points=1, wounds=4, illness=4)
    for _ in range(3):
        table.work()
    assert (table.a.fate, table.a.scars, table.told("spared")) == ("wounds", [], [])


def test_nobody_drinks_asleep(table):
    table.given(moonshine=3)
    table.given(table.a, depression=3, fatigue=2, nightcap=1)
    table.given(table.b, depression=3, fatigue=4, nightcap=1)
    dawn(table, (1, "share", "drink.moonshine", 0))
    assert (table.levels("depression")[:2], table.stock) == ([2, 3], {"moonshine": 2})


def test_no_dawn_raises_a_state_by_more_than_2(table):
    table.given(table.a, depression=1, traits=["heavy_smoker", "coffee_lover"])
    table.given(table.b, illness=1, depression=2, traits=["somatic"])
    table.shelter.cold = 1
    table.dice(1, 9, 1, 9, 9, 1, 1, 1)
    dawn(table)
    assert (table.a.states["depression"], table.b.states["illness"]) == (3, 3)


@pytest.mark.parametrize("do", ["actor.depression = 2", "everyone.depression = 1", "fire_trait = true"])
def test_a_fate_card_brings_no_state_to_4(table, do):
    table.cards(f"fate.bad_news.do.{do}")
    for who in table.world.characters:
        table.given(who, depression=3, traits=["heavy_smoker"])
    table.dice(2, 2, 2, 2)
    dawn(table)
    assert (len(table.told("fate")), table.levels("depression")) == (1, [3] * 4)


@pytest.mark.parametrize("guilty", range(4))
def test_the_remorse_of_a_fate_card_is_for_whoever_made_the_choice(table, guilty):
    table.cards("fate.bad_news = { when.flag = 'lied', do.someone.depression = 1 }")
    table.world.flags["lied"] = Memory(guilty, 0)
    dawn(table)
    assert table.levels("depression") == [int(who == guilty) for who in range(4)]


def test_someone_on_an_errand_meets_the_dawn_untreated(table):
    table.given(medicine=1)
    table.given(table.a, illness=2, errand_days=2, errand_ends=3)
    table.shelter.cold = 1
    table.dice(1, 1, 9, 9, 9, 10, 10, 10)
    dawn(table)
    assert (table.a.fate, table.a.errand_ends, table.stock) == ("illness", 0, {"medicine": 1})


def test_grief_does_not_finish_what_a_goals_price_began(table):
    table.cards("goals.hoard = { chapters = [1], need.cold = 6, reward = {}, price.everyone.depression = 1 }")
    table.world.aim = Aim("hoard", 1, {})
    table.given(table.a, depression=2)
    table.given(table.d, illness=3)
    table.dice(1, 1, 10, 10)
    dawn(table)
    assert (table.a.fate, table.a.states["depression"], table.d.fate) == ("alive", 3, "illness")

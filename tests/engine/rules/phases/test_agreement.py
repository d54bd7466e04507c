"""What a player saw on tapping «Ready»."""

from engine.rules import game
from engine.rules.phases import evening, roster


def changed(table):
    return [(event.who, event.matter) for event in table.told("plan_changed")]


def chore(table, who):
    return next(roster.forecast(table.world)).shift_of(who).task.code


def test_a_ready_sleeper_is_not_made_the_guard(table):
    table.open("evening")
    assert evening.roles(table.world)[0] == "guard"
    table.play(2, "ready")
    table.play(table.a, "role", "sortie")
    assert evening.roles(table.world) == {0: "sortie", 1: "floor", 2: "guard", 3: "floor"}
    assert not changed(table) and 2 not in game.awaited(table.world)


def test_a_ready_guard_stays_on_guard_beside_a_volunteer(table):
    table.open("evening")
    table.play(1, "ready")
    table.play(table.b, "role", "guard")
    assert evening.roles(table.world)[0] == "guard"


def test_whoever_loses_a_proposed_bed_or_weapon_is_told_and_awaited(table):
    table.built("bed")
    table.given(knife=1)
    table.given(table.b, fatigue=2)
    table.open("evening")
    table.play(1, "ready")
    table.play(2, "ready")
    table.play(table.c, "role", "bed")
    table.play(table.d, "role", "sortie")
    table.play(table.d, "weapon", "knife")
    assert changed(table) == [(1, "role"), (0, "weapon")]
    assert game.awaited(table.world) == [1, 2, 3, 4]
    assert evening.roles(table.world)[1] == "floor"


def test_the_stewards_change_to_a_ration_is_put_to_its_owner(table):
    table.given(raw_food=4)
    table.open("evening")
    table.play(2, "ready")
    table.play(table.world.steward, "share", "food.none", table.b.id)
    assert changed(table) == [(1, "ration")] and 2 in game.awaited(table.world)


def test_a_players_own_change_leaves_them_ready(table):
    table.open("evening")
    table.play(2, "ready")
    table.play(table.b, "role", "guard")
    assert not changed(table) and 2 not in game.awaited(table.world)


def test_an_accepted_chore_outlasts_other_proposals_and_gives_way_to_an_order(table):
    seen = chore(table, table.b)
    table.play(2, "accept")
    table.play(table.a, "order", "rest", 1)
    assert chore(table, table.b) == seen != "rest" and not changed(table)
    table.play(table.a, "order", seen, 1)
    assert changed(table) == [(1, "work")] and 2 in game.awaited(table.world)


def test_an_order_that_a_lot_will_now_decide_is_put_to_its_player_again(table):
    wanted = chore(table, table.a)
    table.play(table.a, "order", wanted, 1)
    table.play(1, "ready")
    table.play(table.b, "order", wanted, 1)
    assert changed(table) == [(0, "work")]


def test_a_share_picked_by_hand_is_not_overridden_in_silence_even_before_ready(table):
    table.given(raw_food=4)
    table.open("evening")
    table.play(2, "share", "food.raw_food", table.b.id)
    table.play(table.world.steward, "share", "food.none", table.b.id)
    assert changed(table) == [(1, "ration")]


def test_ready_itself_takes_no_weapon_from_another_guard(table):
    table.given(knife=1)
    table.open("evening")
    for who in (table.a, table.b):
        table.play(who, "role", "guard")
    table.play(2, "ready")
    assert evening.arms(table.world, evening.roles(table.world)) == {0: "knife"}

"""Wishes, and the bonds and grudges that come of them."""

import pytest

from engine.content.loader import shipped
from engine.rules import game
from engine.rules.household import requests
from engine.rules.phases import wishes
from engine.rules.state.secrets import Wish
from engine.rules.state.sight import heard_by, seen_by

DECK = shipped().library.wishes


def wishing(table, card="pay = { wood = 2 }", **stock):
    table.cards(f"[wishes.bath]\n{card}")
    table.a.wish = Wish("bath", 1)
    table.given(**stock)
    table.given(table.a, depression=3)


def days_pass(table, days):
    table.world.nights += days
    table.command(lambda world: wishes.wake(world) or world.news)


def test_the_morning_deals_different_wishes_that_fit_without_touching_the_dice(table):
    table.cards(
        "[wishes]\none.pay.wood = 1\ntwo.pay.wood = 1\nhers = { pay.wood = 1, when.calling = 'medic' }"
    )
    table.given(table.d, calling="medic")
    rolled = table.world.dice.count
    wishes.wake(table.world)
    assert {table.a.wish.card, table.b.wish.card} == {"one", "two"}
    assert (table.c.wish, table.d.wish.card, table.world.dice.count) == (None, "hers", rolled)


def test_there_are_enough_for_a_full_house_of_hand_built_characters():
    assert len(DECK) >= 32 and sum(not card.when.given for card in DECK.values()) >= 22


@pytest.mark.parametrize("name", DECK)
def test_a_wish_costs_and_relieves_what_its_option_says(table, name):
    wishing(table)
    table.content = table.content.model_copy(update={"wishes": {"bath": DECK[name]}})
    table.given(**{item: count + 1 for item, count in DECK[name].pay.items()})
    table.boarded(1)
    [option] = game.options(table.world, 1, "wish")
    table.play(table.a, "wish")
    [paid] = table.told("wish_paid")
    assert {c.what: -c.by for c in paid.changes if c.kind == "item"} == option.stakes.pay
    assert tuple(c for c in paid.changes if c.kind != "item") == option.stakes.results[0].changes
    assert len(paid.changes) > 1 and table.a.states["depression"] == 1
    assert table.why_not(table.a, "wish") == "unknown"


@pytest.mark.parametrize(
    ("card", "reason"),
    [
        ("pay = { wood = 2 }", "short"),
        ("do.boards = -1", "needs_boards"),
        ("do.everyone.fatigue = 1", "worn_out"),
        ("do.cold = 7", "too_cold"),
    ],
)
def test_a_price_that_cannot_be_paid_in_full_is_refused(table, card, reason):
    wishing(table, card, wood=1)
    table.given(table.c, fatigue=3)
    assert table.why_not(table.a, "wish") == reason


def test_the_last_weapon_takes_a_second_player_whose_gift_is_a_bond(table):
    wishing(table, "pay = { knife = 1 }\ndo.actor.fatigue = 1", knife=1)
    table.world.consents.append("weapon")
    assert table.why_not(table.a, "wish") == "not_alone"
    table.play(table.a, "confide", "", 1)
    table.play(table.b, "reply", "gift", 0)
    assert (table.stock, table.levels("fatigue"), table.a.states["depression"]) == ({}, [0, 1, 0, 0], 1)
    assert (table.a.bonds, table.b.bonds, table.told("wish_paid")[0].who) == ({1: 2}, {0: 2}, 1)


def test_no_gift_takes_the_food_that_keeps_somebody_alive(table):
    wishing(table, "pay = { canned_food = 1 }", canned_food=1)
    table.given(table.c, hunger=3)
    table.play(table.a, "confide", "", 1)
    assert table.why_not(table.b, "reply", "gift", 0) == "spoken_for"


@pytest.mark.parametrize(
    ("reply", "days", "bonds", "still_asked"),
    [
        ("", 1, {}, True),
        ("", 2, {}, False),
        ("refusal", 0, {1: -1}, False),
        ("promise", 2, {}, True),
        ("promise", 3, {1: -2}, False),
    ],
)
def test_silence_costs_nothing_but_a_refusal_and_a_broken_promise_do(table, reply, days, bonds, still_asked):
    wishing(table, wood=2)
    table.play(table.a, "confide", "", 1)
    if reply:
        table.play(table.b, "reply", reply, 0)
    days_pass(table, days)
    assert (table.a.bonds, bool(game.options(table.world, 2, "reply"))) == (bonds, still_asked)
    assert [one.move.n for one in game.options(table.world, 1, "confide")] == ([] if still_asked else [2, 3])


def test_the_dead_break_no_promise(table):
    wishing(table)
    table.play(table.a, "confide", "", 1)
    table.play(table.b, "reply", "promise", 0)
    table.b.fate = "wounds"
    days_pass(table, 3)
    assert (table.a.bonds, table.a.wish.confidant) == ({}, None)


def test_each_knows_only_their_own_part_until_the_end(table):
    wishing(table)
    table.play(table.a, "confide", "", 1)
    table.play(table.b, "reply", "refusal", 0)
    table.play(table.a, "confide", "", 2)
    world = table.world
    seen = {reader: seen_by(world, reader).characters[0] for reader in (None, 1, 2, 3, 4)}
    assert [one.wish and one.wish.told for one in seen.values()] == [None, [1, 2], [1], [2], None]
    assert [one.bonds for one in seen.values()] == [{}, {1: -1}, {}, {}, {}]
    assert [heard_by(world, reader, table.told("wish")) for reader in seen] == [[]] * 5
    world.stage = "over"
    assert seen_by(world, None).characters[0].bonds == {1: -1}


def test_a_vote_that_withholds_a_share_is_a_grudge(table):
    table.given(canned_food=1, water=4)
    table.given(table.a, hunger=3)
    table.open("evening")
    for player in (2, 3, 4):
        table.play(player, "share", "food.none", 0)
    table.close()
    assert table.a.bonds == {1: -2, 2: -2, 3: -2}


def test_the_party_is_thanked_for_a_thing_and_blamed_for_a_place(table):
    world = table.world
    world.night.things, world.night.places = {1: "water", 2: "food"}, {3: "elsewhere"}
    requests.answer(world, [0], "yard", {"water": 1})
    assert table.a.bonds == {1: 1, 3: -1}


def test_the_button_of_a_promise_lasts_as_long_as_the_promise(table):
    wishing(table, wood=2)
    table.play(table.a, "confide", "", 1)
    table.play(table.b, "reply", "promise", 0)
    [(gift, *_)] = game.options(table.world, 2, "reply")
    table.open("evening")
    table.world.stage = "night"
    assert game.refusal(table.world, 2, gift).reason == "wish_by_day"
    table.world.stage = "day"
    days_pass(table, 2)
    assert gift.stamp != table.world.turn
    table.command(game.play, 2, gift)
    assert table.a.wish.granted


def test_a_wish_fulfilled_in_good_spirits_comforts_every_third_morning(table):
    wishing(table, wood=2)
    table.given(table.a, depression=0)
    table.play(table.a, "wish")
    table.given(table.a, depression=3)
    assert [days_pass(table, 1) or table.a.states["depression"] for _ in range(6)] == [3, 3, 2, 2, 2, 1]

"""Barter."""

import pytest

from engine.rules import game

TRADER = "start.do.trade = { commission = 2, goods = { bandage = 1, sugar = 3, canned_food = 1, book = 1 } }"


@pytest.fixture
def market(table):
    table.sortie(table.a, ammo=5, jewelry=1, water=1, mechanical_part=1)
    return table


def offer(table, verb="draft", **lines):
    for line, count in lines.items():
        table.play(1, verb, line.replace("_", ".", 1), count)


def test_the_commission_is_paid_once_and_no_change_is_given(market):
    market.explore(TRADER)
    offer(market, take_bandage=1, take_sugar=1, give_jewelry=1, give_ammo=1)
    assert market.refusal(market.a, "answer", "deal").n == 2
    offer(market, give_ammo=2)
    market.answer("deal")
    assert market.trip.bag == {"ammo": 3, "water": 1, "mechanical_part": 1, "bandage": 1, "sugar": 1}
    assert market.told("traded")[0].lost == 1


@pytest.mark.parametrize(("skill", "refusal"), [("", "underpaid"), ("silver_tongue", None)])
def test_a_silver_tongue_pays_no_commission(market, skill, refusal):
    market.given(market.a, skill=skill)
    market.explore(TRADER)
    offer(market, take_bandage=1, give_jewelry=1)
    assert market.why_not(market.a, "answer", "deal") == refusal


def test_a_trader_buys_at_most_two_of_a_kind_nothing_priceless_and_sells_what_he_has(market):
    market.explore(TRADER)
    most = {option.move.what: option.move.n for option in game.options(market.world, 1, "draft")}
    assert most == {
        "give.ammo": 2,
        "give.jewelry": 1,
        "give.mechanical_part": 1,
        "take.bandage": 1,
        "take.sugar": 3,
        "take.canned_food": 1,
        "take.book": 1,
    }


def test_an_unconfirmed_draft_trades_nothing(market):
    market.explore(TRADER)
    offer(market, take_sugar=1, give_jewelry=1)
    market.close()
    assert (market.stock["jewelry"], "sugar" in market.stock) == (1, False)


@pytest.mark.parametrize(("players", "refusal"), [(4, "needs_consent"), (1, None)])
def test_trading_away_the_last_food_takes_a_second_players_consent_where_there_is_one(
    lobby, players, refusal
):
    lobby.cards(f"[guests.pedlar.nodes]\n{TRADER}")
    table = lobby.begin(players)
    table.given(canned_food=1)
    table.dice(10)
    table.work("outside")
    offer(table, "barter", take_bandage=1, give_canned_food=1)
    assert table.why_not(1, "vote", "deal") == refusal
    if refusal:
        table.play(3, "consent", "food", 0)
    table.play(1, "vote", "deal")
    assert table.stock == {"bandage": 1}


def test_a_consent_covers_one_deal_and_not_the_nights_sortie_too(table):
    table.cards(f"[guests.pedlar.nodes]\n{TRADER}")
    table.given(knife=1)
    table.dice(10)
    table.work("outside")
    offer(table, "barter", take_sugar=1, give_knife=1)
    table.play(3, "consent", "weapon", 0)
    table.play(1, "vote", "deal")
    table.given(axe=1)
    table.nightfall("sortie.axe")
    table.answer("yard")
    assert table.why_not(table.a, "answer", "go") == "needs_consent"

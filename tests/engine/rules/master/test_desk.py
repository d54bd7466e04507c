"""What a master's interventions do, and what they may not."""

import pytest

from engine.rules import game
from engine.rules.master import journal
from engine.rules.perspective import Perspective
from engine.rules.state.dice import Dice
from engine.rules.state.master import DeskMove, DeskVerb
from tests.engine.rules.kit import laid_table
from tests.engine.rules.master.hand import Hand, why_not

CARDS = """
events.thaw = { cold = 0, chapters = [3], do.gain = { wood = 2 } }
raids.gang = { theft = 3, wounds = 2, chapters = [3] }
guests.medic = { chapters = [3], nodes.start.options.wave.safe = true }
"""
TRIAL = 'trials.knock = { where = "morning", nodes.start.options.wait.safe = true }'
FALLING_ROOF = """
[trials.roof]
where = "morning"
nodes.start.options = { wait = { safe = true, go = "falls" }, prop.pay.wood = 1 }
nodes.falls.do.everyone.wounds = 1
"""


@pytest.fixture
def table():
    with laid_table() as table:
        table.begin().cards(CARDS)
        yield table


@pytest.fixture
def hand(table):
    return Hand(table)


def known(table, reader=None):
    return [event.deed for event in Perspective(table.world, reader).interventions(table.journal)][1:]


def test_a_gift_takes_only_what_is_there_and_brings_no_state_to_four(table, hand):
    table.given(wood=1, water=5)
    table.given(table.a, wounds=2, illness=1)
    hand.give(table.a, wood=-3, water=4, wounds=4, illness=-4, cold=6)
    assert table.stock == {"water": 6} and table.shelter.cold == 6
    assert (table.levels("wounds"), table.levels("illness")) == ([3, 0, 0, 0], [0, 0, 0, 0])
    assert why_not(hand.give, table.a, wounds=1) == "desk_no_effect"


def test_only_the_master_intervenes_and_the_master_does_not_play(table, hand):
    assert (
        why_not(game.intervene, table.world, 1, DeskMove(DeskVerb.HOLD, n=table.world.turn)) == "not_master"
    )
    table.command(game.seat_master, 2)
    assert table.b.player is None and table.world.seat(2) is None and 2 not in game.players(table.world)
    assert {table.why_not(2, verb) for verb in ("preset", "knock", "adopt", "ready")} == {"is_master"}


def test_a_former_master_who_comes_back_to_play_is_announced_once(table):
    table.command(game.seat_master, 2)
    table.command(game.seat_master, None)
    table.play(2, "knock")
    (adopt,) = game.options(table.world, 2, "adopt")
    table.command(game.play, 2, adopt.move)
    table.play(2, "ready")
    assert table.b.player == 2
    assert [event.deed for event in table.told("master")] == ["seated", "unseated", "returned"]


def test_a_forgotten_master_leaves_no_words_and_cannot_slip_in_as_a_stranger(table):
    table.b.sheet.name = "Тайное имя"
    table.command(game.seat_master, 2)
    table.command(game.forget, 2)
    assert table.b.sheet.name == "" and table.world.by_admission
    assert (table.world.master.holders, table.world.master.informed, table.world.master.given_up) == (
        [],
        [],
        {},
    )


def test_whoever_was_ready_on_other_terms_is_awaited_again(table, hand):
    table.open("evening")
    table.given(canned_food=1)
    table.play(table.a, "role", "sortie")
    table.play(table.b, "share", "food.canned_food", table.b.id)
    for player in (1, 2, 3):
        table.play(player, "ready")
    (wounded, *_) = hand.give(table.a, wounds=2)
    assert table.a.id in wounded.awaited and table.a.plan.role is None and table.world.seat(2).ready
    (robbed, *_) = hand.give(canned_food=-1)
    assert robbed.awaited == [table.b.id] and table.world.seat(3).ready


def test_a_roll_is_the_cards_own_check_and_its_outcome_follows(table, hand):
    table.given(table.a, prowess=1)
    hand.do("check", "roll", "prowess", 8)
    hand.effects("roll.success", wood=1)
    hand.effects("roll.failure", wounds=1)
    table.dice(7, 8, 7, 10, 1)
    hand.send("roll")
    assert table.stock == {"wood": 2} and table.levels("wounds") == [0, 1, 0, 1]


def test_a_secret_roll_and_a_whisper_are_known_only_to_whom_they_concern_until_the_end(table, hand):
    hand.effects("roll.failure", wounds=1)
    hand.do("mark", "roll.secret", "1")
    table.dice(1)
    hand.send("roll", table.a)
    hand.write("tell", "Под половицей что-то есть.")
    hand.send("tell", table.b)
    assert not table.a.states["wounds"]
    assert (known(table), known(table, 1), known(table, 2)) == ([], [], ["narrated"])
    table.command(game.abandon)
    assert known(table) == ["rolled", "narrated"]


def test_a_swapped_event_is_not_displaced_by_a_trial_and_is_secret_until_it_is_played(table, hand):
    table.cards(TRIAL)
    table.world.shelter.cold = 0
    hand.do("swap", "event", "thaw", 2)
    assert known(table) == [] and not Perspective(table.world).world.master.lineup.event_days
    table.morning()
    assert table.told("morning")[-1].card == "thaw" and table.stock == {"wood": 2}
    assert known(table) == ["swapped"]
    assert why_not(hand.do, "swap", "event", "thaw", 2) == "card_dealt"
    table.world.latest["events_foretold"] = 4
    assert why_not(hand.do, "swap", "event", "thaw", 4) == "card_foretold"


@pytest.mark.parametrize(("opening", "card", "first"), [("event", "thaw", 2), ("raid", "gang", 1)])
def test_a_card_that_is_played_gives_away_no_later_swap_of_it(table, hand, opening, card, first):
    for day in (first, 7):
        hand.do("swap", opening, card, day)
    table.world.dice = Dice("swaps")
    while table.world.day < 2 or table.world.stage != "day":
        table.close()
    shown = Perspective(table.world).interventions(table.journal)
    assert [event.for_day for event in shown if event.deed == "swapped"] == [first]


def test_easing_leaves_the_masters_cards_where_they_lie(table, hand):
    hand.do("swap", "event", "thaw", 5)
    hand.do("swap", "raid", "gang", 2)
    table.command(game.ease, "gentle")
    assert (table.world.decks.mornings[4], table.world.decks.raids[1]) == (["thaw"] * 2, "gang")


def test_a_swap_can_be_undone_after_a_guest_has_come(table, hand):
    dealt = list(table.world.decks.mornings[4])
    hand.do("swap", "event", "thaw", 5)
    hand.give(wood=2)
    hand.do("invite", "guest", "medic")
    hand.undo()
    assert (table.world.decks.mornings[4], table.stock) == (dealt, {"wood": 2})


def test_a_change_in_the_order_of_fights_is_in_the_journal(table, hand):
    for free in (1, 1, 0):
        hand.do("free_order", n=free)
    assert known(table) == ["free_order", "in_turns"]


def test_the_house_hears_of_a_swapped_raid_before_it_posts_its_guards(table, hand):
    table.open("evening")
    table.given(table.a, wounds=3, hunger=0)
    table.play(1, "ready")
    hand.do("swap", "raid", "gang", 2)
    assert table.world.seat(1).ready and not Perspective(table.world).world.night.card
    hand.do("swap", "raid", "gang", 1)
    assert Perspective(table.world).world.night.card == "gang" and not table.world.seat(1).ready
    assert known(table) == ["warned"]
    hand.undo()
    assert table.world.night.card == table.world.decks.raids[0] != "gang"


def test_a_chosen_guest_comes_next_whatever_the_chapter_or_at_once(table, hand):
    hand.do("swap", "guest", "medic")
    table.dice(5)
    table.work("outside")
    assert table.world.home.frames[-1].card == "medic" and not table.world.master.lineup.cards
    assert why_not(hand.do, "invite", "guest", "medic") == "door_busy"
    table.play(table.a, "vote", "wave")
    hand.do("invite", "guest", "medic")
    assert table.world.home.prompt.options == ["wave"]


def test_a_slip_is_taken_back_exactly_until_somebody_acts_on_it(table, hand):
    table.given(wood=1)
    hand.give(wood=-5, hunger=3)
    hand.undo()
    assert table.stock == {"wood": 1} and table.levels("hunger") == [2] * 4
    assert why_not(hand.undo) == "acted_on"
    hand.give(wood=2)
    hand.write("tell", "Тебя зовут.")
    hand.send("tell", table.b)
    table.play(1, "ready")
    assert hand.undo()[0].to == (table.b.id,)
    assert why_not(hand.undo) == "acted_on" and table.stock == {"wood": 3}


def test_what_a_scavenger_is_given_goes_into_the_bag_and_stays_from_the_house(table, hand):
    table.sortie(table.a)
    hand.give(table.a, wood=2, wounds=1, cold=1)
    assert table.trip.bag == {"wood": 2} and "wood" not in table.stock
    assert Perspective(table.world).world.characters[0].states["wounds"] == 0
    assert (known(table, 2), known(table, 1)) == ([], ["gave"])
    table.fight("fists")
    assert why_not(hand.give, table.a, wood=-1) == "party_busy"


def test_a_held_phase_does_not_close_early_and_the_hold_ends_with_it(table, hand):
    for player in (1, 2, 3, 4):
        table.play(player, "ready")
    hand.do("hold", n=table.world.turn)
    assert not game.settled(table.world)
    table.work()
    for player in (1, 2, 3, 4):
        table.play(player, "ready")
    assert game.settled(table.world)


def test_a_day_passed_over_clears_fatigue_and_costs_nothing(table, hand):
    # The text: no fatigue is gained meanwhile, and what there was is removed.
    table.given(table.a, fatigue=3, wounds=1)
    table.given(water=2)
    assert why_not(hand.send, "skip") == "desk_empty"
    hand.write("skip", "Весь день идёт снег.")
    hand.send("skip")
    assert (table.world.day, table.world.stage, table.world.round) == (2, "day", 1)
    assert table.levels("fatigue") == [0] * 4 and table.levels("hunger") == [2] * 4
    assert table.a.states["wounds"] == 1 and table.stock == {"water": 2} and not game.silent(table.world)
    while table.world.stage != "over":
        hand.write("skip", "И ещё день.")
        hand.send("skip")
    assert table.world.nights == 9 and table.world.survivors == 4


@pytest.mark.parametrize(("wounds", "refusal"), [(3, "life_at_stake"), (2, None)])
def test_a_day_is_not_passed_over_a_question_whose_default_could_kill(table, hand, wounds, refusal):
    table.cards(FALLING_ROOF)
    hand.do("swap", "morning", "roof")
    table.morning()
    table.given(table.a, wounds=wounds)
    hand.write("skip", "Весь день идёт снег.")
    if refusal:
        assert why_not(hand.send, "skip") == refusal and table.world.home.prompt.default == "wait"
    else:
        hand.send("skip")
    assert (table.world.day, table.a.states["wounds"]) == (2 if refusal else 3, 3)


def test_the_limits_refuse_and_keep_the_draft(table, hand):
    assert why_not(hand.write, "tell", "я" * 901) == "too_long"
    assert why_not(hand.write, "give", "Причина", "key") == "desk_no_picture"
    for n in range(journal.MOST_PICTURES):
        hand.write("tell", "", f"picture {n}")
        hand.send("tell")
    hand.write("tell", "Ещё одна.", "one more")
    assert why_not(hand.send, "tell") == "desk_pictures"
    hand.do("unpic", "tell")
    assert hand.send("tell")[0].words.text == "Ещё одна."
    for _ in range(journal.MOST_A_DAY - journal.MOST_PICTURES - 1):
        hand.give(wood=1)
    assert why_not(hand.give, wood=1) == "desk_enough"

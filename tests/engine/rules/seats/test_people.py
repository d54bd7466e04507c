"""The players: who is awaited, who is absent, who joins late, and what the dead can do."""

import pytest

from engine.rules import game
from engine.rules.state import sight
from engine.rules.state.dice import Dice
from engine.rules.state.moves import Move, Refused

LODGER = """
[guests.lodger.nodes]
start.options = { stay = { go = "stay" }, no = { safe = true } }
stay.do.recruit = "lodger_herself"

[recruits.lodger_herself]
gender = "f"
calling = "clerk"
traits = ["smoker", "bookworm"]
skill = "burglar"
"""
DILEMMA = 'trials.pram = { where = "morning", nodes.start.options = { take = {}, wait = { safe = true } } }'


def pass_a_day(table, *players):
    """From one morning to the next, with only these players showing up."""
    table.given(water=4, canned_food=4)
    table.world.dice = Dice("idle")
    for player in players:
        table.play(player, "accept")
    for _ in range(7):
        table.close()


def test_a_phase_stays_open_while_one_player_changes_their_mind_and_another_has_made_none(lobby):
    table = lobby.begin(2)
    for task in ("cellar.wood", "rest", "clear.sofa"):
        table.play(table.a, "order", task, 1)
        table.play(1, "ready")
    assert (game.awaited(table.world), game.settled(table.world)) == ([2], False)
    table.play(2, "ready")
    assert game.settled(table.world)


def test_four_players_with_the_same_board_store_four_orders(table):
    move = game.stamped(table.world, Move("order", "cellar.wood", 1))
    for player in (1, 2, 3, 4):
        game.play(table.world, player, move)
    assert [who.plan.orders for who in table.world.characters] == [{1: "cellar.wood"}] * 4


def test_a_button_of_an_earlier_round_is_stale(table):
    move = game.stamped(table.world, Move("order", "rest", 1))
    table.work()
    assert game.refusal(table.world, 1, move).reason == "stale"


def test_an_outsider_and_another_players_character_are_refused(table):
    assert table.why_not(9, "ready") == "not_playing"
    theirs = game.stamped(table.world, Move("order", "rest", 1, who=table.b.id))
    assert game.refusal(table.world, 1, theirs).reason == "no_character"


def test_whoever_accepted_the_proposal_is_not_asked_again_that_day(table):
    for player in (1, 2, 3):
        table.play(player, "accept")
    table.dice(1)
    table.close()
    assert game.awaited(table.world) == [4]


def test_the_dead_and_the_sleeping_are_neither_awaited_nor_counted_absent(table):
    table.cards(DILEMMA)
    table.given(table.a, fate="depression")
    table.given(table.b, fatigue=4)
    table.morning()
    assert game.awaited(table.world) == [3, 4]
    pass_a_day(table)
    assert [seat.missed_days for seat in table.world.seats] == [0, 0, 1, 1]


def test_two_missed_days_bring_the_autopilot_and_any_move_ends_it(table):
    pass_a_day(table, 1, 2, 3)
    assert table.world.seat(4).presence == "here"
    pass_a_day(table, 1, 2, 3)
    assert game.awaited(table.world) == [1, 2, 3]
    table.play(table.d, "order", "rest", 1)
    assert 4 in game.awaited(table.world)


def test_a_phase_that_closes_early_names_those_played_by_default(table):
    for player in (2, 3, 4):
        table.play(player, "away")
    table.play(1, "accept")
    assert game.settled(table.world)
    table.dice(1)
    table.close()
    assert table.told("defaults")[0].characters == [1, 2, 3]


def test_with_everyone_on_autopilot_the_deadline_is_waited_for(table):
    for player in (1, 2, 3, 4):
        table.play(player, "away")
    assert not game.settled(table.world)


def test_a_whole_day_without_a_move_is_silence_once(table):
    pass_a_day(table, 1)
    assert not game.silent(table.world)
    pass_a_day(table)
    assert game.silent(table.world)
    game.wake(table.world)
    assert not game.silent(table.world)


def test_a_benched_player_cannot_move_or_come_back_by_themselves(table):
    game.set_presence(table.world, 2, "benched")
    assert [table.why_not(2, verb) for verb in ("ready", "back")] == ["benched"] * 2


def test_the_steward_is_a_different_present_player_each_day(table):
    table.play(3, "away")
    stewards = []
    for _ in range(4):
        stewards.append(table.world.steward)
        table.morning()
    assert stewards == [1, 2, 4, 1]


@pytest.mark.parametrize("days", [1, 2])
def test_an_errand_takes_a_character_away_and_back_with_a_find_or_a_perk(table, days):
    table.play(table.a, "errand", "", days)
    table.given(water=4, vegetable=4)
    table.open("evening")
    table.close()
    table.close()
    for _ in range(days):
        table.morning()
        assert 1 not in game.awaited(table.world)
    table.morning()
    assert table.a.at_home
    assert ("jewelry" in table.stock) != bool(table.a.perks_due)


def test_a_newcomer_has_3_points_no_story_point_and_knocks_next_morning(table):
    for move in (("write", "name.Ada"), ("trait", "smoker", 1), ("trait", "trained_guitarist", 1)):
        table.play(5, *move)
    table.play(5, "stat", "prowess", 2)
    assert table.why_not(5, "confirm") == "over_budget"
    table.play(5, "stat", "prowess", 1)
    table.play(5, "confirm")
    assert len(table.world.characters) == 4
    table.morning()
    ada = table.world.characters[4]
    assert (ada.player, ada.story_points, ada.founder, ada.actions) == (5, 0, False, 2)


def test_the_last_newcomer_enters_two_days_before_the_end(table):
    for _ in range(5):
        table.morning()
    assert (table.world.day, table.why_not(5, "preset")) == (6, None)
    table.morning()
    assert table.why_not(5, "preset") == "too_late"


def test_a_house_holds_at_most_eight(lobby):
    lobby.cards(LODGER)
    table = lobby.begin(8)
    assert table.why_not(9, "preset") == "house_full"
    table.dice(10)
    table.work("outside")
    assert table.world.home.prompt is None


@pytest.mark.parametrize(("fate", "owner"), [("alive", None), ("wounds", 4)])
def test_a_recruit_goes_to_a_waiting_player_or_the_steward_and_repeats_no_skill(table, fate, owner):
    table.cards(LODGER)
    table.given(table.d, fate=fate, skill="burglar")
    table.dice(10)
    table.work("outside")
    table.play(1, "vote", "stay")
    recruit = table.world.characters[4]
    assert (recruit.player, recruit.sheet.skill) == (owner, "burglar" if owner else "")
    assert table.why_not(recruit, "order", "rest", 2) is None


def test_the_dead_say_last_words_once_and_may_return_as_a_newcomer(table):
    assert table.why_not(1, "preset") == "already_playing"
    table.given(table.a, fate="depression")
    table.play(1, "last_words", "Feed the cat.", 0)
    assert table.why_not(1, "last_words", "And the dog.", 0) == "unknown"
    table.play(1, "preset")
    table.morning()
    assert [who.id for who in table.world.owned_by(1)] == [4]


def test_the_voice_on_the_radio_votes_on_dilemmas(table):
    table.cards(DILEMMA)
    table.given(table.b, fate="depression")
    table.morning()
    table.play(2, "vote", "take")
    table.work()
    assert table.told("choice")[0].option == "take"


@pytest.mark.parametrize("pick", [0, 1])
def test_the_voice_picks_tomorrows_event_from_two_that_lie_face_down(table, pick):
    table.cards("events.frost = { cold = 2 }\n" + DILEMMA)
    table.world.decks.mornings[1] = ["calm", "frost"]
    assert table.why_not(1, "omen", "", pick) == "unknown"
    table.given(table.a, fate="depression")
    table.play(1, "omen", "", pick)
    table.morning()
    assert table.told("morning")[-1].card == ["calm", "frost"][pick]


def test_the_voice_cannot_change_what_the_radio_foretold(table):
    table.built("radio")
    table.work("use.hear_news")
    table.given(table.b, fate="depression")
    assert table.why_not(2, "omen", "", 1) == "omen_fixed"


def test_forgetting_a_person_leaves_the_character_and_nothing_they_typed(table):
    table.given(table.b, name="Secret", notes={"story": "Secret"}, last_words="Secret")
    game.forget(table.world, 2)
    assert "Secret" not in repr(table.world)
    assert (table.b.alive, table.world.runner(table.b), game.players(table.world)) == (True, 1, [1, 3, 4])


def test_a_queued_order_does_not_give_away_a_secret_skill(table):
    table.given(table.a, skill="forager")
    assert table.why_not(table.a, "order", "forage.", 1) == "unknown"
    table.play(table.a, "order", "forage", 1)
    assert "forage" not in repr(sight.seen_by(table.world, 2).characters[0].plan)


def test_an_abandoned_campaign_takes_no_more_moves_or_deadlines(table):
    game.abandon(table.world)
    assert game.options(table.world, 1) == []
    with pytest.raises(Refused):
        game.close(table.world)


def test_an_errand_is_refused_to_the_weak_to_the_last_two_and_near_the_end(table):
    table.given(table.d, hunger=3)
    assert table.why_not(table.d, "errand", "", 1) == "too_weak"
    for who in (table.a, table.b):
        table.play(who, "errand", "", 1)
    assert table.why_not(table.c, "errand", "", 1) == "too_few_left"
    table.world.nights = 6
    assert [table.why_not(table.a, "errand", "", days) for days in (1, 2)] == [None, "too_late"]


def test_the_focus_goes_only_to_ones_own_character_who_is_at_home(table):
    table.given(table.a, errand_ends=3)
    assert [table.why_not(1, "focus", n=n) for n in (0, 1, 9)] == ["on_errand", "not_own", "unknown"]


@pytest.mark.parametrize(("face", "days"), [(1, 0), (2, 2)])
def test_an_errand_is_off_for_someone_whom_the_day_has_left_too_weak(table, face, days):
    table.given(table.a, wounds=1)
    table.play(table.a, "errand", "", 2)
    table.dice(face)
    table.work("outside")
    table.work()
    table.work()
    assert (table.world.stage, table.a.errand_days) == ("evening", days)


def test_an_errand_is_off_when_the_day_has_left_too_few_to_stay(table):
    for who in (table.a, table.b):
        table.play(who, "errand", "", 1)
    table.given(table.d, wounds=4)
    for _ in range(3):
        table.work()
    assert [who.errand_days for who in table.world.household] == [0, 1, 0]
    assert [(event.who, event.reason) for event in table.told("errand_off")] == [(0, "too_few_left")]

"""Nothing is gained, or learned, by leaving, being forgotten or trying the door at night."""

from copy import deepcopy

import pytest

from engine.rules import game
from engine.rules.state.moves import Move, Refused


def test_a_forgotten_player_gets_their_character_back_and_no_other(table):
    for _ in range(4):
        game.forget(table.world, 2)
        table.play(2, "knock")
        assert {table.why_not(2, verb) for verb in ("preset", "blank", "confirm")} == {"orphan_waits"}
        table.play(2, "adopt", "", table.b.id)
        table.morning()
    assert [who.player for who in table.world.characters] == [1, 2, 3, 4]


def test_a_forgotten_players_dead_character_keeps_nobody_out(table):
    game.forget(table.world, 2)
    table.given(table.b, fate="depression")
    assert table.why_not(5, "preset") is None


def test_after_a_benched_player_is_forgotten_strangers_must_be_let_in(table):
    game.set_presence(table.world, 2, "benched")
    game.forget(table.world, 2)
    assert table.why_not(2, "adopt", "", 1) == "not_admitted"
    table.play(2, "knock")
    assert table.why_not(2, "adopt", "", 1) == table.why_not(2, "knock") == "not_admitted"
    game.set_presence(table.world, 2, "here")
    assert table.why_not(2, "adopt", "", 1) is None


def test_whoever_leaves_at_the_door_keeps_the_character_as_a_draft(table):
    table.play(5, "preset")
    sheet = table.world.seat(5).sheet
    game.set_presence(table.world, 5, "left")
    table.morning()
    assert (len(table.world.characters), table.world.seat(5).draft) == (4, sheet)


@pytest.mark.parametrize(
    ("player", "move"),
    [
        (1, Move("last_words", "Goodbye.", 0)),
        (1, Move("back")),
        (1, Move("portrait", "key", who=0)),
        (9, Move("knock")),
        (9, Move("preset")),
    ],
)
def test_a_move_at_night_fares_the_same_whether_or_not_somebody_has_died(lobby, player, move):
    table = lobby.begin(8)
    table.nightfall()
    game.set_presence(table.world, 1, "away")
    table.close()
    outcomes = []
    for fate in ("alive", "wounds"):
        world = deepcopy(table.world)
        world.characters[0].fate = fate
        try:
            outcomes.append([event.kind for event in game.play(world, player, move)])
        except Refused as refused:
            outcomes.append(refused.refusal)
    assert table.world.stage == "sleep" and outcomes[0] == outcomes[1]


def test_a_second_voice_is_told_that_tomorrow_is_chosen(table):
    for who in (table.a, table.b):
        table.given(who, fate="depression")
    table.play(1, "omen", "", 0)
    refusal = table.refusal(2, "omen", "", 1)
    assert (refusal.reason, refusal.what) == ("omen_fixed", "omen")


@pytest.mark.parametrize(("fate", "size"), [("alive", 6), ("depression", 5)])
def test_players_who_join_late_draw_the_raids_of_a_larger_house(table, fate, size):
    table.given(table.a, fate=fate)
    for player in (5, 6):
        table.play(player, "preset")
    table.morning()
    assert table.world.crowd is table.content.balance.crowds[size]

"""Night scenes and bedside scenes: who gets one, who may read it, and when an answer takes effect."""

import pytest

from engine.rules import game
from engine.rules.perspective import Perspective
from engine.rules.private import dealing
from engine.rules.state.dice import Dice
from engine.rules.state.events import Change
from engine.rules.state.moves import Move
from tests.engine.rules.driver import load, save

CANDLE = """
nodes.start.options.read = { pay = { book = 1 }, go = "read" }
nodes.start.options.sleep = { safe = true }
nodes.read.do = { actor = { depression = -1, fatigue = 1 }, remember = "read" }
"""
TALK = """
[night_scenes.talk]
pair = true
other = {}
when = { state = { depression = 2 } }
nodes.start.options.tell = { go = "reply" }
nodes.start.options.quiet = { safe = true }
nodes.reply.do = { actor = { depression = -1 } }
nodes.reply.asks = "other"
nodes.reply.options.listen = { go = "close" }
nodes.reply.options.sleep = { safe = true }
nodes.close.do = { other = { fatigue = 1 }, bond = 1, remember = "told" }
"""


def candles(table, count=4, deck="night_scenes", more=""):
    table.cards("".join(f"[{deck}.candle_{n}]\n{more}\n{CANDLE}" for n in range(count)))


def offered(table, player):
    return {option.move.what: option for option in game.options(table.world, player, "scene")}


def answer(table, player, what):
    return table.command(game.play, player, offered(table, player)[what].move)


def until(table, stage):
    table.world.dice = Dice("case")
    while table.world.stage != stage:
        table.close()


def dealt(table):
    return {scene.frame.actor: scene.frame.card for scene in table.world.private.scenes if scene.players}


@pytest.fixture
def night(table):
    candles(table)
    table.given(table.a, depression=2)
    table.given(book=1)
    table.nightfall()
    return table


@pytest.fixture
def pair(table, monkeypatch):
    """`a` has begun a scene for two. Returns the second player."""
    monkeypatch.setattr(dealing, "PAIR_CHANCE", 100)
    candles(table)
    table.cards(TALK)
    table.given(table.a, depression=2)
    table.nightfall()
    return table.world.characters[table.world.private.scenes[0].other]


def test_whoever_stays_and_is_there_gets_a_scene_of_their_own_role(table):
    candles(table)
    table.cards(f'[night_scenes.door]\nrole = "guard"\n{CANDLE}')
    table.world.seats[3].presence, table.world.dice = "away", Dice("case")
    table.open("evening")
    table.a.plan.role, table.b.plan.role, table.c.plan.role = "guard", "sortie", "floor"
    table.close()
    assert dealt(table).keys() == {0, 2} and dealt(table)[0] == "door" != dealt(table)[2]
    assert game.awaited(table.world) == [2]


def test_a_scene_awaits_nobody_lasts_until_dusk_and_lapses_with_no_effect(night):
    assert game.settled(night.world)
    late = offered(night, 1)["read"].move
    until(night, "evening")
    assert game.refusal(night.world, 1, late) is None
    night.close()
    assert game.refusal(night.world, 1, late).reason == "moment_passed"
    assert not night.told("night_choice") + night.told("night_outcome") + night.told("night_trace")


@pytest.mark.parametrize("when", ["night", "sleep", "dawn"])
def test_an_answer_does_the_same_whenever_it_comes_and_nothing_before_the_morning(night, when):
    until(night, when)
    shown = offered(night, 1)["read"].stakes
    (choice,) = (event for event in answer(night, 1, "read") if event.kind == "night_choice")
    assert choice.who == 0 and ("book" in night.stock) == (when != "dawn")
    until(night, "dawn")
    assert (night.a.states["depression"], night.a.states["fatigue"], "book" in night.stock) == (1, 1, False)
    assert list(shown.results[0].changes) == night.told("night_outcome")[0].changes
    assert [(event.to, event.changes) for event in night.told("night_trace")] == [
        (None, [Change("item", "book", -1)])
    ]


def test_a_price_that_is_promised_or_gone_is_refused(night):
    answer(night, 1, "read")
    assert offered(night, 2)["read"].refusal.items == {"book": 1}
    until(night, "dawn")
    assert offered(night, 2)["read"].refusal.items == {"book": 1}


def test_the_sleeping_house_answers_as_if_nobody_had_died_and_nothing_were_stolen(night):
    until(night, "sleep")
    night.a.fate = "wounds"
    night.stock.clear()
    answer(night, 1, "read")
    until(night, "dawn")
    assert night.a.states["depression"] == 2 and not night.told("night_trace")


def test_a_scene_lapses_with_its_people(table, pair):
    until(table, "dawn")
    pair.fate = "wounds"
    assert not offered(table, 1)


def test_a_scene_never_brings_a_state_to_four(night):
    until(night, "day")
    night.a.states["fatigue"] = 3
    (result,) = offered(night, 1)["read"].stakes.results
    answer(night, 1, "read")
    assert night.a.states["fatigue"] == 3 and [change.what for change in result.changes] == ["depression"]


def test_a_ready_player_whose_plan_a_scene_changes_is_asked_again(night):
    until(night, "day")
    night.given(night.a, fatigue=1)
    night.given(water=0)
    until(night, "evening")
    night.cards(f"[night_scenes.{dealt(night)[0]}]\n{CANDLE.replace('book', 'canned_food')}")
    night.shelter.stock = {"canned_food": 1}
    night.given(night.b, hunger=3)
    night.play(2, "ready")
    answer(night, 1, "read")
    assert not night.world.seats[1].ready and night.told("plan_changed")


def test_only_its_players_read_a_scene_until_the_end(night):
    answer(night, 1, "read")
    until(night, "day")
    for reader, actors in ((None, []), (1, [0]), (2, [1])):
        seen = Perspective(night.world, reader)
        assert [scene.frame.actor for scene in seen.world.private.scenes] == actors
        assert {event.kind for event in seen.heard(night.journal) if "night_" in event.kind} == {
            "night_trace"
        }


def test_each_of_two_answers_for_their_own(table, pair):
    assert not offered(table, pair.player) and not Perspective(table.world, pair.player).world.private.scenes
    first = offered(table, 1)["tell"].move
    answer(table, 1, "tell")
    assert game.refusal(table.world, 1, first).reason == "moment_passed"
    assert game.refusal(table.world, 1, offered(table, pair.player)["listen"].move).reason == "moment_passed"
    answer(table, pair.player, "listen")
    until(table, "evening")
    assert table.a.bonds == {pair.id: 1} and table.world.flags["told"].other == pair.id
    assert not offered(table, pair.player)


def test_the_first_part_stands_if_the_second_is_silent(table, pair):
    answer(table, 1, "tell")
    until(table, "dawn")
    assert table.a.states["depression"] == 1 and not table.a.bonds


@pytest.mark.parametrize("backs_out", [True, False])
def test_the_second_gets_a_scene_for_one_if_the_first_backs_out_or_never_comes(table, pair, backs_out):
    answer(table, 1, "quiet") if backs_out else until(table, "evening")
    assert offered(table, pair.player).keys() == {"read", "sleep"}


def test_a_card_that_comes_back_goes_first_and_none_repeats_while_others_fit(night):
    candles(night, 7)
    night.cards(f'[night_scenes.again]\nwhen = {{ chose = "read", after = 1 }}\n{CANDLE}')
    first = set(dealt(night).values())
    answer(night, 1, "read")
    until(night, "evening")
    night.nightfall()
    assert dealt(night)[0] == "again" and len(first | set(dealt(night).values())) == 8


def test_the_bedridden_get_a_scene_by_day(table):
    table.cards("""
        [bedside_scenes.window]
        nodes.start.options.watch = { go = "seen" }
        nodes.start.options.sleep = { safe = true }
        nodes.seen.do.raid = { theft = -1 }
    """)
    table.given(table.b, wounds=3)
    until(table, "day")
    table.morning()
    assert dealt(table) == {1: "window"}
    answer(table, 2, "watch")
    assert table.world.night.theft == -1


def test_an_option_that_the_card_does_not_have_is_unknown(night):
    move = offered(night, 1)["read"].move
    assert game.refusal(night.world, 1, Move("scene", "dance", move.n)).reason == "unknown"


def test_a_scene_is_stored_in_the_middle(table, pair):
    answer(table, 1, "tell")
    assert load(save(table.world)).private == table.world.private


def test_what_was_answered_stands_for_the_one_of_two_who_lives(table, pair):
    answer(table, 1, "tell")
    answer(table, pair.player, "listen")
    until(table, "sleep")
    pair.fate, before = "wounds", dict(pair.states)
    until(table, "dawn")
    assert table.a.states["depression"] == 1 and pair.states == before and not table.told("night_trace")

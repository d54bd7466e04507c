"""A master's own scenes, and the master's word on players' ideas."""

import pytest

from engine.rules import game
from engine.rules.master import claims, drafts, improvising
from engine.rules.perspective import Perspective
from engine.rules.state import improvised
from engine.rules.state.site import Site
from engine.rules.state.verbs import VerbName
from tests.engine.rules.kit import laid_table
from tests.engine.rules.master.hand import MASTER, Hand, why_not

SCENE = "У двери фельдшер.\n1. Впустить = Входит.\n2. Обыскать = Бинты! = Он бьёт.\n3. Расспросить"


@pytest.fixture
def table():
    with laid_table() as table:
        yield table.begin()


@pytest.fixture
def hand(table):
    hand = Hand(table)
    hand.write("scene", SCENE)
    return hand


def deeds(table, reader=None):
    return [event.deed for event in Perspective(table.world, reader).interventions(table.journal)][1:]


def vote(table, option):
    for player in (1, 2, 3, 4):
        table.play(player, "vote", option)


def question(table, player):
    world = table.world
    if own := [scene for scene in world.private.scenes if scene.asked == player - 1]:
        return claims.question_in(own[0])
    return claims.question_at(Site(world, world.sortie))


def propose(table, hand, player=1, idea="Лезу в окно"):
    table.play(player, "idea", idea, question(table, player))
    claim = table.world.master.claims[-1].id
    hand.do("take_up", "ruling", n=claim)
    return claim


@pytest.mark.parametrize(
    "message",
    [
        "Стук.\n— Открывайте!\n1) Да -> Входят\n\n2 Нет",
        "Стук.\n— Открывайте!\n1.Да => Входят\n2.Нет =",
    ],
)
def test_a_line_of_dialogue_is_not_an_option_where_they_are_numbered(table, hand, message):
    hand.write("scene", message)
    draft = drafts.of(table.world, "scene")
    texts = {part: typed.text for part, typed in draft.texts.items()}
    assert texts == {"main": "Стук.\n— Открывайте!", "a_l": "Да", "a": "Входят", "b_l": "Нет"}


@pytest.mark.parametrize(
    ("message", "reason"),
    [
        ("Только текст", "scene_shape"),
        ("- Да\n- Нет", "scene_shape"),
        ("Текст" + "\n- Да" * 5, "scene_shape"),
        ("я" * 521 + "\n- Да\n- Нет", "scene_story"),
        ("я\n" * 9 + "- Да\n- Нет", "scene_story"),
        ("Текст\n- Да\n- " + "я" * 27, "scene_label"),
        ("Текст\n- Да\n- = Исход", "scene_label"),
        ("Текст\n- Да\n- Нет = " + "я" * 301, "scene_outcome"),
    ],
)
def test_a_scene_that_is_refused_leaves_the_draft_as_it_was(table, hand, message, reason):
    assert why_not(hand.write, "scene", message) == reason
    assert improvised.options_of(drafts.of(table.world, "scene")) == ["a", "b", "c"]


def test_the_buttons_tell_the_price_the_odds_and_the_risk_that_the_scene_then_has(table, hand):
    table.given(table.a, wounds=3)
    hand.effects("scene.a", canned_food=-1)
    hand.effects("scene.b_f", wounds=1)
    hand.do("check", "scene.b", "luck", 8)
    hand.send("scene")
    paid, rolled, left_open = Perspective(table.world, 1).answers(table.a)
    assert paid.stakes.pay == {"canned_food": 1} and paid.refusal and not paid.stakes.ruled
    assert rolled.stakes.odds == (30,) and rolled.stakes.deaths[0][:2] == (table.a.id, 70)
    assert left_open.stakes.ruled and table.world.home.prompt.default == "c"
    hand.write("scene", SCENE)
    assert why_not(hand.send, "scene") == "door_busy"
    table.dice(7)
    vote(table, "b")
    assert table.levels("wounds") == [4, 0, 0, 0]


def test_a_large_household_finds_just_what_the_master_has_named():
    with laid_table() as table:
        hand = Hand(table.begin(players=8))
        assert table.world.crowd.provisions > 100
        hand.write("scene", SCENE)
        hand.effects("scene.a", canned_food=10)
        hand.send("scene")
        for player in range(1, 9):
            table.play(player, "vote", "a")
        assert table.stock == {"canned_food": 10}


def test_an_option_left_open_is_ruled_on_afterwards_or_lapses_with_the_day(table, hand):
    hand.send("scene")
    vote(table, "c")
    hand.do("take_up", "ruling", n=table.world.master.claims[0].id)
    hand.effects("ruling.result", wood=2)
    hand.send("ruling")
    assert table.stock == {"wood": 2} and not table.world.master.claims
    hand.do("reuse", "scene", "_gm1")
    hand.send("scene")
    vote(table, "c")
    table.morning()
    assert deeds(table) == ["improvised", "referred", "ruled", "improvised", "referred", "lapsed"]


def test_an_idea_holds_nothing_up_and_lapses_with_its_question(table, hand):
    hand.send("scene")
    asked, claim = question(table, 1), propose(table, hand)
    assert Perspective(table.world).proposing() == [table.a.id]
    vote(table, "a")
    assert why_not(hand.do, "decline", "ruling", n=claim) == "claim_gone"
    assert table.why_not(1, "idea", "Ещё раз", asked) == "not_in_scene"
    assert deeds(table, 1)[-1] == "lapsed" and "lapsed" not in deeds(table, 2)


def test_ideas_have_limits_and_need_a_master(table, hand):
    hand.send("scene")
    asked = question(table, 1)
    assert table.why_not(1, "idea", "я" * 301, asked) == "too_long"
    for attempt in range(claims.MOST_IDEAS):
        table.play(1, "idea", f"Попытка {attempt}", asked)
    assert [claim.idea.text for claim in table.world.master.claims] == ["Попытка 5"]
    assert table.why_not(1, "idea", "Ещё", asked) == "ideas_enough"
    table.command(game.seat_master, None)
    assert table.why_not(2, "idea", "Ещё", asked) == "no_master" and not table.world.master.claims


def test_a_ruling_ends_the_scene_only_if_its_roll_succeeds_and_kills_nobody(table, hand):
    table.given(table.a, wounds=2)
    hand.send("scene")
    for face in (5, 6):
        assert table.world.home.prompt
        propose(table, hand)
        hand.do("check", "ruling", "luck", 6)
        hand.do("mark", "ruling.ends", "1")
        hand.effects("ruling.failure", wounds=4)
        table.dice(face)
        hand.send("ruling")
    assert table.a.states["wounds"] == 3 and not table.world.home.frames


def test_a_master_points_to_an_option_but_takes_no_grave_risk_for_a_player(table, hand):
    hand.effects("scene.a", wounds=4)
    hand.send("scene")
    hand.do("point", "ruling", "a", propose(table, hand))
    hand.do("point", "ruling", "c", propose(table, hand, 2))
    assert table.world.home.prompt.answers == {table.b.id: "c"}
    assert deeds(table)[1:] == ["proposed", "advised", "proposed", "pointed"]


def test_of_a_private_scene_the_house_learns_only_what_it_has_gained(table, hand):
    hand.send("scene", table.b)
    assert table.why_not(1, "idea", "Подслушиваю", question(table, 2)) == "not_in_scene"
    propose(table, hand, 2)
    assert Perspective(table.world).proposing() == []
    hand.effects("ruling.result", wood=1, fatigue=1)
    hand.do("mark", "ruling.ends", "1")
    hand.send("ruling")
    assert deeds(table, 1) == ["traced"] and deeds(table, 2) == ["improvised", "proposed", "ruled", "traced"]
    assert [change.what for change in table.told("master")[-1].changes] == ["wood"]
    assert game.options(table.world, 2, VerbName.SCENE) == []


def test_a_scavengers_scene_waits_for_the_one_in_hand_and_stays_on_the_sortie(table, hand):
    table.sortie(table.a)
    table.explore("start.options.leave = { safe = true }")
    hand.effects("scene.a", wood=2, cold=1)
    hand.send("scene", table.a)
    hand.do("point", "ruling", "leave", propose(table, hand))
    assert table.prompt.options == ["a", "b", "c"]
    table.answer("a")
    assert table.trip.bag == {"wood": 2} and table.prompt.topic == "search" and deeds(table, 2) == []


def test_a_campaign_has_only_so_many_scenes_and_forgets_their_words(table, hand):
    for _ in range(improvising.MOST_SCENES):
        hand.send("scene", table.a)
        hand.do("reuse", "scene", "_gm1")
    assert why_not(hand.send, "scene", table.a) == "scenes_enough"
    propose(table, hand)
    table.command(game.forget, 1)
    table.command(game.forget, MASTER)
    assert not any(word in repr(table.world) for word in ("фельдшер", "Впустить", "Бинты", "окно"))


@pytest.mark.parametrize(
    ("retyped", "kept"),
    [
        ("У двери врач.\n1. Впустить\n2. Прогнать", True),
        ("У двери фельдшер.\n1. Открыть\n2. Прогнать", True),
        ("Под дверью письмо.\n1. Прочесть\n2. Сжечь", False),
    ],
)
def test_a_corrected_scene_keeps_its_rolls_and_effects_and_another_scene_has_none(table, hand, retyped, kept):
    hand.effects("scene.a", wood=2)
    hand.write("scene", retyped)
    draft = drafts.of(table.world, "scene")
    assert (set(draft.checks), set(draft.outcomes)) == (({"b"}, {"a"}) if kept else (set(), set()))

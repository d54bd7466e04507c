"""An evening with too little of everything: the screens say what will happen, and one tap changes it."""

from engine.rules import game
from engine.rules.household import shares
from engine.rules.state.events.seats import PlanChanged
from engine.rules.state.moves import Move
from engine.rules.state.world import Aim
from tests.tgbot.views.boards.test_warnings import PLENTY, house, labels, rations, told
from tests.tgbot.views.phone import cut_labels, viewer_of
from tests.tgbot.views.test_odd_states import page, play
from tgbot.buttons import Page
from tgbot.views.boards import household
from tgbot.views.boards.warnings import warnings
from tgbot.views.common import goals
from tgbot.views.story.report import report
from tgbot.views.toasts import must_be_read


def test_ready_says_that_someone_frail_stays_home():
    world = house("evening", PLENTY, wounds=2)
    assert page(world, Page.CONFIRM).urgent
    assert "Вера: остаётся дома, спит на полу" in play(world, 1, "ready")
    assert [must_be_read(viewer_of(world, player), Move("ready")) for player in (1, 2)] == [True, False]
    game.play(world, 1, game.stamped(world, Move("role", "sortie", sure=True)))
    assert "Вера: на вылазке" in play(world, 1, "ready")
    assert not must_be_read(viewer_of(world, 1), Move("ready"))


def test_the_last_water_goes_to_someone_whom_it_can_save():
    world = house("evening", {"water": 1}, hunger=3)
    world.characters[1].states["depression"] = 3
    assert shares.proposal(world)[1, "water"] == "water"


def test_asking_for_anothers_last_share_is_the_vote_to_hand_it_over():
    world = house("evening", {"water": 6, "raw_food": 1}, hunger=3, point=1)
    for other in world.characters[1:3]:
        other.states["hunger"] = 3
    screen = rations(world)
    assert "🗳 🥩 Сырая еда · без риска" in labels(screen) and not cut_labels(screen)
    for votes in (1, 2):
        assert f"{votes} из 3" in play(world, votes, "share", "food.raw_food", 0)
        assert f"голосов {votes}, нужно 3" in warnings(viewer_of(world))
        assert shares.proposal(world)[0, "food"] == "none"
    for _ in range(2):
        assert play(world, 4, "share", "food.raw_food", 0) == "Вера: 🥩 сырая еда."
    assert "без еды. Голосов за это: 3 из 4" in told(world, "withheld")


def test_a_share_that_would_be_refused_is_marked():
    world = house("evening", {"water": 6, "raw_food": 1})
    play(world, 2, "share", "food.raw_food", 1)
    assert "🚫 🥩 Сырая еда" in labels(rations(world))


def test_a_role_names_the_players_other_character_who_now_guards():
    world = house("evening", PLENTY)
    for who in world.characters[2:]:
        who.plan.role = "floor"
    world.characters[1].player = 1
    assert "Игнат: в карауле" in play(world, 1, "role", "sortie", 0, 0)


def test_the_owner_reads_the_traits_name_and_the_group_does_not():
    world = house("dawn", {}, depression=3, traits=["heavy_smoker"])
    assert ["черта «" in warnings(viewer_of(world, reader)) for reader in (1, 2, None)] == [
        True,
        False,
        False,
    ]


def test_a_goal_looks_ahead_through_the_shares():
    def line(need, stock, **states):
        world = house("evening", stock, **states)
        card = next(name for name, goal in world.content.goals.items() if need(goal.need))
        return goals.line(viewer_of(world), Aim(card, 1, {"sorties": -2}))

    assert "ужин может сорвать" in line(lambda need: need.well, {"water": 6}, hunger=1)
    assert "пока выходит" in line(lambda need: need.well, PLENTY, hunger=1)
    assert "уйдёт на лечение" in line(lambda need: "bandage" in need.has, PLENTY | {"bandage": 1}, wounds=1)


def test_water_food_and_those_at_three_stand_outside_the_fold():
    viewer = viewer_of(house("evening", {"water": 2}, hunger=3))
    shown = household.stock(viewer).partition("<blockquote")[0]
    assert "вода" in shown and "еды нет" in shown
    assert household.at_the_brink(viewer).split() == ["Вера", "🍽3"]


def test_advice_fits_the_house_and_explains_the_story_point():
    world = house("day", PLENTY, depression=3, point=1, traits=["heavy_smoker"])
    advice = warnings(viewer_of(world, 1))
    assert "изучить и построить стул" in advice and "раз спасает жизнь" in advice
    world.shelter.fittings["chair"] = next(iter(world.shelter.map.cells))
    assert "отдых на стуле" in warnings(viewer_of(world, 1))


def test_a_new_ready_is_not_asked_for_once_the_day_is_over():
    for stage in ("day", "evening"):
        text = report(viewer_of(house(stage, PLENTY)), [PlanChanged(who=0, matter="work")])
        assert ("Ждём нового" in text) == (stage == "day")

"""What the day promises: the least that a round will find, a task's stakes, and what becomes of an order."""

from copy import deepcopy
from random import Random

import pytest

from engine.rules import game
from engine.rules.perspective import Perspective
from engine.rules.phases import day
from engine.rules.phases.day_plan import DayPlan
from engine.rules.phases.work import building
from engine.rules.phases.work.job import Task
from engine.rules.state import goods
from engine.rules.state.dice import Dice
from engine.rules.state.moves import Move
from engine.rules.state.stakes import Risk, Yield


@pytest.fixture
def fed(table):
    for who in table.world.characters:
        table.given(who, hunger=0)
    return table


def stakes(table, who, code):
    shown = DayPlan(table.world).option(who, Task.parse(code), 1)
    assert shown in game.options(table.world, who.player, "order")
    return shown.stakes


def test_a_queued_lock_may_spend_the_lockpick_and_may_hold(fed):
    fed.given(lockpick=1)
    fed.play(fed.a, "order", "clear.locked", 1)
    fed.built("workbench")
    fed.given(wood=4, component=1)
    fed.boarded(3)
    fed.play(fed.b, "order", "use.board_up", 2)
    plan = DayPlan(fed.world)
    assert "lockpick" not in plan.least(2).stock
    assert "study" not in plan.least(2).reached
    assert (plan.in_doubt(fed.a, 1), plan.in_doubt(fed.b, 2)) == (False, True)


def test_whoever_goes_outside_may_lose_the_later_orders_and_is_told_why(fed):
    fed.play(fed.a, "order", "outside", 1)
    fed.play(fed.a, "order", "cellar.wood", 2)
    assert DayPlan(fed.world).in_doubt(fed.a, 2)
    fed.dice(1)
    fed.work("outside")
    (lost,) = fed.told("replaced")
    assert (lost.task, lost.reason, lost.what, lost.n) == ("cellar.wood", "no_actions", "wounds", 1)


def test_an_order_lost_to_fatigue_is_told_and_keeps_a_forager_secret(fed):
    fed.given(fed.a, skill="forager")
    fed.play(fed.a, "order", "forage", 2)
    fed.a.states["fatigue"] = 2
    fed.work()
    assert 2 not in fed.a.plan.orders
    assert [(event.task, event.what) for event in fed.told("replaced")] == [("private", "fatigue")]


def test_only_the_owner_can_tell_foraging_from_resting(fed):
    fed.given(fed.a, skill="forager")
    fed.play(fed.a, "order", "forage", 1)
    fed.play(fed.b, "order", "rest", 1)

    def seen(reader):
        return [who.plan.orders[1] for who in Perspective(fed.world, reader).world.characters[:2]]

    assert (seen(1), seen(None)) == (["forage", "private"], ["private", "private"])
    assert fed.why_not(fed.a, "order", "private", 1) == "unknown"


@pytest.mark.parametrize("seed", range(40))
def test_no_dice_leave_less_than_the_least_or_undo_an_order_not_in_doubt(fed, seed):
    random, world = Random(seed), fed.world
    fed.built(*random.sample(["heater", "workbench", "metal_bench", "stove"], 2))
    items = ("wood", "component", "book", "lockpick", "shovel", "mechanical_part", "raw_food", "water")
    fed.given(**{item: n for item in items if (n := random.randrange(6 if item in items[:2] else 3))})
    fed.shelter.cold = random.randrange(5)
    for round_ in (1, 2, 3):
        for who in random.sample(world.characters, random.randrange(1, 5)):
            plan = DayPlan(world)
            options = (plan.option(who, task, round_) for task in day.tasks_for(plan.hoped(round_), who))
            allowed = [move.what for move, refusal, _ in options if not refusal and "study" not in move.what]
            fed.play(who, "order", random.choice(allowed), round_)
    plan = DayPlan(world)
    for dice in range(6):
        played = deepcopy(world, {id(world.content): world.content})
        played.dice = Dice(f"{seed}.{dice}")
        for round_ in (1, 2, 3):
            assert not goods.without(plan.least(round_).stock, played.shelter.stock)
            worked = {(who, e.task) for e in game.close(played) if e.kind == "work" for who in e.crew}
            ordered = (who for who in world.characters if round_ in who.plan.orders)
            assert {(w.id, w.plan.orders[round_]) for w in ordered if not plan.in_doubt(w, round_)} <= worked


@pytest.mark.parametrize(("wounds", "points", "dies", "spared"), [(1, 0, 0, 0), (2, 0, 1, 0), (2, 1, 0, 1)])
def test_going_outside_says_whether_it_can_kill(fed, wounds, points, dies, spared):
    fed.given(fed.a, wounds=wounds, story_points=points)
    risk = stakes(fed, fed.a, "outside")
    assert (risk.injury, risk.deaths, risk.brinks) == (
        (10, 2),
        (Risk(0, 10),) * dies,
        (Risk(0, 10),) * spared,
    )


def test_a_task_gives_its_own_price_odds_and_yield(fed):
    fed.built("chair", "trap")
    fed.given(book=1, axe=1)
    fed.given(fed.b, skill="door_breaker")
    fed.given(fed.c, skill="burglar")
    assert stakes(fed, fed.a, "use.sit").odds == (70,)
    assert stakes(fed, fed.a, "cellar.wood").gives == (Yield("wood", 1, 4),)
    trap = stakes(fed, fed.a, "use.set_trap")
    assert (trap.pay, trap.gives, trap.days) == ({"reagent": 1}, (Yield("raw_food", 0, 2),), 1)
    locks = [stakes(fed, who, "clear.locked") for who in (fed.b, fed.c)]
    assert [(lock.odds, lock.uses_up) for lock in locks] == [((70,), ()), ((91,), ("lockpick",))]


def test_a_batch_that_would_ripen_after_the_ceasefire_is_refused(fed):
    fed.built("rain_collector")
    fed.world.nights = fed.world.setup.days - 1
    assert fed.why_not(fed.a, "order", "use.collect_water", 1) == "too_late"


@pytest.mark.parametrize(
    ("stock", "boards", "cold"), [({"wood": 9}, 0, 0), ({"wood": 9}, 2, 2), ({"wood": 3, "book": 1}, 0, 1)]
)
def test_defaults_burn_off_the_cold_that_the_boards_let_in(fed, stock, boards, cold):
    fed.built("heater")
    fed.given(**stock)
    fed.boarded(boards)
    fed.shelter.cold, fed.world.round = 3, 3
    for who in (fed.b, fed.c, fed.d):
        fed.play(who, "order", "rest", 3)
    fed.close()
    assert fed.shelter.cold == cold


def test_defaults_leave_the_wood_that_a_later_order_counts_on(fed):
    fed.built("heater")
    fed.given(wood=6, component=3)
    fed.given(fed.a, fatigue=2)
    fed.shelter.cold = 3
    fed.play(fed.b, "order", "build.bed", 2)
    assert DayPlan(fed.world).granted(1).shift_of(fed.a).cost == {"wood": 2}


def test_two_builders_are_each_given_a_free_cell(fed):
    fed.given(wood=9, component=9)
    best = building.places_for(fed.shelter, "bed")[0]
    fed.play(fed.a, "order", "build.bed", 1)
    fed.play(fed.b, "order", building.at_cell(fed.shelter, "heater", best).code, 1)
    plan = DayPlan(fed.world)
    first = plan.granted(1).shift_of(fed.a).cell
    assert best not in plan.cells(fed.a, "bed", 1) and first not in plan.cells(fed.b, "heater", 1)
    fed.work("build.bed", fed.b.plan.orders[1])
    assert fed.shelter.fittings == {"bed": first, "heater": best}


def test_a_button_of_an_earlier_round_orders_a_round_still_ahead_but_only_today(fed):
    sent = {n: game.stamped(fed.world, Move("order", "rest", n, 0)) for n in (1, 3)}
    fed.work()
    assert (game.refusal(fed.world, 1, sent[1]).reason, game.refusal(fed.world, 1, sent[3])) == (
        "stale",
        None,
    )
    fed.morning()
    assert game.refusal(fed.world, 1, sent[3]).reason == "stale"

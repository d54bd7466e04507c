"""The day's advice: what it proposes, and what a tap on it does."""

from copy import deepcopy
from random import Random

import pytest

from engine.rules import game
from engine.rules.advice import day, projects
from engine.rules.advice.crew import Crew
from engine.rules.phases import roster
from engine.rules.state import sight
from engine.rules.state.dice import Dice
from engine.rules.state.moves import Move
from engine.rules.state.world import Aim
from tests.scenarios import LIBRARIES, first_morning


def advised(table, round_=None):
    tips = day.current(table.world).tips.values()
    return [tip.what for own in tips for n, tip in own.items() if round_ in (None, n)]


def holder(table, code, round_=1):
    tips = day.current(table.world).tips
    who = next(who for who, own in tips.items() if round_ in own and own[round_].what == code)
    return table.world.characters[who]


def tap(table, player, verb="accept"):
    return table.play(player, verb, "", day.current(table.world).revision)


def test_in_the_cold_a_heater_is_built_and_then_lit(table):
    table.given(component=5, wood=7)
    table.shelter.cold = 2
    assert "build.heater" in advised(table, 1) and "use.light_fire.2.0" in advised(table, 2)


def test_with_no_cold_there_is_no_word_of_a_heater(table):
    table.given(component=30, wood=30, mechanical_part=3)
    assert "build.heater" not in advised(table)
    assert "heater" not in projects.to_build(table.world, table.shelter)


@pytest.mark.parametrize(
    ("scenario", "cold", "heater"), [("gangs", 1, False), ("gangs", 2, True), ("winter", 1, True)]
)
def test_in_spring_a_heater_is_advised_only_for_cold_that_gets_past_the_boards(scenario, cold, heater):
    world = first_morning(scenario)
    world.aim, world.shelter.cold, world.shelter.boarded = None, cold, world.shelter.unboarded[:1]
    assert any(one.task.target == "heater" for one in projects.ranked(world)) == heater


def test_what_the_opening_warns_of_is_built_before_it_is_missed():
    world = first_morning("summer")
    world.aim, world.shelter.begun, world.shelter.stock = None, {}, {"mechanical_part": 3}
    assert projects.to_build(world, world.shelter)["herb_box"].why == "foreseen"


def test_rounds_are_made_for_the_tribute_though_the_house_has_no_gun():
    world = first_morning("gangs")
    world.aim, world.shelter.stock = None, {"shell": 4, "reagent": 1}
    world.shelter.fittings["gun_bench"] = ""
    assert {one.task.target: one.why for one in projects.ranked(world)}["make_ammo"] == "raids"


def test_a_gun_is_mended_for_trade_though_the_guards_have_knives(table):
    table.built("metal_bench", "gun_bench")
    table.given(knife=4, broken_shotgun=1, weapon_part=2)
    worthwhile = {one.task.target: one.why for one in projects.ranked(table.world)}
    assert worthwhile["mend_shotgun"] == "trade"


@pytest.mark.parametrize(("stock", "digs"), [(0, False), (90, True)])
def test_with_plenty_in_store_spare_hands_dig_rather_than_search_the_cellar(stock, digs):
    world = first_morning("gangs")
    shelter = world.shelter
    shelter.house, shelter.begun, shelter.boarded, world.aim = "gangs_repair_shop", {}, [], None
    shelter.cleared = ["counter", "swarf", "umbrellas", "couch", "kitchen"]
    shelter.stock = dict.fromkeys(["wood", "component"] * bool(stock), stock)
    crew = Crew(
        roster.Roster(world, shelter, 1, []), world.household, {}, {who.id: {} for who in world.household}
    )
    crew.share_out([], last=False, orders_first=True)
    assert {tip.what.split(".")[0] for tip in crew.tips.values()} == {"clear" if digs else "cellar"}


def with_one_part_and_only_thirst_to_fear(table):
    table.given(component=20, wood=20, mechanical_part=1, filter=1)
    table.shelter.boarded = table.shelter.open_holes


def test_the_last_part_goes_into_the_workbench_that_makes_more(table):
    with_one_part_and_only_thirst_to_fear(table)
    assert "build.workbench" in advised(table, 1) and "build.rain_collector" not in advised(table, 1)
    assert "use.make_parts" in advised(table, 2)


def one_action_each(table):
    for who in table.world.household:
        who.actions = 1


def test_a_thirsty_house_with_no_time_for_the_workbench_builds_the_collector(table):
    with_one_part_and_only_thirst_to_fear(table)
    one_action_each(table)
    assert "build.rain_collector" in advised(table) and "build.workbench" not in advised(table)


@pytest.mark.parametrize(("days_to_spare", "first"), [(0, "build.radio"), (1, "build.workbench")])
def test_on_its_last_day_a_goal_gets_the_last_part(table, days_to_spare, first):
    table.given(component=20, wood=20, mechanical_part=1, water=6)
    table.shelter.begun["radio"] = dict(table.content.fittings["radio"].cost)
    table.shelter.begun["radio"]["mechanical_part"] -= 1
    table.cards('goals.news = { need = { fitting = "radio" }, reward = {}, price = {} }')
    table.world.aim = Aim("news", table.world.day + days_to_spare, {})
    one_action_each(table)
    assert first in advised(table)


@pytest.mark.parametrize("goal", [True, False])
def test_all_the_casings_become_rounds_in_one_action(table, goal):
    table.built("gun_bench")
    table.boarded(3)
    table.given(shell=21, reagent=1, pistol=1, water=6)
    table.cards("goals.rounds = { need = { has = { ammo = 1 } }, reward = {}, price = {} }")
    table.world.aim = Aim("rounds", 3, {}) if goal else None
    assert [code for code in advised(table) if "make_ammo" in code] == ["use.make_ammo.21.0"]


def test_advice_to_start_a_batch_gives_way_to_somebody_elses_order_for_it(table):
    table.built("rain_collector")
    table.given(water=0)
    game.advise(table.world)
    adviser = holder(table, "use.collect_water")
    other = next(who for who in table.world.household if who is not adviser and who.actions > 1)
    table.play(other.player, "order", "use.collect_water", 2)
    assert "use.collect_water" not in advised(table)


def test_nothing_is_laid_in_on_the_last_day(table):
    table.given(component=20, wood=20, water=6)
    table.world.nights = table.world.setup.days - 1
    assert advised(table) and not [code for code in advised(table) if code.startswith("cellar")]


def test_the_last_action_of_the_siege_is_not_spent_on_a_study(table):
    table.given(component=20, wood=20, water=6)
    table.world.nights = table.world.setup.days - 1
    one_action_each(table)
    for who in table.world.household:
        who.states["depression"] = 2
    assert not [code for code in advised(table) if code.startswith("study")]


def test_water_is_collected_and_holes_are_boarded_up(table):
    table.built("workbench", "rain_collector")
    table.given(component=1, wood=4)
    assert {"use.collect_water", "use.board_up"} <= set(advised(table, 1))


def test_the_goal_and_a_half_built_fitting_change_what_is_built(table):
    table.given(component=5, wood=4, mechanical_part=2, electrical_part=2, reagent=3)
    table.built("workbench")
    table.boarded(3)
    assert not {"build.radio", "build.trap"} & set(advised(table, 1))
    table.shelter.begun["trap"] = dict(table.content.fittings["trap"].cost)
    assert "build.trap" in advised(table, 1)
    table.cards('goals.news = { need = { fitting = "radio" }, reward = {}, price = {} }')
    table.world.aim = Aim("news", 3, {})
    assert projects.to_build(table.world, table.shelter)["radio"].why == "goal"


def test_medicine_for_a_sick_house_comes_before_a_heater(table):
    table.built("herb_box", "apothecary")
    table.given(herb=5, reagent=5, filter=1, component=5, wood=7)
    table.shelter.cold = 1
    for who in table.world.characters:
        table.given(who, illness=2 if who is table.a else 3)
    assert advised(table, 1) == ["use.make_medicine.5.0"]


def test_ready_takes_the_open_round_and_as_proposed_the_whole_day(table):
    tips = deepcopy(day.current(table.world).tips)
    tap(table, 1, "ready")
    tap(table, 2)
    assert table.a.plan.orders == {1: tips[0][1].what}
    assert table.b.plan.orders == {round_: tip.what for round_, tip in tips[1].items()} and len(tips[1]) == 2


def test_the_silent_and_the_autopilot_build_nothing(table):
    table.given(component=30, wood=30, mechanical_part=3)
    assert any(code.startswith("build") for code in advised(table, 1))
    table.play(4, "away")
    assert table.d.id not in day.current(table.world).tips
    table.world.dice = Dice("real")
    game.advise(table.world)
    table.close()
    assert not table.shelter.fittings


def test_a_button_sent_beside_no_advice_takes_none(table):
    table.play(1, "accept")
    assert set(table.a.plan.orders.values()) == {"chore"}


def test_an_order_of_ones_own_moves_only_the_fire_that_it_leaves_unlit(table):
    table.built("heater")
    table.given(wood=2)
    table.shelter.cold = 1
    game.advise(table.world)
    stoker, before = holder(table, "use.light_fire"), deepcopy(table.world.advice)
    table.play(stoker, "order", "rest", 1)
    relief, after = holder(table, "use.light_fire"), day.current(table.world).tips
    assert all(after[who][1] == before.tips[who][1] for who in after if who not in (stoker.id, relief.id))
    assert table.why_not(relief.player, "accept", "", before.revision) == "advice_changed"
    bystander = next(who for who in table.world.characters if who not in (stoker, relief))
    assert table.why_not(bystander.player, "ready", "", before.revision) is None


def test_advice_gives_up_the_goods_that_a_later_order_counts_on(table):
    table.given(component=3, wood=4)
    table.shelter.cleared += ["sofa", "heap", "junk"]
    game.advise(table.world)
    other = next(who for who in table.world.characters if who is not holder(table, "build.bed"))
    table.built("metal_bench")
    table.play(other, "order", "use.make_shovel", 2)
    assert "build.bed" not in advised(table, 1)


def test_a_chore_leaves_a_pile_to_whoever_ordered_it_for_later(table):
    table.a.plan.orders = {1: "rest", 2: "clear.sofa"}
    table.world.dice = Dice("real")
    table.close()
    assert "sofa" not in table.shelter.cleared


@pytest.mark.parametrize("scenario", LIBRARIES)
def test_the_advice_is_the_same_for_everyone_and_owes_nothing_to_secrets(scenario):
    world = first_morning(scenario)
    world.setup.secret = True
    other = deepcopy(world)
    other.dice, other.decks.piles, other.setup.days = Dice("other"), {}, 7
    for who in other.characters:
        who.sheet.skill, who.sheet.traits = "handyman", []
    readers = [sight.seen_by(world, reader) for reader in (None, 1, 2)]
    assert all(day.current(each) == day.current(world) for each in (other, *readers))


@pytest.mark.parametrize("scenario", LIBRARIES)
def test_advice_taken_in_any_order_holds_still_and_is_carried_out(scenario):
    world, chance, done = first_morning(scenario), Random(scenario), 0
    while world.stage != "over" and world.day < 5:
        if (world.stage, world.round) != ("day", 1) or world.home.prompt:
            world.home.frames.clear()
            world.home.prompt = None
        if (world.stage, world.round) != ("day", 1):
            game.close(world)
            continue
        for item in chance.choices(list(world.content.items), k=12) + ["canned_food", "water"] * 3:
            world.shelter.stock[item] = world.shelter.stock.get(item, 0) + 1
        game.advise(world)
        shown, events = deepcopy(world.advice), []
        for seat in chance.sample(world.active, len(world.active)):
            events += game.play(world, seat.player, game.stamped(world, Move("accept", n=shown.revision)))
            game.advise(world)
            assert world.advice.tips == shown.tips
        while world.stage == "day":
            assert game.settled(world)
            events += game.close(world)
        worked = {(who, e.round): e.task for e in events if e.kind == "work" for who in e.crew}
        assert worked == {
            (who, n): tip.what for who, own in shown.tips.items() for n, tip in own.items() if n
        }
        done += len(worked)
    assert done > 15


@pytest.mark.parametrize(("actions", "wanted"), [(2, True), (1, False)])
def test_on_the_last_day_a_heater_is_wanted_only_if_somebody_could_still_light_it(actions, wanted):
    world = first_morning("winter")
    world.nights, world.shelter.cold, world.aim = world.setup.days - 1, 3, None
    for who in world.characters:
        who.actions = actions
    assert ("heater" in projects.to_build(world, world.shelter)) == wanted

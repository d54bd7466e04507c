"""What a scavenger is told before a choice, and what they are not told twice."""

from dataclasses import replace

import pytest

from engine.rules.scenes import haul, loadout
from engine.rules.scenes.common import branches
from engine.rules.state import goods
from engine.rules.state.frames import SceneFrame
from engine.rules.state.site import Site
from engine.rules.state.stakes import Stakes
from engine.rules.state.world import Aim
from tests.texts import CONTENT
from tests.tgbot.views.phone import viewer_of, visible_text
from tests.tgbot.views.test_night import Trip
from tests.tgbot.views.test_odd_states import labelled
from tgbot.buttons import Page, decode
from tgbot.text import words
from tgbot.views.boards import city
from tgbot.views.questions import prices
from tgbot.views.sortie import sortie


def test_a_copy_in_a_menu_says_that_it_does_not_follow_a_companion():
    trip = Trip(party=2)
    copy = sortie(replace(viewer_of(trip.world, 2), in_menu=True), [])
    assert "сами здесь не появятся" in copy.text
    assert decode(labelled(copy, "Обновить").data).page == Page.SORTIE


def test_the_assists_are_explained_before_the_first_step_and_then_only_when_chosen():
    trip = Trip(party=2)
    assert "повторяется" in trip.text(2)
    trip.world.sortie.time -= 1
    assert "повторяется" not in trip.text(2)
    assert "повторяется" in trip.tap("Помогать", 2)


def test_a_gamble_names_the_wounds_of_its_failure():
    name = next(
        name
        for name, card in CONTENT.stories.items()
        for choice in card.nodes["start"].options.values()
        if name in CONTENT.exploration
        and choice.check == "luck"
        and choice.fail
        and not choice.needs.personal
        if card.nodes[choice.fail].do.actor == {"wounds": 2} and not card.nodes[choice.fail].exits()
    )
    trip = Trip()
    trip.meet(lambda site: site.stack.frames.append(SceneFrame(name, "start", 0)))
    assert "при неудаче до 🩸+2" in trip.text()


def test_a_rumour_of_water_names_the_litres_that_are_then_on_offer():
    world = Trip().world
    name = next(name for name, place in CONTENT.locations.items() if place.supplies.get("water") == 2)
    world.sortie.place, world.shelter.stock["water"] = name, 0
    assert "2 литра воды" in visible_text(
        replace(Trip().screen(), text=city.place(viewer_of(world, 1), name))
    )
    assert loadout.on_offer(Site(world, world.sortie))["water"] == 2


def test_the_only_filter_goes_before_planks_while_the_collector_is_unbuilt():
    world = Trip().world
    site, offer = Site(world, world.sortie), {"wood": 2, "filter": 1}
    world.shelter.stock, world.shelter.cold = {"wood": 7}, 1
    assert "filter" in haul.best_load(site, offer, 2)
    world.shelter.stock["filter"] = 1
    assert "filter" not in haul.best_load(site, offer, 2)


def test_the_only_filter_goes_before_planks_when_the_apothecary_needs_it():
    world = Trip().world
    site, offer = Site(world, world.sortie), {"wood": 2, "filter": 1}
    world.shelter.stock, world.shelter.fittings = {"wood": 7}, ["rain_collector"]
    assert "filter" not in haul.best_load(site, offer, 2)
    world.shelter.fittings.append("apothecary")
    assert "filter" in haul.best_load(site, offer, 2)


def test_a_part_that_the_goal_still_lacks_goes_before_planks():
    world = Trip().world
    site, offer = Site(world, world.sortie), {"wood": 2, "mechanical_part": 1}
    room = CONTENT.items["mechanical_part"].weight
    world.shelter.stock, world.shelter.cold, world.aim = {"mechanical_part": 1}, 2, None
    assert "mechanical_part" not in haul.best_load(site, offer, max(2, room))
    world.aim = Aim(next(name for name, goal in CONTENT.goals.items() if goal.need.fitting == "radio"), 3, {})
    assert "mechanical_part" in haul.best_load(site, offer, max(2, room))


def test_a_certain_cost_is_named_for_the_option_that_has_it():
    card = CONTENT.stories["yakov_tuesday_jacket"]
    costs = branches.costs(card, card.nodes["start"].options["refit"], 0, {})
    assert list(prices.risks(viewer_of(Trip().world, 1), Stakes(costs=costs), None)) == ["💤+1"]


def test_boards_that_the_house_does_not_have_are_no_cost():
    card, choice = next(
        (card, choice)
        for card in CONTENT.debts.values()
        for choice in card.nodes["start"].options.values()
        if choice.go and not choice.check and card.nodes[choice.go].do.boards < 0
    )
    assert len(branches.costs(card, choice, 3, {})) == len(branches.costs(card, choice, 0, {})) + 1


def test_a_special_action_says_what_it_is_good_for():
    trip = Trip()
    trip.world.sortie.place = "bathhouse"
    assert "Помыться: может облегчить" in trip.text()


def test_the_way_home_says_which_goods_took_no_search():
    trip = Trip(book=1)
    trip.vera.sheet.inventory, trip.world.shelter.stock = 99, {}
    supplies = goods.without(loadout.on_offer(Site(trip.world, trip.world.sortie)), {"book": 1})
    gathered, bag = trip.tap("Домой").split("искать не надо: ")[1].split("В мешке")
    assert gathered == f"{words.counted(viewer_of(trip.world).texts, supplies)}. 🎒 "
    assert "1 книга" in bag.replace("\xa0", " ")


@pytest.mark.parametrize(("time", "promised"), [(5, True), (0, False)])
def test_a_second_try_is_promised_only_while_there_is_time_for_it(time, promised):
    trip = Trip(party=2)
    card = next(
        name
        for name, card in CONTENT.exploration.items()
        if any(
            one.check == "luck" and not (one.time or one.needs.given)
            for one in card.nodes["start"].options.values()
        )
    )
    trip.world.sortie.time, trip.world.sortie.turns.assists = time, {1: "help"}
    trip.meet(lambda site: site.stack.frames.append(SceneFrame(card, "start", 0)))
    assert ("вторая попытка" in trip.text()) == promised

"""The shipped decks are large and varied enough for a group to play again and again."""

from collections import Counter
from typing import get_args

import pytest

from engine.content import shipped
from engine.content.card_parts import effects_of
from engine.content.library import CARD_DECKS
from engine.content.terms import Trouble
from tests.scenarios import LIBRARIES, every

SIZES = {
    "events": 45,
    "raids": 24,
    "guests": 24,
    "fate": 15,
    "goals": 12,
    "perks": 12,
    "locations": 21,
    "exploration": 80,
    "residents": 24,
    "trials": 60,
    "presets": 16,
    "houses": 3,
    "endings": 8,
    "epilogues": 30,
}
OWN_SIZES = {"events": 18, "raids": 9, "goals": 4, "locations": 4, "trials": 15, "houses": 1, "endings": 1}
# With the shared cards that join them.
DEALT_SIZES = {"guests": 12, "locations": 12, "exploration": 60, "night_scenes": 50, "bedside_scenes": 10}
DEALT_SIZES |= {"wishes": 16, "residents": 16, "fate": 15, "perks": 8, "epilogues": 30}


@pytest.fixture(params=LIBRARIES)
def content(request):
    return LIBRARIES[request.param]


def cards():
    return {name: card for deck in CARD_DECKS for name, card in shipped().library.deck(deck).items()}


def remembered_by(card):
    return {do.remember for do in effects_of(card)} - {""}


def recall_of(card):
    return card.when.recalls if hasattr(card, "when") else ""


@pytest.mark.parametrize(("deck", "least"), SIZES.items())
def test_each_deck_is_large_enough(deck, least):
    assert len(shipped().library.deck(deck)) >= least


def test_each_scenario_deals_enough_of_every_deck(content):
    assert [deck for deck, least in DEALT_SIZES.items() if len(content.deck(deck)) < least] == []


def test_each_scenario_has_enough_cards_that_no_other_deals(content):
    others = [library for library in LIBRARIES.values() if library is not content]
    own = {deck: set(content.deck(deck)).difference(*(o.deck(deck) for o in others)) for deck in OWN_SIZES}
    wanted = {"events": 18, "houses": 1} if content.scenario_id == "winter" else OWN_SIZES
    assert {deck: len(own[deck]) for deck, least in wanted.items() if len(own[deck]) < least} == {}


def test_each_chapter_has_events_and_raids_enough_for_its_longest_run(content):
    for chapter in (1, 2, 3):
        assert sum(chapter in card.chapters for card in content.events.values()) >= 8
        assert sum(chapter in card.chapters for card in content.raids.values()) >= 4


def test_every_guest_brings_a_choice_and_some_trade_or_ask_to_stay(content):
    guests = content.guests
    assert [
        name for name, card in guests.items() if all(len(n.options) < 2 for n in card.nodes.values())
    ] == []
    does = [do for card in guests.values() for do in effects_of(card)]
    assert any(do.trade for do in does)
    does += [do for card in content.trials.values() for do in effects_of(card)]
    assert {do.recruit for do in does} - {""} == set(content.recruits)


def test_every_goal_has_a_need_a_reward_and_a_price(content):
    goals = content.goals
    assert [
        n for n, goal in goals.items() if not (goal.need.given and goal.reward.given and goal.price.given)
    ] == []
    assert {chapter for goal in goals.values() for chapter in goal.chapters} >= {1, 2}


def test_every_place_has_its_own_loot_look_special_action_and_two_cards(content):
    places = content.locations.values()
    own_cards = Counter(card.place for card in every("exploration").values())
    assert [
        name for name in content.locations if own_cards[name] < 2 or not content.exploration_at[name]
    ] == []
    assert len({frozenset(place.loot.items()) for place in places}) == len(places)
    assert sorted(scene for place in places for scene in (place.look, place.special)) == sorted(
        content.scenes
    )
    assert all(content.scenes[place.look].nodes["start"].roll for place in places)


def test_exploration_cards_offer_two_to_four_options():
    offered = {name: len(card.nodes["start"].options) for name, card in every("exploration").items()}
    assert {name: count for name, count in offered.items() if not 2 <= count <= 4} == {}


def test_residents_are_hostile_peaceful_and_trading_in_every_chapter(content):
    for chapter in (1, 2, 3):
        met = [card for card in content.residents.values() if chapter in card.chapters and not card.place]
        assert {card.hostile for card in met if not card.when.given} == {True, False}
        assert any(card.trader for card in met)


def test_trials_have_three_to_eight_nodes_and_happen_by_day_on_guard_and_on_sorties(content):
    trials = content.trials
    assert [name for name, card in trials.items() if not 3 <= len(card.nodes) <= 8] == []
    assert {card.where for card in trials.values()} == {"morning", "night", "sortie"}


def test_every_ready_made_character_has_a_personal_trial():
    assert set(shipped().library.presets) <= {card.when.preset for card in shipped().library.trials.values()}


def test_each_house_is_a_different_puzzle():
    houses = shipped().library.houses.values()
    obstacles = [Counter(cell.kind for cell in house.cells.values()) for house in houses]
    assert len({(kinds["rubble"], kinds["lock"], kinds["bars"]) for kinds in obstacles}) == len(houses)


def test_at_least_twenty_trials_have_a_choice_that_comes_back():
    recalled = {recall_of(card) for card in cards().values()}
    assert sum(bool(remembered_by(card) & recalled) for card in shipped().library.trials.values()) >= 20


def test_at_least_six_stories_run_through_three_cards_or_more():
    everything = cards().values()
    recalled = {recall_of(card) for card in everything}
    leads_on = {recall_of(card) for card in everything if remembered_by(card) & recalled}
    assert sum(not recall_of(card) and bool(remembered_by(card) & leads_on) for card in everything) >= 6


def test_a_guest_who_only_boards_up_holes_comes_only_while_one_is_open():
    for name, card in every("guests").items():
        does = [do for do in effects_of(card) if do.given]
        assert card.when.holes or not (does and all(do.boards > 0 for do in does)), name


@pytest.mark.parametrize("scenario", LIBRARIES)
def test_every_scenario_has_a_way_back_for_every_trouble_and_a_choice_when_it_is_paid_for(scenario):
    content = LIBRARIES[scenario]
    assert len(content.ways_out) >= 14 and len(content.dilemmas) >= 8 and len(content.last_throws) >= 3
    assert {card.when.trouble for card in content.ways_out.values()} >= set(get_args(Trouble)) - {"cold"}
    for name, debt in content.debts.items():
        free = [choice for choice in debt.nodes["start"].options.values() if not choice.pay]
        assert len(free) >= 2 and all(debt.nodes[choice.go].do.given for choice in free), name

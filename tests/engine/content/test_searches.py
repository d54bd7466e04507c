"""Searches ask different questions, and a sortie's cards leave a fair way through."""

from collections import Counter
from itertools import combinations

import pytest

from engine.rules.state.events.story import SceneEntered
from engine.simulation.campaign import SimulatedCampaign, Terms
from tests.engine.content.sortie_cards import (
    RESIDENTS,
    SEARCHES,
    SORTIE_CARDS,
    TRIALS,
    open_to_all,
    outcomes,
    reachable,
    worsens,
)
from tests.scenarios import LIBRARIES

PLAIN = "noise or time"


def shape(card):
    """The weightiest thing at stake for a party with empty pockets. A card has exactly one."""
    options = [option for option in card.nodes["start"].options.values() if open_to_all(option)]
    nodes = [node for option in options for node in outcomes(card, option)]
    does = [node.do for node in nodes]
    finds = [finds_of(card, option) for option in options if not option.safe]
    stakes = {
        "a fight": any(do.fight for do in does),
        "help or rob": {"kind", "cruel"} <= {do.deed for do in does},
        "push your luck": any(option.check for node in nodes for option in node.options.values()),
        "conscience": any(do.deed or do.empathy or do.remember for do in does),
        "a wound risked": any(do.actor.get("wounds", 0) > 0 for do in does),
        "a chill or a strain": any(worsens(do) for do in does),
        "a gamble": any(option.check for option in options) or any(node.roll for node in nodes),
        "this or that": any(one - other and other - one for one, other in combinations(finds, 2)),
    }
    return next((name for name, at_stake in stakes.items() if at_stake), PLAIN)


def finds_of(card, option):
    found = set()
    for do in (node.do for node in outcomes(card, option)):
        kinds = {"loot": do.loot, "rest": do.actor, "quiet": do.noise < 0, "short cut": do.time > 0}
        found |= {*do.gain, *(kind for kind, given in kinds.items() if given)}
    return found


def assert_varied(names):
    shapes = Counter(shape(SEARCHES[name]) for name in names)
    assert max(shapes.values()) <= shapes.total() / 3, shapes
    assert shapes[PLAIN] <= shapes.total() / 5, shapes


@pytest.mark.parametrize("scenario", LIBRARIES)
def test_no_shape_is_over_a_third_of_the_cards(scenario):
    assert_varied(LIBRARIES[scenario].exploration)


def test_no_shape_is_over_a_third_of_the_searches_dealt():
    dealt = []
    for seed in range(6):
        campaign = SimulatedCampaign(f"searches-{seed}", Terms())
        campaign.finish()
        entered = (event for event in campaign.journal if isinstance(event, SceneEntered))
        dealt += [event.card for event in entered if event.node == "start" and event.card in SEARCHES]
    assert len(dealt) > 100
    assert_varied(dealt)


def helps_at_once(card, name="start"):
    """Whether a kind deed lies ahead by options that take no time, tool or calling."""
    node = card.nodes[name]
    quick = [option for option in node.options.values() if not (option.time or option.needs.given)]
    ahead = [option.go for option in quick] if node.options else node.exits()
    return node.do.deed == "kind" or any(helps_at_once(card, after) for after in ahead if after)


def test_whoever_can_be_helped_can_be_helped_with_no_time_left():
    barred = [
        name
        for name, card in (SEARCHES | TRIALS).items()
        if any(node.do.deed == "kind" for node in card.nodes.values()) and not helps_at_once(card)
    ]
    assert barred == []


def test_no_state_worsens_without_a_choice_or_a_roll():
    """The safe option is no choice: it is taken for whoever does not answer."""
    harmful = []
    for name, card in SORTIE_CARDS.items():
        node = card.nodes["start"]
        while node:
            harmful += [name] * worsens(node.do)
            safe = [option.go for option in node.options.values() if option.safe and not option.check]
            node = card.nodes.get(safe[0] if safe else node.go)
    assert harmful == []


def test_no_card_gives_a_weapon_that_the_fallen_drop_anyway():
    def repeats(foes, items):
        return any(item.removeprefix("broken_") in foes.arms for item in items)

    twice = [name for name, card in RESIDENTS.items() if repeats(card.foes, card.carries)]
    for name, card in SORTIE_CARDS.items():
        for node in (node for node in card.nodes.values() if node.do.fight):
            won = [item for after in reachable(card, node.go) for item in card.nodes[after].do.gain]
            twice += [name] * repeats(node.do.fight, [*won, *getattr(card, "carries", ())])
    assert twice == []


@pytest.mark.parametrize("scenario", LIBRARIES)
def test_every_chapter_has_an_ambush_with_a_prize_that_any_place_can_deal(scenario):
    chapters = {
        chapter
        for card in LIBRARIES[scenario].exploration.values()
        for node in card.nodes.values()
        if not (card.place or card.when.given) and node.do.fight and node.do.fight.ambush
        if card.nodes[node.go].do.gain
        for chapter in card.chapters
    }
    assert chapters == {1, 2, 3}

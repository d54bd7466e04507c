"""No option of a private scene is at least as good as another in every way and better in some."""

from collections import Counter
from itertools import permutations

import pytest

from engine.content.cards import NightScene
from tests.scenarios import every

# The sign that makes more of each the better.
AMOUNTS = {"bond": 1, "boards": 1, "cold": -1, "steal": -1, "fire_trait": -1}
HEAPS = {"gain": 1, "lose": -1, "actor": -1, "other": -1, "everyone": -1, "someone": -1, "neediest": -1}


def tally(do):
    """What the effects do, in measures that cannot be traded for each other without judgement."""
    made = Counter()
    for name in do.given:
        value = getattr(do, name)
        if name in AMOUNTS:
            made[name] += AMOUNTS[name] * value
        elif name in HEAPS:
            measure = "goods" if name in ("gain", "lose") else name
            made.update({(measure, what): HEAPS[name] * n for what, n in value.items()})
        elif name == "raid":
            made.update({"theft": -value.theft, "raid_wounds": -value.wounds})
        elif name == "empathy":
            made.update(dict.fromkeys({("empathy", "actor"), ("empathy", value)}, -1))
        elif name == "deed":
            made[name] += 1 if value == "kind" else -1
        elif name == "perk":
            made[name, value] += 1
        else:
            # What is remembered may come back for good or ill, so it differs without being better.
            made.update({(name, str(value), "good"): 1, (name, str(value), "ill"): -1})
    return made


def plus(first, second):
    total = Counter(first)
    total.update(second)
    return total


def endings(card, name):
    if not name:
        return [Counter()]
    node = card.nodes[name]
    after = [end for choice in node.options.values() for end in outcomes(card, choice)]
    after += [end for row in node.roll.values() for end in endings(card, row)]
    return [plus(tally(node.do), end) for end in after or endings(card, node.go)]


def outcomes(card, choice):
    price = {("goods", item): -count for item, count in choice.pay.items()}
    ends = endings(card, choice.go) + (endings(card, choice.fail) if choice.check else [])
    return [plus(price, end) for end in ends]


def dominates(card, better, worse):
    """An option that only some can take may be the better one: that is what its condition is for."""
    if better.needs.given and better.needs != worse.needs:
        return False
    gaps = [
        one[measure] - other[measure]
        for one in outcomes(card, better)
        for other in outcomes(card, worse)
        for measure in {*one, *other}
    ]
    return any(gaps) and min(gaps) >= 0


def dominated(card):
    return [
        f"{name}: {first} > {second}"
        for name, node in card.nodes.items()
        for first, second in permutations(node.options, 2)
        if dominates(card, node.options[first], node.options[second])
    ]


@pytest.mark.parametrize(
    ("do", "found"),
    [
        ({"gain": {"wood": 1}}, ["start: act > stay"]),
        ({"actor": {"fatigue": 1}}, ["start: stay > act"]),
        ({"gain": {"wood": 1}, "actor": {"fatigue": 1}}, []),
        ({"actor": {"fatigue": 1}, "remember": "sat_up"}, []),
    ],
)
def test_a_free_gift_and_a_price_for_nothing_are_found(do, found):
    start = {"options": {"act": {"go": "acted"}, "stay": {"safe": True}}}
    assert dominated(NightScene.model_validate({"nodes": {"start": start, "acted": {"do": do}}})) == found


@pytest.mark.parametrize("deck", ["night_scenes", "bedside_scenes", "missions"])
def test_no_option_of_a_private_scene_dominates_another(deck):
    cards = every(deck)
    assert not [f"{name}.{pair}" for name, card in cards.items() for pair in dominated(card)]


def test_every_wish_has_a_price():
    for name, wish in every("wishes").items():
        assert wish.pay or min(tally(wish.do).values(), default=0) < 0, name

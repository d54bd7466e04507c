"""The printed tables, typed from the rulebook."""

from engine.content import shipped
from engine.rules import game
from engine.rules.state.moves import Move

# Weight and value. What has no value cannot be traded.
ITEMS = {
    "vegetable": (0, 5),
    "raw_food": (1, 10),
    "canned_food": (1, 15),
    "sugar": (1, 3),
    "moonshine": (1, 3),
    "alcohol": (1, 10),
    "cigarette": (0, 1),
    "coffee": (0, 1),
    "lockpick": (0, 5),
    "hacksaw": (0, 5),
    "shovel": (1, 6),
    "broken_guitar": (1, 3),
    "guitar": (2, 10),
    "book": (0, 1),
    "filter": (1, 1),
    "mechanical_part": (1, 2),
    "electrical_part": (1, 3),
    "jewelry": (0, 10),
    "knife": (1, 8),
    "axe": (1, 12),
    "broken_pistol": (1, 5),
    "pistol": (1, 16),
    "broken_rifle": (2, 8),
    "rifle": (2, 20),
    "broken_shotgun": (2, 8),
    "shotgun": (2, 20),
    "ammo": (0, 3),
    "weapon_part": (1, 2),
    "shell": (0, 1),
    "bandage": (0, 10),
    "medicine": (0, 10),
    "herbal_medicine": (0, 6),
    "reagent": (0, 1),
    "herb": (0, 1),
    "water": (1, None),
    "component": (1, None),
    "wood": (1, None),
}
TRAITS = {
    "guitarist": 2,
    "trained_guitarist": 4,
    "bookworm": 1,
    "encouraging": 6,
    "good_company": 6,
    "compassionate": -4,
    "hungry_childhood": -2,
    "war_memories": -2,
    "smoker": -4,
    "heavy_smoker": -6,
    "coffee_lover": -4,
    "fears_cold": -5,
    "strong_as_ox": 4,
    "fast_healer": 4,
    "bad_clotting": -4,
    "big_eater": -2,
    "unused_to_toil": -2,
    "feels_pain": -2,
    "dreads_pain": -4,
    "unused_to_illness": -4,
    "somatic": -3,
}
SKILLS = (
    "silver_tongue",
    "handyman",
    "forager",
    "diarist",
    "quick_reflexes",
    "martial_artist",
    "door_breaker",
    "burglar",
)


def test_all_37_items_weigh_and_cost_what_is_printed():
    assert {name: (item.weight, item.value) for name, item in shipped().library.items.items()} == ITEMS


def test_all_21_traits_cost_what_is_printed():
    assert {name: trait.points for name, trait in shipped().library.traits.items()} == TRAITS


def test_each_of_the_8_skills_costs_3():
    assert {name: skill.points for name, skill in shipped().library.skills.items()} == dict.fromkeys(
        SKILLS, 3
    )


def test_only_the_harsh_difficulty_has_no_story_point():
    levels = shipped().library.balance.levels
    assert {name: level.story_points for name, level in levels.items()} == {
        "gentle": 1,
        "normal": 1,
        "harsh": 0,
    }


def test_a_campaign_starts_with_the_printed_stock_no_cold_and_hunger_2(lobby):
    world = lobby.world
    game.play(world, 1, Move("preset"))
    game.begin(world)
    assert lobby.stock == {"lockpick": 1, "shovel": 1, "component": 4, "wood": 4, "water": 2, "raw_food": 3}
    assert world.shelter.cold == 0
    for who in world.characters:
        assert who.states == {"hunger": 2, "illness": 0, "depression": 0, "wounds": 0, "fatigue": 0}
        assert who.story_points == 1

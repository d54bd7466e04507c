from copy import deepcopy

from engine.rules import achievements, game
from engine.rules.state import sight
from tests.calibration.moments import house


def test_what_is_known_stays_and_the_rest_is_dealt_for_the_new_level():
    world = house(difficulty="harsh")
    world.latest |= {"events_foretold": 3, "raid_foretold": 1}
    before = deepcopy(world.decks)
    game.ease(world, "gentle")
    mornings, raids = world.decks.mornings, world.decks.raids
    assert (mornings[:3], raids[:1]) == (before.mornings[:3], before.raids[:1])
    assert mornings[3:] != before.mornings[3:] and raids[1:] != before.raids[1:]
    assert len({pair[0] for pair in mornings}) == len(set(raids)) == 9


def test_the_story_point_is_given_once_and_the_record_keeps_the_first_level():
    world = house(difficulty="harsh")
    told = [*game.ease(world, "normal"), *game.ease(world, "gentle")]
    assert [(event.was, event.spared) for event in told] == [("harsh", [0, 1, 2, 3]), ("normal", [])]
    assert (world.setup.eased_from, [who.story_points for who in world.characters]) == ("harsh", [1] * 4)
    world.ending = "ending_quiet_morning"
    earned = achievements.earned(world, 1)
    assert "ceasefire" in earned and "harsh_winter" not in earned


def test_easing_while_the_house_sleeps_shows_and_tells_nothing_of_the_night():
    world = house(difficulty="harsh")
    while world.stage != "sleep":
        game.close(world)
    told = game.ease(world, "normal")
    assert (sight.seen_by(world, None).setup.difficulty, sight.heard_by(world, None, told)) == ("normal", [])

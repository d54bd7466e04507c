"""Making characters, and the party's budget."""

import pytest

from engine.content import shipped
from engine.rules import game
from engine.rules.seats import sheets
from engine.rules.state import sight
from engine.rules.state.character import Sheet
from engine.rules.state.moves import Refused


def draft(lobby, player, traits=("smoker", "trained_guitarist"), skill="", **stats):
    """The two traits that it takes by default cost 0 together."""
    lobby.play(player, "write", f"name.Player {player}")
    lobby.play(player, "skill", skill)
    for trait in traits:
        lobby.play(player, "trait", trait, 1)
    for stat, level in stats.items():
        lobby.play(player, "stat", stat, level)


@pytest.mark.parametrize(
    ("sheet", "points"),
    [
        ({}, 0),
        ({"prowess": 1}, 2),
        ({"prowess": 3}, 6),
        ({"empathy": 8}, 1),
        ({"empathy": 2}, 7),
        ({"inventory": 3}, 2),
        ({"inventory": 6}, 8),
        ({"traits": ["heavy_smoker", "fears_cold"], "skill": "burglar"}, -8),
    ],
)
def test_points_are_counted_from_prowess_0_empathy_9_and_inventory_2(sheet, points):
    assert sheets.points(Sheet(**sheet), shipped().library) == points


@pytest.mark.parametrize(
    ("stat", "least", "most"), [("prowess", 0, 3), ("empathy", 2, 9), ("inventory", 2, 6)]
)
def test_each_number_stays_within_its_limits(lobby, stat, least, most):
    allowed = [level for level in range(-1, 12) if lobby.why_not(1, "stat", stat, level) is None]
    assert allowed == list(range(least, most + 1))


def test_a_character_has_two_or_three_traits(lobby):
    draft(lobby, 1, ["smoker"])
    assert lobby.why_not(1, "confirm") == "too_few_traits"
    draft(lobby, 1, ["bookworm", "somatic"])
    assert lobby.why_not(1, "trait", "big_eater", 1) == "too_many_traits"
    assert lobby.why_not(1, "confirm") is None


@pytest.mark.parametrize(
    "kin", [("guitarist", "trained_guitarist"), ("smoker", "heavy_smoker"), ("feels_pain", "dreads_pain")]
)
def test_two_traits_of_one_family_are_refused(lobby, kin):
    draft(lobby, 1, kin[:1])
    assert lobby.why_not(1, "trait", kin[1], 1) == "same_family"


def test_a_skill_goes_to_the_first_who_confirms_it(lobby):
    draft(lobby, 1, skill="burglar")
    draft(lobby, 2, skill="burglar")
    lobby.play(2, "confirm")
    assert lobby.why_not(1, "confirm") == "skill_taken"


def test_the_budget_is_15_for_four_and_grows_by_three_and_three_quarters():
    assert [sheets.budget(size) for size in range(1, 9)] == [15, 15, 15, 15, 18, 22, 26, 30]


def test_the_pool_goes_to_the_first_who_confirms_and_everyone_else_keeps_3(lobby):
    draft(lobby, 1, prowess=3, empathy=8)
    assert lobby.refusal(1, "confirm").n == 1
    draft(lobby, 1, empathy=9)
    draft(lobby, 2, prowess=2)
    lobby.play(1, "confirm")
    assert lobby.why_not(2, "confirm") == "over_budget"
    draft(lobby, 2, prowess=1, empathy=8)
    assert lobby.why_not(2, "confirm") is None


def test_a_negative_character_funds_another_until_its_player_leaves(lobby):
    draft(lobby, 1, ["heavy_smoker", "fears_cold"])
    lobby.play(1, "confirm")
    draft(lobby, 2, prowess=3, inventory=6)
    lobby.play(2, "confirm")
    game.set_presence(lobby.world, 1, "left")
    seat = lobby.world.seat(2)
    assert (seat.sheet, sheets.points(seat.draft, lobby.content)) == (None, 14)


@pytest.mark.parametrize(
    ("players", "owners"),
    [(1, [1, 1, 1, 1]), (2, [1, 2, 1, 2]), (3, [1, 2, 3, None]), (5, [1, 2, 3, 4, 5])],
)
def test_there_are_never_fewer_than_four_characters(lobby, players, owners):
    assert [who.player for who in lobby.begin(players).world.characters] == owners


def test_a_ninth_player_is_turned_away(lobby):
    for player in range(8):
        lobby.play(player, "preset")
    assert lobby.why_not(8, "preset") == "house_full"


@pytest.mark.parametrize("days", [6, 11])
def test_a_campaign_lasts_seven_to_ten_days(lobby, days):
    with pytest.raises(Refused):
        lobby.begin(days=days)


def test_a_confirmed_sheet_keeps_its_traits_and_skill_from_the_others(lobby):
    draft(lobby, 1, skill="burglar")
    lobby.play(1, "confirm")
    theirs, own = (sight.seen_by(lobby.world, player).seat(1).sheet for player in (2, 1))
    assert (theirs.traits, theirs.skill) == ([], "")
    assert (own.traits, own.skill) == (["smoker", "trained_guitarist"], "burglar")

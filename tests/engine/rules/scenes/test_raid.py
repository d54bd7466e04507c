"""The guards' odds, waking the house, an empty house, and the ways round a raid."""

from collections import Counter
from copy import deepcopy

import pytest

from engine.rules import game
from engine.rules.phases import evening, night_odds
from engine.rules.scenes import raid
from engine.rules.state import sight
from engine.rules.state.dice import Dice


def guards(world):
    return [(guard.weapon, guard.hit_chance) for guard in night_odds.posts(world).dice]


@pytest.mark.parametrize(("prowess", "door", "chance"), [(0, 0, 50), (2, 0, 88), (0, 1, 88), (2, 1, 97)])
def test_a_guards_odds_count_prowess_and_the_door(table, prowess, door, chance):
    table.given(table.a, prowess=prowess)
    table.given(knife=1)
    table.built(*["reinforced_door"] * door)
    table.open("evening")
    assert guards(table.world) == [("knife", chance)]


def test_a_guard_who_can_miss_is_never_shown_as_certain(table):
    table.given(table.a, prowess=2)
    table.given(axe=1)
    table.built("reinforced_door")
    table.open("evening")
    # Five dice that each miss on two faces: one night in 243.
    assert guards(table.world) == [("axe", 99)]


@pytest.mark.parametrize(
    ("stock", "armed"),
    [
        ({"shotgun": 1, "pistol": 1, "axe": 1, "ammo": 1}, [("shotgun", 67), ("axe", 67)]),
        ({"rifle": 1, "pistol": 1, "ammo": 2}, [("rifle", 50), ("pistol", 50)]),
        ({"rifle": 1, "pistol": 1, "ammo": 3}, [("rifle", 75), ("pistol", 50)]),
    ],
)
def test_guards_share_the_rounds_and_nobody_is_handed_an_empty_gun(table, stock, armed):
    table.given(**stock)
    table.open("evening")
    for who in (table.a, table.b):
        table.play(who, "role", "guard")
    assert guards(table.world) == armed


def test_only_the_martial_artists_player_sees_the_better_odds(table):
    table.given(table.a, skill="martial_artist")
    table.open("evening")
    seen = [guards(sight.seen_by(table.world, reader)) for reader in (1, 2, None)]
    assert seen == [[("fists", 50)], [("fists", 33)], [("fists", 33)]]


def test_the_bag_leaves_a_guards_gun_its_rounds(table):
    table.given(shotgun=1, pistol=1, ammo=4)
    table.nightfall("guard.shotgun", "sortie.pistol")
    table.answer("yard", "go")
    assert (table.trip.gear["ammo"], guards(table.world)) == (3, [("shotgun", 67)])


@pytest.mark.parametrize("order", ["people", "stock", "wake"])
def test_the_odds_of_a_raid_are_what_the_dice_then_do(table, order):
    table.given(rifle=1, axe=1, ammo=2, book=20)
    table.given(table.a, prowess=1, wounds=1)
    table.boarded(1)
    table.nightfall("guard.rifle", "guard.axe", raid=(4, 6))
    odds, nights, seen = night_odds.tonight(table.world, order), 400, Counter()
    table.world.night.protect = order
    for seed in range(nights):
        world = deepcopy(table.world, {id(table.content): table.content})
        world.dice = Dice(str(seed))
        event = raid.resolve(world)
        changes, woken = event.changes, tuple(event.woken or ())
        hurt = tuple(sorted((change.who, change.by) for change in changes if change.what == "wounds"))
        seen[20 - world.shelter.stock["book"], hurt, woken] += 1
    assert set(seen) <= set(odds) and sum(odds.values()) == pytest.approx(1)
    assert all(abs(seen[loss] / nights - chance) < 0.06 for loss, chance in odds.items())


def test_the_odds_follow_the_guards_votes_so_far(table):
    table.nightfall("guard", "guard", raid=(4, 6))
    people, stock = (night_odds.tonight(table.world, order) for order in ("people", "stock"))
    assert night_odds.tonight(table.world) != stock != people
    table.play(1, "vote", "stock")
    assert table.world.home.prompt and night_odds.tonight(table.world) == stock


def test_a_raid_not_yet_dealt_is_any_of_the_chapters(table):
    table.cards("raids.gang = { theft = 0, wounds = 9 }")
    table.open("evening")
    assert night_odds.threats(table.world) == {(0, 0): 0.5, (0, 9): 0.5}
    assert night_odds.risk(table.world) == (0, 50, 0)


@pytest.mark.parametrize(
    ("threat", "boards", "wounds", "fatigue"),
    [(3, 0, [3, 0, 0, 0], 0), (4, 1, [3, 0, 0, 0], 0), (4, 0, [2, 1, 1, 0], 2), (6, 0, [2, 2, 2, 0], 2)],
)
def test_a_guard_who_could_die_wakes_the_house_by_default(table, threat, boards, wounds, fatigue):
    table.given(table.b, fatigue=2)
    table.given(table.d, fatigue=4)
    table.boarded(boards)
    table.nightfall("guard", raid=(0, threat))
    table.dice(1)
    table.close()
    assert (table.levels("wounds"), table.b.states["fatigue"]) == (wounds, fatigue)
    assert table.d.states["fatigue"] == 2, "nothing wakes someone at fatigue 4"


def test_a_guard_may_stand_alone_all_the_same(table):
    table.nightfall("guard", raid=(0, 4))
    assert night_odds.risk(table.world, "people").fatal == 67
    table.play(1, "vote", "people")
    table.dice(1)
    table.close()
    assert table.a.fate == "wounds"


def test_an_empty_house_loses_boards_and_then_its_newest_fittings(table):
    table.given(book=2)
    table.boarded(2)
    table.built("bed", "heater", "radio")
    table.nightfall(*["sortie"] * 4, raid=(4, 4))
    table.close()
    assert (table.shelter.boarded, list(table.shelter.fittings)) == ([], ["bed", "heater"])
    assert table.told("raid_resolved")[0].wrecked == ["radio"]


def test_the_party_packs_before_the_raid_is_known(table):
    table.nightfall("guard", "sortie", raid=(2, 2))
    table.answer("yard")
    assert not table.told("raid") and not table.world.night.card and game.awaited(table.world) == [2]
    table.answer("go")
    assert table.told("raid") and game.awaited(table.world) == [1, 2]


def test_going_away_packs_the_bag_before_it_shows_the_raid(table):
    table.nightfall("guard", "sortie", raid=(2, 2))
    table.play(2, "away")
    assert [event.kind for event in table.journal if event.kind in ("arrived", "raid")] == ["arrived", "raid"]


def test_a_perk_against_a_raid_waits_for_one(table):
    table.cards('perks.tripwire = { use = "home", do = { raid = { theft = -2, wounds = -2 } } }')
    table.given(table.a, perks=["tripwire"])
    table.play(table.a, "perk", "tripwire", 1)
    threats = []
    for card in (None, (3, 2), (3, 2)):
        table.nightfall(raid=card)
        threats.append(raid.threat(table.world))
        table.close()
    assert threats == [(0, 0), (1, 0), (3, 2)]


@pytest.mark.parametrize(("day", "allowed"), [(4, [1, 2]), (5, [1]), (6, []), (8, [])])
def test_no_errand_lasts_until_the_earliest_secret_ceasefire(lobby, day, allowed):
    table = lobby.begin(secret=True)
    table.world.setup.days, table.world.nights = 10, day - 1
    assert [n for n in (1, 2) if not table.why_not(table.a, "errand", "", n)] == allowed


def test_a_sleeping_place_calls_an_errand_off_aloud(table):
    table.open("evening")
    table.play(table.a, "errand", "", 1)
    assert [event.kind for event in table.play(table.a, "role", "floor")] == ["errand_dropped"]
    assert table.a in evening.staying(table.world)


def test_the_gravely_ill_go_out_only_when_their_player_confirms(table):
    table.given(table.a, illness=3)
    table.open("evening")
    assert table.why_not(table.a, "role", "sortie") == "confirm"


@pytest.mark.parametrize(("threat", "order"), [(3, "wake"), (9, "people")])
def test_the_house_is_not_woken_by_default_to_share_wounds_that_would_fell_the_guard_anyway(
    table, threat, order
):
    for who in table.world.characters:
        table.given(who, wounds=2)
    table.nightfall("guard", raid=(0, threat))
    assert table.world.home.prompt.default == order

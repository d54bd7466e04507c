"""The evening's roles, the night's rest, and raids."""

import pytest

from engine.rules import game
from engine.rules.phases import evening
from engine.rules.scenes import raid

ROUT = "routs"
AT_HOME = {
    "fists": [0, 0, 0, 0, 1, 2],
    "knife": [0, 0, 0, 1, 2, 3],
    "axe": [0, 0, ROUT, 1, 2, 3],
    "pistol": [0, 0, 0, 2, 2, 3],
    "rifle": [0, 0, 0, 2, 2, 3],
    "shotgun": [0, 0, ROUT, 2, 2, 3],
}


def roles(table):
    table.open("evening")
    chosen = evening.roles(table.world)
    return [chosen[who.id] for who in table.world.household]


def test_the_bed_clears_fatigue_the_floor_takes_2_and_guard_and_sortie_add_1(table):
    table.built("bed")
    for who, fatigue in zip(table.world.characters, (4, 3, 1, 2), strict=True):
        table.given(who, fatigue=fatigue)
    table.nightfall("bed", "floor", "guard", "sortie")
    table.close()
    assert table.levels("fatigue") == [0, 1, 2, 3]


def test_a_bed_holds_one_sleeper(table):
    table.open("evening")
    assert table.why_not(table.a, "role", "bed") == "not_built"
    table.built("bed")
    table.play(table.a, "role", "bed")
    assert table.why_not(table.b, "role", "bed") == "bed_taken"
    table.play(table.a, "errand", "", 1)
    table.play(table.b, "role", "bed")
    table.play(table.a, "errand", "", 0)
    assert list(evening.roles(table.world).values()).count("bed") == 1


def test_fatigue_4_is_forced_sleep(table):
    table.given(table.a, fatigue=4)
    table.open("evening")
    assert {table.why_not(table.a, "role", role) for role in ("guard", "sortie")} == {"asleep"}


def test_by_default_the_fittest_guards_the_most_tired_has_the_bed_and_nobody_goes_out(table):
    table.built("bed")
    for who, fatigue in zip(table.world.characters, (1, 3, 0, 2), strict=True):
        table.given(who, fatigue=fatigue)
    assert roles(table) == ["floor", "bed", "guard", "floor"]


@pytest.mark.parametrize(
    ("players", "states", "guards"),
    [(4, {"wounds": 2}, 0), (4, {"illness": 3}, 0), (5, {"wounds": 1, "illness": 2}, 1), (6, {}, 2)],
)
def test_defaults_spare_the_badly_hurt_the_watch_and_double_it_from_six_people(
    lobby, players, states, guards
):
    table = lobby.begin(players)
    for who in table.world.characters:
        table.given(who, **states)
    assert roles(table).count("guard") == guards
    assert table.why_not(table.a, "role", "guard") is None


def test_the_badly_hurt_go_out_only_when_their_player_confirms(table):
    table.given(table.a, wounds=2)
    table.given(table.b, wounds=1)
    assert [table.why_not(who, "order", "outside", 1) for who in (table.a, table.b)] == ["confirm", None]
    table.open("evening")
    assert [table.why_not(who, "role", "sortie") for who in (table.a, table.b)] == ["confirm", None]
    assert table.why_not(table.a, "role", "sortie", sure=True) is None


def test_the_steward_runs_the_fourth_character_but_cannot_send_it_out(lobby):
    table = lobby.begin(3)
    assert table.why_not(table.d, "order", "outside", 1) == "no_player"
    table.open("evening")
    assert [table.why_not(table.d, "role", role) for role in ("sortie", "guard")] == ["no_player", None]


@pytest.mark.parametrize(
    ("weapon", "skill", "by_face"),
    [
        *((weapon, "", faces) for weapon, faces in AT_HOME.items()),
        ("fists", "martial_artist", AT_HOME["knife"]),
    ],
)
def test_every_face_of_a_guards_die(table, weapon, skill, by_face):
    for face, result in enumerate(by_face, 1):
        table.begin().given(table.a, skill=skill)
        table.given(**({} if weapon == "fists" else {weapon: 1, "ammo": 1}), book=9)
        table.nightfall("guard", raid=(0, 3))
        table.dice(face)
        table.close()
        assert table.a.states["wounds"] == (0 if result == ROUT else 3 - result)
        assert (table.told("raid_resolved")[0].outcome == "routed") == (result == ROUT)
        assert ("ammo" in table.stock) == (weapon in ("knife", "axe"))


def test_an_axe_turns_away_a_raid_of_any_size(table):
    table.given(axe=1, book=9)
    table.nightfall("guard.axe", raid=(9, 9))
    table.dice(3)
    table.close()
    assert (table.stock, table.a.states["wounds"]) == ({"axe": 1, "book": 9}, 0)


@pytest.mark.parametrize(("order", "wounds", "books"), [(None, 0, 7), ("people", 0, 7), ("stock", 2, 9)])
def test_hits_and_boards_cancel_wounds_first_unless_the_guards_say_otherwise(table, order, wounds, books):
    table.given(book=9)
    table.boarded(2)
    table.nightfall("guard", raid=(3, 2))
    if order:
        table.play(1, "vote", order)
    table.dice(5)
    table.close()
    assert (table.a.states["wounds"], table.stock) == (wounds, {"book": books})


def test_thieves_cannot_take_a_held_weapon_or_tonights_haul(table):
    table.given(knife=1, book=2)
    table.nightfall("guard.knife", "sortie", raid=(9, 0))
    table.answer("yard", "go")
    table.trip.bag["jewelry"] = 1
    table.dice(1)
    table.close()
    assert (table.stock["knife"], table.stock["jewelry"], "book" in table.stock) == (1, 1, False)


@pytest.mark.parametrize(
    ("duties", "dice", "wounds"),
    [(("guard", "guard"), [1, 1], [2, 1, 0, 0]), (("floor", "floor", "floor", "sortie"), [], [1, 1, 1, 0])],
)
def test_guards_share_the_wounds_or_sleepers_if_nobody_guards(table, duties, dice, wounds):
    table.nightfall(*duties, raid=(0, 3))
    table.dice(*dice)
    table.close()
    assert table.levels("wounds") == wounds


@pytest.mark.parametrize(
    ("prowess", "door", "faces", "hits"),
    [(1, False, [1, 2], 0), (2, False, [1, 5], 1), (0, True, [1, 1, 6], 2), (1, True, [1, 1, 1, 1], 0)],
)
def test_prowess_rerolls_a_guards_misses_and_the_reinforced_door_adds_2(table, prowess, door, faces, hits):
    table.given(table.a, prowess=prowess)
    table.built(*(["reinforced_door"] if door else []))
    table.nightfall("guard", raid=(3, 0))
    table.dice(*faces)
    table.close()
    assert table.told("raid_resolved")[0].hits == hits


@pytest.mark.parametrize(("ammo", "faces", "hits"), [({"ammo": 2}, [4, 6], 5), ({}, [6], 2)])
def test_a_rifle_fires_twice_and_an_empty_one_is_fists(table, ammo, faces, hits):
    table.given(rifle=1, **ammo)
    table.nightfall("guard.rifle", raid=(0, 2))
    table.dice(*faces)
    table.close()
    assert (table.told("raid_resolved")[0].hits, table.stock) == (hits, {"rifle": 1})


def test_a_larger_house_draws_larger_raids_but_a_quiet_night_stays_quiet(lobby):
    table = lobby.begin(8)
    table.nightfall()
    assert raid.threat(table.world) == (0, 0)
    table.cards("raids.quiet = { theft = 1, wounds = 1 }")
    assert raid.threat(table.world) == (3, 3)


def test_a_night_trial_stands_in_for_the_raid_and_is_the_guards_to_decide(table):
    table.cards("""
        [trials.knock]
        where = "night"
        nodes.start.options = { open = { go = "rush" }, wait = { safe = true } }
        nodes.rush.do = { raid = { wounds = 1 }, actor = { fatigue = 1 } }
    """)
    table.given(table.b, fatigue=3)
    table.nightfall("floor", "guard", raid=(9, 9))
    assert game.awaited(table.world) == [2]
    table.play(2, "vote", "open")
    table.close()
    assert table.levels("wounds") == [0, 1, 0, 0], "a guard at fatigue 4 sleeps, and rolls nothing"


def test_the_steward_breaks_the_guards_tie_through_the_ownerless_character(lobby):
    table = lobby.begin(3)
    table.nightfall("floor", "guard", "floor", "guard", raid=(1, 1))
    table.play(2, "vote", "people")
    table.play(table.world.steward, "vote", "stock")
    assert table.world.night.protect == "stock"

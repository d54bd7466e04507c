"""Fights on a sortie. Within a volley the party's dice are rolled first, then the enemy's."""

import pytest

from engine.rules import game

MISHAP, KILL = "something happens", 4
FACES = {
    "fists": [0, 0, 0, MISHAP, 1, 2],
    "knife": [0, MISHAP, 0, 1, 2, 3],
    "axe": [0, MISHAP, 0, 1, 2, 3],
    "pistol": [0, MISHAP, 0, 2, 2, 3],
    "rifle": [0, MISHAP, 0, 2, 2, 3],
    "shotgun": [0, MISHAP, KILL, 2, 2, 3],
}
GUNS = ("pistol", "rifle", "shotgun")
THUG = """
[residents.granny]
hostile = true
foes = { arms = ["knife"] }
nodes.start.options.talk = {}
"""


@pytest.mark.parametrize(
    ("weapon", "skill", "by_face"),
    [*((weapon, "", faces) for weapon, faces in FACES.items()), ("fists", "martial_artist", FACES["knife"])],
)
def test_every_face_of_the_partys_die(table, weapon, skill, by_face):
    for face, result in enumerate(by_face, 1):
        table.begin().given(table.a, skill=skill)
        table.sortie(table.a, ammo=2, **({} if weapon == "fists" else {weapon: 1}))
        (foe,) = table.fight("fists", soldiers=True, ambush=True)
        table.dice(face, *([6] if result == MISHAP else []))
        table.answer(weapon)
        assert (foe.wounds, bool(table.told("mishap"))) == (
            (0, True) if result == MISHAP else (result, False)
        )
        assert (table.trip.bag["ammo"], table.trip.noise) == ((1, 8) if weapon in GUNS else (2, 1))


@pytest.mark.parametrize("weapon", FACES)
def test_every_face_of_the_enemys_die(table, weapon):
    for face, result in enumerate(FACES[weapon], 1):
        table.begin().sortie(table.a)
        (foe,) = table.fight(weapon)
        table.dice(*([1, face] if weapon not in GUNS else [face] if result == KILL else [face, 1]))
        table.answer("fists")
        assert table.a.states["wounds"] == (0 if result == MISHAP else result)
        assert foe.empty == (weapon in GUNS and face == 1)


def test_an_enemy_out_of_ammunition_fights_with_fists(table):
    table.sortie(table.a)
    table.fight("pistol")
    table.dice(1, 1, 1, 5)
    table.answer("fists", "fists")
    assert table.a.states["wounds"] == 1


@pytest.mark.parametrize(("soldiers", "topic"), [(False, "search"), (True, "fight")])
def test_an_enemy_takes_3_wounds_and_a_soldier_4(table, soldiers, topic):
    table.sortie(table.a, knife=1)
    table.fight("fists", soldiers=soldiers)
    table.dice(6, 1)
    table.answer("knife")
    assert table.prompt.topic == topic


@pytest.mark.parametrize(("weapon", "dice", "wounds"), [("pistol", [6], 0), ("axe", [6, 5], 2)])
def test_a_gun_fires_first_and_may_get_no_answer(table, weapon, dice, wounds):
    table.sortie(table.a, ammo=1, **{weapon: 1})
    table.fight("knife")
    table.dice(*dice)
    table.answer(weapon)
    assert (table.a.states["wounds"], table.trip.bag["knife"]) == (wounds, 1)


def test_a_rifle_may_roll_two_dice_for_two_rounds(table):
    table.sortie(table.a, rifle=1, ammo=3)
    (foe,) = table.fight("fists", soldiers=True)
    table.dice(4, 1, 1)
    table.answer("rifle_twice")
    assert (foe.wounds, table.trip.bag["ammo"]) == (2, 1)
    assert [table.why_not(table.a, "answer", how) for how in ("rifle_twice", "rifle")] == ["short", None]


def test_one_weapon_serves_one_fighter_and_a_gun_needs_a_round(table):
    table.sortie(table.a, table.b, knife=1, pistol=1)
    table.fight("fists")
    table.answer("knife")
    assert [table.why_not(table.b, "answer", how) for how in ("knife", "pistol", "fists")] == [
        "companion_holds",
        "short",
        None,
    ]


def test_enemies_fall_back_at_half_losses(table):
    table.sortie(table.a, pistol=1, ammo=2)
    table.fight("fists", "fists", "fists", "fists", ambush=True)
    table.dice(6, 6)
    table.answer("pistol")
    assert not table.told("fight_over")
    table.answer("pistol")
    assert [(event.outcome, event.standing) for event in table.told("fight_over")] == [("won", 2)]


def test_prowess_is_so_many_rerolls_a_fight_and_the_last_result_stands(table):
    table.given(table.a, prowess=2)
    table.sortie(table.a)
    (foe,) = table.fight("fists")
    table.dice(5, 1, 2, 1)
    table.answer("fists", "reroll", "reroll")
    assert foe.wounds == 0
    table.dice(1, 1)
    table.answer("fists")
    assert table.prompt.topic == "fight"


def test_an_absent_fighter_rerolls_misses_and_keeps_hits(table):
    table.given(table.a, prowess=3, stance="aggressive")
    table.sortie(table.a)
    table.fight("fists")
    table.trip.time = 0
    table.dice(1, 5, 1, 6, 1)
    table.close()
    assert [[roll.face for roll in event.rolls] for event in table.told("attack")] == [[1, 5], [6]]


@pytest.mark.parametrize(
    ("face", "what"), [(1, "noise"), (2, "noise"), (3, "dropped"), (4, "lost"), (5, "terms"), (6, "stumbled")]
)
def test_something_may_happen(table, face, what):
    table.sortie(table.a, knife=1)
    table.trip.bag["book"] = 1
    table.fight("fists")
    table.dice(2, face, *([] if what == "stumbled" else [1]))
    table.answer("knife")
    assert table.trip.noise == (3 if what == "noise" else 1)
    assert ("book" in table.trip.bag, table.prompt.topic == "terms") == (what != "lost", what == "terms")
    assert (table.why_not(table.a, "answer", "knife") == "dropped") == (what == "dropped")


def test_a_dropped_weapon_is_back_after_a_round(table):
    table.sortie(table.a, knife=1)
    table.fight("fists")
    table.dice(2, 3, 1, 1, 1)
    table.answer("knife", "fists")
    assert table.why_not(table.a, "answer", "knife") is None


@pytest.mark.parametrize(("skill", "wounds"), [("", 3), ("quick_reflexes", 1)])
def test_each_enemy_strikes_the_fleeing_once_and_quick_reflexes_take_off_2(table, skill, wounds):
    table.given(table.a, skill=skill)
    table.sortie(table.a)
    table.trip.bag["book"] = 1
    table.fight("knife", "fists")
    table.dice(5, 5)
    table.answer("flee")
    table.close()
    assert (table.a.states["wounds"], table.stock) == (wounds, {"book": 1}), "the finds, and no top-up"


def test_quick_reflexes_protect_the_whole_fleeing_group(table):
    table.given(table.b, skill="quick_reflexes")
    table.sortie(table.a, table.b)
    table.fight("knife", "knife")
    table.dice(4, 4)
    table.answer("flee", "flee")
    assert table.levels("wounds") == [0, 0, 0, 0]


def test_each_scavenger_decides_their_own_flight(table):
    table.sortie(table.a, table.b, knife=1)
    table.fight("fists")
    table.dice(1, 6, 1)
    table.answer("flee", "knife")
    assert (table.trip.fled, table.told("attack")[0].who, table.prompt) == ([0], 1, None)


@pytest.mark.parametrize(
    ("stance", "wounds", "fights"),
    [
        (None, 0, False),
        ("cautious", 0, False),
        ("defensive", 1, True),
        ("defensive", 2, False),
        ("aggressive", 2, True),
        ("aggressive", 3, False),
    ],
)
def test_an_absent_player_flees_unless_their_stance_says_otherwise(table, stance, wounds, fights):
    table.given(table.a, stance=stance, wounds=wounds)
    table.sortie(table.a, knife=1)
    table.fight("fists")
    table.trip.time = 0
    table.dice(*([6, 1] if fights else [1]))
    table.close()
    assert (bool(table.told("attack")), bool(table.told("fled"))) == (fights, not fights)


def test_a_fight_goes_on_when_the_companion_it_waited_for_leaves(table):
    table.sortie(table.a, table.b)
    table.fight("fists")
    table.answer("fists")
    table.dice(1, 1, 1)
    table.command(game.set_presence, 2, "left")
    assert (table.trip.fled, game.awaited(table.world)) == ([1], [1])


@pytest.mark.parametrize(("points", "fate", "stock"), [(0, "wounds", {}), (1, "alive", {"knife": 1})])
def test_what_a_lone_dead_scavenger_carried_is_lost(table, points, fate, stock):
    table.given(table.a, wounds=1, story_points=points)
    table.sortie(table.a, knife=1)
    table.fight("knife")
    table.dice(1, 6)
    table.answer("knife")
    table.close()
    assert (table.a.fate, table.stock) == (fate, stock)


def test_attacking_the_peaceful_gives_a_free_blow_their_goods_and_an_empathy_test(table):
    table.sortie(table.a, knife=1)
    table.explore('start.do.meet = "granny"')
    assert (table.prompt.options, table.prompt.default) == (["talk", "attack", "pass"], "pass")
    table.dice(6, 9)
    table.answer("attack", "knife")
    assert (table.trip.bag["coffee"], table.a.states["depression"]) == (1, 1)
    assert table.world.visits["yard"].mark == "robbed"


@pytest.mark.parametrize(("face", "topic"), [(4, "fight"), (5, "search")])
def test_hiding_from_the_hostile_costs_1_time_and_works_on_5(table, face, topic):
    table.cards(THUG)
    table.sortie(table.a)
    table.explore('start.do.meet = "granny"')
    assert table.prompt.options == ["talk", "hide", "attack", "flee"]
    table.dice(face)
    table.answer("hide")
    assert (table.prompt.topic, table.trip.time) == (topic, 12)


@pytest.mark.parametrize(("answer", "topic"), [("accept", "search"), ("refuse", "fight")])
def test_terms_end_a_fight_with_no_spoils(table, answer, topic):
    table.sortie(table.a)
    table.fight("knife")
    table.dice(4, 5, 1)
    table.answer("fists", answer)
    assert (table.prompt.topic, table.trip.bag) == (topic, {})


def test_a_die_spends_its_round_though_the_one_before_it_has_killed(table):
    table.sortie(table.a, rifle=1, ammo=3)
    table.fight("fists")
    table.dice(6, 6)
    table.answer("rifle_twice")
    assert table.trip.bag["ammo"] == 1


@pytest.mark.parametrize(("knives", "refusal"), [(1, "dropped"), (2, None)])
def test_a_dropped_weapon_is_out_of_everyones_reach_but_a_spare_is_not(table, knives, refusal):
    table.sortie(table.a, table.b, knife=knives)
    table.fight("fists")
    table.dice(2, 1, 3, 1)
    table.answer("knife", "fists")
    assert [table.why_not(who, "answer", "knife") for who in (table.a, table.b)] == [refusal, refusal]


def test_running_from_an_attack_on_the_peaceful_does_not_escape_the_empathy_test(table):
    table.sortie(table.a, knife=1)
    table.explore('start.do.meet = "granny"')
    table.dice(5, 1, 9)
    table.answer("attack", "knife", "flee")
    assert table.a.states["depression"] == 1


def test_whoever_is_still_standing_goes_on_with_the_scene_after_a_win(table):
    table.given(table.a, wounds=1)
    table.sortie(table.a, table.b, knife=1)
    table.explore("""
        start = { do.fight.arms = ["fists"], go = "after" }
        after.do.actor.wounds = -1
    """)
    table.given(table.a, wounds=4)
    table.prompt.asked.remove(table.a.id)
    table.dice(6, 1)
    table.answer("knife")
    assert (table.told("scene")[-1].who, table.a.states["wounds"]) == (table.b.id, 4)


def test_a_scavenger_whom_a_story_point_cannot_save_brings_nothing_home(table):
    table.given(table.a, wounds=1, story_points=1)
    table.sortie(table.a, knife=1)
    table.fight("knife")
    table.given(table.a, depression=4)
    table.dice(1, 6)
    table.answer("knife")
    table.close()
    assert (table.a.fate, table.stock, table.told("sortie_told")[0].back) == ("wounds", {}, [])

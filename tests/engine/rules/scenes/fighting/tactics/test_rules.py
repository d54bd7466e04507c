"""Rule cases from «Странники». Each die is scripted, in the order in which the fight throws them.

A character's attack is a d6 with 1 for a knife and 2 for a pistol, and a foe's a d4 with 2, or 3 if armed. A
defence is a d4 with 2, agility a d6 with 1 for a character, and initiative a d10 with agility.
"""

import pytest

from engine.rules import game
from engine.rules.state import sight
from engine.rules.state.frames import FightFrame

# A miss by either side, and a failed dodge.
MISS, NO_DODGE = (1, 4), 1
FIRST, LAST = 10, 1


def fight(table, *arms, speeds=(FIRST, 5), party=1, free=False, given=(), ambush=False, **gear):
    """`speeds` are the dice of initiative: the party's, then the foes'."""
    table.begin(combat="wanderers").sortie(*table.world.characters[:party], **gear)
    table.given(table.a, **dict(given))
    if free:
        table.world.master.player, table.world.master.free_order = 99, True
    table.dice(*speeds)
    return table.fight(*arms, ambush=ambush)


def turn(table, option, *faces):
    table.dice(*faces)
    events = table.answer(option)
    assert not table.world.dice.loaded
    return events


def fighting(table):
    return any(isinstance(frame, FightFrame) for frame in table.trip.stack.frames)


def test_the_higher_initiative_declares_first_and_the_order_holds_next_round(table):
    fight(table, "fists", speeds=(4, 9, 2), party=2)
    assert table.prompt.asked == [table.b.id]
    turn(table, "fists", *MISS)
    assert table.prompt.asked == [table.a.id]
    turn(table, "fists", *MISS, *MISS, NO_DODGE)
    assert table.prompt.asked == [table.b.id]


@pytest.mark.parametrize(("roll_off", "first"), [((3, 3, 2, 7), True), ((7, 2), False)])
def test_a_tie_is_rolled_again_until_it_is_broken(table, roll_off, first):
    fight(table, "fists", speeds=(4, 5, *roll_off))
    assert ("fists" in table.prompt.options) == first


def test_nobody_is_struck_before_choosing_to_keep_or_reroll(table):
    fight(table, "knife", speeds=(LAST, 5))
    assert table.prompt.options == ["initiative", "stand", "flee"]
    turn(table, "initiative", 8)
    assert "fists" in table.prompt.options
    assert not table.told("foe_attack")


def test_a_reroll_in_mid_fight_takes_no_turn_and_counts_from_the_next_round(table):
    fight(table, "knife", speeds=(LAST, 5))
    turn(table, "stand", *MISS, NO_DODGE)
    turn(table, "initiative", 8)
    turn(table, "fists", *MISS)
    assert (len(table.told("attack")), len(table.told("foe_attack"))) == (1, 1)


def test_initiative_is_rerolled_once_a_round(table):
    fight(table, "knife", speeds=(LAST, 5))
    turn(table, "initiative", 2, *MISS, NO_DODGE)
    assert "initiative" not in table.prompt.options


def test_a_reroll_that_fails_to_lead_weakens_that_round_alone(table):
    fight(table, "knife", speeds=(LAST, 5))
    turn(table, "initiative", 2, *MISS, NO_DODGE)
    turn(table, "fists", 4, 1, *MISS, NO_DODGE)
    turn(table, "fists", 4, 1, *MISS, NO_DODGE)
    assert [blow.damage for blow in table.told("attack")] == [0, 1]


@pytest.mark.parametrize(("attack", "defence", "damage"), [(4, 3, 0), (3, 1, 1), (6, 3, 2), (3, 4, 0)])
def test_the_damage_is_the_attack_less_the_defence(table, attack, defence, damage):
    (foe,) = fight(table, "knife", knife=1, ambush=True)
    turn(table, "knife", attack, defence)
    assert foe.wounds == damage
    (foe,) = fight(table, "knife")
    turn(table, "fists", *MISS, attack - 2, defence, *[NO_DODGE] * (not damage))
    assert table.a.states["wounds"] == damage


def test_a_dodge_follows_a_defence_that_held_and_helps_the_next_attack_only(table):
    (foe,) = fight(table, "knife")
    turn(table, "fists", *MISS, 1, 2, 4)
    turn(table, "fists", 3, 1, *MISS, NO_DODGE)
    assert foe.wounds == 1
    turn(table, "fists", 2, 1, *MISS, NO_DODGE)
    assert foe.wounds == 1


def test_prowess_rerolls_that_many_misses(table):
    (foe,) = fight(table, "fists", given={"prowess": 1})
    turn(table, "fists", 1, 1, 4, *MISS, NO_DODGE)
    turn(table, "fists", 1, 1, *MISS, NO_DODGE)
    assert foe.wounds == 1


def test_each_level_of_a_foes_state_raises_his_threshold_by_one(table):
    (foe,) = fight(table, "knife")
    turn(table, "fists", 5, 1, 4, 1)
    assert (foe.wounds, table.a.states["wounds"]) == (2, 7 - 1 - 3)
    (foe,) = fight(table, "knife")
    turn(table, "trip", 6, 1)
    turn(table, "fists", 4, 1, 4, 1)
    assert (foe.wounds, table.a.states["wounds"]) == (2, 7 - 2 - 3)


def test_a_feat_does_no_damage_and_the_skilled_need_no_roll(table):
    (foe,) = fight(table, "pistol", given={"skill": "quick_reflexes"})
    turn(table, "disarm", *MISS, NO_DODGE)
    assert (foe.wounds, table.told("foe_attack")[0].weapon) == (0, "fists")


def test_cover_and_a_bandage_take_no_roll_and_cover_stops_shots_until_it_is_flanked(table):
    fight(table, "pistol", bandage=1, given={"wounds": 1})
    turn(table, "cover")
    turn(table, "bandage")
    assert (table.a.states["wounds"], table.trip.bag, table.told("foe_attack")) == (0, {}, [])
    assert "cover" not in table.prompt.options
    turn(table, "fists", *MISS, 1, 1)
    assert table.a.states["wounds"] == 1


def test_one_who_strikes_from_cover_has_left_it(table):
    fight(table, "pistol")
    turn(table, "cover")
    turn(table, "fists", *MISS, 1, 1)
    assert table.a.states["wounds"] == 1


def test_cover_is_no_help_against_a_knife(table):
    fight(table, "pistol", "knife", speeds=(FIRST, 5, 4))
    turn(table, "cover", 1, 1)
    assert [blow.weapon for blow in table.told("foe_attack")] == ["knife"]


def test_a_bandage_does_not_mend_a_wound_from_home(table):
    fight(table, "fists", bandage=1)
    table.trip.left_as[table.a.id]["wounds"] = table.a.states["wounds"] = 1
    turn(table, "fists", *MISS, *MISS, NO_DODGE)
    assert "bandage" not in table.prompt.options


@pytest.mark.parametrize(("gun", "wounds"), [("rifle", [3, 2]), ("pistol", [2, 1])])
def test_a_burst_attacks_every_foe_with_a_round_each(table, gun, wounds):
    foes = fight(table, "fists", "fists", speeds=(FIRST, 5, 4), ambush=True, ammo=3, **{gun: 1})
    turn(table, "burst", 4, 1, 3, 1)
    assert ([foe.wounds for foe in foes], table.trip.bag["ammo"], table.trip.noise) == (wounds, 1, 8)


def test_the_target_can_be_changed_without_a_turn(table):
    foes = fight(table, "axe", "fists", speeds=(FIRST, 5, 4), ambush=True)
    turn(table, "aim")
    turn(table, "fists", 4, 1)
    assert [foe.wounds for foe in foes] == [0, 1]


def test_acting_first_spoils_the_blow_of_a_slower_foe(table):
    (foe,) = fight(table, "knife")
    turn(table, "preempt", 5, 1)
    assert (foe.wounds, table.told("foe_attack")) == (1, [])


def test_nobody_acts_first_against_a_faster_foe(table):
    fight(table, "knife", speeds=(LAST, 5))
    turn(table, "stand", *MISS, NO_DODGE)
    assert table.why_not(table.a, "answer", "preempt") == "unknown"


@pytest.mark.parametrize(
    ("dice", "wounds"),
    [((1, 5), (0, 2)), ((2, 4, 1), (2, 0)), ((2, 2, 4), (0, 0))],
    ids=["wins", "ties", "loses"],
)
def test_a_guard_strikes_back_for_the_difference_and_cannot_dodge(table, dice, wounds):
    (foe,) = fight(table, "knife", knife=1)
    turn(table, "guard", *dice)
    assert (table.a.states["wounds"], foe.wounds) == wounds


@pytest.mark.parametrize(("own", "escapes"), [(4, True), (3, False)])
def test_an_escape_needs_the_higher_agility(table, own, escapes):
    fight(table, "knife")
    turn(table, "flee", own, 4, *(() if escapes else (*MISS, NO_DODGE)))
    assert (table.trip.fled == [table.a.id], fighting(table)) == (escapes, not escapes)


@pytest.mark.parametrize(("face", "ends"), [(6, True), (7, False)])
def test_a_wounded_foe_can_be_talked_round_once(table, face, ends):
    fight(table, "knife", given={"empathy": 9})
    assert "talk" not in table.prompt.options
    turn(table, "fists", 5, 1, *MISS, NO_DODGE)
    turn(table, "talk", face, *(() if ends else (*MISS, NO_DODGE)))
    assert [end.outcome for end in table.told("fight_over")] == ["truce"] * ends
    assert "talk" not in table.prompt.options


def test_a_win_brings_the_weapon_of_the_fallen(table):
    fight(table, "axe", knife=1)
    turn(table, "knife", 5, 1)
    assert (fighting(table), table.trip.bag, table.a.deeds["kills"]) == (False, {"knife": 1, "axe": 1}, 1)


def test_a_story_point_turns_a_felling_blow_aside_and_the_house_hears_of_it_in_the_morning(table):
    fight(table, "knife", given={"wounds": 3, "story_points": 1})
    turn(table, "fists", *MISS, 1, 1)
    turn(table, "deflect")
    assert (table.a.states["wounds"], table.a.story_points) == (3, 0)
    assert sight.seen_by(table.world, None).characters[0].story_points == 1
    turn(table, "flee", 6, 1)
    table.close()
    assert table.told("sortie_told")[0].deflected == [table.a.id]


@pytest.mark.parametrize(("answer", "fate"), [("endure", "alive"), ("deflect", "wounds")])
def test_wounds_and_death_stay_the_rulebooks(table, answer, fate):
    fight(table, "knife", given={"wounds": 3, "story_points": 1})
    turn(table, "fists", *MISS, 1, 1)
    turn(table, answer)
    if answer == "deflect":
        turn(table, "fists", *MISS, 1, 1)
    table.close()
    assert (table.a.fate, table.a.story_points) == (fate, 0)
    assert [gone.point for gone in table.told("gone")] == ["spent"] * (fate != "alive")


def test_one_who_fails_to_run_at_the_opening_acts_last(table):
    fight(table, "knife", speeds=(3, 1, 9), party=2)
    turn(table, "flee", 1, 6)
    turn(table, "stand", *MISS, NO_DODGE)
    assert table.prompt.asked == [table.b.id]
    turn(table, "fists", *MISS)
    assert (table.prompt.asked, len(table.told("foe_attack"))) == ([table.a.id], 1)


def test_the_wounded_wait_behind_two_and_step_in_when_one_has_run(table):
    fight(table, "fists", speeds=(9, 8, 7, 1), party=3, given={"wounds": 1})
    assert table.prompt.asked == [table.b.id]
    turn(table, "flee", 6, 1)
    turn(table, "fists", *MISS, *MISS, NO_DODGE)
    assert [blow.who for blow in table.told("foe_attack")] == [2]
    assert (table.prompt.asked, table.told("maneuver")[-1].what) == ([table.a.id], "relief")


def test_nobody_who_steps_in_is_struck_before_being_asked(table):
    fight(table, "knife", speeds=(9, 8, 1, 5), party=3)
    turn(table, "flee", 6, 1)
    turn(table, "flee", 6, 1)
    assert (table.prompt.asked, table.told("foe_attack")) == ([2], [])
    assert "stand" in table.prompt.options


def test_a_whole_party_can_slip_away_from_an_ambush(table):
    fight(table, "knife", speeds=(9, 8, 7, 6, 1), party=4, ambush=True)
    for _ in range(4):
        turn(table, "flee")
    assert (table.trip.fled, fighting(table)) == ([0, 1, 2, 3], False)


def test_a_third_foe_waits_until_one_falls_and_counts_towards_the_losses(table):
    fight(table, "fists", "knife", "axe", speeds=(FIRST, 5, 4, 3), knife=1)
    turn(table, "knife", 6, 1, *MISS, NO_DODGE)
    turn(table, "knife", *MISS, *MISS, NO_DODGE, *MISS, NO_DODGE)
    assert [blow.weapon for blow in table.told("foe_attack")] == ["fists", "fists", "axe"]
    turn(table, "knife", 6, 1)
    assert not fighting(table)


def test_two_against_two_pair_off_and_a_guard_meets_his_own_foe(table):
    foes = fight(table, "fists", "knife", speeds=(9, 8, 5, 4), party=2)
    turn(table, "guard")
    turn(table, "fists", *MISS, 1, 4, 1, 1)
    assert ([foe.wounds for foe in foes], table.levels("wounds")[:2]) == ([1, 0], [0, 1])


def test_two_do_not_share_one_knife(table):
    fight(table, "fists", speeds=(9, 8, 1), party=2, knife=1)
    turn(table, "knife", *MISS)
    assert table.prompt.options[0] == "fists"


@pytest.mark.parametrize(
    ("stance", "dice", "option"),
    [("cautious", (6, 1), "flee"), ("defensive", (1, 6), "guard"), ("aggressive", (6, 1), "knife")],
)
def test_a_stance_plays_for_the_absent(table, stance, dice, option):
    fight(table, "fists", knife=1, given={"stance": stance})
    table.trip.time = 0
    table.dice(*dice)
    events = table.command(game.settle_sortie)
    assert (events[0].option, events[0].personal) == (option, False)


def test_in_free_order_whoever_answers_first_acts_first(table):
    fight(table, "fists", speeds=(9, 5, 1), party=2, free=True)
    assert table.prompt.asked == [table.a.id, table.b.id]
    table.dice(*MISS)
    table.play(table.b, "answer", "fists")
    assert ([blow.who for blow in table.told("attack")], table.prompt.asked) == ([table.b.id], [table.a.id])


def test_in_free_order_initiative_settles_only_a_clash(table):
    fight(table, "pistol", speeds=(LAST, 9), free=True)
    assert "initiative" not in table.prompt.options
    turn(table, "cover")
    assert "initiative" in table.prompt.options
    turn(table, "flee", 1, 6)
    events = turn(table, "fists", *MISS, NO_DODGE, *MISS)
    assert [event.kind for event in events if "attack" in event.kind] == ["foe_attack", "attack"]


def test_without_a_master_there_is_no_free_order(table):
    table.begin(combat="wanderers").sortie(table.a, table.b)
    table.world.master.free_order = True
    table.dice(9, 5, 1)
    table.fight("fists")
    assert table.prompt.asked == [table.a.id]


@pytest.mark.parametrize(
    ("combat", "before", "traits", "dice", "after"),
    [
        ("wanderers", 3, [], [6], 3),
        ("wanderers", 3, [], [5], 4),
        ("wanderers", 3, ["strong_as_ox"], [4], 3),
        ("wanderers", 2, [], [], 3),
        ("rulebook", 3, [], [], 4),
    ],
)
def test_the_exhausted_make_a_vitality_check_after_another_night_awake(
    table, combat, before, traits, dice, after
):
    table.begin(combat=combat).given(table.a, fatigue=before, traits=traits)
    table.given(table.b, fatigue=3)
    table.nightfall("guard")
    table.dice(*dice)
    table.close()
    assert (table.levels("fatigue")[:2], table.a.revealed) == ([after, 1], traits)

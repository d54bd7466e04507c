"""An option's stakes are what then happens, and fall on whoever chose it."""

from copy import deepcopy

import pytest

from engine.rules import game
from engine.rules.perspective import Perspective
from engine.rules.scenes import stack
from engine.rules.state.dice import Dice
from engine.rules.state.frames import SceneFrame
from engine.rules.state.moves import Move
from engine.rules.state.site import Site
from engine.rules.state.stakes import Damage, Risk

RUNS = 400
ROBBERY = """
start.options.rob = { go = "door" }
start.options.leave = { safe = true }
door.options.kick = { check = "prowess", target = 6, fail = "shot", go = "robbed" }
door.options.knock = { safe = true, go = "robbed" }
robbed.do = { empathy = "actor", deed = "cruel" }
shot.do = { actor = { wounds = 2 }, empathy = "actor", deed = "cruel" }
"""
VOTE = """
[trials.card]
where = "morning"
nodes.start.options.take = { go = "later" }
nodes.start.options.plead = { check = "persuade", fail = "end", go = "end" }
nodes.start.options.bury = { safe = true }
nodes.later.go = "taken"
nodes.taken.do = { empathy = "everyone", deed = "cruel" }
nodes.end = {}
"""


def stakes(table, who, option):
    away = table.trip is not None
    seen = Perspective(table.world, who.player if who else None)
    return next(one.stakes for one in seen.answers(who, away) if one.move.what == option)


def played(table, who, option):
    for run in range(RUNS):
        world = deepcopy(table.world, {id(table.content): table.content})
        world.dice = Dice(str(run))
        yield world, game.play(world, who.player, game.stamped(world, Move("answer", option, who.id)))


def share(outcomes):
    """In per cent, give or take three standard errors."""
    seen = list(outcomes)
    return pytest.approx(100 * sum(seen) / len(seen), abs=150 / len(seen) ** 0.5)


def test_an_empathy_test_that_no_later_answer_avoids_is_shown_at_once(table):
    table.given(table.a, empathy=6, wounds=2)
    table.sortie(table.a)
    table.explore(ROBBERY)
    rob = stakes(table, table.a, "rob")
    assert (rob.remorse, rob.deaths) == ((Risk(0, 60),), ())
    table.answer("rob")
    assert stakes(table, table.a, "kick").deaths == (Risk(0, 50),)
    table.a.story_points = 1
    kick = stakes(table, table.a, "kick")
    assert (kick.deaths, kick.brinks) == ((), (Risk(0, 50),))


def test_whoever_takes_over_a_card_rolls_is_hurt_and_is_blamed_at_every_step(table):
    table.given(table.a, wounds=3)
    table.given(table.b, prowess=1, empathy=4)
    table.sortie(table.a, table.b)
    table.explore(ROBBERY)
    table.play(table.b, "lead")
    table.answer("rob")
    kick = stakes(table, table.b, "kick")
    assert (table.prompt.asked, kick.odds, kick.remorse, kick.deaths) == ([1], (75,), (Risk(1, 40),), ())
    table.dice(1, 1, 1)
    table.answer("kick")
    assert (table.levels("wounds")[:2], table.levels("depression")[:2]) == ([3, 2], [0, 1])
    assert (table.a.deeds.get("cruel"), table.b.deeds.get("cruel")) == (None, 1)


@pytest.mark.parametrize(
    ("effect", "offered"), [("gain = { book = 1 }", True), ("actor = { wounds = 1 }", False)]
)
def test_a_companions_calling_is_borrowed_only_where_it_cannot_harm_them(table, effect, offered):
    table.given(table.b, calling="medic")
    table.sortie(table.a, table.b)
    table.explore(f"""
        start.options.treat = {{ needs = {{ calling = "medic" }}, go = "end" }}
        start.options.leave = {{ safe = true }}
        end.do = {{ {effect} }}""")
    shown = {one.move.what: one.stakes.doer for one in Perspective(table.world, 1).answers(table.a, True)}
    assert shown == ({"treat": 1, "leave": None} if offered else {"leave": None})
    assert (table.refusal(table.a, "answer", "treat") is None) == offered


def test_a_vote_shows_everyones_test_and_the_odds_of_whoever_may_act(table):
    table.given(table.b, empathy=4)
    table.cards(VOTE)
    table.morning()
    assert stakes(table, None, "take").remorse == (Risk(0, 90), Risk(1, 40), Risk(2, 90), Risk(3, 90))
    assert (stakes(table, None, "plead").odds, stakes(table, table.b, "plead").odds) == ((40, 90), (40,))
    table.play(2, "vote", "plead")
    assert stakes(table, None, "plead").odds == stakes(table, table.a, "plead").odds == (40,)


def test_a_player_with_two_characters_votes_once_through_the_one_in_focus(table):
    table.begin(players=2).cards(VOTE)
    table.morning()
    second = table.world.owned_by(1)[1]
    table.play(1, "vote", "bury")
    table.play(1, "focus", n=second.id)
    table.play(1, "vote", "plead")
    table.dice(1)
    table.play(2, "vote", "plead")
    (choice,) = table.told("choice")
    assert (choice.who, choice.votes, choice.rolls[0].who) == (second.id, ["plead"] * 2, second.id)


@pytest.mark.parametrize(("stewards", "tie"), [("plead", "steward"), ("", "safe")])
def test_a_tie_says_what_broke_it(table, stewards, tie):
    table.cards(VOTE)
    table.morning()
    first, second = (player for player in (1, 2, 3) if player != table.world.steward)
    table.play(first, "vote", "bury")
    table.play(table.world.steward if stewards else second, "vote", "plead")
    table.dice(*[1] * bool(stewards))
    table.work()
    assert [(event.option, event.tie) for event in table.told("choice")] == [(stewards or "bury", tie)]


def test_quick_reflexes_show_in_the_odds_of_their_owner_and_not_of_a_companion(table):
    table.given(table.a, skill="quick_reflexes")
    table.sortie(table.a, table.b)
    table.fight("fists")
    assert stakes(table, table.a, "flee").backstab == 0
    table.answer("flee")
    assert stakes(table, table.b, "flee").backstab == 33


def test_a_martial_artists_fists_do_1_to_3_and_are_no_knife(table):
    table.given(table.a, skill="martial_artist")
    table.sortie(table.a)
    table.fight("fists")
    assert stakes(table, table.a, "fists").damage == Damage(1, 3, False)
    table.dice(6, 1)
    table.answer("fists")
    assert [(event.weapon, event.rolls[0].purpose) for event in table.told("attack")] == [
        ("fists", "martial_arts")
    ]


@pytest.mark.parametrize(
    ("option", "habit"),
    [("rifle_twice", "misses"), ("rifle", "best"), ("knife", "misses"), ("flee", "misses")],
)
def test_a_rounds_odds_and_its_risk_of_death_are_what_the_dice_give(table, option, habit):
    table.given(table.a, wounds=2, prowess=1, rerolls=habit)
    table.sortie(table.a, table.b, rifle=1, ammo=2, knife=1)
    table.fight("knife", "shotgun")
    table.play(table.b, "answer", "fists")
    shown = stakes(table, table.a, option)

    ends = list(played(table, table.a, option))
    blows = [[e.damage for e in events if e.kind == "attack" and e.who == 0] for _, events in ends]
    assert share(world.characters[0].down for world, _ in ends) == shown.deaths[0].chance
    assert option == "flee" or share(any(dealt) for dealt in blows if dealt) == shown.odds[0]


def test_no_reroll_is_offered_for_a_die_that_already_ends_the_fight(table):
    table.given(table.a, prowess=2)
    table.sortie(table.a, knife=1)
    table.fight("fists")[0].wounds = 2
    table.dice(4, 1)
    table.answer("knife")
    assert table.told("fight_over")


@pytest.mark.parametrize(("habit", "faces"), [("misses", [1, 4]), ("best", [1, 4, 5])])
def test_a_standing_choice_rerolls_without_asking(table, habit, faces):
    table.given(table.a, prowess=2)
    table.play(table.a, "rerolls", habit)
    table.sortie(table.a, knife=1)
    table.fight("fists")
    table.dice(*faces, 1)
    table.answer("knife")
    assert ([roll.face for roll in table.told("attack")[0].rolls], table.prompt.topic) == (faces, "fight")


def test_a_weapon_drops_once_though_the_card_lists_it_again(table):
    table.cards("""
        [residents.granny]
        foes = { arms = ["knife"] }
        carries = { knife = 1, coffee = 1 }
        nodes.start.options.talk = { go = "brawl" }
        nodes.brawl = { do = { fight = { arms = ["knife"], ambush = true } }, go = "won" }
        nodes.won.do = { gain = { knife = 1, book = 1 } }""")
    table.sortie(table.a, axe=1)
    table.explore('start.do.meet = "granny"')
    table.dice(6)
    table.answer("talk", "axe")
    assert table.trip.bag == {"axe": 1, "knife": 1, "coffee": 1, "book": 1}


def test_a_special_action_that_could_bring_nothing_is_refused_before_it_takes_its_time(table):
    table.cards("""
        [scenes.ward.nodes]
        start.options.treat = { pay = { alcohol = 1 }, go = "paid" }
        start.options.talk = { safe = true, go = "eased" }
        paid.do = { gain = { bandage = 1 } }
        eased.do = { actor = { illness = -1 } }
    """)
    who = table.world.characters[0]
    table.sortie(who)
    assert table.refusal(who, "answer", "special")
    table.trip.bag = {"alcohol": 1}
    assert not table.refusal(who, "answer", "special")
    table.trip.bag, who.states["illness"] = {}, 1
    assert not table.refusal(who, "answer", "special")


def test_what_bad_luck_may_do_is_shown_where_there_is_no_check(table):
    table.sortie(table.a)
    table.explore("""
start.options.eat = { go = "pot" }
start.options.leave = { safe = true }
pot.roll = { 7 = "fed", 10 = "sour" }
fed.do = { actor = { hunger = -1 } }
sour.do = { actor = { illness = 1 } }
""")
    assert [stakes(table, table.a, option).harm for option in ("eat", "leave")] == [{"illness": 1}, {}]


def test_a_voter_is_told_that_whoever_is_in_the_scene_may_take_the_deed_over(table):
    table.given(table.a, empathy=3)
    table.given(table.b, empathy=8)
    table.cards("""
[trials.card]
where = "morning"
nodes.start.go = "door"
nodes.door.options.bolt = { go = "bolted" }
nodes.door.options.open = { safe = true }
nodes.bolted.do = { empathy = "actor" }
""")
    table.world.home.frames.append(SceneFrame("card", "door", table.b.id))
    stack.run(Site(table.world))
    assert stakes(table, table.a, "bolt").remorse == (Risk(0, 30, if_doer=True), Risk(1, 80, if_doer=True))


@pytest.mark.parametrize(("wood", "lost"), [(5, 2), (2, 1), (1, 0)])
def test_an_option_names_the_goods_that_it_is_sure_to_lose_beyond_its_price(table, wood, lost):
    table.sortie(table.a)
    table.trip.bag = {"wood": wood}
    table.explore("""
start.options.wade = { pay = { wood = 1 }, go = "swept" }
start.options.leave = { safe = true }
swept.do = { lose = { wood = 2, book = 1 } }
""")
    shown = [(cost.change.what, cost.change.by) for cost in stakes(table, table.a, "wade").costs]
    assert shown == [("wood", -lost)] * bool(lost)
    table.answer("wade")
    assert table.trip.bag.get("wood", 0) == wood - 1 - lost

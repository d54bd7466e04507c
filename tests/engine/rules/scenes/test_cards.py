"""What cards can ask and do, as docs/content.md promises it."""

import pytest

from engine.content.terms import Condition
from engine.rules import game
from engine.rules.dealing import conditions
from engine.rules.state.site import Site
from engine.rules.state.world import Memory

OPTIONS = """
start.options.pay = { pay = { jewelry = 1 }, go = "done" }
start.options.pry = { needs = { has = { shovel = 1 } }, time = 2, go = "done" }
start.options.stitch = { needs = { calling = "medic" }, go = "done" }
start.options.leave = { safe = true }
done.do.actor.fatigue = 1
"""


@pytest.mark.parametrize(
    ("holds", "fails"),
    [
        ({"day": 3}, {"day": 4}),
        ({"flag": "theft", "after": 2}, {"flag": "theft", "after": 3}),
        ({"no_flag": "mercy"}, {"no_flag": "theft"}),
        ({"has": {"book": 2}}, {"has": {"book": 3}}),
        ({"lacks": ["water"]}, {"lacks": ["water", "book"]}),
        ({"fitting": "bed"}, {"fitting": "stove"}),
        ({"boards": 1}, {"boards": 2}),
        ({"cold": 2, "warm": 2}, {"cold": 3}),
        ({"well": {"wounds": 2}}, {"well": {"wounds": 1}}),
        ({"deaths": 1, "company": 3}, {"deaths": 2}),
        ({"survivors": [3, 3]}, {"company": 4}),
        ({"tally": {"kills": 2}}, {"tally": {"kills": 3}}),
        ({"chose": "theft", "deeds": {"kills": 2}}, {"chose": "theft", "calling": "clerk"}),
        ({"state": {"wounds": 2}, "trait": "smoker"}, {"state": {"wounds": 3}}),
        ({"skill": "burglar", "armed": False}, {"armed": True}),
        ({"scarred": True, "fate": "alive"}, {"newcomer": True}),
    ],
)
def test_a_condition_holds_exactly_at_its_level(table, holds, fails):
    world = table.world
    world.nights, world.shelter.cold, world.flags["theft"] = 2, 2, Memory(table.b.id, 1)
    table.given(book=2)
    table.built("bed")
    table.boarded(1)
    table.given(table.b, calling="thief", traits=["smoker"], skill="burglar")
    table.given(table.b, wounds=2, deeds={"kills": 2}, scars=["hunger"])
    table.given(table.d, fate="hunger")
    cast = [conditions.cast(Site(world), Condition(**when), world.household) for when in (holds, fails)]
    assert table.b in cast[0]
    assert cast[1] == []


def test_an_option_says_what_item_it_lacks_but_hides_when_nobody_could_take_it(table):
    table.sortie(table.a)
    table.explore(OPTIONS)
    offered = {o.move.what: o.refusal and o.refusal.items for o in game.options(table.world, 1, "answer")}
    assert offered == {"pay": {"jewelry": 1}, "pry": {"shovel": 1}, "leave": None}


@pytest.mark.parametrize(
    ("option", "bag", "time", "fatigue"),
    [
        ("pay", {"shovel": 1}, 13, [1, 0]),
        ("pry", {"shovel": 1, "jewelry": 1}, 11, [1, 0]),
        ("stitch", {"shovel": 1, "jewelry": 1}, 13, [0, 1]),
    ],
)
def test_an_option_takes_its_price_and_is_carried_out_by_whoever_can(table, option, bag, time, fatigue):
    table.given(table.b, calling="medic")
    table.sortie(table.a, table.b, shovel=1, jewelry=1)
    table.explore(OPTIONS)
    table.answer(option)
    assert (table.trip.bag, table.trip.time, table.levels("fatigue")[:2]) == (bag, time, fatigue)


def test_a_card_takes_what_there_is_and_picks_the_neediest(table):
    table.cards("fate.gust.do = { lose = { wood = 3 }, boards = -1, neediest = { depression = -1 } }")
    table.given(wood=2, book=1)
    table.boarded(2)
    table.given(table.b, depression=1)
    table.given(table.c, depression=2)
    table.morning()
    assert (table.stock, table.shelter.boarded) == ({"book": 1}, ["west"])
    assert table.levels("depression") == [0, 1, 1, 0]


def test_a_larger_party_finds_more_provisions_and_nothing_else(lobby):
    table = lobby.begin(8)
    table.cards("fate.parcel.do.gain = { canned_food = 1, water = 1, bandage = 1, book = 1 }")
    table.morning()
    assert table.stock == {"canned_food": 2, "water": 2, "bandage": 2, "book": 1}


@pytest.mark.parametrize(("place", "finds"), [("yard", 2), ("port", 3)])
def test_a_farther_place_gives_more_finds(table, place, finds):
    richer = table.content.balance.model_copy(update={"extra_find": {"near": 0, "middle": 0, "far": 100}})
    table.content = table.content.model_copy(update={"balance": richer})
    table.sortie(table.a, place=place)
    table.explore("start.do.loot = 2")
    assert sum(table.trip.bag.values()) == finds


def test_a_personal_trial_is_its_own_players_to_decide(table):
    table.cards("""
        [trials.fever]
        where = "morning"
        when.state.hunger = 3
        nodes.start.options = { tell = {}, hide = { safe = true } }
    """)
    table.given(table.c, hunger=3)
    table.morning()
    assert [table.why_not(player, "vote", "tell") for player in (1, 3)] == ["not_asked", None]


def test_a_sortie_perk_works_only_between_steps_of_a_sortie(table):
    table.cards('perks.short_cut = { use = "sortie", do = { time = 3 } }')
    table.given(table.a, perks=["short_cut"])
    assert table.why_not(table.a, "perk", "short_cut", 1) == "perk_elsewhere"
    table.sortie(table.a)
    table.play(table.a, "perk", "short_cut", 1)
    assert (table.trip.time, table.prompt.topic) == (17, "search")


def test_the_most_particular_ending_and_epilogues_are_told(table):
    table.cards("""
        endings.all_four = { priority = 9, when.survivors = [4, 8] }
        endings.one_gone = { priority = 5, when.deaths = 1 }
        epilogues.starved = { priority = 5, when.fate = "hunger" }
    """)
    table.given(table.b, fate="hunger")
    table.world.nights, table.world.mourned = 8, 1
    table.morning()
    assert table.world.ending == "one_gone"
    assert list(table.world.epilogues.values()) == ["afterwards", "starved", "afterwards", "afterwards"]


def knock(table, nodes):
    """`a` goes outside, and brings back the guest with these nodes."""
    table.cards(f"[guests.caller.nodes]\n{nodes}")
    table.dice(10)
    table.work("outside")


def for_sale(do):
    return f"""
        start.options = {{ buy = {{ pay = {{ jewelry = 1 }}, go = "bought" }}, no = {{ safe = true }} }}
        bought.do = {{ {do} }}
    """


@pytest.mark.parametrize(("boards", "guests"), [(2, 1), (3, 0)])
def test_a_card_can_ask_for_a_hole_that_is_open_and_within_reach(table, boards, guests):
    table.boarded(boards)
    table.cards("guests.glazier = { when.holes = 1, nodes.start = {} }")
    table.dice(10)
    table.work("outside")
    assert len(table.told("scene")) == guests, "the fourth hole is behind a locked door"


@pytest.mark.parametrize(
    ("do", "refusal"),
    [
        ("boards = 1", "no_holes"),
        ("boards = 1, actor.fatigue = 1", "no_holes"),
        ("cold = -2", "not_so_cold"),
        ("actor.depression = -1", "no_use"),
        ("neediest.illness = -1", "no_use"),
        ("everyone.illness = -1, raid.theft = 1", "no_use"),
        ("gain.water = 2", "no_room_for_water"),
        ("neediest.depression = -1", None),
        ("everyone = { illness = -1, depression = -1 }", None),
        ("cold = -2, gain.book = 1", None),
        ("cold = -2, deed = 'kind'", None),
        ("raid.theft = -1", None),
        ("actor.fatigue = 1", None),
        ("", None),
    ],
)
def test_a_price_is_not_taken_for_help_that_nobody_needs(table, do, refusal):
    table.shelter.boarded = table.shelter.unboarded
    table.given(jewelry=1, water=6)
    table.given(table.b, depression=1)
    knock(table, for_sale(do))
    assert table.why_not(1, "vote", "buy") == refusal


@pytest.mark.parametrize(("before", "left"), [(2, 1), (3, 0)])
def test_a_cards_boards_close_the_holes_within_reach_and_then_the_one_behind_a_lock(table, before, left):
    table.boarded(before)
    table.given(jewelry=1)
    knock(table, for_sale("boards = 1"))
    table.play(1, "vote", "buy")
    assert (table.shelter.open_holes, len(table.shelter.unboarded)) == ([], left)


def test_a_hole_boarded_while_the_guest_waits_is_not_paid_for(table):
    table.shelter.boarded = table.shelter.unboarded[1:]
    table.built("workbench")
    table.given(jewelry=1, component=1, wood=4)
    knock(table, for_sale("boards = 1"))
    assert table.why_not(1, "vote", "buy") is None
    table.work("use.board_up")
    assert table.why_not(1, "vote", "buy") == "no_holes"


@pytest.mark.parametrize(("noise", "refusal"), [(1, "no_use"), (2, None)])
def test_time_is_not_spent_on_quieting_a_silence(table, noise, refusal):
    table.sortie(table.a)
    table.trip.noise = noise
    table.explore("""
        start.options = { sit = { time = 1, go = "sat" }, on = { safe = true } }
        sat.do.noise = -4
    """)
    assert table.why_not(table.a, "answer", "sit") == refusal


@pytest.mark.parametrize(("hostile", "refusal"), [("false", "no_use"), ("true", None)])
def test_a_price_paid_to_the_hostile_buys_peace_whatever_else_it_brings(table, hostile, refusal):
    table.cards(f"""
        [residents.granny]
        foes.arms = ["fists"]
        hostile = {hostile}
        nodes.start.options.meat = {{ pay.raw_food = 1, go = "fed" }}
        nodes.fed.do.noise = -4
    """)
    table.sortie(table.a, raw_food=1)
    table.explore('start.do.meet = "granny"')
    assert table.why_not(table.a, "answer", "meat") == refusal


def test_a_price_may_be_paid_to_avoid_what_the_safe_option_brings(table):
    table.given(jewelry=1)
    knock(table, for_sale("cold = -1").replace("safe = true", 'safe = true, go = "no"') + "no.do.steal = 2")
    assert table.why_not(1, "vote", "buy") is None


def test_an_option_needs_the_larger_of_what_it_asks_to_see_and_what_it_takes(table):
    table.given(jewelry=1)
    knock(table, for_sale("deed = 'kind'").replace("pay =", "needs.has.jewelry = 2, pay ="))
    assert table.refusal(1, "vote", "buy").items == {"jewelry": 1}


@pytest.mark.parametrize(("bonus", "refusal"), [(3, None), (4, "no_use")])
def test_nothing_is_paid_for_time_beyond_the_bonus(table, bonus, refusal):
    table.sortie(table.a, jewelry=1)
    table.trip.bonus = bonus
    table.explore(for_sale("time = 2"))
    assert table.why_not(table.a, "answer", "buy") == refusal


CRY_FOR_HELP = """
[trials.cry]
where = "morning"
nodes.start.options.run = { go = "done" }
nodes.start.options.stitch = { needs.calling = "medic", go = "done" }
nodes.start.options.wait = { safe = true }
nodes.done.do.actor.depression = 1
"""


def test_a_sleeper_may_vote_but_someone_awake_carries_it_out(table):
    table.cards(CRY_FOR_HELP)
    table.given(table.d, fatigue=4, calling="medic")
    table.morning()
    assert table.world.home.prompt.options == ["run", "wait"]
    for player in (4, 3, 2, 1):
        table.play(player, "vote", "run")
    assert table.levels("depression") == [0, 0, 1, 0]

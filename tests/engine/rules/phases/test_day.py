"""The morning, and the day's three rounds."""

import pytest

from engine.rules import game
from engine.rules.phases import roster
from engine.rules.state import goods

GUEST = """
[guests.beggar.nodes]
start.options.feed = { pay = { raw_food = 1 } }
start.options.refuse = { safe = true }
"""
VOTE = """
[trials.pram]
where = "morning"
nodes.start.options.take = { go = "taken" }
nodes.start.options.sell = {}
nodes.start.options.wait = { safe = true }
nodes.taken.do = { remember = "robbed" }
"""


def done(events):
    return {event.who: event.task for event in events if event.kind == "work"}


@pytest.mark.parametrize(
    ("state", "actions"),
    [
        ("hunger", [3, 3, 2, 2]),
        ("illness", [3, 2, 1, 0]),
        ("depression", [3, 3, 3, 2]),
        ("wounds", [3, 2, 1, 0]),
        ("fatigue", [3, 2, 1, 1, 0]),
    ],
)
def test_each_state_caps_the_days_actions(table, state, actions):
    for level, allowed in enumerate(actions):
        table.given(table.a, **{"hunger": 0, state: level})
        assert sum(table.why_not(table.a, "order", "rest", n) is None for n in (1, 2, 3)) == allowed


def test_the_lowest_cap_counts_and_a_nap_does_not_raise_it(table):
    table.built("bed")
    table.given(table.a, hunger=2, fatigue=2)
    table.work("use.nap")
    assert table.a.states["fatigue"] == 0
    assert table.why_not(table.a, "order", "rest", 2) == "no_actions"


def test_cold_comes_from_the_morning_card_stays_and_stops_at_6(table):
    table.cards("events.calm = { cold = 3 }")
    table.boarded(3)
    table.morning()
    table.morning()
    assert table.shelter.cold == 6
    table.dice(10, 10, 10, 10)
    table.morning()
    assert table.shelter.cold == 6


def test_the_mornings_event_brings_no_state_to_4(table):
    table.cards("events.calm = { cold = 0, do = { everyone = { hunger = 2 } } }")
    table.given(table.a, story_points=1)
    table.morning()
    assert (table.levels("hunger"), table.a.story_points, table.world.survivors) == ([3] * 4, 1, 4)


def test_nor_does_the_empathy_test_that_a_mornings_event_asks_for(table):
    table.cards('events.calm = { cold = 0, do = { empathy = "everyone" } }')
    for who in table.world.characters:
        table.given(who, depression=3)
    table.dice(1, 1, 1, 1)
    table.morning()
    assert (table.levels("depression"), table.world.survivors) == ([3] * 4, 4)


@pytest.mark.parametrize(("players", "water", "meals"), [(4, 2, 1), (6, 4, 3)])
def test_the_open_piles_hold_a_part_water_and_food(lobby, players, water, meals):
    piles = lobby.begin(players).world.decks.piles
    held = goods.merged(piles["sofa"], piles["heap"], piles["junk"])
    assert (held["mechanical_part"], held["canned_food"], held["water"]) == (1, 1, water)
    assert held["canned_food"] + held.get("raw_food", 0) == meals


@pytest.mark.parametrize("pile", ["sofa", "heap"])
def test_furniture_and_rubbish_give_what_they_hold_once(table, pile):
    table.world.decks.piles[pile] = {"wood": 2, "knife": 1}
    table.work(f"clear.{pile}")
    assert table.stock == {"wood": 2, "knife": 1}
    assert table.why_not(table.a, "order", f"clear.{pile}", 2) == "already_cleared"


def test_rubble_takes_two_actions_and_the_shovel_lasts(table):
    table.given(shovel=1)
    table.work("clear.rubble")
    assert "den" not in table.shelter.reached
    table.work("clear.rubble")
    assert "den" in table.shelter.reached
    assert table.stock == {"shovel": 1}


def test_rubble_by_hand_takes_two_people(table):
    table.shelter.cleared = ["sofa", "heap", "junk"]
    table.work("clear.rubble", "clear.rubble")
    assert (table.shelter.dug, table.told("work")[0].crew) == (["rubble"], [0, 1])
    table.dice(1)
    table.work("clear.rubble")
    assert table.told("replaced")[0].reason == "needs_partner"
    for who, refusal in ((table.a, "needs_partner"), (table.b, None)):
        table.given(who, hunger=0)
        assert table.why_not(table.a, "order", "clear.rubble", 3) == refusal


@pytest.mark.parametrize(
    ("skill", "tool", "faces", "opens", "kept"),
    [
        ("", "lockpick", [3], False, True),
        ("", "lockpick", [4], True, False),
        ("burglar", "lockpick", [3, 3], False, True),
        ("burglar", "lockpick", [4, 1], True, False),
        ("burglar", "lockpick", [1, 4], True, False),
        ("door_breaker", "axe", [3], False, True),
        ("door_breaker", "axe", [4], True, True),
    ],
)
def test_a_lock_opens_on_4_and_only_then_takes_the_lockpick(table, skill, tool, faces, opens, kept):
    table.given(**{tool: 1})
    table.given(table.a, skill=skill)
    table.dice(*faces)
    table.work("clear.locked")
    assert ("study" in table.shelter.reached, tool in table.stock) == (opens, kept)
    assert table.a.revealed == ([skill] if skill else [])


def test_an_axe_is_no_lockpick_without_the_skill(table):
    table.given(axe=1)
    assert table.refusal(table.a, "order", "clear.locked", 1).items == {"lockpick": 1}


def test_bars_use_up_a_hacksaw(table):
    assert table.refusal(table.a, "order", "clear.grille", 1).items == {"hacksaw": 1}
    table.given(hacksaw=1)
    table.work("clear.grille")
    assert (table.stock, table.shelter.cleared) == ({}, ["grille"])


@pytest.mark.parametrize(
    ("skill", "by_face"), [("", [1, 1, 1, 1, 2, 2, 3, 3, 4, 4]), ("handyman", [1, 2, 2, 3, 3, 4, 4, 4, 4, 4])]
)
def test_the_cellar_takes_any_number_and_gives_by_its_table(table, skill, by_face):
    for face, count in enumerate(by_face, 1):
        table.begin().given(table.a, skill=skill)
        table.dice(face, 1)
        table.work("cellar.wood", "cellar.component")
        assert table.stock == {"wood": count, "component": 1}


@pytest.mark.parametrize(("face", "found"), [(5, {}), (6, {"vegetable": 1})])
def test_the_forager_finds_a_vegetable_on_6_once_a_day(table, face, found):
    table.given(table.a, skill="forager")
    assert table.why_not(table.b, "order", "forage", 1) == "unknown"
    table.dice(face)
    table.work("forage")
    assert table.stock == found
    assert table.why_not(table.a, "order", "forage", 2) == "once_a_day"


@pytest.mark.parametrize(("face", "wounds"), [(1, 2), (2, 0)])
def test_going_outside_wounds_on_a_1_and_brings_one_guest_either_way(table, face, wounds):
    table.cards(GUEST + GUEST.replace("beggar", "pedlar"))
    table.dice(face, 10)
    table.work("outside", "outside")
    assert table.levels("wounds")[:2] == [wounds, 0]
    assert len(table.told("scene")) == 1
    assert table.why_not(table.b, "order", "outside", 2) == "guest_came"
    assert table.a.actions == (1 if wounds else 2)


def test_somebody_else_talks_to_the_guest_when_the_one_who_met_him_dies(table):
    table.cards(GUEST)
    table.given(table.a, wounds=2)
    table.play(table.a, "order", "outside", 1, sure=True)
    table.dice(1)
    for _ in range(3):
        for who in (table.b, table.c, table.d):
            who.plan.orders[table.world.round] = "rest"
        table.close()
    assert (table.a.fate, table.world.home.prompt.asked) == ("wounds", [table.b.id])


def test_a_later_order_may_count_on_an_earlier_one_but_not_on_its_own_round(table):
    table.built("workbench", "metal_bench")
    table.given(component=3)
    for who in table.world.household:
        table.play(who, "order", "use.make_parts" if who is table.a else "rest", 1)
    assert table.refusal(table.b, "order", "use.make_lockpick", 1).items == {"mechanical_part": 1}
    table.play(table.b, "order", "use.make_lockpick", 2)
    table.close()
    table.work("rest", "use.make_lockpick")
    assert table.stock == {"lockpick": 1}


def test_costs_leave_the_stock_before_anything_is_found(table):
    table.built("stove")
    table.given(water=6, raw_food=1, wood=1)
    table.world.decks.piles["sofa"] = {"water": 1}
    table.work("clear.sofa", "use.cook_food")
    assert table.stock == {"water": 6, "raw_food": 2}


def test_an_order_that_became_impossible_gives_way_to_a_chore_and_says_why(table):
    table.given(component=3, wood=4)
    for who in table.world.household:
        table.play(who, "order", "build.bed" if who is table.a else "rest", 1)
    table.stock["wood"] = 2
    assert done(table.close())[table.a.id].startswith("clear.")
    why = table.told("replaced")[0]
    assert (why.task, why.reason, why.items) == ("build.bed", "short", {"wood": 2})


def test_a_contested_fitting_goes_by_initiative_with_ties_rolled_again(table):
    table.built("workbench")
    table.given(component=9)
    table.dice(7, 7, 2, 3)
    events = table.work("use.make_filters", "use.make_parts")
    assert done(events)[table.b.id] == "use.make_parts"
    assert [(event.who, event.reason) for event in table.told("replaced")] == [(0, "outbid")]


def test_a_life_saving_use_needs_no_initiative(table):
    table.built("stove", "heater")
    table.shelter.cold = 1
    table.given(raw_food=1, water=1, wood=2)
    table.given(table.d, hunger=3)
    assert done(table.work("use.light_fire", "use.cook_food"))[table.b.id] == "use.cook_food"


def test_a_returned_tool_serves_one_user_a_round(table):
    table.built("herb_box", "apothecary")
    table.given(herb=2, filter=1, alcohol=1)
    table.dice(9, 2)
    table.work("use.make_herbal", "use.make_bandages")
    assert ("herbal_medicine" in table.stock, "bandage" in table.stock) == (True, False)


def test_chores_never_spend_build_or_go_outside(table):
    table.built("workbench")
    table.given(**dict.fromkeys(table.content.items, 6))
    shifts = [shift for round_ in roster.forecast(table.world) for shift in round_.shifts]
    assert {shift.task.kind for shift in shifts} == {"clear", "cellar"}
    assert not any(shift.cost for shift in shifts)
    assert not {"locked", "grille"} & {shift.task.target for shift in shifts}


@pytest.mark.parametrize(
    ("pastime", "dice", "then"),
    [("doze", [], (0, 2, 0)), ("listen", [], (1, 2, -1)), ("talk", [6], (2, 1, 0)), ("talk", [7], (2, 2, 0))],
)
def test_the_bedridden_have_a_pastime(table, pastime, dice, then):
    table.given(table.a, illness=3, fatigue=1, empathy=6)
    table.given(table.b, depression=2)
    assert table.why_not(table.b, "bedside", pastime) == "unknown"
    table.play(table.a, "bedside", pastime)
    table.dice(*dice)
    for _ in range(3):
        table.work()
    assert (table.a.states["fatigue"], table.b.states["depression"], table.world.night.theft) == then


def test_a_morning_trial_replaces_the_events_effects_but_not_its_cold(table):
    table.cards(VOTE + "[events]\ncalm = { cold = 1, do = { gain = { book = 1 } } }")
    table.morning()
    assert (table.stock, table.shelter.cold, table.world.home.prompt.mode) == ({}, 1, "vote")


@pytest.mark.parametrize(
    ("votes", "winner", "chooser"),
    [
        (["sell", "wait", "take", "take"], "take", 2),
        (["sell", "take", "sell", "take"], "take", 1),
        (["take", "sell", "wait", "sell"], "sell", 1),
    ],
)
def test_the_majority_decides_a_home_trial_and_the_steward_breaks_a_tie(table, votes, winner, chooser):
    table.cards(VOTE)
    table.morning()
    assert table.world.steward == 2
    for player, option in enumerate(votes, 1):
        table.play(player, "vote", option)
    (choice,) = table.told("choice")
    assert (choice.option, choice.who) == (winner, chooser)


def test_a_choice_comes_back_with_the_choosers_name(table):
    table.cards(VOTE + '[fate]\nowner = { when = { flag = "robbed", after = 2 }, do = { steal = 1 } }')
    table.morning()
    for player in (3, 1, 2, 4):
        table.play(player, "vote", "take")
    table.morning()
    assert not table.told("fate")
    table.morning()
    assert [(event.card, event.recalled) for event in table.told("fate")[:1]] == [("owner", table.c.id)]


def test_an_unanswered_trial_takes_its_safe_option_by_nightfall(table):
    table.cards(VOTE + VOTE.replace("pram", "knock").replace("morning", "night"))
    table.morning()
    table.nightfall("guard")
    assert [(event.option, event.personal) for event in table.told("choice")] == [("wait", False)]
    assert table.told("raid"), "one trial a day at home: the night has its raid"


def test_a_vote_closes_when_its_last_voter_goes_on_autopilot(table):
    table.cards(VOTE)
    table.morning()
    for player in (1, 2, 3):
        table.play(player, "vote", "sell")
    table.command(game.set_presence, 4, "left")
    assert table.told("choice")[0].option == "sell"


def test_what_the_radio_foretold_is_not_replaced_by_a_trial(table):
    table.cards(VOTE + VOTE.replace("pram", "knock").replace("morning", "night"))
    table.built("radio")
    table.work("use.hear_news")
    table.work("use.hear_news.1.1")
    assert table.told("events_foretold")[0].cards == ["calm", "calm"]
    table.nightfall("guard")
    assert table.told("raid")[0].card == table.told("raid_foretold")[0].card
    table.close()
    for _ in range(3):
        table.morning()
    assert [event.card for event in table.told("morning")[1:]] == ["calm", "calm", ""]

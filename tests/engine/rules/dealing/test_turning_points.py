"""Help comes to a house that needs it, is chosen, and is paid for; a last throw is the majority's."""

import pytest

from engine.rules import achievements, game
from engine.rules.household import fortune
from engine.rules.phases import sequence
from tests.engine.rules.master.hand import Hand

HELP = """
[ways_out.NAME]
when.trouble = "TROUBLE"
nodes.start.options = { take = { go = "taken" }, refuse = { safe = true } }
nodes.taken.do = { gain = { book = 1 }, remember = "owes_NAME" }
[debts.NAME_bill]
when = { flag = "owes_NAME", after = 3 }
nodes.start.options = { pay = { pay = { book = 1 } }, refuse = { safe = true, go = "seized" } }
nodes.seized.do.everyone.depression = 1
"""
THROW = """
[last_throws.river.nodes]
start.options.all = { check = "luck", target = 10, go = "all", fail = "none" }
start.options.row = { needs.survivors = [2, 8], check = "luck", target = 9, go = "others", fail = "none" }
start.options.stay.safe = true
all.do.escape = "everyone"
others.do.escape = "others"
none.do.escape = "nobody"
[endings]
usual = { priority = 999 }
across = { priority = 0, when = { throw = "river", survivors = [1, 8] } }
drowned = { priority = 0, when = { throw = "any", survivors = [0, 0] } }
[epilogues]
ashore = { priority = 0, when = { throw = "any", fate = "alive" } }
unfound = { priority = 0, when = { throw = "any", fate = "missing" } }
"""


def offer(table, name, trouble):
    table.cards(HELP.replace("NAME", name).replace("TROUBLE", trouble))


def morning(table, **states):
    """The next one, with everybody in these states and no dawn in between."""
    for who in table.world.household:
        who.states = dict.fromkeys(who.states, 0) | states
    table.world.nights += 1
    table.world.home.frames.clear()
    table.world.home.prompt = None
    sequence.open_day(table.world)
    table.command(game.set_presence, 1, "here")
    return asked(table)


def asked(table):
    return table.world.home.frames[-1].card if table.world.home.prompt else None


def vote(table, *options):
    for player, option in options:
        table.play(player, "vote", option)


def all_vote(table, option):
    vote(table, *((player, option) for player in (2, 1, 3, 4)))


@pytest.fixture
def table(table):
    table.given(water=4, vegetable=1)
    return table


@pytest.mark.parametrize(
    ("states", "card"),
    [
        ({"wounds": 2, "illness": 1}, "wounds"),
        ({"wounds": 1, "illness": 2}, "illness"),
        ({"hunger": 3}, "hunger"),
        ({"depression": 3}, "despair"),
        ({"fatigue": 4}, "exhaustion"),
        ({"fatigue": 3}, None),
        ({"wounds": 1, "hunger": 2}, None),
    ],
)
def test_the_offer_fits_the_worst_trouble(table, states, card):
    for trouble in ("wounds", "illness", "hunger", "despair", "exhaustion"):
        offer(table, trouble, trouble)
    assert morning(table, **states) == card


@pytest.mark.parametrize(("trouble", "gone"), [("thirst", "water"), ("want", "vegetable")])
def test_a_bare_shelf_sinks_a_hungry_house(table, trouble, gone):
    offer(table, "help", trouble)
    assert morning(table, hunger=2) is None
    del table.stock[gone]
    assert morning(table, hunger=2) == "help"


def test_fasting_beside_food_brings_no_help(table):
    offer(table, "soup", "hunger")
    table.given(canned_food=4)
    assert morning(table, hunger=3) is None


def test_silence_refuses(table):
    offer(table, "doctor", "wounds")
    morning(table, wounds=2)
    table.nightfall()
    assert (table.told("choice")[0].option, table.world.flags) == ("refuse", {})


def test_a_house_asleep_with_no_actions_is_awaited_and_everyone_has_a_vote(table):
    offer(table, "doctor", "wounds")
    morning(table, wounds=3, fatigue=4)
    assert game.awaited(table.world) == [1, 2, 3, 4]
    vote(table, (1, "refuse"), (3, "take"), (2, "take"), (4, "take"))
    assert table.world.flags["owes_doctor"].who == table.c.id


def test_a_debt_comes_on_its_day_with_the_choosers_name_even_on_a_foretold_morning(table):
    offer(table, "doctor", "wounds")
    morning(table, wounds=2)
    all_vote(table, "take")
    table.world.latest["events_foretold"] = 9
    assert [morning(table) for _ in range(3)] == [None, None, "doctor_bill"]
    assert (table.told("scene")[-1].recalled, table.told("morning")[-1].card) == (table.b.id, "calm")
    assert morning(table) is None


def test_credit_and_patience_run_out(table):
    for name in "abcde":
        offer(table, name, "wounds")
    for answer in ("take", "take"):
        morning(table, wounds=2)
        all_vote(table, answer)
    assert morning(table, wounds=2) is None
    assert morning(table, wounds=3).endswith("_bill")
    all_vote(table, "pay")
    assert asked(table) in "abcde"
    all_vote(table, "refuse")
    assert morning(table, wounds=3).endswith("_bill")
    all_vote(table, "pay")
    assert asked(table) is None


def test_a_debt_that_the_ceasefire_comes_before_is_in_the_ending(table):
    offer(table, "doctor", "wounds")
    morning(table, wounds=2)
    all_vote(table, "take")
    for who in table.world.characters:
        table.given(who, wounds=0)
    table.world.nights = 8
    table.morning()
    assert table.told("ending")[0].unpaid == {"doctor_bill": table.b.id}


def test_only_a_thriving_house_meets_a_dilemma(table):
    table.cards("dilemmas.plenty.nodes.start.options = { give = {}, keep = { safe = true } }")
    table.world.nights = 2
    assert [morning(table, wounds=1) for _ in range(2)] == [None, None]
    assert "plenty" in [morning(table) for _ in range(4)]


@pytest.fixture
def lost(table):
    table.cards(THROW)
    assert morning(table, wounds=2, fatigue=4) is None
    assert morning(table, wounds=3, illness=3, hunger=3) == "river"
    table.given(table.a, story_points=1)
    return table


@pytest.mark.parametrize(
    ("option", "face", "fates", "ending"),
    [
        ("all", 10, ["alive"] * 4, "across"),
        ("all", 9, ["missing"] * 4, "drowned"),
        ("row", 9, ["alive", "missing", "alive", "alive"], "across"),
    ],
)
def test_a_last_throw_ends_the_campaign_with_its_own_words(lost, option, face, fates, ending):
    lost.dice(face)
    all_vote(lost, option)
    world = lost.world
    assert (world.stage, world.ending, [who.fate for who in world.characters]) == ("over", ending, fates)
    assert list(world.epilogues.values()) == ["ashore" if fate == "alive" else "unfound" for fate in fates]
    assert achievements.outcome(world) == ("won" if "alive" in fates else "lost")
    assert achievements.earned(world, 1) == ["breakout"] * (fates[0] == "alive")
    assert ("go_on_without_me" in achievements.earned(world, 2)) == (option == "row")


def test_half_the_players_cannot_throw_for_the_silent(lost):
    vote(lost, (1, "all"), (2, "all"))
    lost.close()
    assert (lost.world.stage, lost.told("choice")[-1].tie) == ("day", "too_few")


@pytest.mark.parametrize("stage", ["day", "evening"])
def test_a_majority_throws_at_the_deadline(lost, stage):
    if stage == "evening":
        lost.open(stage)
    vote(lost, (1, "all"), (2, "all"), (3, "row"))
    lost.dice(10)
    lost.close()
    assert (lost.world.ending, lost.journal[-1].kind) == ("across", "epilogue")


def test_a_day_that_the_master_passes_over_ends_with_the_throw(lost):
    day, hand = lost.world.day, Hand(lost)
    vote(lost, (1, "all"), (2, "all"), (3, "row"))
    lost.dice(10)
    hand.write("skip", "Весь день идёт снег.")
    hand.send("skip")
    assert (lost.world.ending, lost.world.day) == ("across", day)


@pytest.mark.parametrize("leave", [game.seat_master, game.forget])
def test_the_vote_of_somebody_who_has_gone_does_not_pass_for_the_stewards(lost, leave):
    lost.world.steward = 2
    vote(lost, (1, "all"), (3, "all"))
    lost.command(leave, 1)
    assert list(lost.world.home.prompt.answers) == [lost.c.id]


def test_no_throw_while_help_is_to_be_had_or_somebody_is_away(table):
    table.cards(THROW)
    offer(table, "doctor", "wounds")
    assert morning(table, wounds=3, illness=3, hunger=3) == "doctor"
    table.given(table.d, errand_ends=8, wounds=3, illness=3, hunger=3)
    assert morning(table, wounds=3, illness=3, hunger=3) is None
    assert fortune.of(table.world) == "lost"

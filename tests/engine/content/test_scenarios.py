"""Which cards a scenario deals, and how a broken one is refused."""

import tomllib

import pytest

from engine.content import ContentError, Edition, Libraries, Pack, scenario_ids, shipped
from engine.content.card_files import merge, parse
from engine.content.checks.packs import check_cards
from engine.content.selection import select
from engine.rules import game
from engine.rules.state.moves import Move
from tests.scenarios import LIBRARIES
from tgbot.text.faults import in_english

PLACE = (
    'distance = "near", danger = 0, loot = { a = 1, b = 1, c = 1, d = 1 }, supplies = {}, special_time = 1'
)
SHARED = f"""
balance = {{ fate = 90, extra_find = {{ near = 0, far = 25 }} }}
events.thaw = {{ cold = 0, seasons = ["spring"], do.remember = "thawed" }}
events.shelling.cold = 0
fate.puddles = {{ when.flag = "thawed", do.remember = "wet" }}
fate.cough = {{ when.flag = "wet", do = {{}} }}
fate.dry_feet = {{ when.no_flag = "wet", do = {{}} }}
locations.rink = {{ {PLACE}, settings = ["public"], look = "stands", special = "skates" }}
scenes = {{ stands.nodes = {{}}, skates.nodes = {{}} }}
exploration.locker = {{ place = "rink", nodes = {{}} }}
exploration.cloakroom = {{ when.setting = "public", nodes = {{}} }}
guests.skater.nodes.start.do.recruit = "coach"
recruits.coach = {{ gender = "f", calling = "clerk", traits = ["a", "b"] }}
epilogues.medal = {{ priority = 1, when.preset = "coach" }}
"""
FLOOD = """
[scenarios.flood]
season = "winter"
own = ["raids"]
do = { gain = { book = 7 }, remember = "flood_came" }
balance = { fate = 10 }
[raids.flood_boat]
theft = 1
wounds = 0
[fate.flood_mark]
when = { flag = "flood_came" }
do = {}
"""


def selected(heading, own=""):
    tables, sources = merge(parse({"shared": SHARED, "own": f"scenarios.it = {{ {heading} }}\n{own}"}))
    return select("it", tables, {key for key, file in sources.items() if file == "own"})


def left_out(heading):
    dealt = selected(heading)
    decks = tomllib.loads(SHARED).items()
    return {name for deck, cards in decks for name in cards if name not in dealt[deck]}


@pytest.mark.parametrize(
    ("heading", "gone"),
    [
        ('season = "spring"', ""),
        ('season = "summer"', "thaw puddles cough"),
        ('season = "spring", own = ["events"]', "thaw shelling puddles cough"),
        ('season = "spring", leave_out = ["puddles"]', "puddles cough"),
        ('season = "spring", leave_out = ["rink"]', "rink stands skates locker cloakroom"),
        ('season = "spring", own = ["guests"]', "skater coach medal"),
    ],
)
def test_a_shared_card_goes_with_whatever_it_hangs_on(heading, gone):
    assert left_out(heading) == set(gone.split())


def test_own_cards_are_favoured_and_the_balance_is_changed_field_by_field():
    heading = 'season = "spring", favour = 3, balance.extra_find.far = 40'
    dealt = selected(heading, "events.ours = { cold = 0, weight = 2 }")
    assert {name: card.weight for name, card in dealt["events"].items()} == {
        "ours": 6,
        "thaw": 1,
        "shelling": 1,
    }
    assert dealt["balance"] == {"fate": 90, "extra_find": {"near": 0, "far": 40}}


def test_scenarios_hold_one_copy_of_a_shared_card():
    assert scenario_ids()[0] == "winter"
    assert len({id(library.perks["perk_second_wind"]) for library in LIBRARIES.values()}) == 1


def test_a_pack_may_hold_a_scenario_whose_cards_are_dealt_nowhere_else():
    # Its file has the name of a shared one, and replaces nothing.
    pack = Pack({"events.toml": FLOOD})
    libraries, flood = Libraries({pack.hash: pack}.get), Edition(scenario="flood", packs=(pack.hash,))
    assert scenario_ids([pack]) == (*scenario_ids(), "flood")
    assert libraries.of(Edition(packs=flood.packs)).raids == shipped().library.raids
    world = game.new_world("flood", content=libraries.of(flood), edition=flood)
    assert world.content.events == shipped().library.events and world.content.balance.fate == 10
    game.play(world, 1, Move("preset"))
    (opening,) = (event for event in game.begin(world) if event.kind == "began")
    assert set(world.decks.raids) == {"flood_boat"} and "flood_came" in world.flags
    assert [(change.what, change.by) for change in opening.changes if change.kind == "item"] == [("book", 7)]


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ('"winter"', '"monsoon"', "scenarios.flood: season: must be one of winter,"),
        ('["raids"]', '["presets"]', "scenarios.flood: own: 'presets' is not a deck"),
        ("own =", "leave_out =", "scenarios.flood: leave_out: 'raids' is not a shared card"),
        ("own =", 'look.ground = "mud"\nown =', 'look.ground: a colour is written as "#rrggbb"'),
        ("book = 7", "gold = 7", "scenarios.flood: unknown item 'gold'"),
        ("fate = 10", "luck = 10", "mine.toml: balance.luck: there is no such field"),
        ("[raids.", "[starting_stock]\nbook = 1\n[raids.", "cannot change the rulebook's tables"),
        (
            "[raids.",
            '[scenarios.two]\nseason = "summer"\n[raids.',
            "scenarios.two: a folder or a pack holds one",
        ),
        ("scenarios.flood", "scenarios.winter", "the id is taken by the game's own"),
        ("theft = 1", "chapters = [1]\ntheft = 1", "raids: no card that can always be dealt in chapter 2"),
    ],
)
def test_a_broken_scenario_is_refused_with_the_cause(old, new, problem):
    pack = Pack({"mine.toml": FLOOD.replace(old, new)})
    with pytest.raises(ContentError) as refused:
        check_cards(pack)
    assert problem in "\n".join(in_english(refused.value.faults))


def test_an_own_card_may_not_wait_for_a_shared_one_that_is_left_out():
    text = FLOOD.replace('flag = "flood_came"', 'flag = "judge_fed"').replace(
        '"raids"]', '"raids", "guests"]'
    )
    with pytest.raises(ContentError) as refused:
        check_cards(Pack({"mine.toml": text}))
    (line,) = in_english(refused.value.faults)
    assert line.endswith("flood_mark: no card of the scenario 'flood' remembers 'judge_fed'")

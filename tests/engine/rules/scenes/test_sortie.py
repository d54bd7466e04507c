"""Sorties: time, noise, the bag, and a party whose players come and go."""

import pytest

from engine.rules import game
from engine.rules.state import sight

SEARCH = "start.options = { search = { noise = 1 }, force = { noise = 2 }, leave = { safe = true } }"
CHECK = """
start.options.try = {{ check = "{}", target = 7, go = "won", fail = "lost" }}
start.options.leave.safe = true
won.do.gain.jewelry = 1
lost = {{}}
"""


@pytest.mark.parametrize(("place", "time"), [("yard", 14), ("market", 12), ("port", 10)])
def test_near_middle_and_far_give_14_12_and_10_time_and_noise_starts_at_1(table, place, time):
    assert table.world.offer == ["yard", "market", "port"]
    table.sortie(table.a, place=place)
    assert (table.trip.time, table.trip.noise) == (time, 1)


def test_a_step_costs_1_and_looking_around_2_once_a_visit(table):
    table.given(table.a, wounds=1)
    table.sortie(table.a)
    table.dice(6)
    table.answer("explore", "look")
    assert (table.trip.time, table.trip.bag) == (11, {"canned_food": 1})
    table.answer("special")
    assert (table.trip.time, table.a.states["wounds"], table.prompt.options) == (
        8,
        0,
        ["onward", "explore", "home"],
    )


def test_at_time_0_the_party_goes_home_safely(table):
    table.sortie(table.a)
    table.answer(*["explore"] * 13)
    assert table.why_not(table.a, "answer", "look") == "no_time"
    table.answer("explore")
    assert (table.prompt.topic, table.a.states["wounds"]) == ("haul", 0)


def test_fatigue_4_ends_the_search(table):
    table.given(table.a, fatigue=3)
    table.sortie(table.a)
    table.dice(5)
    table.explore('start.roll = { 10 = "climb" }\nclimb.do.actor.fatigue = 1')
    assert (table.prompt.topic, table.told("out_of_time")[0].exhausted) == ("haul", True)


def test_bonus_time_is_at_most_4(table):
    table.sortie(table.a)
    for _ in range(3):
        table.explore("start.do.time = 3")
    assert table.trip.time == 14 - 3 + 4


@pytest.mark.parametrize(
    ("noise", "option", "face", "then", "topic"),
    [
        (1, "search", 3, 2, "search"),
        (1, "search", 2, 1, "encounter"),
        (3, "force", 6, 5, "search"),
        (3, "force", 5, 1, "encounter"),
        (8, "force", 9, 8, "search"),
    ],
)
def test_a_noise_check_at_or_below_the_noise_resets_it_and_brings_someone(
    table, noise, option, face, then, topic
):
    table.sortie(table.a)
    table.trip.noise = noise
    table.explore(SEARCH)
    table.dice(face)
    table.answer(option)
    assert (table.trip.noise, table.prompt.topic) == (then, topic)


def test_waiting_costs_1_time_and_takes_off_2_noise(table):
    table.sortie(table.a)
    table.trip.noise = 4
    table.answer("explore", "wait")
    assert (table.trip.time, table.trip.noise) == (12, 2)
    table.answer("wait")
    assert table.trip.noise == 1


def test_the_burglar_takes_5_off_the_noise_before_one_check_a_sortie(table):
    table.given(table.a, skill="burglar")
    table.sortie(table.a, table.b)
    table.trip.noise = 6
    table.explore(SEARCH)
    assert table.why_not(table.b, "hush") == "unknown"
    table.play(table.a, "hush")
    table.dice(4)
    table.answer("force")
    assert (table.trip.noise, table.prompt.topic, table.why_not(table.a, "hush")) == (3, "search", "unknown")


@pytest.mark.parametrize(
    ("check", "sheet", "faces", "won"),
    [
        ("persuade", {"empathy": 6}, [6], True),
        ("persuade", {"empathy": 6}, [7], False),
        ("luck", {"prowess": 3}, [6], False),
        ("luck", {}, [7], True),
        ("prowess", {"prowess": 2}, [1, 6, 7], True),
        ("prowess", {"prowess": 1}, [1, 6], False),
    ],
)
def test_checks(table, check, sheet, faces, won):
    table.given(table.a, **sheet)
    table.sortie(table.a)
    table.explore(CHECK.format(check))
    table.dice(*faces)
    table.answer("try")
    assert ("jewelry" in table.trip.bag) == won


def test_an_axe_as_a_lockpick_takes_the_same_roll_is_kept_and_adds_3_noise(table):
    table.given(table.a, skill="door_breaker")
    table.sortie(table.a, axe=1)
    table.explore(CHECK.format("lock"))
    table.dice(4, 10)
    table.answer("try")
    assert (table.trip.bag, table.trip.noise) == ({"axe": 1, "jewelry": 1}, 4)


def test_there_is_at_most_one_trial_a_sortie(table):
    table.cards("".join(f'trials.{name} = {{ where = "sortie", nodes.start = {{}} }}\n' for name in "xy"))
    table.sortie(table.a)
    table.answer("explore", "explore")
    assert [event.card == "corridor" for event in table.told("scene")] == [False, True]


def test_capacity_is_pooled_and_checked_on_leaving_when_gear_leaves_the_stock(table):
    table.given(table.b, inventory=3)
    table.given(guitar=3, ammo=9)
    table.nightfall("sortie", "sortie")
    table.answer("yard")
    table.play(1, "draft", "ammo", 9)
    table.play(1, "draft", "guitar", 3)
    assert table.refusal(table.a, "answer", "go").n == 1
    table.play(1, "draft", "guitar", 2)
    table.answer("go")
    assert (table.trip.bag, table.stock) == ({"guitar": 2, "ammo": 9}, {"guitar": 1})


def test_gear_counts_on_the_way_back_and_the_top_up_is_limited_by_the_place_and_the_water_cap(table):
    table.given(table.a, inventory=6)
    table.sortie(table.a, shovel=1)
    table.given(water=4)
    table.answer("home")
    most = {option.move.what: option.move.n for option in game.options(table.world, 1, "draft")}
    assert most == {"shovel": 1, "water": 2, "wood": 4, "component": 2}
    for item, count in {"water": 2, "wood": 4, "component": 0}.items():
        table.play(1, "draft", item, count)
    assert table.why_not(table.a, "answer", "carry") == "overweight"
    table.play(1, "draft", "wood", 3)
    table.answer("carry")
    table.close()
    assert table.stock == {"shovel": 1, "water": 6, "wood": 3}


def test_carrying_off_the_last_weapon_takes_a_second_players_consent(table):
    table.given(knife=1)
    table.nightfall("sortie.knife")
    table.answer("yard")
    assert table.why_not(table.a, "answer", "go") == "needs_consent"
    assert table.why_not(1, "consent", "weapon", 0) == "own_request"
    table.play(2, "consent", "weapon", 0)
    table.answer("go")
    assert table.trip.bag == {"knife": 1}


def test_without_consent_the_default_leaves_only_that_behind(table):
    table.given(knife=1, lockpick=1)
    table.nightfall("sortie.knife")
    trip = table.trip
    table.close()
    assert trip.gear == {"lockpick": 1}


@pytest.mark.parametrize(
    ("setting", "met"),
    [("building", ["squatter", "stairs", "granny"]), ("grounds", ["pond", "pond", "angler"])],
)
def test_a_card_that_names_a_setting_is_dealt_only_at_a_place_that_has_it(table, setting, met):
    table.cards(f"""
        [locations.yard]
        distance = "near"
        danger = 0
        settings = ["{setting}"]
        loot = {{ book = 1, herb = 1, shell = 1, coffee = 1 }}
        supplies = {{}}
        look = "glance"
        special = "ward"
        special_time = 1
    """)
    table.cards("""
        trials.squatter = { where = "sortie", when.setting = "building", nodes.start = {} }
        exploration.corridor = { when.setting = "industry", nodes.start = {} }
        exploration.stairs = { when.setting = "building", nodes.start = {} }
        exploration.pond = { when.setting = "grounds", nodes.start = {} }
        residents.granny = { when.setting = "building", foes.arms = ["fists"], nodes.start.options.talk = {} }
        residents.angler = { when.setting = "grounds", foes.arms = ["fists"], nodes.start.options.talk = {} }
    """)
    table.sortie(table.a)
    table.answer("explore")
    table.trip.alarm = True
    table.answer("explore")
    assert [event.card for event in table.told("scene")] == met


def test_a_visited_place_leaves_the_offer_for_two_nights_and_remembers(table):
    table.cards("""
        [locations.shed]
        distance = "near"
        danger = 0
        loot = { book = 1, herb = 1, shell = 1, coffee = 1 }
        supplies = {}
        look = "glance"
        special = "ward"
        special_time = 1
    """)
    table.sortie(table.a)
    table.explore('start.do.mark = "robbed"')
    table.close()
    table.morning()
    table.morning()
    assert table.world.offer[0] == "shed"
    table.sortie(table.a, place="shed")
    table.close()
    table.morning()
    table.sortie(table.a)
    assert (table.world.day, table.told("arrived")[-1].mark) == (4, "robbed")


def test_the_house_learns_of_a_sortie_only_in_the_morning(table):
    table.sortie(table.a)
    before = sight.seen_by(table.world, 2)
    before = (repr(before.characters), dict(before.visits), dict(before.flags))
    events = table.explore(
        'start.do = { actor = { wounds = 1 }, deed = "cruel", mark = "robbed", remember = "theft" }'
    )
    after = sight.seen_by(table.world, 2)
    assert (repr(after.characters), after.visits, after.flags) == before
    assert (after.sortie, sight.heard_by(table.world, 2, events)) == (None, [])
    assert sight.heard_by(table.world, 1, events) == events
    night = table.close()
    assert sight.heard_by(table.world, None, night) == []
    table.close()
    assert "sortie_told" in [event.kind for event in sight.heard_by(table.world, None, night)]


def test_the_leader_chooses_the_way_and_a_companion_may_take_the_lead(table):
    table.sortie(table.a, table.b)
    assert table.why_not(table.b, "answer", "explore") == "not_asked"
    table.play(table.b, "lead")
    table.play(table.b, "answer", "explore")
    assert game.awaited(table.world) == [2]


@pytest.mark.parametrize(
    "leaving", [(game.set_presence, 1, "away"), (game.set_presence, 1, "left"), (game.forget, 1)]
)
def test_the_lead_passes_to_whoever_is_there(table, leaving):
    table.sortie(table.a, table.b)
    table.command(*leaving)
    assert (game.awaited(table.world), game.settled(table.world)) == ([2], False)
    assert table.why_not(table.b, "answer", "explore") is None


@pytest.mark.parametrize("leaving", [(game.set_presence, 1, "left"), (game.forget, 1)])
def test_dawn_comes_on_time_when_a_lone_scavengers_player_leaves(table, leaving):
    table.sortie(table.a)
    table.command(*leaving)
    assert (game.awaited(table.world), game.options(table.world, table.world.steward, "answer")) == ([], [])
    table.close()
    assert (table.world.stage, table.told("sortie_told")[0].back) == ("sleep", [0])


@pytest.mark.parametrize(
    ("stance", "noise", "wounds", "choice"),
    [
        (None, 1, 0, "home"),
        ("cautious", 1, 0, "home"),
        ("defensive", 2, 1, "explore"),
        ("defensive", 3, 0, "home"),
        ("aggressive", 8, 1, "explore"),
        ("aggressive", 1, 2, "home"),
    ],
)
def test_a_stance_decides_whether_an_absent_players_scavenger_goes_on(table, stance, noise, wounds, choice):
    table.given(table.a, stance=stance, wounds=wounds)
    table.sortie(table.a)
    table.trip.noise = noise
    assert next(event.option for event in table.close() if event.kind == "choice") == choice


def test_an_overweight_draft_is_trimmed_at_the_deadline(table):
    table.given(wood=5)
    table.nightfall("sortie")
    table.answer("yard")
    table.play(1, "draft", "wood", 3)
    trip = table.trip
    table.close()
    assert trip.gear == {"wood": 2}

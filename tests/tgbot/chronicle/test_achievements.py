from copy import deepcopy
from itertools import product

from engine.content import Edition
from engine.rules import achievements
from engine.rules.achievements import CAREERS, FEATS, NEEDED
from engine.rules.dealing import replays
from engine.rules.state.replay import Replay
from engine.rules.state.world import Memory
from tests.scenarios import LIBRARIES
from tests.texts import RU
from tests.tgbot.chronicle.played import played
from tgbot.views import stats

MOST_SEEDS = 150
# Where each is looked for, if not in winter.
HOMES = {
    **dict.fromkeys(("common_well", "full_bucket", "hard_currency", "written_off"), "summer"),
    **dict.fromkeys(("stesha", "clean_bill", "chemist", "listener", "hot_meal"), "cordon"),
    **dict.fromkeys(("own_street", "armourer"), "gangs"),
}
# Those that hardly come to anyone who does not play for them.
FOR_THE_TIMID = {"clean_bill", "runner"}


def is_sought(name, scenario, timid):
    at_home = name == "all_seasons" or HOMES.get(name, "winter") == scenario
    return at_home and timid == (name in FOR_THE_TIMID)


def earned_by(worlds, player):
    return {name for name, so_far in achievements.progress(worlds, player).items() if so_far.earned}


def test_every_achievement_can_be_earned_in_play():
    # The careful do not look for a last throw, so its two are earned in the rules' own cases.
    worlds, missing = [], set(NEEDED) - {"breakout", "go_on_without_me"}
    for seed in range(MOST_SEEDS):
        for scenario, timid in product(LIBRARIES, (False, True)):
            if any(is_sought(name, scenario, timid) for name in missing):
                worlds.append(played(seed, scenario=scenario, timid=timid).world)
                # Only a career needs the earlier campaigns.
                counted = worlds if missing & set(CAREERS) else worlds[-1:]
                for player in achievements.players(worlds[-1]):
                    missing -= earned_by(counted, player)
    assert missing == set()
    assert len(NEEDED) >= 50


def test_a_scenarios_feat_is_earned_only_there_and_a_known_siege_has_no_secret_length():
    world = deepcopy(next(w for seed in range(20) if (w := played(seed).world).survivors and not w.throw))
    player = next(who.player for who in world.founders if who.alive)
    world.flags["dry_end_common"], world.setup.secret = Memory(None, 1), True
    assert {"common_well", "no_calendar"} & set(achievements.earned(world, player)) == {"no_calendar"}
    world.edition, world.replay = Edition(scenario="summer"), Replay(1, replays.terms_of(world))
    assert {"common_well", "no_calendar"} & set(achievements.earned(world, player)) == {"common_well"}


def test_those_who_never_tap_or_give_up_at_once_earn_nothing():
    worlds = [played(seed, "idle").world for seed in range(12)] + [played(0, phases=0).world]
    assert {name for player in range(1, 9) for name in earned_by(worlds, player)} == set()


def test_even_careful_winners_miss_each_feat_but_the_ceasefire_itself():
    worlds = [played(seed).world for seed in range(20)]
    winners = [
        set(achievements.earned(world, player))
        for world in worlds
        for player in achievements.players(world)
        if achievements.part_of(world, player).lived
    ]
    assert set.intersection(*winners) == {"ceasefire"}
    assert not any(earned_by([world], 1) & set(CAREERS) for world in worlds)


def test_a_deed_counts_for_its_own_player_and_only_from_the_stated_number():
    world = deepcopy(played(0, phases=0).world)
    first, second, *_ = world.characters
    first.deeds["watches"], second.deeds["watches"] = NEEDED["watchman"], NEEDED["watchman"] - 1
    assert achievements.earned(world, first.player) == ["watchman"]
    assert achievements.earned(world, second.player) == []
    assert achievements.progress([world, world], second.player)["watchman"] == (4, 5)


def test_nobody_survives_an_abandoned_campaign_and_a_stranger_earns_nothing():
    abandoned = played(0, phases=14).world
    assert achievements.outcome(abandoned) == "abandoned"
    assert "ceasefire" not in achievements.earned(abandoned, 1)
    assert all(achievements.earned(played(seed).world, 99) == [] for seed in range(20))


def test_each_has_its_own_name_and_says_its_number():
    assert len({stats.title(RU, name) for name in NEEDED}) == len(FEATS) + len(CAREERS)
    assert all(str(needed) in stats.about(RU, name) for name, needed in NEEDED.items() if needed > 1)

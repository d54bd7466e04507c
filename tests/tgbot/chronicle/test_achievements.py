from copy import deepcopy

from engine.rules import achievements
from engine.rules.achievements import CAREERS, FEATS, NEEDED
from tests.texts import RU
from tests.tgbot.chronicle.played import played
from tgbot.views import stats

MOST_CAMPAIGNS = 150


def earned_by(worlds, player):
    return {name for name, so_far in achievements.progress(worlds, player).items() if so_far.earned}


def test_every_achievement_can_be_earned_in_play():
    # The careful never take a last throw, so `breakout` is earned in the rules' own cases.
    worlds, missing = [], set(NEEDED) - {"breakout"}
    while missing and len(worlds) < MOST_CAMPAIGNS:
        worlds.append(played(len(worlds)).world)
        for player in achievements.players(worlds[-1]):
            missing -= earned_by(worlds, player)
    assert missing == set()
    assert len(NEEDED) >= 24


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

"""Loose bounds on small samples: they catch a broken balance. The measured one is in docs/balance.md."""

from collections import Counter
from functools import cache
from statistics import fmean

import pytest

from engine.content import scenario_ids
from engine.rules.state.character import FATAL
from engine.simulation.campaign import Terms
from engine.simulation.survey import Survey, outcomes

LINES = {
    "winter": ("heater", "bed", "trap"),
    "summer": ("rain_collector", "still", "herb_box"),
    "cordon": ("herb_box", "apothecary", "stove", "radio"),
    "gangs": ("metal_bench", "gun_bench", "reinforced_door", "radio"),
}


@cache
def each(runs, policy="careful", characters=4, difficulty="normal"):
    """The figures of every scenario."""
    found = {}
    for scenario in scenario_ids():
        survey = Survey(Terms(policy, characters, difficulty, scenario))
        for outcome in outcomes(survey.terms, 1, runs):
            survey.add(outcome)
        found[scenario] = survey.figures()
    return found


def careful():
    return each(60)


def mean(field, runs=60, **terms):
    return fmean(figures[field] for figures in each(runs, **terms).values())


def test_a_careful_four_often_sees_the_ceasefire_and_seldom_all_of_them():
    assert 0.5 <= mean("someone_survives") <= 0.83
    assert 0.08 <= mean("all_survive") <= 0.45
    assert mean("death_by_day_3") <= 0.1
    assert all(figures["someone_survives"] >= 0.25 for figures in careful().values())


def test_the_careful_die_of_everything_and_of_nothing_above_all():
    causes = sum((Counter(figures["causes"]) for figures in careful().values()), Counter())
    assert all(causes[cause] for cause in FATAL)
    assert max(causes.values()) <= 0.65 * causes.total()


@pytest.mark.parametrize("scenario", LINES)
def test_each_siege_calls_for_its_own_fittings(scenario):
    built = careful()[scenario]["built"]
    assert [name for name in LINES[scenario] if built[name] < 0.25] == []
    others = (figures["built"] for name, figures in careful().items() if name != scenario)
    assert all(sum(built[name] - other[name] for name in LINES[scenario]) > 0.5 for other in others)


def test_everybody_in_a_careful_four_has_something_to_play():
    for figures in careful().values():
        assert figures["idle_days"] <= 0.03
        assert figures["companion_share"] >= 0.35
        assert figures["fights"] >= 1


def test_goals_are_neither_hopeless_nor_a_gift():
    assert 0.25 <= careful()["winter"]["goals_met"] <= 0.75
    assert 0.5 <= mean("goals_met") <= 0.9


def test_thought_beats_the_advice_and_the_advice_beats_idleness():
    assert mean("someone_survives") > mean("someone_survives", 6, policy="follower") >= 0.12
    assert mean("someone_survives", 2, policy="idle") == 0
    assert mean("someone_survives", 3, policy="random") <= 0.2


def test_gentle_is_easier_than_harsh():
    gentle, harsh = (mean("characters_survive", 2, difficulty=level) for level in ("gentle", "harsh"))
    assert gentle >= harsh + 0.25


def test_a_full_house_is_neither_safe_nor_doomed():
    assert 0.2 <= mean("characters_survive", 2, characters=8) <= 0.8

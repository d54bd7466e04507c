"""Loose bounds on small samples: they catch a broken balance. The measured one is in docs/balance.md."""

from functools import cache

from engine.simulation.campaign import Terms
from engine.simulation.survey import Survey, outcomes


@cache
def figures(runs, policy="careful", characters=4, difficulty="normal"):
    survey = Survey(Terms(policy, characters, difficulty))
    for outcome in outcomes(survey.terms, 1, runs):
        survey.add(outcome)
    return survey.figures()


def test_a_careful_four_often_sees_the_ceasefire_and_seldom_all_of_them():
    careful = figures(60)
    assert 0.42 <= careful["someone_survives"] <= 0.83
    assert 0.08 <= careful["all_survive"] <= 0.45
    assert careful["death_by_day_3"] <= 0.1


def test_the_careful_die_of_everything_and_of_nothing_above_all():
    causes = figures(60)["causes"].values()
    assert min(causes) > 0
    assert max(causes) <= 0.65 * sum(causes)


def test_everybody_in_a_careful_four_has_something_to_play():
    careful = figures(60)
    assert careful["idle_days"] <= 0.03
    assert careful["companion_share"] >= 0.35
    assert careful["fights"] >= 1


def test_goals_are_neither_hopeless_nor_a_gift():
    assert 0.25 <= figures(60)["goals_met"] <= 0.75


def test_neither_idleness_nor_chance_is_a_way_to_live():
    assert figures(20, "idle")["someone_survives"] == 0
    assert figures(20, "random")["someone_survives"] <= 0.2


def test_gentle_is_easier_than_harsh():
    gentle, harsh = (figures(20, difficulty=level)["characters_survive"] for level in ("gentle", "harsh"))
    assert gentle >= harsh + 0.25


def test_a_full_house_is_neither_safe_nor_doomed():
    assert 0.2 <= figures(15, characters=8)["characters_survive"] <= 0.8

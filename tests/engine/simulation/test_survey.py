from engine.rules.state.events.household import DayInBed, Worked
from engine.rules.state.events.private import ChoseInPrivate
from engine.rules.state.events.sortie import ChoseOnSortie
from engine.rules.state.events.story import Chose
from engine.rules.state.frames import Topic
from engine.simulation import survey
from engine.simulation.campaign import SimulatedCampaign, Terms
from engine.simulation.table import Weighing


def test_work_sortie_choices_and_ones_own_scenes_fill_a_day_and_votes_and_pastimes_do_not():
    scene = {"topic": Topic.SCENE, "option": "open", "card": "knock", "day": 2}
    journal = [
        Worked(day=1, who=0, task="clear.a1", crew=[0, 1], round=1),
        Worked(day=1, who=2, task="rest", crew=[2], round=1),
        DayInBed(day=1, who=3, pastime="talk"),
        ChoseOnSortie(who=0, personal=True, **scene),
        Chose(who=1, personal=True, **scene),
        Chose(who=2, personal=True, votes=["open"], **scene),
        Chose(who=3, personal=False, **scene),
        ChoseInPrivate(day=3, who=3, scene=1, card="owl", node="start", option="watch"),
    ]
    assert survey.busy_days(journal) == {(1, 0), (1, 1), (2, 0), (2, 1), (3, 3)}


def test_an_option_is_always_best_only_if_it_is_met_often_and_nothing_ever_equals_it():
    def weighed(question, times, **worth):
        return [Weighing(question, worth)] * times

    total = survey.Survey(Terms())
    met = weighed("owl.start", 20, watch=2, back=0) + weighed("rare.start", 19, watch=2, back=0)
    met += weighed("dog.start", 30, feed=1, shoo=0) + weighed("dog.start", 10, feed=0, shoo=0)
    total.add(survey.RunResult([], [], [], [], 0, [], weighed=met))
    figures = total.figures()
    assert figures["always_best"] == ["owl.start.watch"]
    assert figures["ranked_first"]["dog.start"] == {"met": 40, "options": {"feed": 0.75, "shoo": 0}}


def test_a_death_in_the_night_counts_to_the_day_before_and_one_at_dawn_to_the_new_day():
    stages = set()
    for seed in map(str, range(6)):
        campaign, terms, expected = SimulatedCampaign(seed, Terms("random")), Terms("random"), {}
        for world in campaign.phases():
            expected |= {who.id: world.stage for who in world.founders if who.alive}
        dead = [who for who in campaign.world.founders if not who.alive]
        days = [min(9, who.gone_on - (expected[who.id] == "night")) for who in dead]
        outcome = survey.play(terms, seed)
        assert [day for _, day in outcome.deaths] == days
        assert outcome.days_idle < outcome.days_lived
        stages.update(expected.values())
    assert {"night", "dawn"} <= stages

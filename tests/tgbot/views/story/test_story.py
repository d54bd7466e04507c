"""The journal's prose agrees with what happened."""

import re

import pytest

from engine.rules.state.events import Change
from engine.rules.state.events.fight import Attacked, Fled, FoeAttacked
from engine.rules.state.events.household import Gone, Spared, Supped, TraitFired, Worked
from engine.rules.state.events.night import PartyReturned, RaidResolved
from engine.rules.state.events.story import Chose, EpilogueDealt, GoalJudged
from engine.rules.state.frames import Topic
from engine.simulation.campaign import SimulatedCampaign, Terms
from tests.scenarios import LIBRARIES, every, first_dealt_in, first_morning
from tests.texts import CONTENT, RU, texts_of
from tests.tgbot.views.phone import snapshot, viewer_of
from tgbot.views.story import recap
from tgbot.views.story.report import report
from tgbot.views.story.tellings import entry_of


@pytest.fixture(scope="module")
def viewer():
    return viewer_of(snapshot(SimulatedCampaign("story", Terms()).world))


def text(viewer, *events):
    return re.sub(r"<[^>]+>", "", report(viewer, events)).replace("\N{NO-BREAK SPACE}", " ")


def supper(who, food, water, *changes, day=1):
    states = [Change("state", state, by, who) for state, by in changes]
    return Supped(seq=who, day=day, who=who, changes=states, food=food, water=water)


def test_those_who_ate_alike_share_a_line_and_thirst_is_told_apart(viewer):
    _, fed, unfed, thirst = text(
        viewer,
        supper(0, "none", "water", ("hunger", 1)),
        supper(1, "canned_food", "none", ("hunger", 1), ("hunger", -2)),
        supper(2, "none", "none", ("depression", 1), ("hunger", 1)),
    ).splitlines()
    names = viewer.names
    assert fed == f"{names[1]} ест консервы. 🍽 голод −2"
    assert unfed == f"{names[0]} и {names[2]} остаются без еды. 🍽 голод +1"
    assert thirst == f"Без воды — {names[1]}: 🍽 голод +1 · {names[2]}: 😞 депрессия +1"


def test_a_daily_line_changes_overnight_and_is_the_same_when_redrawn(viewer):
    first, again, second = (text(viewer, supper(0, "none", "water", day=day)) for day in (1, 1, 2))
    assert first == again != second


def test_a_foe_strikes_before_he_falls(viewer):
    kill = Attacked(seq=1, day=1, who=0, to=(0,), weapon="axe", damage=3, killed=True)
    reply = FoeAttacked(seq=2, day=1, who=0, to=(0,), weapon="knife", damage=0, ran_dry=False)
    assert text(viewer, kill, reply).splitlines() == [text(viewer, reply), text(viewer, kill)]


def test_a_shot_that_misses_the_runners_hurts_nobody(viewer):
    fled = Fled(seq=1, day=1, who=0, to=(0,), changes=[Change("noise", "", 7)], runners=[0])
    assert "обходится" in text(viewer, fled)


def test_raiders_who_were_heard_and_put_off_are_not_said_never_to_have_come(viewer):
    card = next(name for name, raid in CONTENT.raids.items() if not raid.quiet)
    calm = RaidResolved(seq=1, day=1, card=card, guards=[], theft=0, wounds=0)
    assert text(viewer, calm) == RU.plain("told-raid-averted")


def test_every_retelling_belongs_to_a_card_and_every_local_has_one():
    keys = (key for scenario in LIBRARIES for key in texts_of(scenario).cards.shipped.patterns)
    retold = {key.removesuffix("-retold") for key in keys if key.endswith("-retold")}
    assert not {*every("residents")} - retold
    assert retold <= {*every("locations"), *every("residents"), *every("trials")}


def habit(who, trait="feels_pain"):
    return TraitFired(seq=who, day=1, who=who, trait=trait, sated=False)


def nameless(viewer, told):
    return re.sub("|".join(viewer.names), "", told).split("\n\n" if "\n\n" in told else "\n")


@pytest.mark.parametrize("cause", ["wounds", "illness", "hunger", "depression"])
@pytest.mark.parametrize(("kind", "field"), [(Gone, "cause"), (Spared, "state")])
def test_four_with_one_fate_are_told_in_different_words(viewer, kind, field, cause):
    events = (kind(seq=7 + who, day=1, who=who, **{field: cause}) for who in range(4))
    assert len(set(nameless(viewer, text(viewer, *events)))) == 4


def test_a_trait_is_never_told_twice_in_the_same_words_on_one_dawn(viewer):
    assert len(set(nameless(viewer, text(viewer, habit(0), habit(2))))) == 2
    *_, third, other = text(viewer, habit(0), habit(1, "somatic"), habit(2), habit(3)).splitlines()
    assert third.startswith(f"{viewer.names[3]} — тоже.") and other.startswith(viewer.names[1])


def raid(day, outcome, hits=0):
    stakes = {"theft": 1, "wounds": 0, "guards": [0], "hits": hits, "boards": 0}
    return RaidResolved(seq=1, day=day, card="", outcome=outcome, **stakes)


@pytest.mark.parametrize("outcome", ["lost", "repelled", "quiet"])
def test_what_follows_a_night_trial_changes_from_night_to_night(viewer, outcome):
    assert len({text(viewer, raid(day, outcome)) for day in (1, 2, 3)}) == 3


def test_a_night_with_a_trial_is_only_quiet_afterwards(viewer):
    assert "Остаток ночи" in text(viewer, raid(1, "quiet"))


def test_a_guard_saves_no_more_than_was_at_stake(viewer):
    assert text(viewer, raid(1, "repelled", hits=2)).endswith("отбивает всё.")


@pytest.mark.parametrize("scenario", LIBRARIES)
def test_an_epilogue_names_its_person_in_bold_and_has_no_heading(scenario):
    viewer = viewer_of(first_morning(scenario))
    name = viewer.names[0]
    for card in first_dealt_in(scenario, "epilogues"):
        event = EpilogueDealt(seq=1, day=9, who=0, card=card, recalled=None)
        assert f"<b>{name}</b>" in report(viewer, [event])
        own_words = entry_of(viewer, event).card(card, other=viewer.who(None)["name"], og="m")
        assert text(viewer, event) == own_words.replace("\N{NO-BREAK SPACE}", " ")


def test_scavengers_start_a_tale_about_whom_they_met(viewer):
    content = CONTENT
    data = {"party": [0], "back": [0], "fled": False, "met": [next(iter(content.residents))]}
    event = PartyReturned(seq=1, day=2, who=0, **(data | {"place": next(iter(content.locations))}))
    assert "заводит рассказ про " in text(viewer, event)


def test_a_days_total_has_no_colon_before_a_name(viewer):
    data = {"task": "use.nap", "crew": [0], "round": 1, "result": "done"}
    nap = Worked(seq=1, day=1, who=0, changes=[Change("state", "fatigue", -2, 0)], **(data))
    assert f"За день — {viewer.names[0]}: " in text(viewer, nap)


def test_a_long_absence_still_tells_of_a_death_and_nests_its_quotes(viewer):
    goal = next(name for name in CONTENT.goals if "«" in RU.cards.plain(name))
    later = [GoalJudged(seq=n, day=2, card=goal, won=False) for n in range(2, 20)]
    missed = recap.missed(viewer, [Gone(seq=1, day=1, who=0, cause="hunger"), *later])
    assert "умирает от голода" in missed and missed.count("провалена") == 8
    assert not re.search("«[^»]*«", missed)


def test_the_log_says_which_dilemma_took_the_goods(viewer):
    card = next(iter(CONTENT.trials))
    choice = Chose(
        seq=1,
        day=1,
        who=0,
        changes=[Change("item", "water", -1)],
        card=card,
        topic=Topic.SCENE,
        option="",
        personal=True,
    )
    assert f"{viewer.names[0]}, «{RU.cards.plain(card)}»: " in recap.spending(viewer, [choice])

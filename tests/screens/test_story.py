"""The journal's prose agrees with what happened."""

import re

import pytest

from engine.content import library
from engine.rules.events import Change, Event
from engine.simulation.campaign import Campaign, Terms
from locales import catalog, plain
from tests.screens.phone import snapshot
from tgbot.views.story.report import report
from tgbot.views.viewer import Viewer


@pytest.fixture(scope="module")
def viewer():
    return Viewer(snapshot(Campaign("story", Terms()).world))


def text(viewer, *events):
    return re.sub(r"<[^>]+>", "", report(viewer, events)).replace("\N{NO-BREAK SPACE}", " ")


def supper(who, food, water, *changes, day=1):
    states = [Change("state", state, by, who) for state, by in changes]
    return Event(who, day, "supper", who, data={"food": food, "water": water}, changes=states)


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
    kill = Event(1, 1, "attack", 0, (0,), {"weapon": "axe", "damage": 3, "killed": True})
    reply = Event(2, 1, "foe_attack", 0, (0,), {"weapon": "knife", "damage": 0, "ran_dry": False})
    assert text(viewer, kill, reply).splitlines() == [text(viewer, reply), text(viewer, kill)]


def test_a_shot_that_misses_the_runners_hurts_nobody(viewer):
    fled = Event(1, 1, "fled", 0, (0,), {"runners": [0]}, [Change("noise", "", 7)])
    assert "обходится" in text(viewer, fled)


def test_raiders_who_were_heard_and_put_off_are_not_said_never_to_have_come(viewer):
    card = next(name for name, raid in library().raids.items() if not raid.quiet)
    calm = Event(1, 1, "raid_resolved", data={"card": card, "outcome": "quiet"})
    assert text(viewer, calm) == plain("told-raid-averted")


def test_every_retelling_belongs_to_a_card():
    content = library()
    retold = {key.removesuffix("-retold") for key in catalog().patterns if key.endswith("-retold")}
    assert retold
    assert retold <= {*content.locations, *content.residents, *content.trials}

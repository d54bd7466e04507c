"""The raw world stops at the one door."""

import importlib
import pkgutil

import pytest

from engine.campaigns.records import Played, Posting, Snapshot
from engine.rules import game
from tests.engine.rules.driver import campaign
from tests.texts import TRANSLATIONS
from tests.tgbot.views.phone import snapshot, viewer_of
from tgbot import chronicle, pictures, views
from tgbot.compose import compose


@pytest.mark.parametrize("package", [views, chronicle, pictures], ids=lambda package: package.__name__)
def test_no_view_takes_a_record_that_holds_the_raw_world(package):
    for found in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
        names = vars(importlib.import_module(found.name)).values()
        assert not any(name is record for name in names for record in (Snapshot, Posting, Played)), found.name


def test_a_viewer_has_the_campaigns_facts_and_not_its_world():
    viewer = viewer_of(game.new_world("door", content=TRANSLATIONS.default.content))
    assert viewer.campaign.status == "lobby"
    assert not hasattr(viewer.campaign, "world")


def test_a_posting_tells_the_group_nothing_of_a_sortie_or_of_an_unannounced_night():
    journal = []
    for world, _, events in campaign(3):
        if world.stage == "sleep" and any(event.to for event in journal):
            break
        journal += events
    public = [event for event in journal if event.to is None and event.seq <= world.before_night.seq]
    everything, allowed = (
        compose(TRANSLATIONS, Posting("report", snapshot(world), -5, report=report))
        for report in ([*journal, *events], public)
    )
    assert "raid_resolved" in {event.kind for event in events}
    assert everything == allowed

import json
import sqlite3
from contextlib import closing
from typing import get_args

import pytest

from engine.campaigns.db import formats
from engine.campaigns.records import Pace
from engine.content import Edition, Libraries, shipped
from engine.rules.perspective import Perspective
from engine.rules.state.events import BaseEvent, Event
from tests.formats.freeze import FROZEN


@pytest.fixture
def first_format():
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript((FROZEN / "1" / "database.sql").read_text(encoding="utf-8"))
        yield database


def test_a_stored_journal_is_read_and_written_back_byte_for_byte(first_format):
    texts = [text for (text,) in first_format.execute("SELECT event FROM journal_entry")]
    assert len(texts) > 300
    assert [formats.write_event(event) for event in formats.read_events(texts)] == texts


def test_every_kind_of_event_is_in_the_union_that_journals_are_read_with():
    def leaves(base):
        return {name for kind in base.__subclasses__() for name in leaves(kind) or {kind.__name__}}

    assert leaves(BaseEvent) == {kind.__name__ for kind in get_args(Event)}


def test_a_campaign_of_the_first_format_is_the_russian_winter_and_content_is_never_saved(first_format):
    (text,) = first_format.execute("SELECT world FROM campaign").fetchone()
    world = formats.read_world(1, text, [], Libraries())
    assert (world.edition, world.content) == (Edition("ru", "winter", ()), shipped().library)
    assert "content" not in json.loads(formats.write_world(world)[0])["shelter"]


def test_a_night_stored_without_the_house_before_it_stays_secret(play):
    play.start(pace=Pace())
    play.to_stage("sleep")
    known = [who.states for who in Perspective(play.world).world.characters]
    assert known != [who.states for who in play.world.characters]

    def store_as_the_first_format_did():
        with play.service.store.editing(play.id, announce=False) as campaign:
            campaign.world.before_night = None

    play.service.db.transact(store_as_the_first_format_did)
    assert [who.states for who in Perspective(play.world).world.characters] == known

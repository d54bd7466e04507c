"""The service on a real database, with a clock that tests move and a sender that only takes notes."""

import itertools
from contextlib import contextmanager
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from engine.campaigns.db.database import open_database
from engine.campaigns.records import Pace, Person
from engine.campaigns.service.campaigns import Campaigns
from engine.rules import game
from engine.rules.state.moves import Move, Refused

GROUP = -100
ANNA, BORIS, CLARA, DAVID, STRANGER = PEOPLE = [
    Person(number, name) for number, name in enumerate(["Anna", "Boris", "Clara", "David", "Eve"], 700_001)
]
FOUR = PEOPLE[:4]
BRISK = Pace(600)
MINUTE, HOUR, DAY = 60, 3600, 86400


def at(text, zone="Europe/Moscow"):
    return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(zone)).timestamp()


def local(moment, zone="Europe/Moscow"):
    return datetime.fromtimestamp(moment, ZoneInfo(zone)).strftime("%Y-%m-%d %H:%M")


@contextmanager
def refused(reason):
    with pytest.raises(Refused) as caught:
        yield
    assert caught.value.refusal.reason == reason


class Harness:
    def __init__(self, url, **options):
        self.url, self.options = url, options
        self.now = at("2027-02-01 10:00")
        self.stepped = 0
        self.message_ids = itertools.count(1)
        self.seeds = (f"seed {number}" for number in itertools.count())
        self.id = None
        self.service = self.another_process()

    def another_process(self):
        db = open_database(self.url)
        service = Campaigns(db, lambda: self.now, seeds=lambda: next(self.seeds), **self.options)
        service.health.stopwatch = lambda: self.now - self.stepped
        return service

    def step_clock(self, seconds):
        """The clock is set, and no time passes."""
        self.now += seconds
        self.stepped += seconds

    @property
    def campaign(self):
        return self.service.get(self.id)

    @property
    def world(self):
        return self.campaign.world

    def lobby(self, people=FOUR, pace=BRISK, chat=GROUP, **options):
        self.id = self.service.open_lobby(chat, people[0], pace=pace, **options).id
        for person in people:
            self.service.play(self.id, person, Move("preset"))
        return self.id

    def start(self, people=FOUR, pace=BRISK, chat=GROUP, **options):
        self.lobby(people, pace, chat, **options)
        self.service.begin(self.id, people[0].id)
        self.send()
        return self.id

    def send(self):
        """Empties the outbox, and returns what went out."""
        sent = []
        while postings := self.service.outbox.claim():
            for posting in postings:
                self.service.outbox.sent(posting, posting.message_id or next(self.message_ids))
            sent += postings
        return sent

    def work(self):
        self.service.deadlines.run_due()
        return self.send()

    def wait(self, seconds):
        self.now += seconds
        return self.work()

    def to_deadline(self):
        return self.wait(self.campaign.due_at - self.now)

    def to_stage(self, stage):
        """Lets deadlines pass. Somebody shows up in each phase, so that the silence does not pause it."""
        sent = []
        while self.world.stage != stage:
            self.show_up()
            sent += self.to_deadline()
        return sent

    def show_up(self):
        self.service.play(self.id, ANNA, Move("back"))

    def moves(self, person, verb=None):
        return [option.move for option in game.options(self.world, person.id, verb) if not option.refusal]

    def tap(self, person, verb, what=None):
        move = next(move for move in self.moves(person, verb) if what in (None, move.what))
        return self.service.play(self.id, person, move)

    def ready(self, *people):
        for person in people:
            self.service.play(self.id, person, Move("ready", stamp=self.world.turn))

    def go_out(self, *people):
        """Plays on to a night with these people on the sortie."""
        self.to_stage("evening")
        for person in people:
            self.tap(person, "role", "sortie")
        return self.to_stage("night")

    def sortie_moves(self, person):
        return self.moves(person, "answer")

    def go_on(self, person):
        """Takes the first choice on the sortie."""
        self.service.play(self.id, person, self.sortie_moves(person)[0])

    def ask(self, person, motion, **options):
        return self.service.ask(self.id, person.id, motion, **options)

    def edit(self, change):
        """Arranges a situation that play would take long to reach."""

        def work():
            with self.service.store.editing(self.id) as campaign:
                change(campaign.world)

        self.service.db.transact(work)

    def sql(self, text):
        cursor = self.service.db.peewee.execute_sql(text)
        return cursor.fetchall() if cursor.description else None


def kinds(postings, chat=None):
    return [posting.key or posting.kind for posting in postings if chat in (None, posting.chat_id)]


def new_messages(postings, chat=GROUP):
    return [posting for posting in postings if posting.chat_id == chat and posting.message_id is None]

"""A campaign played through the real service, and every version of every message that its group was shown."""

import re
from dataclasses import dataclass, field
from functools import cache
from random import Random
from tempfile import TemporaryDirectory

from engine.campaigns.db.database import open_database
from engine.campaigns.records import Person, Posting
from engine.campaigns.service.campaigns import Campaigns
from engine.rules import game
from engine.rules.state.moves import Move
from engine.rules.state.verbs import VerbName
from engine.simulation.campaign import POLICIES
from engine.simulation.table import Table
from tests.texts import TRANSLATIONS
from tgbot.compose import compose
from tgbot.screen import Screen

GROUP, MONDAY_MORNING = -5, 1_798_437_600


@dataclass
class Showing:
    message: int
    new: bool
    at: float
    posting: Posting
    screen: Screen

    @property
    def in_the_open(self):
        return re.sub(r"<blockquote expandable>.*?</blockquote>", "", self.screen.text, flags=re.S)


@dataclass
class GroupChat:
    """`messages` is the chat as it stands now."""

    campaigns: Campaigns = field(init=False)
    now: float = MONDAY_MORNING
    showings: list[Showing] = field(default_factory=list)
    messages: dict[int, Screen] = field(default_factory=dict)

    def play(self, folder, seed, size, policy):
        database = open_database(f"sqlite:///{folder}/chat.db")
        database.peewee.execute_sql("PRAGMA synchronous = off")
        self.campaigns = Campaigns(database, lambda: self.now, seeds=lambda: f"chat-{seed}")
        id = self.campaigns.open_lobby(GROUP, Person(1, "Игрок 1")).id
        for player in range(1, size + 1):
            self.campaigns.play(id, Person(player, f"Игрок {player}"), Move(VerbName.PRESET))
        campaign, players = self.campaigns.begin(id, 1), POLICIES[policy](Random(seed))
        while campaign.status == "running":
            self.deliver()
            players.act(_Relay(campaign.world, self.campaigns, id))
            self.deliver()
            turn = campaign.world.turn
            while (campaign := self.campaigns.get(id)).status == "running" and campaign.world.turn == turn:
                if not self.campaigns.deadlines.run_due():
                    self.now = max(self.now, campaign.due_at)
                self.deliver()
        self.campaign, self.journal = campaign, self.campaigns.journal(id)
        database.close()
        return self

    def deliver(self):
        while postings := self.campaigns.outbox.claim():
            for posting in postings:
                self._deliver(posting)

    def _deliver(self, posting):
        outbox = self.campaigns.outbox
        if posting.emptied:
            self.messages.pop(posting.message_id, None)
        if posting.emptied or posting.chat_id != GROUP:
            return outbox.dropped(posting)
        screen, message = compose(TRANSLATIONS, posting), posting.message_id or len(self.showings) + 1
        if screen != self.messages.get(message):
            self.showings.append(Showing(message, posting.message_id is None, self.now, posting, screen))
            self.messages[message] = screen
        return outbox.story_sent(posting, screen.told_to) if screen.told_to else outbox.sent(posting, message)


class _Relay(Table):
    def __init__(self, world, campaigns, id):
        super().__init__(world)
        self.campaigns, self.id = campaigns, id

    def play(self, player, move):
        stamped = game.stamped(self._world, move)
        if taken := super().play(player, move):
            self.campaigns.play(self.id, Person(player, f"Игрок {player}"), stamped)
        return taken


@cache
def group_chat(seed, size, policy="careful"):
    """At the daily pace. Shared between tests, so not to be changed."""
    with TemporaryDirectory() as folder:
        return GroupChat().play(folder, seed, size, policy)

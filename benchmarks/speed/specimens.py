"""A few campaigns played through the real service, and their rows kept as each phase of days 3 to 7 opens."""

import itertools
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any

from engine.campaigns.db.database import open_database
from engine.campaigns.db.models import Campaign, CharacterRow, JournalEntry, Member, Panel, Player
from engine.campaigns.records import Person, Posting, Snapshot
from engine.campaigns.service.campaigns import Campaigns
from engine.rules import game
from engine.rules.state.moves import Move
from engine.rules.state.verbs import VerbName
from engine.rules.state.world import World
from engine.simulation.careful.policy import Careful
from engine.simulation.table import Table
from tests.texts import TRANSLATIONS
from tgbot.compose import compose
from tgbot.screen import Screen

# A player's id is this and one more digit, so that a copy can swap them all as text.
PLAYER_PREFIX = "777777777"
PLAYERS = [int(f"{PLAYER_PREFIX}{seat}") for seat in range(4)]
# Every panel's message has this id, as the first message of its chat does in the emulator.
MESSAGE_ID = 1
MIDWAY = range(3, 8)
_MOST_GAMES = 30
Row = dict[str, Any]


@dataclass
class Specimen:
    """`orders` has two for each player who can work. `answer` is a reply to the sortie's question."""

    stage: str
    round: int
    rows: dict[type, list[Row]]
    board: Screen | None
    orders: dict[int, list[Move]]
    answer: tuple[int, Move] | None


@dataclass
class Album:
    """`traffic` counts what was sent in `days` game days, had every move been followed by its own edit."""

    specimens: list[Specimen] = field(default_factory=list)
    traffic: Counter[str] = field(default_factory=Counter)
    days: int = 0

    def mornings(self) -> list[Specimen]:
        return [each for each in self.specimens if (each.stage, each.round) == ("day", 1) and each.orders]

    def afternoons(self) -> list[Specimen]:
        """The day's last open round, whose deadline brings the evening's board."""
        pairs = itertools.pairwise(self.specimens)
        return [each for each, following in pairs if (each.stage, following.stage) == ("day", "evening")]

    def at_home(self) -> list[Specimen]:
        return [each for each in self.specimens if each.stage in ("day", "evening", "dawn")]

    def sorties(self) -> list[Specimen]:
        return [each for each in self.specimens if each.answer]


def collect(file: Path, count: int, tally: bool = False) -> Album:
    """With `tally`, each is played to its end, and every message is drawn and counted.

    It plays more than `count` if none has yet had a sortie, or a day's last round.
    """
    database = open_database(f"sqlite:///{file}")
    database.peewee.execute_sql("PRAGMA synchronous = off")
    album = Album()
    for number in range(_MOST_GAMES):
        _Game(database, number, album, tally).play()
        if number + 1 >= count and album.sorties() and album.afternoons():
            break
    database.close()
    return album


class _Relay(Table):
    """Makes each move on its own copy of the world, and then in the stored campaign."""

    def __init__(self, world: World, stored: "_Game") -> None:
        super().__init__(world)
        self._stored = stored

    def play(self, player: int, move: Move) -> bool:
        stamped = game.stamped(self._world, move)
        if taken := super().play(player, move):
            self._stored.move(player, stamped)
        return taken


class _Game:
    """Four careful players at the daily pace, who leave every phase open until its deadline."""

    def __init__(self, database: Any, number: int, album: Album, tally: bool) -> None:
        self._tally = tally
        self._now, self._album, self._random = time.time(), album, Random(number)
        self._campaigns = Campaigns(database, lambda: self._now, seeds=lambda: f"bench-{number}")
        self._id = self._campaigns.open_lobby(-1 - number, _person(PLAYERS[0]), title="Cellar").id
        self._board: Posting | None = None

    def play(self) -> None:
        for player in PLAYERS:
            self._campaigns.play(self._id, _person(player), Move("preset"))
        campaign, policy = self._campaigns.begin(self._id, PLAYERS[0]), Careful(self._random)
        while campaign.status == "running" and (self._tally or campaign.world.day <= MIDWAY[-1]):
            self._send("by the clock")
            if campaign.world.day in MIDWAY:
                self._album.specimens.append(self._specimen(campaign))
            policy.act(_Relay(campaign.world, self))
            campaign = self._wait_out(self._campaigns.get(self._id))
        self._send("by the clock")
        self._album.days += campaign.world.nights

    def move(self, player: int, move: Move) -> None:
        self._campaigns.play(self._id, _person(player), move)
        self._album.traffic["moves"] += 1
        if move.verb == VerbName.SCENE:
            # The tap's handler redraws the scene, so the outbox never sees this edit.
            self._album.traffic["after a move: the answered scene's edit"] += 1
        self._send("after a move")

    def _wait_out(self, campaign: Snapshot) -> Snapshot:
        turn = campaign.world.turn, campaign.world.stage
        while campaign.status == "running" and (campaign.world.turn, campaign.world.stage) == turn:
            self._send("by the clock")
            self._now = max(self._now, self._select(Campaign, "id")[0]["check_at"])
            self._campaigns.deadlines.run_due()
            campaign = self._campaigns.get(self._id)
        return campaign

    def _send(self, cause: str) -> None:
        while postings := self._campaigns.outbox.claim():
            for posting in postings:
                screen = compose(TRANSLATIONS, posting) if self._tally or posting.may_split else None
                shown = self._count(posting, screen, cause) if self._tally else ""
                if screen and screen.told_to:
                    self._campaigns.outbox.story_sent(posting, screen.told_to)
                    continue
                self._board = posting if posting.kind == "board" else self._board
                self._campaigns.outbox.sent(posting, MESSAGE_ID, shown)

    def _count(self, posting: Posting, screen: Screen | None, cause: str) -> str:
        """Like the sender, it leaves out an edit that changes nothing. Returns the message's digest."""
        shown = str(hash((screen.text, repr(screen.keyboard)))) if screen else posting.shown
        if posting.emptied:
            self._album.traffic[f"{cause}: board deleted"] += 1
        elif shown != posting.shown:
            name = "story" if screen and screen.told_to else posting.kind
            kind = f"{name}{' edit' if posting.message_id else ''}"
            self._album.traffic[f"{cause}: {kind}"] += 1
        return shown

    def _specimen(self, campaign: Snapshot) -> Specimen:
        self._campaigns.health.prune()
        world = campaign.world
        rows = {
            model: self._select(model, "campaign_id") for model in (CharacterRow, Member, Panel, JournalEntry)
        }
        rows[Campaign] = self._select(Campaign, "id")
        rows[Player] = list(Player.select().dicts().execute(self._campaigns.db.peewee))
        question = Table(world).question() if world.sortie else None
        answer = None
        if question and question.site.sortie:
            answer = question.player, game.stamped(world, question.answer(question.prompt.default))
        orders = {player: two for player in PLAYERS if len(two := _two_orders(world, player)) == 2}
        board = compose(TRANSLATIONS, self._board) if self._board else None
        return Specimen(world.stage, world.round, rows, board, orders, answer)

    def _select(self, model: Any, column: str) -> list[Row]:
        query = model.select().where(getattr(model, column) == self._id)
        return list(query.dicts().execute(self._campaigns.db.peewee))


def _person(player: int) -> Person:
    return Person(player, f"P{player}")


def _two_orders(world: World, player: int) -> list[Move]:
    """As the board's own buttons give them: for the open round, and naming nobody."""

    def allowed() -> Iterator[Move]:
        for option in game.options(world, player, "order"):
            move = option.move._replace(who=None, sure=False)
            if move.n == world.round and move.what != "chore" and not game.refusal(world, player, move):
                yield move

    return list(itertools.islice(allowed(), 2))

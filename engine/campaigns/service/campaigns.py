"""The one service that writes. It is synchronous and safe to call from any thread.

Each call is a transaction, committed on return. A refusal is raised as `Refused`, and changes nothing.
"""

import secrets
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import TypeVar

from engine.campaigns.clock import lifecycle, motions
from engine.campaigns.db import formats, lookups, packs, rows
from engine.campaigns.db.database import Database
from engine.campaigns.db.state import CampaignRow, CampaignState
from engine.campaigns.outbox import party, sorties
from engine.campaigns.records import Motion, Pace, Person, Played, ServiceReason, Snapshot, Verdict, refuse
from engine.campaigns.service import rematches
from engine.campaigns.service.chats import Chats, one_line
from engine.campaigns.service.deadlines import Deadlines
from engine.campaigns.service.health import Health
from engine.campaigns.service.inbox import Inbox
from engine.campaigns.service.languages import Languages
from engine.campaigns.service.marks import Marks
from engine.campaigns.service.masters import Masters
from engine.campaigns.service.outbox import Outbox
from engine.campaigns.service.packs.choice import PackChoice
from engine.campaigns.service.packs.drafts import PackDrafts
from engine.campaigns.service.packs.shelves import PackShelves
from engine.campaigns.service.packs.upkeep import PackUpkeep
from engine.campaigns.service.people import People
from engine.campaigns.service.rematches import Rematch
from engine.campaigns.service.store import ServicePart, Store, reading, transaction
from engine.content import scenario_ids
from engine.content.edition import DEFAULT_EDITION, Edition
from engine.rules import game
from engine.rules.state.events import Event
from engine.rules.state.moves import Move, Refusal, Refused
from engine.rules.state.reasons import Reason
from engine.rules.state.verbs import VerbName
from engine.rules.state.world import Setup, World

T = TypeVar("T")
# How many of a chat's earlier campaigns count towards the cards that it has seen.
REMEMBERED = 3


class Campaigns(ServicePart):
    """`edit_delay` is how long a board's edit waits for more taps to merge with. A role that shows no sign
    of life for `outage_seconds` is taken to be down. `seeds` gives each new campaign its secret dice."""

    def __init__(
        self,
        db: Database,
        clock: Callable[[], float] = time.time,
        edit_delay: float = 0,
        outage_seconds: float = 30,
        seeds: Callable[[], str] = secrets.token_hex,
    ) -> None:
        super().__init__(Store(db, clock, edit_delay))
        self.now = clock
        self.chats = Chats(self.store)
        self.people = People(self.store)
        self.languages = Languages(self.store)
        self.masters = Masters(self.store)
        self.outbox = Outbox(self.store)
        self.deadlines = Deadlines(self.store)
        self.packs = PackShelves(self.store)
        self.pack_choice = PackChoice(self.store)
        self.pack_drafts = PackDrafts(self.store)
        self.pack_upkeep = PackUpkeep(self.store)
        self.inbox = Inbox(self.store)
        self.marks = Marks(self.store)
        self.health = Health(self.store, outage_seconds)
        self._seeds = seeds

    @property
    def on_post(self) -> Callable[[], None]:
        """Called after a commit that added to the outbox, in the committing thread. It must not raise."""
        return self.store.on_post

    @on_post.setter
    def on_post(self, callback: Callable[[], None]) -> None:
        self.store.on_post = callback

    @property
    def on_due(self) -> Callable[[], None]:
        """Called likewise after a commit that left a phase ready to close."""
        return self.store.on_due

    @on_due.setter
    def on_due(self, callback: Callable[[], None]) -> None:
        self.store.on_due = callback

    def together(self, calls: Sequence[Callable[[], T]], hurried: bool = False) -> list[T | Exception]:
        """One commit for many calls. A call may be run twice, so it must touch nothing but the service."""
        return self.db.together(calls, hurried)

    @transaction
    def open_lobby(
        self,
        chat_id: int,
        host: Person,
        *,
        title: str = "",
        thread_id: int | None = None,
        pace: Pace | None = None,
        edition: Edition = DEFAULT_EDITION,
        max_lobbies: int = 5,
        rematch: Rematch | None = None,
    ) -> Snapshot:
        """A `rematch` brings its own scenario and packs. A chat that has chosen a language keeps it."""
        if rows.live_in(self.db, chat_id) is not None:
            raise refuse(ServiceReason.CHAT_BUSY)
        if lookups.lobbies_of(host.id) >= max_lobbies:
            raise refuse(ServiceReason.TOO_MANY_LOBBIES, max_lobbies)
        if source := rematch and rematches.earlier_of(self.store, rematch):
            edition = replace(source.world.edition, language=edition.language)
        edition = replace(edition, language=self.languages.of_chat(chat_id) or edition.language)
        names = dict.fromkeys(edition.packs, "") | (packs.of_campaign(source.id) if source else {})
        if rematch and None in names.values():
            # The author of a pack was forgotten, so neither its siege nor its characters can come back.
            if rematch.same_siege:
                raise refuse(ServiceReason.PACK_WITHDRAWN)
            names, source = {}, None
        if not names and not source:
            names = {**self.pack_choice.names_for(chat_id)}
            edition = self.pack_choice.with_packs(edition, names)
        earlier = map(self.get, lookups.finished_in(chat_id, REMEMBERED))
        seen = dict.fromkeys(card for each in earlier if each for card in each.world.decks.drawn)
        row = CampaignRow(
            formats.current(), chat_id, thread_id, one_line(title), host.id, opened_at=self.now()
        )
        row.pace = formats.write_pace(pace or Pace())
        world = game.new_world(self._seeds(), seen, content=self.store.libraries.of(edition), edition=edition)
        id = rows.create(self.db, CampaignState(0, row, world))
        if id is None:
            raise refuse(ServiceReason.CHAT_BUSY)
        packs.set_for_campaign(id, names)
        with self.store.editing(id) as campaign:
            self.people.introduce(campaign, host)
            if source and rematch:
                rematches.take_over(self.store, campaign, source, rematch)
                self.pack_choice.renew(campaign)
        return campaign.snapshot()

    @transaction
    def play(self, id: int, person: Person, move: Move) -> Played:
        with self.store.live(id) as campaign:
            self._check_patience(campaign, person.id, move)
            news = _make_move(campaign, person.id, move, self.now())
            self.people.introduce(campaign, person)
            if news and campaign.row.chat_id != person.id:
                campaign.notify_of(person.id, news)
        return Played(campaign.snapshot(), campaign.events)

    def _check_patience(self, campaign: CampaignState, player: int, move: Move) -> None:
        if move.verb != VerbName.LEAD or game.refusal(campaign.world, player, move):
            return
        if left := party.patience_left(self.db, campaign, player, self.now()):
            raise Refused(Refusal(ServiceReason.TOO_SOON, n=left))

    @transaction
    def begin(self, id: int, player: int) -> Snapshot:
        with self._hosting(id, player, in_lobby=True) as campaign:
            lifecycle.begin(campaign, self.now())
        return campaign.snapshot()

    @transaction
    def set_up(self, id: int, player: int, setup: Setup) -> Snapshot:
        with self._hosting(id, player, in_lobby=True) as campaign:
            if campaign.world.setup != setup:
                campaign.world.setup, campaign.row.opened_at = setup, self.now()
        return campaign.snapshot()

    @transaction
    def set_scenario(self, id: int, player: int, scenario: str) -> Snapshot:
        """Characters already chosen stay, since every scenario has the same ones."""
        with self._hosting(id, player, in_lobby=True) as campaign:
            world = campaign.world
            if scenario not in scenario_ids(world.content.packs):
                raise refuse(Reason.UNKNOWN)
            if scenario != world.edition.scenario:
                world.edition, campaign.row.opened_at = replace(world.edition, scenario=scenario), self.now()
                world.attach(self.store.libraries.of(world.edition))
        return campaign.snapshot()

    @transaction
    def set_pace(self, id: int, player: int, pace: Pace) -> Snapshot:
        with self._hosting(id, player, in_lobby=False) as campaign:
            changed = campaign.pace != pace
            if changed and campaign.row.status == "lobby":
                campaign.pace, campaign.row.opened_at = pace, self.now()
            elif changed:
                lifecycle.change_pace(campaign, self.now(), pace)
        return campaign.snapshot()

    @transaction
    def ask(
        self, id: int, player: int, motion: Motion, *, target: int | None = None, admin: bool = False
    ) -> Verdict:
        """The host decides at once, and so does a chat `admin` who begins or ends; anyone else votes."""
        with self.store.live(id) as campaign:
            ballot = motions.ask(campaign, player, motion, target, admin, self.now())
        return Verdict(campaign.snapshot(), ballot)

    @transaction
    def withdraw(self, id: int, player: int, motion: Motion, target: int | None = None) -> Snapshot:
        with self.store.live(id) as campaign:
            motions.withdraw(campaign, player, motion, target)
        return campaign.snapshot()

    @transaction
    def leave(self, id: int, player: int) -> Snapshot:
        with self.store.live(id) as campaign:
            if not lifecycle.may_leave(campaign, player):
                raise refuse(Reason.NOT_PLAYING)
            lifecycle.remove(campaign, player, "left", self.now())
        return campaign.snapshot()

    @transaction
    def repost(self, id: int) -> Snapshot:
        """Brings the board to the bottom of the chat. The old message keeps its report."""
        with self.store.live(id) as campaign:
            campaign.repost = True
        return campaign.snapshot()

    @transaction
    def repost_sortie(self, id: int, player: int) -> int | None:
        """Brings a scavenger's sortie to the bottom of their chat. Returns the id of the old message."""
        with self.store.live(id, announce=False) as campaign:
            if campaign.world.sortie is None or player not in campaign.party():
                raise Refused(Refusal(Reason.STALE))
            with self.store.posting(campaign) as poster:
                return sorties.repost(poster, player)

    @transaction
    def send_chronicle(self, id: int, player: int, language: str) -> None:
        """A copy of a finished campaign's chronicle, to the private chat of one of its people."""
        with self.store.editing(id, announce=False) as campaign:
            if player not in campaign.members() or campaign.world.stage != "over":
                raise refuse(Reason.STALE)
            with self.store.posting(campaign) as poster:
                poster.post("chronicle", player=player, args={"language": language})

    @transaction
    def skip(self, chat_id: int) -> bool:
        """Makes the open phase due now, and says whether there was one."""
        id = rows.live_in(self.db, chat_id)
        if id is None:
            return False
        with self.store.editing(id, announce=False) as campaign:
            if campaign.row.status != "running":
                return False
            lifecycle.make_due(campaign, self.store.horizon())
        return True

    def get(self, id: int | None) -> Snapshot | None:
        campaign = self.store.read(id)
        return campaign.snapshot() if campaign else None

    def in_chat(self, chat_id: int) -> Snapshot | None:
        """The chat's live campaign."""
        return self.get(rows.live_in(self.db, chat_id))

    @reading
    def latest(self, chat_id: int) -> Snapshot | None:
        return self.in_chat(chat_id) or self.get(lookups.last_closed_in(chat_id))

    def of_player(self, player: int) -> list[Snapshot]:
        """The live campaigns that the person hosts or plays in, oldest first."""
        return [self._require(id) for id in self.db.column(lookups.live_of(player))]

    @reading
    def finished_of(self, player: int, last: int | None = None) -> list[int]:
        """The ids of the campaigns that were played and are over, oldest first. There may be thousands."""
        return lookups.finished_of(player, last)

    @reading
    def finished_in(self, chat_id: int, last: int | None = None) -> list[int]:
        return lookups.finished_in(chat_id, last)

    def journal(self, id: int, after: int = 0) -> list[Event]:
        """Entries of every audience. A resolved night stays out of it until the morning."""
        campaign = self.store.read(id)
        return rows.journal(self.db, id, after, campaign.shown_to) if campaign else []

    def _require(self, id: int) -> Snapshot:
        if (campaign := self.get(id)) is None:
            raise refuse(ServiceReason.NO_CAMPAIGN)
        return campaign

    @contextmanager
    def _hosting(self, id: int, player: int, in_lobby: bool) -> Iterator[CampaignState]:
        with self.store.live(id) as campaign:
            if player != campaign.row.host:
                raise refuse(ServiceReason.NOT_HOST)
            if in_lobby and campaign.row.status != "lobby":
                raise refuse(ServiceReason.ALREADY_BEGUN)
            yield campaign


def _make_move(campaign: CampaignState, player: int, move: Move, now: float) -> str:
    """A pause stops the phase's moves, which carry its stamp, but not joining or standing orders.

    Returns the key of a notice, if the player has come into the game by this move.
    """
    row, world = campaign.row, campaign.world
    if row.status == "paused" and move.stamp:
        raise refuse(ServiceReason.PAUSED)
    before = _standing(world, player)
    campaign.events += game.play(world, player, move)
    campaign.mover = player
    if row.status == "lobby":
        row.opened_at = now
    elif world.stage == "over":
        lifecycle.finish(campaign, now)
    match before, _standing(world, player):
        case "outside", "benched":
            return "knocked"
        case "outside" | "left", "at-door" if row.status != "lobby":
            return "joined"
        case "outside", "playing":
            return "adopted"
        case "left", "playing":
            return "came-back"
    return ""


def _standing(world: World, player: int) -> str:
    seat = world.seat(player)
    if seat and seat.presence in ("left", "benched"):
        return seat.presence
    if seat and any(who.player == player for who in world.characters):
        return "playing"
    return "at-door" if seat and seat.sheet else "outside"

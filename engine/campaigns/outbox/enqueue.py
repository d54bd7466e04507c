"""What a change to a campaign puts into the outbox."""

import json
from collections.abc import Mapping
from typing import Any

from engine.campaigns.clock import lifecycle, schedule
from engine.campaigns.db import lookups
from engine.campaigns.db.database import Database
from engine.campaigns.db.models import OutboxMessage, Panel
from engine.campaigns.db.state import CampaignState
from engine.campaigns.db.statements import statement
from engine.campaigns.outbox import allowance, master, party, private, queries
from engine.campaigns.outbox.party import SortieFingerprint
from engine.campaigns.outbox.queries import Lane, OutboxJob, Span
from engine.campaigns.records import Kind


class Poster:
    """Posts for one campaign, under its lock. With `by_clock`, the change is a worker's."""

    def __init__(
        self, db: Database, campaign: CampaignState, now: float, edit_delay: float = 0, by_clock: bool = False
    ) -> None:
        self.lane = Lane.CLOCK if by_clock else Lane.ACTION
        self.db, self.campaign, self.now, self.edit_delay = db, campaign, now, edit_delay
        self.posted = False

    def announce(self, changed: bool, before: SortieFingerprint | None) -> None:
        # First, so that in a solo campaign the board stays at the bottom.
        self._wishes()
        if self.campaign.row.pause_reason != "kicked":
            self._interventions()
            self._news(changed)
        self._private_scenes()
        # Last, so that in a solo campaign the sortie stands below the night's board.
        self._sortie(before)
        self._masters_sortie(before)
        for player in master.answered_on_sortie(self.campaign):
            slot = queries.sortie_slot(self.campaign.row.step, player)
            self.db.write(queries.set_message(self.campaign.id, slot, None, ""))
            self.refresh_sortie(self.campaign.row.step, player)

    def _news(self, changed: bool) -> None:
        campaign, row = self.campaign, self.campaign.row
        if campaign.phase != row.board_phase and self._deserves_board():
            if not row.board_phase.endswith(f":{campaign.world.nights}"):
                row.posted_today = 0
            row.board_phase = campaign.phase
            self._open_phase()
        elif campaign.repost:
            self._new_board(repeat=True)
        elif changed and not lifecycle.settled(campaign):  # which closes at once, and is redrawn then
            self._redraw()
        for key, args in campaign.notices:
            if key == "joined" and not allowance.spare(campaign):
                continue  # The board says who is at the door.
            allowance.count(campaign)
            self.post("notice", key=key, args=args, silent=campaign.pace.daily and key != "silence")
        for player, key in campaign.private_notices:
            self.post("notice", player=player, key=key)
        self._farewells()

    def post(
        self,
        kind: Kind,
        *,
        slot: str | None = None,
        player: int | None = None,
        key: str = "",
        args: Mapping[str, Any] | None = None,
        silent: bool = False,
        delay: float = 0,
        lane: Lane | None = None,
    ) -> None:
        """To the player's private chat, or else to the campaign's own."""
        chat_id = self.campaign.row.chat_id if player is None else player
        priority = int(self.lane if lane is None else lane)
        text, now = json.dumps(args) if args else "", self.now
        job = OutboxJob(
            self.campaign.id, slot, chat_id, kind, player, key, text, silent, priority, now + delay, now
        )
        self.db.write(queries.enqueue(*job))
        self.posted = True

    def refresh_sortie(self, step: int, player: int) -> None:
        """All daily sorties open in the same minute, and a move's answer must not wait behind them."""
        self.post("sortie", slot=queries.sortie_slot(step, player), player=player)
        if self.lane is Lane.ACTION:
            self.db.write(_hurry(player))

    def refresh_private(self, player: int) -> None:
        """Draws again the player's sortie and night scenes, where they are open."""
        campaign = self.campaign
        if player in campaign.party():
            self.refresh_sortie(campaign.row.step, player)
        for slot in self.db.column(private.open_slots(campaign.id, private.slot("%", player))):
            self.post("scenes", slot=slot, player=player, silent=True)

    def repost_sortie(self, player: int) -> int | None:
        """Sends the player's sortie anew. Returns the id of the message that it replaces, if one was sent."""
        id, step = self.campaign.id, self.campaign.row.step
        slot, sortie = queries.sortie_slot(step, player), self.campaign.world.sortie
        assert sortie is not None
        found = self.db.row(queries.panel(id, slot))
        self.db.write(queries.put_panel(id, slot, sortie.stack.since - 1, None))
        self.db.write(queries.set_message(id, slot, None, ""))
        self.refresh_sortie(step, player)
        return Span(*found).message_id if found else None

    def report_unheard(self, player: int) -> None:
        """Tells the master that what was meant for the player's private chat will not get there."""
        if (seated := self.campaign.world.master.player) not in (None, player):
            args = {"name": self.campaign.names.get(player, ""), "player": player}
            self.post("notice", player=seated, key="master-unheard", args=args)

    def _redraw(self) -> None:
        row = self.campaign.row
        slot = queries.board_slot(row.board)
        self.post("board", slot=slot, delay=self.edit_delay, silent=True, lane=Lane.REDRAW)
        if row.waiting_since is not None:
            self._promote_redraws()

    def _promote_redraws(self) -> None:
        self.db.write(_promote(self.campaign.row.chat_id, int(self.lane)))

    def _deserves_board(self) -> bool:
        """A lobby that is closed unplayed keeps its message, and a phase being passed over gets none."""
        row = self.campaign.row
        if row.status == "finished":
            return row.begun_at is not None
        return self.campaign.world.stage != "sleep" and not lifecycle.settled(self.campaign)

    def _open_phase(self) -> None:
        row, world = self.campaign.row, self.campaign.world
        allowance.count(self.campaign)
        self._new_board(repeat=False)
        self._promote_redraws()
        if row.status == "running":
            row.waiting_since = self.now
        if world.stage == "over":
            self.post("chronicle", silent=True)
            if world.ending:
                self.post("closing", silent=True)

    def _new_board(self, repeat: bool) -> None:
        """With `repeat`, the same phase's board is brought to the bottom of the chat."""
        campaign, row = self.campaign, self.campaign.row
        after, reported = self._retire_board()
        row.board += 1
        morning = not repeat and campaign.world.stage == "day" and row.status == "running"
        # The picture leaves room for one story.
        if morning and allowance.spare(campaign, 2):
            allowance.count(campaign)
            self.post("house", slot="house", silent=True)
        slot = queries.board_slot(row.board)
        self.db.write(queries.put_panel(campaign.id, slot, after, reported if repeat else campaign.shown_to))
        self.post(
            "board",
            slot=slot,
            silent=repeat or not schedule.board_has_sound(campaign.pace, campaign.world.stage),
        )

    def _retire_board(self) -> tuple[int, int]:
        """Returns where the next report starts and where this one ended. An unsent board hands its own on."""
        id, slot = self.campaign.id, queries.board_slot(self.campaign.row.board)
        found = self.db.row(queries.panel(id, slot))
        if found is None:
            return 0, 0
        panel = Span(*found)
        reported = panel.upto or 0
        if panel.message_id is None and (
            self.db.write(_withdraw(id, slot)) or not self.db.row(_queued(id, slot))
        ):
            self.db.write(queries.drop_panel(id, slot))
            return panel.after, reported
        if panel.message_id is not None and allowance.crowded(self.campaign):
            reported = self.campaign.shown_to
            self.db.write(queries.put_panel(id, slot, panel.after, reported))
        self.db.write(_stop_waiting(id, slot, self.now))
        # Anyone can ask for the board again and again, so that waits for the spare budget.
        self.post("board", slot=slot, silent=True, lane=Lane.REDRAW)
        return reported, reported

    def _sortie(self, before: SortieFingerprint | None) -> None:
        campaign, now = self.campaign, party.fingerprint(self.campaign)
        if now == before:
            return
        if before:
            for player in before.players - (now.players if now else set()):
                if self.db.write(
                    _end_panel(campaign.id, queries.sortie_slot(before.step, player), campaign.world.seq)
                ):
                    self.refresh_sortie(before.step, player)
        if now:
            members = campaign.members()
            for player in filter(members.get, sorted(now.players)):
                self._scavenger(player, before, now)

    def _scavenger(self, player: int, before: SortieFingerprint | None, now: SortieFingerprint) -> None:
        """An edit makes no sound, so the turn of one who is not looking comes as a new message."""
        campaign, sortie = self.campaign, self.campaign.world.sortie
        assert sortie is not None
        moved = player == campaign.mover
        looking = moved or party.silence(self.db, campaign, player, self.now) <= party.ATTENTION
        moved_on = before is not None and before.prompt != now.prompt
        watching = looking and moved_on and party.worth_watching(campaign)
        if not watching and player not in party.concerned(before, now, campaign.mover):
            return
        slot, called = (
            queries.sortie_slot(now.step, player),
            player in now.asked - (before.asked if before else set()),
        )
        # The map is for the one who chooses the place.
        if before is None and called:
            self.post("city", player=player, silent=True)
        # What came of a player's choice stays on their screen until they move again.
        unread = None if moved else self.db.row(queries.panel(campaign.id, slot))
        after = Span(*unread).after if unread else sortie.stack.since - 1
        self.db.write(queries.put_panel(campaign.id, slot, after, None))
        if called and not looking:
            self.db.write(queries.set_message(campaign.id, slot, None, ""))
        if called or moved:
            party.note_activity(self.db, campaign, player, self.now)
        self.refresh_sortie(now.step, player)

    def _masters_sortie(self, before: SortieFingerprint | None) -> None:
        """One silent message a night, which follows every step."""
        campaign, player = self.campaign, self.campaign.world.master.player
        if player is None or (now := party.fingerprint(campaign)) == before:
            return
        slot = queries.sortie_slot(next(each.step for each in (now, before) if each), player)
        self.db.write(queries.put_panel(campaign.id, slot, 0, None if now else campaign.world.seq))
        self.post("sortie", slot=slot, player=player, silent=True, delay=self.edit_delay)

    def _interventions(self) -> None:
        """At the daily pace the group gets them in silence, and outside the day's allowance."""
        for slot, seq, player, taken_back in master.messages(self.campaign):
            self.db.write(queries.put_panel(self.campaign.id, slot, seq - 1, 0 if taken_back else None))
            self.post("master", slot=slot, player=player, silent=player is None and self.campaign.pace.daily)
        for player in sorted(master.addressed(self.campaign)):
            if self.db.row(lookups.blocked(player)):
                self.report_unheard(player)

    def _private_scenes(self) -> None:
        if any(event.kind == "nightfall" for event in self.campaign.events):
            self.db.write(private.end_panels(self.campaign.id))
        improvised = any(
            event.kind == "master" and event.deed == "improvised" for event in self.campaign.events
        )
        for slot, player in private.slots(self.campaign).items():
            self.db.write(queries.put_panel(self.campaign.id, slot, 0, None))
            self.post("scenes", slot=slot, player=player, silent=not improvised)

    def _wishes(self) -> None:
        """A player of several characters is sent the first one's wish, and finds the rest in the menu."""
        world, sent = self.campaign.world, set()
        for event in self.campaign.events:
            if event.kind == "wish" and (reader := event.addressee) is not None:
                player = world.characters[reader].player
                if player is not None and player not in sent and self.campaign.members().get(player):
                    sent.add(player)
                    self.post("wish", player=player, args={"owner": event.who, "reader": reader}, silent=True)

    def _farewells(self) -> None:
        """The group learns of a night's losses in the morning, and so does the player."""
        row, world = self.campaign.row, self.campaign.world
        if world.stage in ("night", "sleep") or world.throw:
            return
        for character in world.characters:
            if not character.alive and not row.mourned >> character.id & 1:
                row.mourned |= 1 << character.id
                if character.player is not None and self.campaign.members().get(character.player):
                    self.post("farewell", player=character.player, args={"character": character.id})


@statement
def _hurry(chat_id: int) -> Any:
    """A chat's jobs go in order, so whatever stands before a sortie's reply must be as urgent."""
    return OutboxMessage.update(priority=Lane.SORTIE.value).where(
        OutboxMessage.chat_id == chat_id, OutboxMessage.priority > Lane.SORTIE.value
    )


@statement
def _promote(chat_id: int, lane: int) -> Any:
    """A new phase or round must not wait for the spare budget, nor behind what does."""
    return OutboxMessage.update(priority=lane).where(
        OutboxMessage.chat_id == chat_id, OutboxMessage.priority == Lane.REDRAW.value
    )


@statement
def _stop_waiting(campaign: int, slot: str, now: float) -> Any:
    """A redraw that was put off must not hold up the next phase's board."""
    return OutboxMessage.update(not_before=now).where(
        OutboxMessage.campaign_id == campaign,
        OutboxMessage.slot == slot,
        OutboxMessage.lease == "",
        OutboxMessage.attempts == 0,
    )


@statement
def _withdraw(campaign: int, slot: str) -> Any:
    return OutboxMessage.delete().where(
        OutboxMessage.campaign_id == campaign, OutboxMessage.slot == slot, OutboxMessage.lease == ""
    )


@statement
def _queued(campaign: int, slot: str) -> Any:
    return OutboxMessage.select(OutboxMessage.id).where(
        OutboxMessage.campaign_id == campaign, OutboxMessage.slot == slot
    )


@statement
def _end_panel(campaign: int, slot: str, upto: int) -> Any:
    return Panel.update(upto=upto).where(Panel.campaign_id == campaign, Panel.slot == slot)

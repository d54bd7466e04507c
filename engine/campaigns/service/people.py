"""What is kept about a person: name, preferences and portraits, and how it is all forgotten."""

import json
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from hashlib import blake2b
from typing import Any

from engine.campaigns.clock import lifecycle
from engine.campaigns.db import lookups, scrub, typed
from engine.campaigns.db.binding import for_update
from engine.campaigns.db.models import Campaign, OutboxMessage, Panel, Player, Portrait
from engine.campaigns.db.state import CampaignState
from engine.campaigns.db.statements import Statement, statement
from engine.campaigns.outbox import master, queries, sorties
from engine.campaigns.records import Asking, Person, Profile, Snapshot
from engine.campaigns.service.chats import Chats, one_line
from engine.campaigns.service.packs.upkeep import PackUpkeep
from engine.campaigns.service.store import ServicePart, reading, transaction
from engine.rules import game


class People(ServicePart):
    def profile(self, player: int) -> Profile:
        row = self.db.row(_profile(player))
        if row is None:
            return Profile(player)
        name, reminders, blocked, asking, private_menus = row
        asking = asking and Asking(*json.loads(asking))
        return Profile(player, name, bool(reminders), bool(blocked), asking, bool(private_menus))

    @reading
    def left_by(self, player: int) -> list[Snapshot]:
        """The live campaigns that the person has left, and may come back to."""
        left = map(self.store.read, lookups.left_by(player))
        return [each.snapshot() for each in left if each and each.world.seat(player)]

    def set_reminders(self, player: int, on: bool) -> None:
        self.db.write(_set("reminders")(player, on))

    def set_private_menus(self, player: int, on: bool) -> None:
        self.db.write(_set("private_menus")(player, on))

    @transaction
    def set_asking(self, player: int, asking: Asking | None) -> None:
        if asking is None:
            self.db.write(_stop_asking(player))
        else:
            self.db.write(_set("asking")(player, json.dumps(asking)))
            self.db.write(_set("asked_at")(player, self.store.now()))

    @reading
    def asked_at(self, player: int) -> float:
        """When the open question was put."""
        return float(Player.select(Player.asked_at).where(Player.id == player).scalar() or 0)

    def introduce(self, campaign: CampaignState, person: Person) -> None:
        """Keeps a member's Telegram name up to date. A newcomer brings their language."""
        name = one_line(person.name)
        if person.id not in campaign.names and (own := self.db.row(lookups.own_language(person.id))):
            campaign.languages[person.id] = own[0]
        if campaign.names.get(person.id) != name:
            campaign.names[person.id] = name
            self.db.write(_set("name")(person.id, name))

    @transaction
    def set_blocked(self, player: int, blocked: bool) -> None:
        """Each of the player's groups is told once. On unblocking, a sortie's screen comes back."""
        if not Player.update(blocked=blocked).where(Player.id == player, Player.blocked != blocked).execute():
            return
        if blocked:
            self._report_unheard(player)
        (Chats(self.store).kicked if blocked else Chats(self.store).added)(player)
        for id in self.db.column(lookups.live_of(player)):
            with self.store.editing(id) as campaign:
                if blocked and campaign.row.chat_id != player:
                    campaign.notify_of(player, "blocked")
                elif not blocked and player in campaign.party():
                    self._bring_back_sortie(campaign, player)

    @transaction
    def account_deleted(self, player: int) -> None:
        for id in self.db.column(lookups.live_of(player)):
            with self.store.editing(id) as campaign:
                if lifecycle.may_leave(campaign, player):
                    lifecycle.remove(campaign, player, "left", self.store.now())

    def _report_unheard(self, player: int) -> None:
        for id in self.db.column(lookups.live_of(player)):
            with self.store.editing(id, announce=False) as campaign, self.store.posting(campaign) as poster:
                if master.is_on_its_way(campaign, player):
                    master.report_unheard(poster, player)

    def _bring_back_sortie(self, campaign: CampaignState, player: int) -> None:
        step = campaign.row.step
        self.db.write(queries.set_message(campaign.id, queries.sortie_slot(step, player), None, ""))
        with self.store.posting(campaign) as poster:
            sorties.refresh(poster, step, player)

    @transaction
    def save_portrait(self, player: int, picture: bytes) -> str:
        key = portrait_key(player, picture)
        Player.insert(id=player).on_conflict_ignore().execute()
        # Or pruning could take a picture that is being chosen again.
        for_update(Player.select(Player.id).where(Player.id == player)).execute()
        Portrait.insert(key=key, player_id=player, picture=picture).on_conflict_ignore().execute()
        return key

    @reading
    def portrait(self, key: str) -> bytes | None:
        row = Portrait.get_or_none(Portrait.key == key)
        return bytes(row.picture) if row else None

    @transaction
    def forget(self, player: int) -> None:
        """Removes the person's id, name, pictures, packs and texts. Their characters stay with the group."""
        ids = lookups.all_of(player)
        # Someone who voted in a lobby and then left it is no longer its member.
        voted = (Campaign.status == "lobby") & Campaign.ballots.contains(str(player))
        ids.update(Campaign.select(Campaign.id).where(voted).scalars())
        # Format 1's notices have only the name.
        named = (OutboxMessage.args == json.dumps({"name": self.profile(player).name})) | (
            OutboxMessage.args.endswith(f'"player": {player}}}')
        )
        for id in sorted(ids):
            with self.store.editing(id) as campaign:
                if campaign.row.status != "finished":
                    lifecycle.remove(campaign, player, "left", self.store.now())
                if campaign.row.status in ("running", "paused") and campaign.world.seat(player):
                    campaign.notify("forgotten")
                if campaign.row.status != "finished" and player in campaign.world.master.informed:
                    campaign.notify("master-forgotten")
            with self.store.editing(id, announce=campaign.row.status != "finished") as campaign:
                _erase(campaign, player)
            typed.erase(id, player)
            own = Panel.slot.ilike(f"sortie:%:{player}") | Panel.slot.ilike(f"scenes:%:{player}")
            Panel.delete().where(Panel.campaign_id == id, own).execute()
            OutboxMessage.delete().where(OutboxMessage.campaign_id == id, named).execute()
        self.db.write(queries.drop_for_chat(player))
        PackUpkeep(self.store).forget(player)
        # The portraits go with it.
        Player.delete().where(Player.id == player).execute()
        scrub.after_commit(self.db)


def portrait_key(player: int, picture: bytes) -> str:
    return blake2b(b"%d:%b" % (player, picture), digest_size=12).hexdigest()


def _erase(campaign: CampaignState, player: int) -> None:
    row = campaign.row
    campaign.events += game.forget(campaign.world, player)
    campaign.ballots = tuple(
        replace(ballot, votes=tuple(voter for voter in ballot.votes if voter != player))
        for ballot in campaign.ballots
        if ballot.target != player and ballot.votes != (player,)
    )
    if row.host == player:
        row.host = None
    if row.chat_id == player:
        row.chat_id, row.title = 0, ""


@cache
def _set(column: str) -> Callable[[int, Any], Statement]:
    def build(player: int, value: Any) -> Any:
        return Player.insert({"id": player, column: value}).on_conflict(
            conflict_target=[Player.id], preserve=[getattr(Player, column)]
        )

    return statement(build)


@statement
def _profile(player: int) -> Any:
    return Player.select(
        Player.name, Player.reminders, Player.blocked, Player.asking, Player.private_menus
    ).where(Player.id == player)


@statement
def _stop_asking(player: int) -> Any:
    return Player.update(asking=None, asked_at=None).where(Player.id == player, Player.asking.is_null(False))

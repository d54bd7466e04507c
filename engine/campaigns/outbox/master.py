"""The messages that a master's interventions take, and whom each goes to."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.campaigns.db import lookups
from engine.campaigns.db.models import OutboxMessage
from engine.campaigns.db.state import CampaignState
from engine.campaigns.outbox import party, private, queries
from engine.campaigns.outbox.party import SortieFingerprint
from engine.campaigns.outbox.poster import Poster
from engine.rules.state.events.master import ANSWERS, CLAIMS, Intervened


class MasterMessage(NamedTuple):
    """It tells the journal entry `seq`. With no `player` it goes to the campaign's own chat."""

    slot: str
    seq: int
    player: int | None
    taken_back: bool


def announce(poster: Poster) -> None:
    """At the daily pace the group gets them in silence, and outside the day's allowance."""
    for slot, seq, player, taken_back in _messages(poster.campaign):
        poster.db.write(queries.put_panel(poster.campaign.id, slot, seq - 1, 0 if taken_back else None))
        poster.post("master", slot=slot, player=player, silent=player is None and poster.campaign.pace.daily)
    for player in sorted(_addressed(poster.campaign)):
        if poster.db.row(lookups.blocked(player)):
            report_unheard(poster, player)


def follow_sortie(poster: Poster, before: SortieFingerprint | None) -> None:
    """One silent message a night, which follows every step."""
    campaign, player = poster.campaign, poster.campaign.world.master.player
    if player is None or (now := party.fingerprint(campaign)) == before:
        return
    slot = queries.sortie_slot(next(each.step for each in (now, before) if each), player)
    poster.db.write(queries.put_panel(campaign.id, slot, 0, None if now else campaign.world.seq))
    poster.post("sortie", slot=slot, player=player, silent=True, delay=poster.edit_delay)


def report_unheard(poster: Poster, player: int) -> None:
    """Tells the master that what was meant for the player's private chat will not get there."""
    if (seated := poster.campaign.world.master.player) not in (None, player):
        args = {"name": poster.campaign.names.get(player, ""), "player": player}
        poster.post("notice", player=seated, key="master-unheard", args=args)


def _messages(campaign: CampaignState) -> Iterator[MasterMessage]:
    for event in campaign.events:
        if event.kind == "master" and event.deed in CLAIMS:
            yield MasterMessage(f"master:{event.seq}:seat", event.seq, campaign.world.master.player, False)
        elif event.kind == "master":
            for player, name in _readers(campaign, event).items():
                if event.undoes:
                    yield MasterMessage(f"master:{event.undoes}:{name}", event.undoes, player, True)
                if event.in_own_message:
                    yield MasterMessage(f"master:{event.seq}:{name}", event.seq, player, False)


def _addressed(campaign: CampaignState) -> set[int]:
    """The players whom the master has just told something, or dealt a scene, in private."""
    made = (event for event in campaign.events if event.kind == "master" and event.deed != "lapsed")
    told = (event for event in made if event.in_own_message or event.deed == "improvised")
    return {player for event in told for player in _readers(campaign, event) if player is not None}


def is_on_its_way(campaign: CampaignState, player: int) -> bool:
    """Whether the outbox holds something of the master's for the player's private chat."""
    world = campaign.world
    own = (scene for scene in world.private.scenes if scene.frame.card in world.master.scenes)
    dealt = OutboxMessage.slot.in_([private.slot(scene.deal, player) for scene in own])
    jobs = OutboxMessage.select().where(
        OutboxMessage.campaign_id == campaign.id, OutboxMessage.player == player
    )
    return bool(jobs.where((OutboxMessage.kind == "master") | dealt).exists())


def answered_on_sortie(campaign: CampaignState) -> set[int]:
    """The scavengers whose idea has just been answered. By now their sortie is some way up the chat."""
    answers = (event for event in campaign.events if event.kind == "master" and event.away and event.idea)
    authors = {event.idea.author for event in answers if event.idea and event.deed in ANSWERS}
    return campaign.party() & authors


def _readers(campaign: CampaignState, event: Intervened) -> dict[int | None, str]:
    """A slot names its reader by a character, so that it keeps no id of a person."""
    if event.to is None:
        # An idea is typed in private, so its author also gets the answer there, in their own language.
        author = event.idea.author if event.idea and event.deed in ANSWERS else None
        return {None: "all"} | ({author: str(event.who)} if author and campaign.members().get(author) else {})
    world, members = campaign.world, campaign.members()
    people = (world.characters[who] for who in event.to)
    readers = {who.player if event.away else world.runner(who): str(who.id) for who in people}
    return {player: name for player, name in readers.items() if player is not None and members.get(player)}

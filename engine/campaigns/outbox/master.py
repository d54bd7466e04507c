"""The messages that a master's interventions take, and whom each goes to."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.campaigns.db.state import CampaignState
from engine.rules.state.events.master import ANSWERS, CLAIMS, Intervened


class MasterMessage(NamedTuple):
    """It tells the journal entry `seq`. With no `player` it goes to the campaign's own chat."""

    slot: str
    seq: int
    player: int | None
    taken_back: bool


def messages(campaign: CampaignState) -> Iterator[MasterMessage]:
    for event in campaign.events:
        if event.kind == "master" and event.deed in CLAIMS:
            yield MasterMessage(f"master:{event.seq}:seat", event.seq, campaign.world.master.player, False)
        elif event.kind == "master":
            for player, name in _readers(campaign, event).items():
                if event.undoes:
                    yield MasterMessage(f"master:{event.undoes}:{name}", event.undoes, player, True)
                if event.in_own_message:
                    yield MasterMessage(f"master:{event.seq}:{name}", event.seq, player, False)


def answered_on_sortie(campaign: CampaignState) -> set[int]:
    """The scavengers whose idea has just been answered. By now their sortie is some way up the chat."""
    answers = (event for event in campaign.events if event.kind == "master" and event.away and event.idea)
    authors = {event.idea.author for event in answers if event.idea and event.deed in ANSWERS}
    return campaign.party() & authors


def _readers(campaign: CampaignState, event: Intervened) -> dict[int | None, str]:
    """A slot names its reader by a character, so that it keeps no id of a person."""
    if event.to is None:
        return {None: "all"}
    world, members = campaign.world, campaign.members()
    people = (world.characters[who] for who in event.to)
    readers = {who.player if event.away else world.runner(who): str(who.id) for who in people}
    return {player: name for player, name in readers.items() if player is not None and members.get(player)}

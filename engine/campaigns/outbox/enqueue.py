"""What a change to a campaign puts into the outbox."""

from engine.campaigns.outbox import allowance, boards, master, private, queries, sorties
from engine.campaigns.outbox.party import SortieFingerprint
from engine.campaigns.outbox.poster import Poster


def announce(poster: Poster, changed: bool, before: SortieFingerprint | None) -> None:
    # First, so that in a solo campaign the board stays at the bottom.
    _wishes(poster)
    if poster.campaign.row.pause_reason != "kicked":
        master.announce(poster)
        _news(poster, changed)
    private.announce(poster)
    # Last, so that in a solo campaign the sortie stands below the night's board.
    sorties.announce(poster, before)
    master.follow_sortie(poster, before)
    for player in master.answered_on_sortie(poster.campaign):
        slot = queries.sortie_slot(poster.campaign.row.step, player)
        poster.db.write(queries.set_message(poster.campaign.id, slot, None, ""))
        sorties.refresh(poster, poster.campaign.row.step, player)


def _news(poster: Poster, changed: bool) -> None:
    campaign = poster.campaign
    boards.announce(poster, changed)
    for key, args in campaign.notices:
        if not allowance.has_room_for(campaign, key):
            continue
        allowance.count(campaign)
        poster.post("notice", key=key, args=args, silent=campaign.pace.daily and key != "silence")
    for player, key in campaign.private_notices:
        poster.post("notice", player=player, key=key)
    _farewells(poster)


def _wishes(poster: Poster) -> None:
    """A player of several characters is sent the first one's wish, and finds the rest in the menu."""
    world, sent = poster.campaign.world, set()
    for event in poster.campaign.events:
        if event.kind == "wish" and (reader := event.addressee) is not None:
            player = world.characters[reader].player
            if player is not None and player not in sent and poster.campaign.members().get(player):
                sent.add(player)
                poster.post("wish", player=player, args={"owner": event.who, "reader": reader}, silent=True)


def _farewells(poster: Poster) -> None:
    """The group learns of a night's losses in the morning, and so does the player."""
    row, world = poster.campaign.row, poster.campaign.world
    if world.stage in ("night", "sleep") or world.throw:
        return
    for character in world.characters:
        if not character.alive and not row.mourned >> character.id & 1:
            row.mourned |= 1 << character.id
            if character.player is not None and poster.campaign.members().get(character.player):
                poster.post("farewell", player=character.player, args={"character": character.id})


def refresh_private(poster: Poster, player: int) -> None:
    """Draws again the player's sortie and night scenes, where they are open."""
    campaign = poster.campaign
    if player in campaign.party():
        sorties.refresh(poster, campaign.row.step, player)
    for slot in poster.db.column(private.open_slots(campaign.id, private.slot("%", player))):
        poster.post("scenes", slot=slot, player=player, silent=True)

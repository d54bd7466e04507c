"""What to call a player, so that namesakes can be told apart."""

from tgbot.text import words
from tgbot.views.common.viewer import Viewer

_SHORTEST_NAME = 4


def called(viewer: Viewer, player: int | None, width: int | None = None) -> str:
    """The Telegram name, cut to `width`. If another player's looks the same, the character's follows it."""
    name = viewer.person(player)[:width]
    others = (viewer.person(seat.player)[:width] for seat in viewer.world.seats if seat.player != player)
    if name.casefold() not in map(str.casefold, others) or not (character := _character(viewer, player)):
        return name
    if width:
        name = name[: max(_SHORTEST_NAME, width - len(character) - len(" ()"))]
    return viewer.texts.plain("hello-namesake", name=name, character=character)


def _character(viewer: Viewer, player: int | None) -> str:
    if (seat := viewer.world.seat(player)) is None:
        return ""
    own = viewer.world.owned_by(seat.player) or [
        who for who in viewer.world.characters if who.player == player
    ]
    if own:
        return viewer.names[own[0].id]
    return words.name(viewer.texts, seat.sheet) if seat.sheet else ""

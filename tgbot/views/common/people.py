"""What to call a player, so that namesakes can be told apart."""

from tgbot.text import words
from tgbot.text.names import likeness, shortened, told_apart
from tgbot.views.common.viewer import Viewer

_SHORTEST_NAME = 5


def called(viewer: Viewer, player: int | None, width: int | None = None) -> str:
    """The Telegram name, shortened to `width`. A namesake is told by the character, or else by a number."""
    looks = {each: likeness(_name(viewer, each, width)) for each in (*sorted(viewer.campaign.names), player)}
    namesakes = [each for each, look in looks.items() if look == looks[player]]
    if len(namesakes) == 1:
        return _name(viewer, player, width)
    characters = {each: _character(viewer, each) for each in namesakes}
    if width:
        characters = {each: shortened(name, width) for each, name in characters.items()}
    if not all(characters.values()) or len(set(map(likeness, characters.values()))) < len(namesakes):
        return told_apart(_name(viewer, each, width) for each in namesakes)[namesakes.index(player)]
    room = width and max(_SHORTEST_NAME, width - len(characters[player]) - len(" ()"))
    return viewer.texts.plain(
        "hello-namesake", name=_name(viewer, player, room), character=characters[player]
    )


def _name(viewer: Viewer, player: int | None, width: int | None) -> str:
    name = viewer.campaign.names.get(player or 0) or viewer.person(player)
    return shortened(name, width) if width else name


def _character(viewer: Viewer, player: int | None) -> str:
    if (seat := viewer.world.seat(player)) is None:
        return ""
    own = viewer.world.owned_by(seat.player) or [
        who for who in viewer.world.characters if who.player == player
    ]
    if own:
        return viewer.names[own[0].id]
    return words.name(viewer.texts, seat.sheet) if seat.sheet else ""

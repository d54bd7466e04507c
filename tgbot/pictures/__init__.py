"""Pictures in charcoal, drawn from a world that `sight.seen_by` has filtered.

Each function reads the world at once and is cheap. The attachment's `draw` does the slow part, on any thread.
"""

from tgbot.pictures import cards, cutaway, farewell, paper, town
from tgbot.pictures.cards import character_card, sheet_card
from tgbot.pictures.cutaway import house
from tgbot.pictures.farewell import closing
from tgbot.pictures.portraits import MOST_BYTES, BadPicture, prepare_portrait
from tgbot.pictures.town import night_map

__all__ = [
    "MOST_BYTES",
    "BadPicture",
    "character_card",
    "closing",
    "house",
    "night_map",
    "prepare_portrait",
    "sheet_card",
    "warm_up",
]


def warm_up() -> None:
    """Draws the backgrounds ahead, so that no first picture waits for them. Blocks for seconds."""
    paper.tooth()
    for picture in (cutaway, cards, town, farewell):
        picture.rehearse()

"""Pictures in charcoal, drawn from a world that a reader's `Perspective` has filtered.

Each function reads the world at once and is cheap. The attachment's `draw` does the slow part, on any thread.
"""

from tgbot.pictures import farewell, town
from tgbot.pictures.canvas import paper
from tgbot.pictures.farewell import closing
from tgbot.pictures.house import cutaway
from tgbot.pictures.house.cutaway import house
from tgbot.pictures.people import cards
from tgbot.pictures.people.cards import character_card, sheet_card
from tgbot.pictures.people.portraits import (
    MOST_BYTES,
    BadPicture,
    prepare_illustration,
    prepare_portrait,
    prepare_upload,
)
from tgbot.pictures.town import night_map
from tgbot.text.texts import Texts

__all__ = [
    "MOST_BYTES",
    "BadPicture",
    "character_card",
    "closing",
    "house",
    "night_map",
    "prepare_illustration",
    "prepare_portrait",
    "prepare_upload",
    "sheet_card",
    "warm_up",
]


def warm_up(texts: Texts) -> None:
    """Draws the backgrounds ahead, so that no first picture waits for them. Blocks for seconds."""
    paper.tooth()
    cutaway.rehearse(texts)
    cards.rehearse()
    town.rehearse(texts)
    farewell.rehearse(texts)

"""A reader whose language is not their table's, and their way to a copy of what the group sees."""

from tgbot.buttons import Act
from tgbot.views.common.viewer import Row, Viewer


def is_foreign(viewer: Viewer) -> bool:
    return viewer.texts.language != viewer.world.edition.language


def way_in(viewer: Viewer) -> list[Row]:
    return [[viewer.act(viewer.texts.plain("catch-up-button"), Act.CATCH_UP)]] if is_foreign(viewer) else []

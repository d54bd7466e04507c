"""«Своё действие»: the button under a scene, while a master is seated."""

from engine.rules.master import claims
from engine.rules.state.private import DealtScene
from engine.rules.state.site import Site
from locales import Html
from tgbot.buttons import Act
from tgbot.views.common.viewer import Row, Viewer


def offer(viewer: Viewer, where: Site | DealtScene) -> list[Row]:
    question = claims.question_at(where) if isinstance(where, Site) else claims.question_in(where)
    if viewer.world.master.player is None or question is None:
        return []
    return [[viewer.act(viewer.texts.plain("idea-button"), Act.ASK, f"idea_{question}")]]


def waiting(viewer: Viewer) -> Html:
    """So that the house does not outvote an idea without knowing of it."""
    authors = viewer.rules.proposing()
    return viewer.texts.html("idea-waiting", names=viewer.listed(authors)) if authors else Html("")

"""The choice of the rules that fights follow."""

from typing import get_args

from engine.rules.state.world import Combat
from locales import Html
from tgbot.buttons import Act
from tgbot.text import words
from tgbot.text.texts import Texts
from tgbot.views.common.viewer import Row, Viewer, ticked


def chosen(viewer: Viewer) -> Html:
    """The rulebook's go without saying."""
    return (
        viewer.texts.html("combat-wanderers.line") if viewer.world.setup.combat == "wanderers" else Html("")
    )


def buttons(viewer: Viewer, act: Act) -> Row:
    now = viewer.world.setup.combat
    return [
        viewer.act(ticked(viewer.texts.plain(f"combat-{combat}"), combat == now), act, f"combat.{combat}")
        for combat in get_args(Combat)
    ]


def about(texts: Texts) -> Html:
    each = (texts.html(f"combat-{combat}.about") for combat in get_args(Combat))
    return words.paragraphs(texts.html("settings-combat.about"), *each)

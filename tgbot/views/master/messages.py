"""What the players get from a master, and what /gm answers in a group."""

from collections.abc import Mapping, Sequence

from engine.rules.state.events import Event
from tgbot.buttons import Act, DeskTap
from tgbot.screen import Attachment, Screen
from tgbot.text import words
from tgbot.views.common.people import called
from tgbot.views.common.viewer import Viewer
from tgbot.views.master.frame import Desk
from tgbot.views.master.watch import watch
from tgbot.views.settings import votes
from tgbot.views.story.report import passage
from tgbot.views.story.tellings import entry_of


def intervention(viewer: Viewer, event: Event, pictures: Mapping[str, bytes]) -> Screen:
    assert event.kind == "master"
    key = event.words.picture
    picture = (
        Attachment("photo", f"master-{key}", "master.jpg", lambda: pictures[key]) if key in pictures else None
    )
    players = [viewer.world.characters[who].player for who in event.awaited]
    names = words.listing(viewer.texts, (called(viewer, player) for player in players))
    again = viewer.texts.html("master-awaited", names=names) if players else ""
    return Screen(
        words.paragraphs(viewer.origin(), passage(entry_of(viewer, event)), again), attachment=picture
    )


def followed(viewer: Viewer, journal: Sequence[Event]) -> Screen:
    """The outbox redraws it at every step, so its button opens the desk in another message."""
    page = watch(Desk(viewer, DeskTap(viewer.campaign.id, "sortie"), journal))
    step_in = viewer.act(viewer.texts.plain("desk-sortie.step-in"), Act.MASTER, "sortie")
    return Screen(page.screen.text, [[step_in]] if viewer.world.sortie else [])


def seat_taken(viewer: Viewer) -> Screen:
    text = viewer.texts.html("master-taken", name=called(viewer, viewer.world.master.player))
    return Screen(text, [[votes.button(viewer, "dismiss")]])

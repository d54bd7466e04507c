"""What the players get from a master, and what /gm answers in a group."""

from collections.abc import Mapping, Sequence

from engine.rules.master.drafts import RULING
from engine.rules.state.events import Event
from engine.rules.state.events.master import CLAIMS, VERDICTS, Intervened
from engine.rules.state.master import DeskMove, DeskVerb
from tgbot.buttons import Act, DeskMoveTap, DeskPageName, DeskTap, Page, encode
from tgbot.screen import Attachment, InlineButton, Screen
from tgbot.text import words
from tgbot.views.common.people import called
from tgbot.views.common.viewer import Row, Viewer
from tgbot.views.master.frame import Desk
from tgbot.views.master.watch import watch
from tgbot.views.settings import votes
from tgbot.views.story.master import claim_text
from tgbot.views.story.report import passage
from tgbot.views.story.tellings import entry_of


def intervention(viewer: Viewer, event: Event, pictures: Mapping[str, bytes]) -> Screen:
    assert event.kind == "master"
    if event.deed in CLAIMS:
        return summons(viewer, event)
    key = event.words.picture
    picture = (
        Attachment("photo", f"master-{key}", "master.jpg", lambda: pictures[key]) if key in pictures else None
    )
    players = [viewer.world.characters[who].player for who in event.awaited]
    names = words.listing(viewer.texts, (called(viewer, player) for player in players))
    again = viewer.texts.html("master-awaited", names=names) if players else ""
    claim = claim_text(viewer, event.who, event.idea, event.option) if event.deed in VERDICTS else ""
    text = words.paragraphs(viewer.origin(), claim, passage(entry_of(viewer, event)), again)
    return Screen(text, _way_back(viewer, event), picture)


def _way_back(viewer: Viewer, event: Intervened) -> list[Row]:
    """By now a private scene's own message is some way up the chat."""
    if event.idea is None or event.deed == "lapsed" or event.scene is None:
        return []
    return [[viewer.page(viewer.texts.plain("idea-back"), Page.SCENE)]]


def summons(viewer: Viewer, event: Intervened) -> Screen:
    """For the master. Its button turns it into the desk."""
    tap = DeskMoveTap(viewer.campaign.id, DeskMove(DeskVerb.TAKE_UP, RULING, n=event.claim or 0))
    claim = claim_text(viewer, event.who, event.idea, event.option)
    return Screen(
        words.paragraphs(viewer.origin(), words.join([viewer.texts.html("desk-ruling.summons"), claim])),
        [[InlineButton(viewer.texts.plain("desk-ruling.open"), encode(tap), "primary")]],
    )


def followed(viewer: Viewer, journal: Sequence[Event]) -> Screen:
    """The outbox redraws it at every step, so its button opens the desk in another message."""
    page = watch(Desk(viewer, DeskTap(viewer.campaign.id, DeskPageName.SORTIE), journal), at_desk=False)
    step_in = viewer.act(viewer.texts.plain("desk-sortie.step-in"), Act.MASTER, "sortie")
    return Screen(page.screen.text, [[step_in]] if viewer.world.sortie else [])


def seat_taken(viewer: Viewer) -> Screen:
    text = viewer.texts.html("master-taken", name=called(viewer, viewer.world.master.player))
    return Screen(text, [[votes.button(viewer, "dismiss")]])

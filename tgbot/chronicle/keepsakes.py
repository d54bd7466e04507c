"""The two messages that follow the last board."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from hashlib import blake2b

from engine.rules import achievements
from engine.rules.debrief.selection import MOST
from engine.rules.state.events import Event
from locales import Html
from tgbot import pictures
from tgbot.chronicle import page
from tgbot.chronicle.entries import NO_PICTURES
from tgbot.outbound import parts
from tgbot.screen import Attachment, Screen
from tgbot.text import words
from tgbot.views import stats
from tgbot.views.common.people import called
from tgbot.views.common.viewer import Viewer
from tgbot.views.story.debrief import debrief

# How many feats a caption names in all. Each player gets at least one.
_FEATS_NAMED, _FEATS_EACH = 12, 3


def closing(viewer: Viewer, portraits: Mapping[int, bytes]) -> Screen:
    world = viewer.world
    title = viewer.texts.cards.plain(world.ending)
    gone = [who.id for who in world.characters if not who.alive]
    heading = [
        viewer.texts.html("closing-heading", title=title, outcome=achievements.outcome(world)),
        words.text(page.summary(viewer.texts, world)),
    ]
    rest = (words.join(_honours(viewer)), viewer.texts.html("closing-stats"))
    lost = viewer.texts.html("closing-gone", names=viewer.listed(gone)) if gone else ""
    text = words.paragraphs(words.join([*heading, lost]), *rest)
    if not parts.fits(text, parts.MAX_CAPTION):
        # The picture names them too.
        text = words.paragraphs(words.join(heading), *rest)
    return Screen(text, attachment=pictures.closing(viewer.texts, world, portraits, title))


def _honours(viewer: Viewer) -> Iterator[Html]:
    """What sets a player apart from the others is named first."""
    world = viewer.world
    earned = {player: achievements.earned(world, player) for player in achievements.players(world)}
    holders = Counter(feat for feats in earned.values() for feat in feats)
    for player, feats in earned.items():
        room = min(_FEATS_EACH, max(1, _FEATS_NAMED // len(earned)))
        if named := sorted(feats, key=holders.__getitem__)[:room]:
            titles = ", ".join(words.quoted(viewer.texts, stats.title(viewer.texts, feat)) for feat in named)
            yield viewer.texts.html(
                "closing-earned", name=called(viewer, player), feats=titles, more=len(feats) - len(named)
            )


def diary(
    viewer: Viewer,
    journal: Sequence[Event],
    portraits: Mapping[int, bytes],
    shown: Mapping[str, bytes] = NO_PICTURES,
) -> Screen:
    campaign = viewer.campaign
    key = blake2b(
        repr((viewer.texts, campaign, viewer.world, sorted(portraits), sorted(shown))).encode(),
        digest_size=12,
    ).hexdigest()
    filename = f"diary-{stats.finished_on(campaign):%Y-%m-%d}.html"
    draw = partial(page.render, viewer, journal, portraits, shown)
    return Screen(
        _caption(viewer, journal), attachment=Attachment("document", f"diary-{key}", filename, draw)
    )


def _caption(viewer: Viewer, journal: Sequence[Event]) -> Html:
    """The debrief costs the day no message. Where it is too long for a caption, the diary has all of it."""
    about = viewer.texts.html("chronicle-caption")
    captions = (words.paragraphs(debrief(viewer, journal, most), about) for most in range(MOST, 0, -1))
    return next((caption for caption in captions if parts.fits(caption, parts.MAX_CAPTION)), about)

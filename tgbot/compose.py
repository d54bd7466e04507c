"""From a job of the outbox to the message that it stands for."""

from collections.abc import Callable
from dataclasses import replace

from engine.campaigns.records import Posting
from tgbot import chronicle, viewers
from tgbot.buttons import Act
from tgbot.screen import Screen
from tgbot.text import words
from tgbot.text.translations import Translations
from tgbot.views import illustrations, pages
from tgbot.views.boards.board import board
from tgbot.views.common.viewer import Viewer
from tgbot.views.master import messages
from tgbot.views.menus import wishes
from tgbot.views.menus.me import bereft
from tgbot.views.questions.private import private_scenes
from tgbot.views.settings.notices import notice
from tgbot.views.sortie import has_slow_odds, sortie
from tgbot.views.story.report import report


def compose(translations: Translations, posting: Posting) -> Screen | None:
    """None if there is nothing to say."""
    campaign, player = posting.campaign, posting.player
    texts = translations.of(
        campaign.world, posting.args.get("language") or campaign.languages.get(player or 0)
    )
    # A player's copy of the chronicle is the group's, in another language.
    reader = None if posting.kind == "chronicle" else player
    viewer = viewers.viewer(texts, campaign, reader, several=posting.several)
    if posting.kind == "sortie" and posting.player == posting.campaign.world.master.player:
        viewer = viewers.master(viewer.texts, posting.campaign, posting.several)
        return messages.followed(viewer, posting.live)
    if posting.kind == "master":
        return _intervention(viewer, posting)
    heard = viewer.rules.in_hindsight if posting.kind == "chronicle" else viewer.rules.heard
    posting = replace(posting, report=heard(posting.report), live=heard(posting.live))
    draw = _KINDS.get(posting.kind)
    return draw(viewer, posting) if draw else None


def is_slow(posting: Posting) -> bool:
    return posting.kind == "sortie" and has_slow_odds(posting.campaign.world)


def _report(viewer: Viewer, posting: Posting) -> Screen:
    """A board that has been replaced keeps its story and loses its buttons."""
    return Screen(report(viewer, posting.report) or viewer.texts.html("board-retired"))


def _intervention(viewer: Viewer, posting: Posting) -> Screen:
    """The outbox has chosen its readers. One that was taken back is deleted, or failing that says so."""
    if posting.emptied:
        return Screen(viewer.texts.html("master-withdrawn"))
    return messages.intervention(viewer, posting.live[0], posting.pictures)


def _reminder(viewer: Viewer, posting: Posting) -> Screen | None:
    screen = pages.current(replace(viewer, in_menu=True))
    if screen is None:
        return None
    mute = [viewer.act(viewer.texts.plain("reminder-off"), Act.REMINDERS, "off")]
    return Screen(words.paragraphs(viewer.texts.html("reminder"), screen.text), [*screen.keyboard, mute])


def _farewell(viewer: Viewer, posting: Posting) -> Screen | None:
    world, who = viewer.world, viewer.world.characters[posting.args["character"]]
    seat = world.seat(viewer.player)
    if seat is None or world.stage == "over":
        return None
    text = viewer.texts.html("farewell", cause=who.fate, **viewer.who(who.id))
    if world.owned_by(seat.player):
        last_words = viewer.act(viewer.texts.plain("me-last-words"), Act.LAST_WORDS, str(who.id))
        return Screen(words.paragraphs(viewer.origin(), text), [[last_words]])
    more, keys = bereft(replace(viewer, in_menu=True), seat)
    return Screen(words.paragraphs(viewer.origin(), text, more), [row for row in keys if row])


_KINDS: dict[str, Callable[[Viewer, Posting], Screen | None]] = {
    "board": lambda viewer, posting: board(viewer, posting.report, posting.live, posting.may_split),
    "report": _report,
    "house": lambda viewer, posting: illustrations.house(viewer),
    "city": lambda viewer, posting: illustrations.city(viewer),
    "sortie": lambda viewer, posting: sortie(viewer, posting.live),
    "scenes": lambda viewer, posting: private_scenes(viewer),
    "wish": lambda viewer, posting: wishes.letter(replace(viewer, in_menu=True), **posting.args),
    "reminder": _reminder,
    "farewell": _farewell,
    "chronicle": lambda viewer, posting: chronicle.diary(
        viewer, posting.report, posting.portraits, posting.pictures
    ),
    "closing": lambda viewer, posting: chronicle.closing(viewer, posting.portraits),
    "notice": lambda viewer, posting: notice(viewer, posting.key, posting.args),
}
